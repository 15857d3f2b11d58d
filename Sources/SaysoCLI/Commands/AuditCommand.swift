import SaysoProject
import SaysoReports

extension Command {
  static let audit: Command = Command(
    name: "audit", operands: "PATH...", summary: "Find what shuts people out.",
    examples: [
      "sayso audit MyApp/", "sayso audit MyApp/ --fail-on warning --format json --output findings.json",
      "sayso audit MyApp/ --write-baseline sayso-baseline.json",
    ],
    options: [
      .format(FindingFormat.all.map(\.name)), .output, .failOn, .all, .rule, .baseline, .writeBaseline, .screenshot,
    ]
      + Option.project
  ) { arguments, console in
    try Project.report(for: arguments, console: console, needs: .findings) { report, project in
      var audit = try AuditResult(of: project, report: report, arguments: arguments, console: console)
      let isRead = project.analysis.hasStops || !audit.findings.isEmpty
      if let path = arguments[.writeBaseline] {
        if isRead { try audit.writeBaseline(to: path) }
      } else {
        try audit.applyBaseline()
      }
      try audit.keepChosenRules()
      let status = try audit.deliver()
      guard isRead else { throw Failure("no stop was read, so nothing was checked. sayso read --all says why.") }
      return status
    }
  }
}
