import SaysoAudit
import SaysoKit

/// Tells which line of a file a line was before some changes.
package struct LineShifts: Sendable {
  /// By file, and from its top: the lines that a change has taken, and how many stand in their place.
  private let shifts: [String: [(old: ClosedRange<Int>, count: Int)]]

  package init(_ changes: [Edit.Change]) {
    shifts = Dictionary(grouping: changes.uniqued(), by: \.range.file).mapValues { changes in
      changes.sorted { $0.range.start < $1.range.start }.map {
        ($0.range.start.line...$0.range.end.line, $0.text.count(where: \.isNewline) + 1)
      }
    }
  }

  /// A new line counts as the one that it was added to.
  package func earlier(_ origin: SourceOrigin) -> SourceOrigin {
    var added = 0
    for (old, count) in shifts[origin.file] ?? [] {
      let first = old.lowerBound + added
      guard origin.line > first else { break }
      if origin.line < first + count {
        return SourceOrigin(file: origin.file, line: min(origin.line - added, old.upperBound))
      }
      added += count - old.count
    }
    return SourceOrigin(file: origin.file, line: origin.line - added)
  }
}
