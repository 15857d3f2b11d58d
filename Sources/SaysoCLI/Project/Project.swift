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
  private let workspace: Workspace
  private let captured: Reading
  private let arguments: Arguments

  var snapshot: Snapshot { analysis.texts.snapshot }
  var speech: SpeechOptions { analysis.settings.speech }
  var configuration: Configuration { analysis.settings.configuration }

  /// Either version of a diff may be empty. Call it through `Workers`, for a stack that is deep enough.
  init(paths: [String], arguments: Arguments, console: Console, needs: Analysis.Needs, mayBeEmpty: Bool = false) throws
  {
    let paths = paths.map(\.orFolderOfProject)
    let options = try ProjectOptions(arguments, paths: paths)
    console.note(options.configurationFile?.text.encodingNote)
    guard !paths.isEmpty else { throw Failure("give a folder or a file to read, such as: sayso read MyApp/") }
    let places = paths.filter { !Driver.isAddress($0) }
    workspace = options.workspace(of: places.map { ($0, $0) }, console: console)
    let snapshot = try workspace.snapshot()
    let only = try arguments.all(.only).map { try Self.shownPath(of: $0, in: snapshot) }
    self.options = options
    self.arguments = arguments
    drivers = try paths.filter(Driver.isAddress).map { try Driver(address: $0, timeout: options.timeout) }
    captured = try drivers.reduce(into: Reading()) { $0 += try $1.read() }

    var analysis = try console.analysis(
      of: snapshot, settings: options.settings, needs: needs, captured: captured, for: arguments)
    console.report(analysis.reading.problems)
    if let name = analysis.targets.unknownNames.first { throw Self.noTarget(called: name, in: analysis.targets) }
    guard !analysis.isEmpty || mayBeEmpty else {
      let report = Report(reading: analysis.reading, options: options.settings.speech)
      let heading = "found no screen to read in \((places + drivers.map(\.name)).joined(separator: ", "))."
      throw Failure(([heading] + TextReport.skippedLines(report).map(\.terminalSafe)).joined(separator: "\n"))
    }
    if let conflict = analysis.mergeConflicts.first(where: { only.contains($0.file) }) {
      throw Failure("\(conflict.file) is named by --only, and has a merge conflict.")
    }
    try OutputGuard(for: arguments).check(against: analysis)
    let selection = Selection(screen: arguments[.screen], paths: only.isEmpty ? nil : Set(only))
    if let name = selection.screen, !mayBeEmpty, selection.names(among: analysis.screenNames).isEmpty {
      throw Self.noScreen(called: name, among: analysis.screenNames)
    }
    analysis.narrow(to: selection)
    self.analysis = analysis
  }

  /// Fails if one of the files on disk has a merge conflict.
  func refuseConflicts(in files: [String]) throws(Failure) {
    for conflict in analysis.mergeConflicts
    where files.contains(where: { snapshot.file(at: $0)?.path == conflict.file }) {
      throw Failure("\(conflict.file) has a merge conflict.")
    }
  }

  /// The same snapshot and selection, in another language.
  func analysis(inLocale tag: String, needs: Analysis.Needs, console: Console) throws -> Analysis {
    var settings = analysis.settings
    settings.locale = try ProjectOptions.locale(tag)
    var other = try console.analysis(of: snapshot, settings: settings, needs: needs, captured: captured, for: arguments)
    console.report(other.reading.problems)
    other.narrow(to: analysis.selection)
    return other
  }

  /// This project as a commit has it.
  func analysis(at version: GitVersion, console: Console) throws -> Analysis {
    var older = workspace
    older.goBack(to: version)
    return try analysis(ofOlder: older, console: console)
  }

  /// Another folder, as an older version of this project's folder at `place`.
  func analysis(ofFolder path: String, standingFor place: String, console: Console) throws -> Analysis {
    try analysis(ofOlder: options.workspace(of: [(path, place)], console: console), console: console)
  }

  /// It is read with this one's settings and selection. Its problems are left for the caller to show.
  private func analysis(ofOlder workspace: Workspace, console: Console) throws -> Analysis {
    var older = try console.analysis(
      of: workspace.snapshot(), settings: analysis.settings, needs: [.findings, .speech], for: arguments)
    try OutputGuard(for: arguments).check(against: older)
    older.narrow(to: analysis.selection)
    return older
  }

  /// A reader for the screen, on the device that it came from or else in the model.
  @MainActor
  func reader(startingAt screen: Screen, with launcher: Launcher) -> ScreenReader {
    let device = drivers.first { $0.name == screen.origin?.file }.map { DeviceApp(driver: $0, showing: screen) }
    return launcher.reader(for: device ?? launcher.app(startingAt: screen))
  }

  static func noScreen(called name: String, among names: [String]) -> Failure {
    Failure("no screen is called \(name).\(name.suggestion(among: names)) The screens are: \(list(names)).")
  }

  private static func noTarget(called name: String, in targets: ProjectTargets) -> Failure {
    let names = (targets.chosen + targets.leftOut + targets.all).map(\.name).uniqued()
    guard !names.isEmpty else {
      return Failure("--target needs a folder that holds an Xcode project or a Package.swift.")
    }
    return Failure("no target is called \(name).\(name.suggestion(among: names)) The targets are: \(list(names)).")
  }

  static func list(_ names: [String]) -> String {
    let rest = names.count > namesListed ? " and \(names.count - namesListed) more" : ""
    return names.prefix(namesListed).joined(separator: ", ") + rest
  }

  private static func shownPath(of path: String, in snapshot: Snapshot) throws(Failure) -> String {
    guard let file = snapshot.file(at: path) ?? snapshot.files.first(where: { $0.path == path }) else {
      throw Failure("--only \(path): the project has no such file.")
    }
    return file.path
  }
}

extension Console {
  /// Analyses the snapshot, showing its progress.
  fileprivate func analysis(
    of snapshot: Snapshot, settings: AnalysisSettings, needs: Analysis.Needs, captured: Reading = Reading(),
    for arguments: Arguments
  ) throws -> Analysis {
    let progress = ProgressLine(on: self)
    let analysis = try Analysis(
      of: snapshot, settings: settings, needs: needs, captured: captured, cache: cache(for: arguments),
      progress: progress.update)
    progress.erase()
    return analysis
  }
}
