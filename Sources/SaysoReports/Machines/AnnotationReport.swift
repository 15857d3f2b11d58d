import SaysoAudit
import SaysoKit

/// One line for each finding, in the forms that GitHub Actions and Xcode pick up.
enum AnnotationReport {
  static func github(_ findings: [Finding], in report: Report) -> String {
    func data(_ text: String) -> String { text.terminalSafe.replacing("%", with: "%25").replacing("##[", with: "# #[") }
    func property(_ text: String) -> String { data(text).replacing(":", with: "%3A").replacing(",", with: "%2C") }
    return findings.filter { report.listsEverything || $0.severity > .review }.map { finding in
      let place =
        finding.origin.map { "file=\(property(report.sources.relativePath(of: $0.file))),line=\($0.line)," } ?? ""
      return
        "::\(finding.severity == .review ? "notice" : finding.severity.rawValue) \(place)title=\(finding.rule)::\(data(finding.details))\n"
    }.joined() + closing(findings, report)
  }

  static func xcode(_ findings: [Finding], in report: Report) -> String {
    findings.filter { report.listsEverything || $0.severity > .review }.map { finding in
      let place = finding.origin.map { "\(report.sources.absolutePath(of: $0.file)):\($0.line): " } ?? ""
      return
        "\(place)\(finding.severity == .review ? "note" : finding.severity.rawValue): \(finding.details) [\(finding.rule)]"
        .terminalSafe + "\n"
    }.joined() + closing(findings, report)
  }

  private static func closing(_ findings: [Finding], _ report: Report) -> String {
    "\(TextReport.summary(of: findings, in: report)) \(MarkdownReport.footer(report))\n"
  }
}
