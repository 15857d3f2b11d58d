import SaysoAudit
import SaysoInput
import SaysoKit

/// Walks an app's tasks from its launch.
@MainActor
package struct TaskRun {
  private static let largerSizes: [TextSize] = [.doubled, .accessibility5]

  private let analysis: Analysis
  private let findings: [Finding]
  /// What went wrong on the way, such as a given that nothing used.
  package private(set) var problems: [Problem] = []

  /// The findings are those of the whole app, of which each task gets the ones on its screens.
  package init(in analysis: Analysis, findings: [Finding]) {
    self.analysis = analysis
    self.findings = findings
  }

  package mutating func result(of task: TaskScript, atLargerSizes isWhole: Bool = true) throws -> TaskResult {
    let first = try walk(task, at: analysis.settings.layout.textSize)
    let larger = try (isWhole && first.ending == .finished ? Self.largerSizes : []).map { try walk(task, at: $0) }
    let shown = Set(first.screens.flatMap(\.root.subtree).compactMap(\.origin))
    let known = findings.filter { [$0.declaration, $0.origin].contains { $0.map(shown.contains) == true } }
    // The givens can bring up what no state of the audit has.
    let seen = try Workers.run { [speech = analysis.settings.speech] in
      Audit.findings(in: first.screens, options: speech, rules: Rule.all)
    }
    let all = (known + seen).uniqued { [$0.rule, $0.origin?.description] }.sorted { $0.rank < $1.rank }
    return TaskResult(name: task.name, scriptPath: task.path, walk: first, largerWalks: larger, findings: all)
  }

  private mutating func walk(_ task: TaskScript, at size: TextSize) throws -> TaskWalk {
    let launcher = Launcher(analysis, scriptPath: task.path)
    guard let app = launcher.launchedApp(at: size)?.app ?? launcher.entryScene else {
      throw Problem(file: task.path, "a task starts at launch, and no app to launch was found")
    }
    let walk = try TaskWalker.walk(task, with: launcher.reader(for: app, at: size))
    if size == analysis.settings.layout.textSize, walk.ending == .finished { problems += launcher.newProblems }
    return walk
  }
}
