import SaysoAnalysis
import SaysoInput
import SaysoProject
import SaysoReports

extension Command {
  static let route: Command = Command(
    name: "route", operands: "SCREEN PATH...",
    summary: "Print a script that goes from launch to a screen, or say what blocks the way.",
    examples: [
      "sayso route CartView MyApp/", "sayso route CartView MyApp/ --given signed-in.txt | sayso run - MyApp/",
    ],
    options: Option.project.filter { ![.screen, .only, .timeout].contains($0) }
  ) { arguments, console in
    guard let name = arguments.operands.first, arguments.operands.count > 1 else {
      throw Failure("route needs a screen and a project, such as: sayso route CartView MyApp/")
    }
    let paths = Array(arguments.operands.dropFirst())
    let analysis = try Project.load(paths: paths, arguments: arguments, console: console, needs: []).analysis
    let route = try ScreenRoute.finding(name, in: analysis, of: paths)
    let launcher = Launcher(analysis)
    try console.deliver(route.script(with: launcher).map { $0.terminalSafe + "\n" }.joined(), for: arguments)
    console.report(launcher.newProblems)
    guard let blockage = route.blockage else { return .success }
    console.warn(blockage)
    return .findings
  }
}

extension ScreenRoute {
  /// Searches on a stack that is deep enough.
  static func finding(_ name: String, in analysis: Analysis, of paths: [String]) throws -> ScreenRoute {
    try Workers.run {
      do throws(Mistake) { return try ScreenRoute(to: name, in: analysis) } catch {
        switch error {
        case .noLaunch: throw Failure("found no app to launch in \(paths.joined(separator: ", ")).")
        case .noScreen(let names): throw Project.noScreen(called: name, among: names)
        }
      }
    }
  }
}
