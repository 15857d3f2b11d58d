import SaysoAudit
import SaysoKit

/// Results as test cases, for CI services.
enum JUnitReport {
  /// One test case.
  struct Case {
    enum Outcome {
      case passed(String)
      case skipped(String)
      case error(String)
      case failed(_ type: String, _ message: String, _ details: String)
    }

    let group: String
    let name: String
    let outcome: Outcome

    init(_ group: String, _ name: String, _ outcome: Outcome) {
      self.group = group
      self.name = name
      self.outcome = outcome
    }
  }

  /// A case for each finding. One that is for review is a skipped case.
  static func findings(_ findings: [Finding], in report: Report) -> String {
    let cases = findings.map { finding in
      Case(
        finding.rule, finding.origin?.description ?? finding.screens.joined(separator: ", "),
        finding.severity == .review
          ? .skipped(finding.details) : .failed(finding.severity.rawValue, finding.message, finding.details))
    }
    return document(cases, in: report)
  }

  /// The cases, then one for each problem, and one that says what was read.
  static func document(_ cases: [Case], in report: Report) -> String {
    let problems = report.reading.problems.map { Case("problems", "\($0.file):\($0.line)", .error($0.message)) }
    let summary = ([TextReport.readingSummary(report)] + TextReport.skippedLines(report)).joined(separator: " ")
    var counts = (failures: 0, errors: 0, skipped: 0)
    let lines = (cases + problems + [Case("sayso", "summary", .passed(summary))]).map { test in
      let body: String
      switch test.outcome {
      case .passed(let note): body = note.isEmpty ? "" : "<system-out>\(note.xmlSafe)</system-out>"
      case .skipped(let message):
        counts.skipped += 1
        body = "<skipped message=\"\(message.xmlSafe)\"/>"
      case .error(let message):
        counts.errors += 1
        body = "<error message=\"\(message.xmlSafe)\"/>"
      case .failed(let type, let message, let details):
        counts.failures += 1
        body = "<failure type=\"\(type)\" message=\"\(message.xmlSafe)\">\(details.xmlSafe)</failure>"
      }
      return "    <testcase classname=\"\(test.group.xmlSafe)\" name=\"\(test.name.xmlSafe)\">\(body)</testcase>"
    }
    let totals =
      "tests=\"\(lines.count)\" failures=\"\(counts.failures)\" errors=\"\(counts.errors)\" skipped=\"\(counts.skipped)\""
    let opening = [
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "<testsuites>", "  <testsuite name=\"Sayso\" \(totals)>",
    ]
    return (opening + lines + ["  </testsuite>", "</testsuites>", ""]).joined(separator: "\n")
  }
}

extension String {
  var xmlSafe: String {
    terminalSafe.unicodeScalars.reduce(into: "") { result, scalar in
      let entities: [Unicode.Scalar: String] = [
        "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\u{FFFE}": "\u{FFFD}", "\u{FFFF}": "\u{FFFD}",
      ]
      result += entities[scalar] ?? String(scalar)
    }
  }
}
