import Foundation
import SaysoKit
import SaysoProject
import SaysoSource

/// Results from earlier runs. A line that is damaged only costs time.
///
/// A line holds a checksum, a key, the hashes that the value depends on, and the value, which has no line break.
final class ResultCache: Sendable {
  private struct Entry {
    let line: ArraySlice<UInt8>
    let dependencies: [UInt64]
    let value: ArraySlice<UInt8>
  }

  /// Enough for both sides of a diff, and for the version before an edit.
  private static let versionsKept = 3

  private static let tab = UInt8(ascii: "\t")
  private static let lineBreak = UInt8(ascii: "\n")

  private let entries: Locked<(byKey: [UInt64: [Entry]], hasChanged: Bool)>

  private let folder: CacheFolder
  private let name: Fingerprint
  /// Of the project as it now is.
  private let digests: InputDigests

  /// `key` has to cover all that bears on every result, apart from the source.
  init(in folder: CacheFolder, key: Fingerprint, for digests: InputDigests) {
    self.folder = folder
    self.digests = digests
    name = key.adding(digests.shared)
    var byKey: [UInt64: [Entry]] = [:]
    for line in folder.bytes(for: name).split(separator: Self.lineBreak) {
      if let (key, entry) = Self.parse(line) { byKey[key, default: []].append(entry) }
    }
    entries = Locked((byKey, false))
  }

  private static func parse(_ line: ArraySlice<UInt8>) -> (UInt64, Entry)? {
    let fields = line.split(separator: Self.tab, maxSplits: 2)
    guard fields.count == 3, fields[0].elementsEqual(Fingerprint(bytes: line[fields[1].startIndex...]).description.utf8)
    else { return nil }
    let numbers = fields[1].split(separator: UInt8(ascii: " ")).compactMap {
      UInt64(String(decoding: $0, as: UTF8.self), radix: 16)
    }
    return numbers.first.map { ($0, Entry(line: line, dependencies: Array(numbers.dropFirst()), value: fields[2])) }
  }

  func value<Value: Decodable>(for key: UInt64) -> Value? {
    let entry = entries.update { $0.byKey[key] }?.first { $0.dependencies.allSatisfy(digests.isCurrent) }
    return entry.flatMap { try? JSONDecoder().decode(Value.self, from: Data($0.value)) }
  }

  func store(_ result: some Encodable, for key: UInt64, restingOn inputs: Inputs) {
    guard let dependencies = digests.dependencies(of: inputs), let value = try? JSONEncoder().encode(result) else {
      return
    }
    let rest =
      Array(([key] + dependencies).map { String($0, radix: 16) }.joined(separator: " ").utf8) + [Self.tab]
      + Array(value)
    guard let (_, entry) = Self.parse((Array(Fingerprint(bytes: rest[...]).description.utf8) + [Self.tab] + rest)[...])
    else { return }
    entries.update {
      $0.byKey[key] = [entry] + ($0.byKey[key] ?? []).prefix(Self.versionsKept - 1)
      $0.hasChanged = true
    }
  }

  /// Keeps what has been stored for the next run.
  func save() {
    let (byKey, hasChanged) = entries.update { state in
      defer { state.hasChanged = false }
      return state
    }
    guard hasChanged else { return }
    var bytes: [UInt8] = []
    for entry in byKey.values.joined() { bytes += entry.line + [Self.lineBreak] }
    folder.save(bytes, for: name)
  }
}
