import SaysoAudit
import SaysoReports

extension Command {
  static let audit: Command = Command(
    name: "audit", operands: "PATH...", summary: "Find what shuts people out.",
    examples: ["sayso audit MyApp/", "sayso audit MyApp/ --fail-on warning --format json --output findings.json"],
    options: [.format("text", "json"), .output, .failOn, .all] + Option.project
  ) { arguments, console in
    try Project.report(for: arguments, console: console) { report, project in
      let findings = Audit.findings(in: report.reading.screens, options: report.options).filter { finding in
        ([finding.origin] + finding.related).contains(where: project.isReportedOn)
      }
      let result =
        try arguments.format == "json"
        ? JSONReport.findings(findings, in: report) : TextReport.findings(findings, in: report)
      try console.deliver(result, for: arguments)
      guard let threshold = Severity(rawValue: arguments[.failOn] ?? "error") else { return .success }
      return findings.contains { $0.severity >= threshold } ? .findings : .success
    }
  }
}
