import Foundation
import SaysoCaptures
import SaysoInput
import SaysoKit
import SaysoReports
import SaysoSource
import SaysoViews

/// The PATHs of one call, read, and narrowed by `--screen` and `--only`.
struct Project: Sendable {
  /// Which version of a diff this is. Either may be empty, and the old one is read with the new one's settings.
  indirect enum Side {
    case only, new
    case old(Project)

    var newer: Project? { if case .old(let project) = self { project } else { nil } }
    var needsScreens: Bool { if case .only = self { true } else { false } }
  }

  private let paths: [String]
  private(set) var reading: Reading
  let scenes: SceneGraph
  let source: SourceProject?
  let speech: SpeechOptions
  let textSize: TextSize
  let jobs: Int
  let drivers: [Driver]
  let configuration: Configuration
  let suppressions: [Suppression]
  /// Before `--screen` and `--only`, since a component is judged by how every screen uses it.
  let allScreens: [Screen]
  private let files: [InputFile]
  /// The shown paths of the files that `--only` names.
  private let onlyPaths: Set<String>?

  /// Reads the project and makes a result from it, on a stack that is deep enough for any tree within the limits.
  static func report(
    for arguments: Arguments, console: Console, narrowing: @escaping @Sendable (inout Reading) -> Void = { _ in },
    _ body: @escaping @Sendable (Report, Project) throws -> ExitStatus
  ) throws -> ExitStatus {
    try Workers.run {
      let project = try Project(paths: arguments.operands, arguments: arguments, console: console)
      return try body(project.report(for: arguments, console: console, narrowing: narrowing), project)
    }
  }

  func report(for arguments: Arguments, console: Console, narrowing: (inout Reading) -> Void = { _ in }) throws
    -> Report
  {
    func narrowed(_ project: Project) -> Report {
      var reading = project.reading
      narrowing(&reading)
      return Report(reading: reading, options: project.speech)
    }
    var report = narrowed(self)
    (report.listsEverything, report.pronounces) = (arguments.has(.all), arguments.has(.pronounce))
    (report.textSize, report.showsFontSizes, report.sources) = (textSize, arguments.has(.textSize), sourceLines)
    if speech.language != "en" || source == nil { for note in report.notes { console.warn("Note: \(note)") } }
    guard arguments.format == "html" else { return report }
    report.translations = try (arguments.all(.locale) + configuration.locales).uniqued().filter {
      $0 != speech.language
    }.map {
      narrowed(try Project(paths: paths, arguments: arguments, console: console, locale: $0))
    }
    if let path = arguments[.screenshot] {
      let image = try TextFile.contents(of: URL(fileURLWithPath: path), shownAs: path)
      guard HTMLReport.imageType(of: image) != nil else {
        throw Failure("\(path): a screenshot has to be a PNG or JPEG file.")
      }
      report.screenshot = image
    } else if let driver = drivers.first {
      do { report.screenshot = try driver.screenshot() } catch {
        console.warn(error.description)
        report.reading.problems.append(error)
      }
    }
    return report
  }

