import SaysoAudit
import SaysoKit

/// Checks that swiping through the screen gives these lines, such as `"Pay, Button"`.
public func expectTranscript(
  of screen: Screen, _ expected: [String], options: SpeechOptions = SpeechOptions(), fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
) {
  let heard = Transcript(of: screen, options: options).lines
  guard heard != expected else { return }
  CallSite(fileID: fileID, filePath: filePath, line: line, column: column).fail(
    "The transcript differs.\n" + describeDifference(from: expected, to: heard))
}

/// Checks that a gesture gives these lines.
public func expectSpeech(
  _ feedback: Feedback, _ expected: String..., fileID: StaticString = #fileID, filePath: StaticString = #filePath,
  line: UInt = #line, column: UInt = #column
) {
  guard feedback.lines != expected else { return }
  CallSite(fileID: fileID, filePath: filePath, line: line, column: column).fail(
    "The speech differs.\n" + describeDifference(from: expected, to: feedback.lines))
}

/// Checks that the audit finds nothing of that severity or above, but for the rules whose ids are ignored.
public func expectNoFindings(
  in screen: Screen, atLeast severity: Severity = .warning, ignoring rules: Set<String> = [],
  fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
) {
  for finding in Audit.findings(in: [screen]) where finding.severity >= severity && !rules.contains(finding.rule) {
    CallSite(fileID: fileID, filePath: filePath, line: line, column: column).fail(
      "\(finding)\nHeard: \(finding.speech)\nFix: \(finding.fix)")
  }
}

/// The lines that differ, in words, each with its number.
func describeDifference(from expected: [String], to heard: [String]) -> String {
  let changes = heard.difference(from: expected).map { change in
    switch change {
    case .remove(let offset, let line, _): (offset, 0, "\(offset + 1). expected: \(line)")
    case .insert(let offset, let line, _): (offset, 1, "\(offset + 1). heard:    \(line)")
    }
  }
  return changes.sorted(by: <).map(\.2).joined(separator: "\n")
}
