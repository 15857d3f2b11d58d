import Foundation
import SaysoInput
import SaysoKit

/// Gives the texts of a snapshot's files to one analysis, and records which it has asked for.
package final class SnapshotReader: Sendable {
  package let snapshot: Snapshot
  private let read = Locked<[String: ProjectFile]>([:])
  private let notes = Locked<[String: String]>([:])

  package init(of snapshot: Snapshot) { self.snapshot = snapshot }

  /// The files that have been asked for so far, in the order of their paths.
  package var filesRead: [ProjectFile] { read.update { $0.values.sorted { $0.path < $1.path } } }

  /// By path, for the files that have been read and are not Unicode.
  package var encodingNotes: [String: String] { notes.update { $0 } }

  package func text(of file: ProjectFile, mayBeEmpty: Bool = false) throws(Problem) -> TextFile {
    read.update { $0[file.path] = file }
    // Most candidates turn out to be nothing, and a log can be large.
    let text = try file.contents.text(shownAs: file.path, isWorthKeeping: file.kind != .candidate || file.isNamed)
    if let note = text.encodingNote { notes.update { $0[file.path] = note } }
    guard mayBeEmpty || !text.text.allSatisfy(\.isWhitespace) else {
      throw text.problem(file.url == nil ? "standard input is empty" : "the file is empty")
    }
    return text
  }

  /// `nil` if the file cannot be read.
  package func bytes(of file: ProjectFile) -> Data? {
    read.update { $0[file.path] = file }
    return file.contents.bytes
  }

  /// Changes with any of the files, none of which is read for it.
  package func version(of files: [ProjectFile]) -> Fingerprint {
    files.reduce(Fingerprint()) { $0.adding($1.contents.version) }
  }

  /// Whether a later snapshot has the same files, and differs in none that has been read.
  package func isUnaffected(by later: Snapshot, apartFrom ignored: Set<String> = []) -> Bool {
    let before = snapshot.files.flatMap { [$0] + $0.translations }
    let after = later.files.flatMap { [$0] + $0.translations }
    let paths = read.update { Set($0.keys) }.subtracting(ignored)
    return before.elementsEqual(after) { old, new in
      old.path == new.path && (!paths.contains(old.path) || old.contents.isSameVersion(as: new.contents))
    }
  }
}
