import Foundation
import SaysoAnalysis
import SaysoCaptures
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports

/// The analysis that one call of the command line asks for: its PATHs, narrowed by `--screen` and `--only`.
struct Project: Sendable {
  private static let namesListed = 12

  let analysis: Analysis
  let drivers: [Driver]
  private let options: ProjectOptions
  private let captured: Reading
  private let arguments: Arguments

  var snapshot: Snapshot { analysis.texts.snapshot }
  var speech: SpeechOptions { analysis.settings.speech }
  var configuration: Configuration { analysis.settings.configuration }

  /// Either version of a diff may be empty. Call it through `Workers`, for a stack that is deep enough.
  init(paths: [String], arguments: Arguments, console: Console, needs: Analysis.Needs, mayBeEmpty: Bool = false) throws
  {
    let options = try ProjectOptions(arguments, paths: paths)
    guard !paths.isEmpty else { throw Failure("give a folder or a file to read, such as: sayso read MyApp/") }
    let places = paths.filter { !Driver.isAddress($0) }
    let snapshot = try Workspace(
      roots: places.map { options.root($0, standingFor: $0) }, excluding: options.settings.configuration.excluded,
      standardInput: console.readInput
    ).snapshot()
    let only = try arguments.all(.only).map { try Self.shownPath(of: $0, in: snapshot) }
    self.options = options
    self.arguments = arguments
    drivers = try paths.filter(Driver.isAddress).map { try Driver(address: $0, timeout: options.timeout) }
    captured = try drivers.reduce(into: Reading()) { $0 += try $1.read() }

    var analysis = try console.analysis(
      of: snapshot, settings: options.settings, needs: needs, captured: captured, for: arguments)
    guard !analysis.isEmpty || mayBeEmpty else {
      let report = Report(reading: analysis.reading, options: options.settings.speech)
      let heading = "found no screen to read in \((places + drivers.map(\.name)).joined(separator: ", "))."
      throw Failure(([heading] + TextReport.skippedLines(report).map(\.terminalSafe)).joined(separator: "\n"))
    }
    try OutputGuard(analysis: analysis, configuration: options.configurationFile).check(arguments)
    let selection = Selection(screen: arguments[.screen], paths: only.isEmpty ? nil : Set(only))
    if let name = selection.screen, !mayBeEmpty, selection.names(among: analysis.screenNames).isEmpty {
      throw Self.noScreen(called: name, among: analysis.screenNames)
    }
    analysis.narrow(to: selection)
    self.analysis = analysis
  }

  /// The same snapshot and selection, in another language.
  func analysis(inLocale tag: String, needs: Analysis.Needs, console: Console) throws -> Analysis {
    var settings = analysis.settings
    settings.locale = try ProjectOptions.locale(tag)
    var other = try console.analysis(of: snapshot, settings: settings, needs: needs, captured: captured, for: arguments)
    other.narrow(to: analysis.selection)
    return other
  }

  /// An older version of the folder at `place`, read with this one's settings and selection.
  func analysis(ofOlder path: String, at place: String, from git: GitVersion?, console: Console) throws -> Analysis {
    let found = try Workspace(
      roots: [options.root(path, standingFor: place)], excluding: configuration.excluded,
      standardInput: console.readInput
    ).snapshot()
    var older = try console.analysis(
      of: git?.completing(found, with: snapshot) ?? found, settings: analysis.settings, needs: [.findings, .speech],
      for: arguments)
    try OutputGuard(analysis: older, configuration: options.configurationFile).check(arguments)
    older.narrow(to: analysis.selection)
    return older
  }

  /// A reader for the screen, on the device that it came from or else in the model.
  @MainActor
  func reader(startingAt screen: Screen, with launcher: Launcher) -> ScreenReader {
    let device = drivers.first { $0.name == screen.origin?.file }.map { DeviceApp(driver: $0, showing: screen) }
    return launcher.reader(for: device ?? launcher.app(startingAt: screen))
  }

  private static func noScreen(called name: String, among names: [String]) -> Failure {
    let rest = names.count > namesListed ? " and \(names.count - namesListed) more" : ""
    let list = names.prefix(namesListed).joined(separator: ", ") + rest
    return Failure("no screen is called \(name).\(name.suggestion(among: names)) The screens are: \(list).")
  }

  private static func shownPath(of path: String, in snapshot: Snapshot) throws(Failure) -> String {
    guard let file = snapshot.file(at: path) ?? snapshot.files.first(where: { $0.path == path }) else {
      throw Failure("--only \(path): the project has no such file.")
    }
    return file.path
  }
}

extension Console {
  /// Analyses the snapshot, showing its progress and then its problems.
  fileprivate func analysis(
    of snapshot: Snapshot, settings: AnalysisSettings, needs: Analysis.Needs, captured: Reading = Reading(),
    for arguments: Arguments
  ) throws -> Analysis {
    let progress = ProgressLine(on: self)
    let cache = arguments.has(.noCache) ? nil : cacheFolder.map { CacheFolder(at: $0) }
    let analysis = try Analysis(
      of: snapshot, settings: settings, needs: needs, captured: captured, cache: cache, progress: progress.update)
    progress.erase()
    for problem in analysis.reading.problems { warn(problem.description) }
    return analysis
  }
}
