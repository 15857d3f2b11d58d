import SaysoCaptures
import SaysoInput
import SaysoKit
import SaysoSource
import SaysoViews

extension Project {
  /// Reads the project on a deep stack, for commands that then go on on the main thread.
  static func load(paths: [String], arguments: Arguments, console: Console) throws -> Project {
    try Workers.run { try Project(paths: paths, arguments: arguments, console: console) }
  }

  /// The screens that a reader can start on. The app's own first screen, if it has one, comes first.
  var startingScreens: [Screen] {
    let entry = source?.subjects.first(where: \.isApp)?.origin ?? scenes.entryPoint.map { scenes[$0].origin }
    let all = reading.screens.uniqued { [$0.name, $0.origin?.description] }
    let screens = all.allSatisfy(\.isComponent) ? all : all.filter { !$0.isComponent }
    return screens.filter { $0.origin == entry } + screens.filter { $0.origin != entry }
  }

  /// The app that runs from the screen.
  @MainActor
  func app(startingAt screen: Screen) -> any DrivableApp {
    let scene = scenes.placements.first {
      scenes[$0.content].origin == screen.origin && scenes[$0.content].name == screen.name
    }
    let running = source.flatMap { source in
      source.subjects.first { $0.origin == screen.origin && $0.name == screen.name }.map {
        SourceApp(project: source, start: $0)
      }
    }
    let device = drivers.first { $0.name == screen.origin?.file }.map { DeviceApp(driver: $0, showing: screen) }
    return device ?? running ?? scene.map { StoryboardApp(graph: scenes, start: $0) } ?? StaticApp(screen)
  }

  /// Tells of the limits that were hit while the apps were driven.
  @MainActor @discardableResult
  func warn(ofProblemsIn apps: [any DrivableApp], on console: Console) -> [Problem] {
    let problems = apps.flatMap { ($0 as? SourceApp)?.problems ?? [] }.uniqued().filter {
      !reading.problems.contains($0)
    }
    for problem in problems { console.warn(problem.description) }
    return problems
  }

  @MainActor
  func reader(for app: any DrivableApp) -> ScreenReader {
    (app.device.settings.textSize, app.device.settings[.voiceOver]) = (settings.textSize, true)
    return ScreenReader(app: app, options: ScreenReader.Options(speech: speech))
  }
}
