import SaysoInput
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
    var audit = try AuditResult.load(paths: arguments.operands, arguments: arguments, console: console)
    if arguments.givesVerdicts { try audit.addEvidence() }
    let isRead = audit.project.analysis.hasStops || !audit.findings.isEmpty
    if let path = arguments[.writeBaseline] {
      if isRead { try audit.writeBaseline(to: path) }
    } else {
      try audit.applyBaseline()
    }
    try audit.keepChosenRules()
    let status = try Workers.run { [audit] in try audit.deliver() }
    guard isRead else { throw Failure("no stop was read, so nothing was checked. sayso read --all says why.") }
    return status
  }
}