  init(paths: [String], arguments: Arguments, console: Console, locale name: String? = nil, side: Side = .only) throws {
    self.paths = paths
    let locale = try Self.locale(name ?? arguments[.locale] ?? "en")
    configuration = try side.newer?.configuration ?? Configuration(named: arguments[.config], paths: paths)
    let given = try arguments[.jobs].map { text in
      guard let count = Int(text), count > 0 else {
        throw Failure("--jobs takes a whole number from 1 up, not \(text).")
      }
      return min(count, 64)
    }
    guard let textSize = TextSize(name: arguments[.textSize] ?? "large") else {
      throw Failure("--text-size takes one of: \(TextSize.allCases.map(\.rawValue).joined(separator: ", ")).")
    }
    (self.textSize, jobs) = (textSize, given ?? ProcessInfo.processInfo.activeProcessorCount)
    let discovery = try FileDiscovery(paths: paths, excluding: configuration.excluded)
    files = discovery.files
    speech = SpeechOptions(language: locale.description, speaksHints: !arguments.has(.noHints))
    onlyPaths =
      side.newer != nil
      ? side.newer?.onlyPaths
      : arguments.has(.only)
        ? Set(try arguments.all(.only).map { try Self.shownPath(of: $0, among: discovery.files) }) : nil
    let reader = ProjectReader(
      locale: locale, textSize: textSize, components: configuration.components, jobs: jobs, console: console)
    (reading, scenes, source, suppressions) = try reader.read(discovery.files)
    guard let timeout = Double(arguments[.timeout] ?? "60"), (0.01...86_400).contains(timeout) else {
      throw Failure("--timeout takes a number of seconds.")
    }
    drivers = try paths.filter(Driver.isAddress).map { try Driver(address: $0, timeout: timeout) }
    for driver in drivers { reading += try driver.read() }
    allScreens = reading.screens
    reading += discovery.reading
    reading.problems.sort { ($0.file, $0.line) < ($1.file, $1.line) }
    reading.skipped.sort { $0.file < $1.file }
    for problem in reading.problems { console.warn(problem.description) }
    guard !reading.screens.isEmpty || !side.needsScreens else {
      let reasons = TextReport.skippedLines(Report(reading: reading, options: speech))
      throw Failure(
        ([
          "found no screen to read in \((paths.filter { !Driver.isAddress($0) } + drivers.map(\.name)).joined(separator: ", "))."
        ] + reasons.map(\.terminalSafe)).joined(
          separator: "\n"))
    }
    try protectInputs(from: [.output, .audio, .record, .writeBaseline, .save].flatMap(arguments.all))
    if let name = arguments[.screen] {
      reading.screens = try side.needsScreens ? screens(named: name) : (try? screens(named: name)) ?? []
    }
    guard let onlyPaths else { return }
    reading.screens = reading.screens.filter { !$0.files.isDisjoint(with: onlyPaths) }
    for path in onlyPaths.subtracting(reading.screens.flatMap(\.files)).sorted() {
      reading.skipped.append(
        Skipped(file: path, reason: "named by --only, but no screen that was read is declared in it"))
    }
  }

  /// Refuses to write over a file that the result is made from.
  private func protectInputs(from outputs: [String]) throws(Failure) {
    for output in outputs {
      guard let file = Self.file(at: output, among: files) else { continue }
      let isSource =
        ![.candidate, .unrelated].contains(FileKind(file)) || reading.screens.contains { $0.files.contains(file.path) }
      if file.isNamed || isSource { throw Failure("will not write over \(output), which is part of the input.") }
    }
  }

  var sourceLines: SourceLines {
    SourceLines(urls: Dictionary(files.compactMap { file in file.url.map { (file.path, $0) } }) { first, _ in first })
  }

  func url(of shownPath: String) -> URL? { files.first { $0.path == shownPath }?.url }

  func isReportedOn(_ origin: SourceOrigin?) -> Bool { onlyPaths?.contains(origin?.file ?? "") ?? true }

  private func screens(named name: String) throws(Failure) -> [Screen] {
    let exact = reading.screens.filter { $0.name == name }
    let matches = exact.isEmpty ? reading.screens.filter { $0.name.lowercased().contains(name.lowercased()) } : exact
    guard matches.isEmpty else { return matches }
    let names = reading.screens.map(\.name).uniqued()
    let list = names.prefix(12).joined(separator: ", ") + (names.count > 12 ? " and \(names.count - 12) more" : "")
    throw Failure("no screen is called \(name).\(name.suggestion(among: names)) The screens are: \(list).")
  }

  private static func locale(_ text: String) throws(Failure) -> LocaleTag {
    guard text.range(of: "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$", options: .regularExpression) != nil else {
      throw Failure("--locale takes a language tag such as de or pt-BR, not \(text).")
    }
    return LocaleTag(text)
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
