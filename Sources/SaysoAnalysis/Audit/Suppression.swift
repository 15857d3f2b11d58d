import SaysoAudit
import SaysoInput
import SaysoKit

/// A `sayso:ignore RULE reason` comment. It covers its own line or, if it stands alone, the next with its modifiers.
struct Suppression: Sendable {
  private static let marker = "sayso:ignore"

  let origin: SourceOrigin
  private let rule: String
  private let coveredLines: ClosedRange<Int>

  static func all(in file: TextFile) -> [Suppression] {
    guard file.mentions(marker) else { return [] }
    let lines = file.text.split(separator: "\n", omittingEmptySubsequences: false)
    func isComment(_ line: Substring) -> Bool {
      ["//", "<!--"].contains(where: line.drop(while: \.isWhitespace).hasPrefix)
    }
    return lines.enumerated().flatMap { index, line -> [Suppression] in
      guard let range = line.firstRange(of: marker),
        case let before = line[..<range.lowerBound].reversed().drop(while: \.isWhitespace),
        before.starts(with: "//") || before.starts(with: "--!<")
      else { return [] }
      let target = isComment(line) ? lines[index...].firstIndex { !isComment($0) } ?? index : index
      let modifiers =
        isComment(line) ? lines[(target + 1)...].prefix { $0.drop(while: \.isWhitespace).hasPrefix(".") }.count : 0
      let rules = line[range.upperBound...].replacing(", ", with: ",").split(whereSeparator: \.isWhitespace).first?
        .split(separator: ",")
      return (rules ?? [""]).map {
        Suppression(origin: file.origin(index + 1), rule: String($0), coveredLines: target + 1...target + 1 + modifiers)
      }
    }
  }

  func covers(_ finding: Finding) -> Bool {
    finding.rule == rule
      && [finding.origin, finding.declaration].contains {
        $0?.file == origin.file && coveredLines.contains($0?.line ?? 0)
      }
  }

  /// What to say if it covers nothing.
  var complaint: Problem {
    let ids = Rule.all.map(\.id)
    return Problem(
      file: origin.file, line: origin.line,
      ids.contains(rule)
        ? "this \(Self.marker) is unused: \(rule) finds nothing here"
        : "\(Self.marker) names no rule.\(rule.suggestion(among: ids))")
  }
}
