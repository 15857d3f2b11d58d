import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports
import SaysoTerminal

extension Command {
  static let runScript: Command = Command(
    name: "run", operands: "[SCRIPT] PATH...",
    summary: "Drive the screen reader with a script. With none, walk the tasks that .sayso.json names.",
    examples: [
      "sayso run checkout.txt MyApp/ --screen Checkout",
      #"printf 'next\nactivate\nexpect "Basket"\n' | sayso run - MyApp/"#, "sayso run MyApp/ --format junit",
    ],
    options: [.format("text", "json", "junit"), .output, .noHints, .speak, .preview, .task, .all, .failOn]
      + Option.project
  ) { arguments, console in
    let first = arguments.operands.first ?? "."
    return try first.isFolder
      ? walkTasks(arguments, console: console) : runScript(at: first, arguments, console: console)
  }

  @MainActor
  private static func walkTasks(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let paths = arguments.operands.isEmpty ? ["."] : arguments.operands
    if let option = [Option.screen, .only, .preview, .speak].first(where: arguments.has) {
      throw Failure("\(option.name) needs a script. Tasks start at launch.")
    }
    guard try !ProjectOptions(arguments, paths: paths.map(\.orFolderOfProject)).settings.configuration.tasks.isEmpty
    else {
      throw Failure(
        #"run needs a script, as in sayso run checkout.txt MyApp/, or tasks in .sayso.json, as in "tasks": { "Check out": "checkout.txt" }."#
      )
    }
    var audit = try AuditResult.load(paths: paths, arguments: arguments, console: console)
    try audit.addEvidence()
    guard let evidence = audit.report.evidence else { return .failure }
    let result =
      switch arguments.format {
      case "json": try TaskReport.json(evidence, in: audit.report)
      case "junit": TaskReport.junit(evidence, in: audit.report)
      default: TaskReport.text(evidence, in: audit.report)
      }
    try console.deliver(result, for: arguments)
    return arguments.failingSeverity == nil || evidence.tasks.allSatisfy { $0.ending == .finished }
      ? .success : .findings
  }

  @MainActor
  private static func runScript(at path: String, _ arguments: Arguments, console: Console) throws -> ExitStatus {
    let paths = Array(arguments.operands.dropFirst())
    guard !paths.isEmpty else {
      throw Failure("run needs a script and a project, such as: sayso run checkout.txt MyApp/")
    }
    guard !path.contains("://") else { throw Failure("run takes the script first, and then the address.") }
    guard arguments.format != "junit", !arguments.has(.task), !arguments.has(.failOn) else {
      throw Failure("--format junit, --task and --fail-on are for tasks. Leave the script out.")
    }
    guard arguments[.output]?.realPath != path.realPath || path == "-" else {
      throw Failure("will not write over \(path), which is the script.")
    }
    let file = try console.text(at: path)
    let script = try ReaderScript(file)
    let voice = arguments.has(.speak) ? try Voice() : nil
    let start = try ScriptStart(in: paths, for: file.path, arguments: arguments, console: console)
    let outcome: ReaderScript.Outcome
    do {
      outcome = try script.run(on: start.reader)
    } catch let mistake as ReaderScript.Failure {
      throw file.problem(line: mistake.line, mistake.message)
    }
    var report = Report(reading: start.project.analysis.reading, options: start.project.speech)
    report.reading.problems += start.launcher.newProblems
    console.report(start.launcher.newProblems)
    let said = outcome.steps.flatMap(\.feedback.utterances)
    report.heard = said
    for note in report.notes { console.note(note) }
    try console.deliver(
      arguments.format == "json" ? JSONReport.steps(outcome, in: report) : TextReport.steps(outcome.steps),
      for: arguments)
    try voice?.speakAndWait(said)
    guard let failure = outcome.failure else { return .success }
    console.warn(file.problem(line: failure.line, failure.message).description)
    return .findings
  }
}

/// Where a script starts. An app's launch takes no reading of its other screens.
@MainActor
private struct ScriptStart {
  let project: Project
  let launcher: Launcher
  let reader: ScreenReader

  init(in paths: [String], for scriptPath: String, arguments: Arguments, console: Console) throws {
    let isFromLaunch = paths.allSatisfy(\.isFolder) && ![Option.screen, .only, .preview].contains(where: arguments.has)
    let unread = isFromLaunch ? try Project.load(paths: paths, arguments: arguments, console: console, needs: []) : nil
    let launchable = unread?.analysis.canLaunch == true ? unread : nil
    project = try launchable ?? Project.load(paths: paths, arguments: arguments, console: console)
    launcher = Launcher(project.analysis, scriptPath: scriptPath, listsEveryGuess: arguments.has(.all))
    if launchable != nil, let (name, app) = launcher.launchedApp() {
      console.warn("Starting on \(name). --screen picks another.")
      reader = launcher.reader(for: app)
      return
    }
    guard let start = launcher.startingScreens.first else { throw Failure("there is no screen to start on.") }
    if launcher.startingScreens.count > 1 { console.warn("Starting on \(start.name). --screen picks another.") }
    reader = project.reader(startingAt: start, with: launcher)
  }
}
