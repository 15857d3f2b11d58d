import SaysoAudit
import SaysoInput
import SaysoKit

/// A `sayso:ignore RULE reason` comment. It covers its own line, and the next one if it stands alone.
struct Suppression: Sendable {
  private static let marker = "sayso:ignore"

  let origin: SourceOrigin
  private let rule: String
  private let coveredLine: Int

  static func all(in file: TextFile) -> [Suppression] {
    guard file.mentions(marker) else { return [] }
    let lines = file.text.split(separator: "\n", omittingEmptySubsequences: false)
    func isComment(_ line: Substring) -> Bool {
      ["//", "<!--"].contains(where: line.drop(while: \.isWhitespace).hasPrefix)
    }
    return lines.enumerated().compactMap { index, line in
      guard let range = line.firstRange(of: marker),
        case let before = line[..<range.lowerBound].reversed().drop(while: \.isWhitespace),
        before.starts(with: "//") || before.starts(with: "--!<")
      else { return nil }
      let target = isComment(line) ? lines[index...].firstIndex { !isComment($0) } ?? index : index
      return Suppression(
        origin: file.origin(index + 1),
        rule: String(line[range.upperBound...].split(whereSeparator: \.isWhitespace).first ?? ""),
        coveredLine: target + 1)
    }
  }

  func covers(_ finding: Finding) -> Bool {
    finding.rule == rule && finding.origin == SourceOrigin(file: origin.file, line: coveredLine)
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
