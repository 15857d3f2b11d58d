import Foundation
import SaysoInput
import SaysoKit
import SaysoReports
import SaysoSource
import SaysoViews

/// The PATHs of one call, read, and narrowed by `--screen` and `--only`.
struct Project: Sendable {
  private(set) var reading: Reading
  let scenes: SceneGraph
  let source: SourceProject?
  let speech: SpeechOptions
  let textSize: TextSize
  let jobs: Int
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
      var reading = project.reading
      narrowing(&reading)
      var report = Report(reading: reading, options: project.speech)
      (report.listsEverything, report.pronounces) = (arguments.has(.all), arguments.has(.pronounce))
      report.sources = project.sourceLines
      (report.textSize, report.showsFontSizes) = (project.textSize, arguments.has(.textSize))
      for note in report.notes { console.warn("Note: \(note)") }
      return try body(report, project)
    }
  }

  init(paths: [String], arguments: Arguments, console: Console, locale name: String? = nil) throws {
    let locale = try Self.locale(name ?? arguments[.locale] ?? "en")
    configuration = try Configuration(named: arguments[.config], paths: paths)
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
      arguments.has(.only)
      ? Set(try arguments.all(.only).map { try Self.shownPath(of: $0, among: discovery.files) }) : nil
    let reader = ProjectReader(
      locale: locale, textSize: textSize, components: configuration.components, jobs: jobs, console: console)
    (reading, scenes, source, suppressions) = try reader.read(discovery.files)
    allScreens = reading.screens
    reading += discovery.reading
    reading.problems.sort { ($0.file, $0.line) < ($1.file, $1.line) }
    reading.skipped.sort { $0.file < $1.file }
    for problem in reading.problems { console.warn(problem.description) }
    guard !reading.screens.isEmpty else {
      let reasons = TextReport.skippedLines(Report(reading: reading, options: speech))
      throw Failure(
        (["found no screen to read in \(paths.joined(separator: ", "))."] + reasons.map(\.terminalSafe)).joined(
          separator: "\n"))
    }
    try protectInputs(from: [.output, .audio, .record, .writeBaseline].flatMap(arguments.all))
    if let name = arguments[.screen] { reading.screens = try screens(named: name) }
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
    SourceLines { [files] path in try? files.first { $0.path == path && $0.url != nil }?.text(console: .standard).text }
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
