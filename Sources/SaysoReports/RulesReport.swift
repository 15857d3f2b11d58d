import SaysoAudit
import SaysoKit

/// Describes the rules, for `sayso rules` and for the manual.
package enum RulesReport {
  package static func list(_ rules: [Rule]) -> String { rules.map { "\($0.id): \($0.summary)\n" }.joined() }

  package static func explanation(of rule: Rule) -> String {
    "\(rule.id): \(rule.summary)\n\n\(rule.explanation)\n\n\(details(of: rule).joined(separator: "\n"))\n"
  }

  package static func markdown(_ rules: [Rule]) -> String {
    "# Rules\n\nThis page is the output of `sayso rules --format markdown`.\n"
      + rules.map {
        "\n## \($0.id)\n\n\($0.summary) \($0.explanation)\n\n\(details(of: $0).map { "- \($0)\n" }.joined())"
      }.joined()
  }

  package static func json(_ rules: [Rule]) throws -> String {
    struct Record: Encodable {
      let id: String
      let summary: String
      let explanation: String
      let wcag: [String]
    }
    let records = rules.map { Record(id: $0.id, summary: $0.summary, explanation: $0.explanation, wcag: $0.wcag) }
    return try JSONReport.envelope("rules", records, of: Report(reading: .init(), options: SpeechOptions()))
  }

  private static func details(of rule: Rule) -> [String] {
    func heard(_ elements: [ScreenElement]) -> String {
      Transcript(of: Screen(elements: elements)).lines.prefix(4).map { $0.isEmpty ? "silence" : "\"\($0)\"" }.joined(
        separator: ", then ")
    }
    let message =
      Audit.findings(in: rule.screens(showing: rule.bad), options: SpeechOptions(), rules: [rule]).first?.message ?? ""
    return [
      "Bad: \(heard(rule.bad)). \(message)", "Good: \(heard(rule.good)).",
      "WCAG 2.2: \(Criterion.citing(rule.wcag)).",
    ]
  }
}
