import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoKit
import SaysoLayout
import SaysoProject
import SaysoViews

/// The options of the commands that read a project, checked.
struct ProjectOptions: Sendable {
  private static let mostJobs = 64
  private static let timeouts = 0.01...86_400.0
  /// The commands that start from the launch of one app.
  private static let launchingCommands: Set<String> = ["run", "explore", "map", "route"]

  private(set) var settings = AnalysisSettings()
  let configurationFile: ConfigurationFile?
  let timeout: Double
  private let readsDrafts: Bool

  init(_ arguments: Arguments, paths: [String]) throws {
    configurationFile = try ConfigurationFile(named: arguments[.config], beside: paths)
    if let file = configurationFile { settings.configuration = try Configuration(file.text) }
    settings.locale = try Self.locale(arguments[.locale] ?? "en")
    guard let jobs = arguments[.jobs].map({ Int($0) }) ?? ProcessInfo.processInfo.activeProcessorCount, jobs > 0 else {
      throw Failure("--jobs takes a whole number from 1 up, not \(arguments[.jobs] ?? "").")
    }
    let sizes = try arguments.all(.textSize).map(Self.textSize)
    guard let seconds = Double(arguments[.timeout] ?? "60"), Self.timeouts.contains(seconds) else {
      throw Failure("--timeout takes a number of seconds.")
    }
    settings.jobs = min(jobs, Self.mostJobs)
    settings.layout.textSize = sizes.last ?? .large
    settings.layout.pictureSizes = Self.pictureSizes(for: arguments, given: sizes)
    settings.layout.picturedName = arguments[.screen]
    settings.layout.device = try arguments[.device].map(Self.device) ?? .standard
    settings.screen = arguments[.screen]
    settings.preview = arguments[.preview]
    settings.givens = try arguments.all(.given).flatMap(Self.givens)
    settings.speaksHints = !arguments.has(.noHints)
    settings.targets.names = arguments.all(.target)
    settings.targets.isMainOnly = Self.launchingCommands.contains(arguments.command)
    settings.runsEveryRule = arguments.givesVerdicts
    timeout = seconds
    readsDrafts = arguments.command != Command.hook.name
  }

  static func locale(_ tag: String) throws(Failure) -> LocaleTag {
    guard LocaleTag.isValid(tag) else {
      throw Failure("--locale takes a language tag such as de or pt-BR, not \(tag).")
    }
    return LocaleTag(tag)
  }

  private static func givens(at path: String) throws(Problem) -> [(line: GivenLine, origin: SourceOrigin)] {
    let file = try TextFile(path: path, contentsOf: URL(fileURLWithPath: path))
    var givens: [(line: GivenLine, origin: SourceOrigin)] = []
    for (number, text) in zip(1..., file.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)) {
      guard let first = text.first(where: { !$0.isWhitespace }), first != "#" else { continue }
      let line: GivenLine?
      do {
        try ReaderScript.checkSize(lines: number, givens: givens.count, before: text)
        line = try GivenLine(text)
      } catch { throw file.problem(line: number, error.message) }
      guard let line else { throw file.problem(line: number, "each line of this file has to start with given or #") }
      givens.append((line, file.origin(number)))
    }
    return givens
  }

  private static func textSize(_ name: String) throws(Failure) -> TextSize {
    if let size = TextSize(name: name) { return size }
    throw Failure("--text-size takes one of: \(TextSize.allCases.map(\.rawValue).joined(separator: ", ")).")
  }

  /// A report on a whole app would be too large with every size.
  private static func pictureSizes(for arguments: Arguments, given: [TextSize]) -> [TextSize] {
    if arguments.command == Command.render.name { return given.isEmpty ? SizeTrial.sizes : given.uniqued() }
    guard arguments.format == "html" else { return [] }
    return (given.suffix(1) + [.large] + (arguments.has(.screen) ? TextSize.allCases : SizeTrial.sizes)).uniqued()
  }

  private static func device(_ name: String) throws(Failure) -> DeviceScreen {
    if let device = DeviceScreen(name) { return device }
    let names = DeviceScreen.named.map(\.key).joined(separator: ", ")
    let sides =
      "from \(DeviceScreen.sides.lowerBound.shortDescription) to \(DeviceScreen.sides.upperBound.shortDescription)"
    throw Failure("--device takes a size such as 375x667, with sides \(sides), or one of: \(names).")
  }

  /// The files at each path, which the configuration's patterns see as lying at its `place`.
  func workspace(of roots: [(path: String, place: String)], console: Console) -> Workspace {
    var workspace = Workspace(
      roots: roots.map { Workspace.Root($0.path, below: configurationFile?.prefix(of: $0.place) ?? "") },
      excluding: settings.configuration.excluded, standardInput: console.readInput)
    workspace.readsDrafts = readsDrafts
    workspace.boundary = console.boundary
    workspace.included = settings.configuration.included
    return workspace
  }
}
