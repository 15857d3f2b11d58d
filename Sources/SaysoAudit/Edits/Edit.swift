import SaysoKit

/// A stretch of a file. Lines and columns count from 1, a column is a Unicode scalar, and the end is not included.
package struct CodeRange: Hashable, Codable, Sendable {
  /// A place between two characters.
  package struct Position: Hashable, Comparable, Codable, Sendable {
    package let line: Int
    package let column: Int

    package init(line: Int, column: Int) {
      self.line = line
      self.column = column
    }

    package static func < (left: Position, right: Position) -> Bool {
      (left.line, left.column) < (right.line, right.column)
    }
  }

  package let file: String
  package let start: Position
  package let end: Position

  package init(in file: String, from start: Position, to end: Position) {
    self.file = file
    self.start = start
    self.end = end
  }

  package func contains(_ origin: SourceOrigin?) -> Bool {
    origin.map { $0.file == file && start.line <= $0.line && $0.line <= end.line } ?? false
  }

  /// Two insertions at one place do not overlap.
  package func overlaps(_ other: CodeRange) -> Bool { file == other.file && start < other.end && other.start < end }
}

/// Changes to the source that mend one finding.
package struct Edit: Equatable, Codable, Sendable {
  /// A stretch of a file, and what takes its place.
  package struct Change: Hashable, Codable, Sendable {
    package let range: CodeRange
    /// With the file's own line endings.
    package let text: String

    package init(_ range: CodeRange, to text: String) {
      self.range = range
      self.text = text
    }
  }

  package let aim: Remedy.Aim
  package var title: String
  package let changes: [Change]
  /// Whether a person has to supply or confirm the words that it writes.
  package var needsWords: Bool = false
  /// The words that it writes until then, if the source suggests any.
  package var suggestion: String?
  /// Whether the screen looks different at the default text size.
  package var changesLook: Bool = false
  /// Whether it lets a font grow only to twice its size, for want of room.
  package var isCapped: Bool = false
  /// The view whose speech it is meant to change, with all that is written inside it.
  package var subject: CodeRange?
  /// What was heard before it, and what is heard with it. They are filled in when it is proven.
  package var was: String = ""
  package var now: String = ""

  package init(_ aim: Remedy.Aim, _ title: String, _ changes: [Change]) {
    self.aim = aim
    self.title = title
    self.changes = changes
  }

  /// The same change can be made by both.
  package func overlaps(_ other: Edit) -> Bool {
    changes.contains { own in other.changes.contains { $0 != own && $0.range.overlaps(own.range) } }
  }
}
