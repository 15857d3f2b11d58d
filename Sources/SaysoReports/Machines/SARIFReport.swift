import Foundation
import SaysoAudit
import SaysoKit

/// SARIF 2.1.0, for code scanning.
enum SARIFReport {
  static func findings(_ findings: [Finding], in report: Report) throws -> String {
    func artifact(_ path: String) -> [String: String] {
      let allowed = CharacterSet.urlPathAllowed.subtracting(CharacterSet(charactersIn: ":"))
      return ["uri": report.sources.relativePath(of: path).addingPercentEncoding(withAllowedCharacters: allowed) ?? ""]
    }
    func region(_ range: CodeRange) -> [String: Int] {
      [
        "startLine": range.start.line, "startColumn": range.start.column, "endLine": range.end.line,
        "endColumn": range.end.column,
      ]
    }
    func location(_ origin: SourceOrigin, _ range: CodeRange? = nil) -> [String: Any] {
      [
        "physicalLocation": [
          "artifactLocation": artifact(origin.file), "region": range.map(region) ?? ["startLine": origin.line],
        ]
      ]
    }
    func fix(_ edit: Edit) -> [String: Any] {
      let files = Dictionary(grouping: edit.changes, by: \.range.file).sorted { $0.key < $1.key }.map { path, changes in
        let replacements = changes.map {
          ["deletedRegion": region($0.range), "insertedContent": ["text": $0.text]] as [String: Any]
        }
        return ["artifactLocation": artifact(path), "replacements": replacements] as [String: Any]
      }
      let caution = edit.needsWords ? ". A person has to supply or confirm its words." : "."
      return ["description": message(edit.title + caution), "artifactChanges": files]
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
        "locations": [finding.origin].compactMap { $0 }.map { location($0, finding.range) },
        "fixes": (finding.edits ?? []).map(fix),
        "relatedLocations": finding.related.prefix(20).map { location($0) },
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
      "columnKind": "unicodeCodePoints",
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
