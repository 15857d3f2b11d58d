import Foundation
import SaysoAudit
import SaysoCaptures
import SaysoInput
import SaysoKit
import SaysoReports
import SaysoSource
import SaysoViews

/// The PATHs of one call, read, and narrowed by `--screen` and `--only`.
struct Project: Sendable {
  /// What a command needs. Either version of a diff may be empty, and the old one is read with the new one's settings.
  indirect enum Purpose {
    case screens, audit, newVersion
    case oldVersion(of: Project, snapshot: GitSnapshot?)

    var newer: Project? { if case .oldVersion(let project, _) = self { project } else { nil } }
    var isDiff: Bool { digest == .findingsAndSpeech }

    var digest: ProjectReader.Digest? {
      switch self {
      case .screens: nil
      case .audit: .findings
      case .newVersion, .oldVersion: .findingsAndSpeech
      }
    }
  }

  let paths: [String]
  let settings: ReadingSettings
  /// For an audit or a diff, the screens of source code are only among the digests, unless a report draws them.
  private(set) var reading: Reading
  private(set) var digests: [ScreenDigest]
  /// Before `--screen` and `--only`, since a component is judged by how every screen uses it.
  let allDigests: [ScreenDigest]
  let scenes: SceneGraph
  let source: SourceProject?
  let drivers: [Driver]
  let suppressions: [Suppression]
  private let files: [InputFile]
  /// The shown paths of the files that `--only` names.
  private let onlyPaths: Set<String>?

  var speech: SpeechOptions { settings.speech }
  var configuration: Configuration { settings.configuration }

  init(paths: [String], arguments: Arguments, console: Console, locale: String? = nil, purpose: Purpose = .screens)
    throws
  {
    self.paths = paths
    let configuration = try purpose.newer?.configuration ?? Configuration(named: arguments[.config], paths: paths)
    settings = try ReadingSettings(arguments, locale: locale, configuration: configuration)
    let discovery = try FileDiscovery(
      paths: paths, excluding: configuration.excluded, below: (purpose.newer?.paths ?? paths).map(configuration.prefix))
    if case .oldVersion(let newer, let snapshot?) = purpose {
      files = (discovery.files + newer.files.filter { snapshot.isUnchanged($0.path) }).sorted { $0.path < $1.path }
    } else {
      files = discovery.files
    }
    let only =
      purpose.newer == nil ? try arguments.all(.only).map { try Self.shownPath(of: $0, among: discovery.files) } : []
    onlyPaths = purpose.newer?.onlyPaths ?? (only.isEmpty ? nil : Set(only))

    let reader = ProjectReader(settings: settings, console: console)
    let contents = try reader.read(files)
    (reading, scenes, source, suppressions) = (
      contents.reading, contents.scenes, contents.source, contents.suppressions
    )
    drivers = try paths.filter(Driver.isAddress).map { [settings] in try Driver(address: $0, timeout: settings.timeout)
    }
    for driver in drivers { reading += try driver.read() }
    let keepsScreens = purpose.digest == nil || arguments.format == "html" && purpose.newer == nil
    digests = reader.evaluate(
      contents, into: &reading, keepsScreens: keepsScreens, digesting: purpose.digest)
    allDigests = digests
    reading += discovery.reading
    reading.problems.sort { ($0.file, $0.line, $0.message) < ($1.file, $1.line, $1.message) }
    reading.skipped.sort { $0.file < $1.file }
    for problem in reading.problems { console.warn(problem.description) }

    guard !reading.screens.isEmpty || !digests.isEmpty || purpose.isDiff else {
      let places = (paths.filter { !Driver.isAddress($0) } + drivers.map(\.name)).joined(separator: ", ")
      let reasons = TextReport.skippedLines(Report(reading: reading, options: speech)).map(\.terminalSafe)
      throw Failure((["found no screen to read in \(places)."] + reasons).joined(separator: "\n"))
    }
    try protectInputs(from: arguments)
    if let name = arguments[.screen] { try keepScreens(named: name, mayBeAbsent: purpose.isDiff) }
    if let onlyPaths { keepScreens(in: onlyPaths) }
  }

  var filePaths: Set<String> { Set(files.map(\.path)) }

  var sourceLines: SourceLines {
    SourceLines(urls: Dictionary(files.compactMap { file in file.url.map { (file.path, $0) } }) { first, _ in first })
  }

  func isReportedOn(_ origin: SourceOrigin?) -> Bool { onlyPaths?.contains(origin?.file ?? "") ?? true }

  /// Refuses to write over a file that the result is made from.
  private func protectInputs(from arguments: Arguments) throws(Failure) {
    func real(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
    func isProjectInput(_ output: String) -> Bool {
      guard let file = Self.file(at: output, among: files) else { return false }
      return file.isNamed || ![.candidate, .unrelated].contains(FileKind(file))
        || reading.screens.contains { $0.files.contains(file.path) }
    }
    let outputs = [.output, .audio, .record, .save].flatMap(arguments.all)
    let others = Set(
      ([.baseline, .writeBaseline, .transcript, .screenshot].flatMap(arguments.all)
        + [configuration.path].compactMap { $0 }).map(real))
    if let clash = (outputs + arguments.all(.writeBaseline)).first(where: isProjectInput)
      ?? outputs.first(where: { others.contains(real($0)) })
    {
      throw Failure("will not write over \(clash), which is part of the input.")
    }
  }

  private mutating func keepScreens(named name: String, mayBeAbsent: Bool) throws(Failure) {
    let names = (reading.screens.map(\.name) + digests.map(\.name)).uniqued()
    let kept = Set(names.contains(name) ? [name] : names.filter { $0.lowercased().contains(name.lowercased()) })
    guard !kept.isEmpty || mayBeAbsent else {
      let list = names.prefix(12).joined(separator: ", ") + (names.count > 12 ? " and \(names.count - 12) more" : "")
      throw Failure("no screen is called \(name).\(name.suggestion(among: names)) The screens are: \(list).")
    }
    reading.screens.removeAll { !kept.contains($0.name) }
    digests.removeAll { !kept.contains($0.name) }
  }

  private mutating func keepScreens(in paths: Set<String>) {
    reading.screens = reading.screens.groupedByScreen.filter { $0.contains { !$0.files.isDisjoint(with: paths) } }
      .flatMap { $0 }
    digests.removeAll { !paths.contains(where: $0.isDeclared) }
    for path in paths.subtracting(reading.screens.flatMap(\.files)).sorted()
    where !digests.contains(where: { $0.isDeclared(in: path) }) {
      reading.skipped.append(
        Skipped(file: path, reason: "named by --only, but no screen that was read is declared in it"))
    }
  }

  private static func file(at path: String, among files: [InputFile]) -> InputFile? {
    let real = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    return files.first {
      $0.path.hasSuffix(real.lastPathComponent) && $0.url?.resolvingSymlinksInPath().path == real.path
    }
  }

  private static func shownPath(of path: String, among files: [InputFile]) throws(Failure) -> String {
    guard let shown = (file(at: path, among: files) ?? files.first { $0.path == path })?.path else {
      throw Failure("--only \(path): the project has no such file.")
    }
    return shown
  }
}

extension Screen {
  /// The files in which the screen and its elements are declared.
  fileprivate var files: Set<String> { Set(([origin] + root.subtree.map(\.origin)).compactMap { $0?.file }) }
}
