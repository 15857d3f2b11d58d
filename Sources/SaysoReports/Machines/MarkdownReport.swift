import SaysoAudit
import SaysoKit

/// Findings as a comment on a pull request.
enum MarkdownReport {
  static func findings(_ findings: [Finding], in report: Report) -> String {
    var comment = MarkdownComment(
      title: "Sayso audit", summary: TextReport.summary(of: findings, in: report), command: "sayso audit")
    let sections: [(severity: Severity, title: String, noun: String)] = [
      (.error, "Errors", "error"), (.warning, "Warnings", "warning"), (.review, "To review", "finding"),
    ]
    let plan = WorkPlan(findings, listingAll: report.listsEverything || report.listsEachPlace)
    for (severity, title, noun) in sections where report.listsEverything || severity > .review {
      let items = plan.jobs.filter { $0.lead.severity == severity }.map { job in
        ([item(job.lead)] + job.sentences.map(\.markdownSafe)).joined(separator: " ")
      }
      comment.addSection(title, items: items, noun: noun)
    }
    return comment.text(of: report)
  }

  static func item(_ finding: Finding) -> String {
    "- **\(finding.severity.rawValue)** \((finding.origin?.description ?? "").markdownSafe) (`\(finding.rule)`): \(finding.details.markdownSafe)"
  }

  static func footer(_ report: Report) -> String {
    "\(TextReport.readingSummary(report)) Skipped \(report.reading.skipped.count.counting("file or folder", "files or folders")). Sayso is a model of VoiceOver, and replaces no testing with disabled people."
  }
}

extension Finding {
  /// All that a finding says, for formats that have one field for it.
  var details: String {
    "\(message) Heard: \(speech.isEmpty ? "nothing" : speech.hasSuffix(".") ? String(speech.dropLast()) : speech). Fix: \(fix) WCAG \(Criterion.citing(wcag))."
  }
}

extension String {
  /// The text with nothing that Markdown or GitHub would take for markup, a mention or a link to an issue.
  var markdownSafe: String {
    terminalSafe.unicodeScalars.reduce(into: "") { result, scalar in
      if "\\`*_[]<>|~&$!".unicodeScalars.contains(scalar) { result += "\\" }
      result.unicodeScalars.append(scalar)
      if scalar == "@" || scalar == "#" { result += "\u{2060}" }
    }
  }
}
