import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports
import SaysoTerminal

extension Command {
  static let runScript: Command = Command(
    name: "run", operands: "SCRIPT PATH...",
    summary: "Drive the screen reader with a script of gestures and expectations.",
    examples: [
      "sayso run checkout.txt MyApp/ --screen Checkout",
      #"printf 'next\nactivate\nexpect "Basket"\n' | sayso run - MyApp/"#,
    ],
    options: [.format("text", "json"), .output, .noHints, .speak, .preview] + Option.project
  ) { arguments, console in
    guard let path = arguments.operands.first, arguments.operands.count > 1 else {
      throw Failure("run needs a script and a project, such as: sayso run checkout.txt MyApp/")
    }
    guard !path.contains("://") else { throw Failure("run takes the script first, and then the address.") }
    guard arguments[.output]?.realPath != path.realPath || path == "-" else {
      throw Failure("will not write over \(path), which is the script.")
    }
    let file = try console.text(at: path)
    let script: ReaderScript
    do throws(ReaderScript.Failure) { script = try ReaderScript(file.text) } catch {
      throw file.problem(line: error.line, error.message)
    }
    let voice = arguments.has(.speak) ? try Voice() : nil
    let project = try Project.load(paths: Array(arguments.operands.dropFirst()), arguments: arguments, console: console)
    let launcher = Launcher(project.analysis, scriptPath: file.path)
    guard let start = launcher.startingScreens.first else { throw Failure("there is no screen to start on.") }
    if launcher.startingScreens.count > 1 { console.warn("Starting on \(start.name). --screen picks another.") }

    let outcome: ReaderScript.Outcome
    do {
      outcome = try script.run(on: project.reader(startingAt: start, with: launcher))
    } catch let mistake as ReaderScript.Failure {
      throw file.problem(line: mistake.line, mistake.message)
    }
    var report = Report(reading: project.analysis.reading, options: project.speech)
    report.reading.problems += launcher.newProblems
    console.report(launcher.newProblems)
    for note in report.notes { console.note(note) }
    try console.deliver(
      arguments.format == "json" ? JSONReport.steps(outcome, in: report) : TextReport.steps(outcome.steps),
      for: arguments)
    try voice?.speakAndWait(outcome.steps.flatMap(\.feedback.utterances))
    guard let failure = outcome.failure else { return .success }
    console.warn(file.problem(line: failure.line, failure.message).description)
    return .findings
  }
}
