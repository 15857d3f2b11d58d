import Foundation
import SaysoAudit
import SaysoKit

/// SARIF 2.1.0, for code scanning.
enum SARIFReport {
  static func findings(_ findings: [Finding], in report: Report) throws -> String {
    func location(_ origin: SourceOrigin) -> [String: Any] {
      let allowed = CharacterSet.urlPathAllowed.subtracting(CharacterSet(charactersIn: ":"))
      let uri = report.sources.relativePath(of: origin.file).addingPercentEncoding(withAllowedCharacters: allowed) ?? ""
      return ["physicalLocation": ["artifactLocation": ["uri": uri], "region": ["startLine": origin.line]]]
    }
    // Square brackets would make a link.
    func message(_ text: String) -> [String: String] {
      ["text": text.replacing("\\", with: "\\\\").replacing("[", with: "\\[").replacing("]", with: "\\]")]
    }
    var copies: [FindingKey: Int] = [:]
    let results = findings.map { finding -> [String: Any] in
      let key = report.sources.key(of: finding)
      copies[key, default: 0] += 1
      return [
        "ruleId": finding.rule, "level": finding.severity == .review ? "note" : finding.severity.rawValue,
        "message": message(finding.details),
        "locations": [finding.origin].compactMap { $0 }.map(location),
        "relatedLocations": finding.related.prefix(20).map(location),
        "partialFingerprints": [
          "sayso/v1": "\(key.digest):\(copies[key] ?? 1)"
        ],
      ]
    }
    let rules = Rule.all.map { rule -> [String: Any] in
      [
        "id": rule.id, "shortDescription": ["text": rule.summary], "fullDescription": ["text": rule.explanation],
        "help": ["text": RulesReport.explanation(of: rule)],
        "properties": ["tags": ["accessibility"] + rule.wcag.map { "wcag-\($0)" }],
      ]
    }
    let notes: [[String: Any]] =
      report.reading.problems.map { ["level": "warning", "message": message($0.description)] }
      + ([TextReport.readingSummary(report)] + TextReport.skippedLines(report)).map {
        ["level": "note", "message": message($0)]
      }
    let run: [String: Any] = [
      "tool": ["driver": ["name": "Sayso", "version": Report.version, "rules": rules]], "results": results,
      "invocations": [["executionSuccessful": true, "toolExecutionNotifications": notes]],
    ]
    let log: [String: Any] = [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
    ]
    return String(
      decoding: try JSONSerialization.data(
        withJSONObject: log, options: [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]), as: UTF8.self) + "\n"
  }
}
