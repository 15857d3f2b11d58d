import SaysoAudit
import SaysoKit

/// One line for each finding, in the forms that GitHub Actions and Xcode pick up.
enum AnnotationReport {
  /// How many annotations of each level GitHub shows for one step.
  private static let shownOfEachLevel = 10

  static func github(_ findings: [Finding], in report: Report) -> String {
    func data(_ text: String) -> String { text.terminalSafe.replacing("%", with: "%25").replacing("##[", with: "# #[") }
    func property(_ text: String) -> String { data(text).replacing(":", with: "%3A").replacing(",", with: "%2C") }
    let listed = findings.filter { report.listsEverything || $0.severity > .review }
    let lines = listed.map { finding in
      let level = finding.severity == .review ? "notice" : finding.severity.rawValue
      let place = finding.origin.map { "file=\(property(report.sources.relativePath(of: $0.file))),line=\($0.line)," }
      return "::\(level) \(place ?? "")title=\(finding.rule)::\(data(finding.details))\n"
    }
    return lines.joined() + overflow(of: listed) + closing(findings, report)
  }

  /// Xcode fails a build on any `error:` line, whatever the exit status.
  static func xcode(_ findings: [Finding], in report: Report) -> String {
    findings.filter { report.listsEverything || $0.severity > .review }.map { finding in
      let fails = finding.severity == .error && report.failingSeverity != nil
      let level = fails ? "error" : finding.severity == .review ? "note" : "warning"
      let place = finding.origin.map { "\(report.sources.absolutePath(of: $0.file)):\($0.line): " } ?? ""
      let details = finding.details.replacing("error:", with: "error\u{2060}:")
      return "\(place)\(level): \(details) [\(finding.rule)]".terminalSafe + "\n"
    }.joined() + closing(findings, report)
  }

  private static func overflow(of findings: [Finding]) -> String {
    let rest = Severity.allCases.reversed().compactMap { severity -> String? in
      let count = findings.count { $0.severity == severity } - shownOfEachLevel
      return count > 0 ? count.counting("more " + (severity == .review ? "notice" : severity.rawValue)) : nil
    }
    guard !rest.isEmpty else { return "" }
    return
      "GitHub shows the first \(shownOfEachLevel) of each level. Only in this log: \(rest.joined(separator: ", ")).\n"
  }

  private static func closing(_ findings: [Finding], _ report: Report) -> String {
    "\(TextReport.summary(of: findings, in: report)) \(MarkdownReport.footer(report))\n"
  }
}
