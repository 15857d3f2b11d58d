import SaysoAudit
import SaysoKit

/// A test case for each finding. One that is for review is a skipped case, as is what was not read.
enum JUnitReport {
  static func findings(_ findings: [Finding], in report: Report) -> String {
    func testCase(_ group: String, _ name: String, _ body: String) -> String {
      "    <testcase classname=\"\(group.xmlSafe)\" name=\"\(name.xmlSafe)\">\(body)</testcase>"
    }
    let found = findings.map { finding in
      let body =
        finding.severity == .review
        ? "<skipped message=\"\(finding.details.xmlSafe)\"/>"
        : "<failure type=\"\(finding.severity.rawValue)\" message=\"\(finding.message.xmlSafe)\">\(finding.details.xmlSafe)</failure>"
      return testCase(finding.rule, finding.origin?.description ?? finding.screens.joined(separator: ", "), body)
    }
    let problems = report.reading.problems.map {
      testCase("problems", "\($0.file):\($0.line)", "<error message=\"\($0.message.xmlSafe)\"/>")
    }
    let summary = testCase(
      "sayso", "summary",
      "<system-out>\(([TextReport.readingSummary(report)] + TextReport.skippedLines(report)).joined(separator: " ").xmlSafe)</system-out>"
    )
    let reviews = findings.count { $0.severity == .review }
    let counts =
      "tests=\"\(found.count + problems.count + 1)\" failures=\"\(found.count - reviews)\" errors=\"\(problems.count)\" skipped=\"\(reviews)\""
    return
      (["<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "<testsuites>", "  <testsuite name=\"Sayso\" \(counts)>"] + found
      + problems + [summary, "  </testsuite>", "</testsuites>", ""])
      .joined(separator: "\n")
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
