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
      .noEdits, .watch,
    ]
      + Option.project
  ) { arguments, console in
    guard arguments.has(.watch) else { return try auditOnce(arguments, console: console) }
    guard !arguments.operands.contains(where: { $0 == "-" || $0.contains("://") }), !arguments.has(.writeBaseline)
    else {
      throw Failure("--watch takes files and folders, and writes no baseline.")
    }
    var watcher = Watcher(of: arguments, console: console)
    _ = try auditOnce(arguments, console: console)
    while console.outputFailure == nil {
      console.warn("Watching for changes. Control-C ends it.")
      watcher.waitForChange()
      // A file that is half saved, or half merged, is no reason to stop.
      do { _ = try auditOnce(arguments, console: console) } catch {
        console.warn((error as? Failure)?.message ?? "\(error)")
      }
    }
    return .failure
  }

  @MainActor
  private static func auditOnce(_ arguments: Arguments, console: Console) throws -> ExitStatus {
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

extension Option {
  fileprivate static let watch: Option = Option(name: "--watch", help: "Audit again whenever a file is saved.")
}
