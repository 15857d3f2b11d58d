import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports
import SaysoTerminal

extension Command {
  static let explore: Command = Command(
    name: "explore", operands: "PATH...",
    summary: "Swipe through screens with the keyboard, and hear what VoiceOver says.",
    examples: ["sayso explore MyApp/", "sayso explore MyApp/ --screen Checkout --plain --record checkout.txt"],
    options: [.plain, .speak, .record, .noHints, .preview] + Option.project
  ) { arguments, console in
    guard !arguments.operands.contains("-") else {
      throw Failure("explore reads keys from standard input, so it cannot read a screen from there. Save it to a file.")
    }
    let voice = arguments.has(.speak) ? try Voice() : nil
    let project = try Project.load(paths: arguments.operands, arguments: arguments, console: console)
    let launcher = Launcher(project.analysis)
    for note in project.analysis.reading.notes { console.note(note) }
    defer { console.report(launcher.newProblems) }
    var explorer = Explorer(
      choices: launcher.startingScreens.map { screen in
        Explorer.Choice(name: screen.name) { project.reader(startingAt: screen, with: launcher) }
      },
      terminal: SystemTerminal(output: console.write), isPlain: arguments.has(.plain), voice: voice)
    explorer.sourceLine = { [sources = SourceLines(of: project.snapshot)] in
      sources.lines(of: $0.file)[safe: $0.line - 1].map(String.init)
    }
    explorer.findRoute = { name in
      do {
        let route = try ScreenRoute.finding(name, in: project.analysis, of: arguments.operands)
        let start = Explorer.Choice(name: route.start) { route.reader(with: launcher) }
        return Explorer.Jump(from: start, by: try route.script(with: launcher), remark: route.blockage)
      } catch let failure as Failure {
        return Explorer.Jump(from: nil, by: [], remark: failure.message)
      }
    }
    if let path = arguments[.record] { explorer.saveScript = { try Data($0.utf8).save(to: path) } }
    try explorer.run()
    return .success
  }
}
