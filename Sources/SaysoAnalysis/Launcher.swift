import SaysoInput
import SaysoKit
import SaysoSource
import SaysoViews

/// Starts an analysed project on one of its screens, to be driven.
@MainActor
package final class Launcher {
  private let analysis: Analysis
  private var running: [SourceApp] = []

  private let scriptPath: String
  private let listsEveryGuess: Bool

  package init(_ analysis: Analysis, scriptPath: String = "", listsEveryGuess: Bool = false) {
    self.listsEveryGuess = listsEveryGuess
    self.analysis = analysis
    self.scriptPath = scriptPath
  }

  /// The screens that a reader can start on. The app's own first screen, if it has one, comes first.
  package var startingScreens: [Screen] {
    let scenes = analysis.scenes
    let all = analysis.reading.screens.uniqued { [$0.name, $0.origin?.description] }
    let screens = all.allSatisfy(\.isComponent) ? all : all.filter { !$0.isComponent }
    let app = analysis.source?.subjects.first { subject in
      subject.isApp && screens.contains { $0.origin == subject.origin }
    }
    let entry = app?.origin ?? scenes.entryPoint.map { scenes[$0].origin }
    return screens.filter { $0.origin == entry } + screens.filter { $0.origin != entry }
  }

  /// The lines of the `--given` files.
  var givenLines: [String] { analysis.settings.givens.map(\.line.text) }

  /// The faults that were met while the apps were driven, and not before, and the givens that nothing used.
  package var newProblems: [Problem] {
    let unused = analysis.source?.givens.compactMap(\.complaint) ?? []
    let unparsed = analysis.source?.index.files.compactMap(\.problem) ?? []
    return (running.flatMap(\.problems) + unparsed + unused).uniqued().filter {
      !analysis.reading.problems.contains($0)
    }
  }

  /// The app as it launches, which takes no reading of its screens. `nil` if the source has no entry point.
  package func launchedApp(at size: TextSize? = nil) -> (name: String, app: any DrivableApp)? {
    analysis.launchSubject.map { ($0.name, app(running: $0, at: size)) }
  }

  /// What a project that has only storyboards starts on.
  var entryScene: (any DrivableApp)? {
    analysis.scenes.entryPoint.flatMap { entry in analysis.scenes.placements.first { $0.content == entry } }.map {
      StoryboardApp(graph: analysis.scenes, start: $0)
    }
  }

  func app(running subject: Subject, at size: TextSize? = nil) -> any DrivableApp {
    guard var source = analysis.source else { return StaticApp(Screen(elements: [])) }
    source.layout.textSize = size ?? source.layout.textSize
    let app = SourceApp(project: source, start: subject, explaining: listsEveryGuess ? .everyGuess : .deadEnds)
    app.scriptPath = scriptPath
    running.append(app)
    return app
  }

  /// The app that runs from the screen.
  package func app(startingAt screen: Screen) -> any DrivableApp {
    if let subject = analysis.source?.subjects.first(where: { $0.origin == screen.origin && $0.name == screen.name }) {
      return app(running: subject)
    }
    let scenes = analysis.scenes
    let scene = scenes.placements.first {
      scenes[$0.content].origin == screen.origin && scenes[$0.content].name == screen.name
    }
    return scene.map { StoryboardApp(graph: scenes, start: $0) } ?? StaticApp(screen)
  }

  package func reader(for app: any DrivableApp, at size: TextSize? = nil) -> ScreenReader {
    app.device.settings.textSize = size ?? analysis.settings.layout.textSize
    app.device.settings[.voiceOver] = true
    return ScreenReader(app: app, options: ScreenReader.Options(speech: analysis.settings.speech))
  }
}

extension Analysis {
  /// Whether the source has an app to launch.
  package var canLaunch: Bool { launchSubject != nil }

  fileprivate var launchSubject: Subject? { source?.subjects.first(where: \.isApp) }
}
