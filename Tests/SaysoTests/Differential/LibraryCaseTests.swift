import Foundation
import Testing

@testable import SaysoEvaluator

/// Each folder in `Corpus/Programs` is one ``Batch``.
@MainActor
struct LibraryCaseTests {
  private static let folder = Paths.repository.appendingPathComponent("Tests/SaysoTests/Corpus/Programs")

  /// One piece of code makes the tables of all integers, and one those of all floating-point numbers.
  private static let families = ["FixedWidthInteger", "BinaryFloatingPoint"]

  /// The entries by table and signature. Those that share both are numbered.
  private func entries() -> [String: [LibraryEntry]] {
    var named: [String: [LibraryEntry]] = [:]
    for (position, table) in Library.all.enumerated() {
      let owner = Self.families.first(where: table.conformances.contains) ?? "\(table.names[0]) (table \(position))"
      for (kind, overloads) in table.members.values.map({ ("", $0) }) + table.statics.values.map({ ("static ", $0) }) {
        for (number, entry) in overloads.enumerated() {
          named["\(owner): \(kind)\(entry.signature) #\(number + 1)", default: []].append(entry)
        }
      }
    }
    return named
  }

  private func batch(named name: String) throws -> Batch {
    let folder = Self.folder.appendingPathComponent(name)
    let files = try FileManager.default.contentsOfDirectory(atPath: folder.path).map { file in
      (file, try String(contentsOf: folder.appendingPathComponent(file), encoding: .utf8))
    }
    return Batch(files: Dictionary(uniqueKeysWithValues: files))
  }

  @Test func everyCaseIsRightAndEveryEntryIsReached() throws {
    let entries = entries()
    for entry in entries.values.joined() { entry.reach.reset() }
    for name in try FileManager.default.contentsOfDirectory(atPath: Self.folder.path).sorted() {
      for outcome in try batch(named: name).outcomes() where outcome.verdict != .right { Issue.record("\(outcome)") }
    }
    let unreached = entries.filter { !$0.value.contains(where: \.reach.isReached) }.keys.sorted()
    if !unreached.isEmpty { Issue.record("No case reaches:\n\(unreached.joined(separator: "\n"))") }
  }
}
