import Foundation
import SaysoKit

/// Results from earlier runs, in one file. Whatever is wrong with the file or its folder only costs time.
///
/// A line holds a checksum, a key, the hashes that the value depends on, and the value, which has no line break.
package final class ResultCache: Sendable {
  private struct Entry {
    let line: ArraySlice<UInt8>
    let dependencies: [UInt64]
    let value: ArraySlice<UInt8>
  }

  /// Enough for both sides of a diff, and for the version before an edit.
  private static let versionsKept = 3

  private let url: URL
  private let mostBytes: Int
  private let entries: Locked<(byKey: [UInt64: [Entry]], hasChanged: Bool)>

  /// `SAYSO_CACHE_DIR`, or else a folder in the user's cache folder.
  package static var standardFolder: URL? {
    ProcessInfo.processInfo.environment["SAYSO_CACHE_DIR"].flatMap { $0.isEmpty ? nil : URL(fileURLWithPath: $0) }
      ?? FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask).first?.appendingPathComponent("sayso")
  }

  package init(in folder: URL, key: Fingerprint, mostBytes: Int = Limits.cacheBytes) {
    (url, self.mostBytes) = (folder.appendingPathComponent("\(key).sayso-cache"), mostBytes)
    var byKey: [UInt64: [Entry]] = [:]
    for line in Array((try? TextFile.contents(of: url, shownAs: "")) ?? Data()).split(separator: 0x0A) {
      if let (key, entry) = Self.parse(line) { byKey[key, default: []].append(entry) }
    }
    entries = Locked((byKey, false))
  }

  private static func parse(_ line: ArraySlice<UInt8>) -> (UInt64, Entry)? {
    let fields = line.split(separator: 0x09, maxSplits: 2)
    guard fields.count == 3, fields[0].elementsEqual(Fingerprint(bytes: line[fields[1].startIndex...]).description.utf8)
    else { return nil }
    let numbers = fields[1].split(separator: 0x20).compactMap { UInt64(String(decoding: $0, as: UTF8.self), radix: 16) }
    return numbers.first.map { ($0, Entry(line: line, dependencies: Array(numbers.dropFirst()), value: fields[2])) }
  }

  package func value(for key: UInt64, ifEach isCurrent: (UInt64) -> Bool) -> Data? {
    entries.update { $0.byKey[key] }?.first { $0.dependencies.allSatisfy(isCurrent) }.map { Data($0.value) }
  }

  package func store(_ value: Data, for key: UInt64, dependingOn dependencies: [UInt64]) {
    let rest =
      Array(([key] + dependencies).map { String($0, radix: 16) }.joined(separator: " ").utf8) + [0x09] + Array(value)
    guard let (_, entry) = Self.parse((Array(Fingerprint(bytes: rest[...]).description.utf8) + [0x09] + rest)[...])
    else { return }
    entries.update {
      ($0.byKey[key], $0.hasChanged) = ([entry] + ($0.byKey[key] ?? []).prefix(Self.versionsKept - 1), true)
    }
  }

  /// Replaces the file at once, so that runs side by side see one whole version or another.
  package func save() {
    let (byKey, hasChanged) = entries.update { $0 }
    guard hasChanged else { return }
    var bytes: [UInt8] = []
    for entry in byKey.values.joined() { bytes += entry.line + [0x0A] }
    try? FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try? Data(bytes).write(to: url, options: .atomic)
    removeOldest()
  }

  private func removeOldest() {
    let all =
      (try? FileManager.default.contentsOfDirectory(
        at: url.deletingLastPathComponent(), includingPropertiesForKeys: nil)) ?? []
    let own = all.filter { $0.pathExtension == url.pathExtension }.map {
      (url: $0, stamp: FileStamp(ofFileAt: $0.path))
    }
    var total = 0
    for (url, stamp) in own.sorted(by: { $0.stamp.changed > $1.stamp.changed }) {
      total += stamp.size
      if total > mostBytes { try? FileManager.default.removeItem(at: url) }
    }
  }
}
