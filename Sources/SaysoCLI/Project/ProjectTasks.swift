import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoInput
import SaysoProject

/// The tasks that a project's configuration names, and the results of testing them on a device.
struct ProjectTasks: Sendable {
  let scripts: [TaskScript]
  private let deviceResults: [DeviceResult]

  /// `--task` picks some of them.
  init(of configuration: Configuration, arguments: Arguments, console: Console) throws {
    let names = configuration.tasks.map(\.name)
    let chosen = arguments.all(.task)
    if let wrong = chosen.first(where: { !names.contains($0) }) {
      throw Failure(
        "no task is called \(wrong).\(wrong.suggestion(among: names)) The tasks are: \(Project.list(names)).")
    }
    scripts = try configuration.tasks.filter { chosen.isEmpty || chosen.contains($0.name) }.map {
      try TaskScript(named: $0.name, in: console.text(at: $0.path))
    }
    deviceResults =
      try configuration.deviceResults.map { try DeviceResultsFile.results(in: console.text(at: $0), tasks: names) }
      ?? []
  }

  /// Walks the tasks. The problems are those that only they have met.
  @MainActor
  func evidence(in analysis: Analysis, findings: [Finding]) throws -> (evidence: Evidence, problems: [Problem]) {
    var run = TaskRun(in: analysis, findings: findings)
    var evidence = Evidence()
    evidence.findings = findings
    evidence.tasks = try scripts.map { try run.result(of: $0) }
    evidence.deviceResults = deviceResults
    evidence.hasStops = analysis.digests.contains { $0.tally.stops > 0 }
    evidence.hasSource = analysis.hasSource
    return (evidence, run.problems.uniqued())
  }

  /// Each version is walked with its own script, so that a change to both the app and the script breaks nothing.
  @MainActor
  func changes(from old: Analysis, to new: Analysis, oldScript: (String) -> Data?) throws -> [TaskChange] {
    var before = TaskRun(in: old, findings: [])
    var after = TaskRun(in: new, findings: [])
    return try scripts.compactMap { script in
      let earlier = oldScript(script.path).flatMap {
        try? TaskScript(named: script.name, in: TextFile(path: script.path, data: $0))
      }
      // A given may name what the old version does not have yet.
      guard let was = try? before.result(of: earlier ?? script, atLargerSizes: false) else { return nil }
      return TaskChange(from: was, to: try after.result(of: script, atLargerSizes: false))
    }
  }
}
