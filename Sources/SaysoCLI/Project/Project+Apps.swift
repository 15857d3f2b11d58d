import SaysoInput
import SaysoKit
import SaysoViews

extension Project {
  /// Reads the project on a deep stack, for commands that then go on on the main thread.
  static func load(paths: [String], arguments: Arguments, console: Console) throws -> Project {
    try Workers.run { try Project(paths: paths, arguments: arguments, console: console) }
  }

  /// The screens that a reader can start on. The app's own first screen, if it has one, comes first.
  var startingScreens: [Screen] {
    let entry = scenes.entryPoint.map { scenes[$0].origin }
    let screens = reading.screens.uniqued { [$0.name, $0.origin?.description] }
    return screens.filter { $0.origin == entry } + screens.filter { $0.origin != entry }
  }

  /// A reader for the app that runs from the screen.
  @MainActor
  func reader(startingAt screen: Screen) -> ScreenReader {
    let scene = scenes.placements.first {
      scenes[$0.content].origin == screen.origin && scenes[$0.content].name == screen.name
    }
    let app: any DrivableApp = scene.map { StoryboardApp(graph: scenes, start: $0) } ?? StaticApp(screen)
    app.device.settings.textSize = textSize
    return ScreenReader(app: app, options: ScreenReader.Options(speech: speech))
  }
}
