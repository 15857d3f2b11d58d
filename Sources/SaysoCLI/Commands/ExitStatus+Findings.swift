import SaysoAudit

extension ExitStatus {
  init(for findings: [Finding], arguments: Arguments) {
    let threshold = Severity(rawValue: arguments[.failOn] ?? "error")
    self = findings.contains { finding in threshold.map { finding.severity >= $0 } ?? false } ? .findings : .success
  }
}
