import SaysoAnalysis
import SaysoInput
import SaysoProject
import SaysoReports

extension Command {
  static let map: Command = Command(
    name: "map", operands: "PATH...", summary: "Show an app's screens, and which control leads to which.",
    examples: ["sayso map MyApp/", "sayso map MyApp/ --format mermaid --output map.mmd"],
    options: [.format("text", "json", "mermaid"), .output, .all, .noRun]
      + Option.project.filter { ![.screen, .only, .timeout].contains($0) }
  ) { arguments, console in
    try Workers.run {
      let project = try Project(
        paths: arguments.operands, arguments: arguments, console: console, needs: [], mayBeEmpty: true)
      let found = try arguments.has(.noRun) ? project.analysis.mapByReferences() : project.analysis.mapByRunning()
      guard let map = found,
        !map.tree.isEmpty || !map.unrouted.isEmpty
      else {
        throw Failure(
          "found no screen to map in \(arguments.operands.joined(separator: ", ")). A map needs source code.")
      }
      let report = try project.report(for: arguments, console: console)
      let targets = project.analysis.targets
      let records = targets.all.map { MapReport.Target(name: $0.name, platform: $0.platform, kind: $0.kind.rawValue) }
      let writer = MapReport(of: map, target: targets.main?.name, among: records)
      let result =
        switch arguments.format {
        case "json": try writer.json(report)
        case "mermaid": writer.mermaid()
        default: writer.text(report)
        }
      try console.deliver(result, for: arguments)
      return .success
    }
  }
}

extension Option {
  fileprivate static let noRun: Option = Option(
    name: "--no-run", help: "Find edges by references alone, which is much quicker and names no controls.")
}
