import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoProject
import SaysoReports
import SaysoServer

extension Project {
  /// Reads the project's screens on a deep stack, for commands that then go on on the main thread.
  static func load(paths: [String], arguments: Arguments, console: Console, needs: Analysis.Needs = .screens) throws
    -> Project
  {
    try Workers.run {
      try Project(paths: paths, arguments: arguments, console: console, needs: needs, mayBeEmpty: needs.isEmpty)
    }
  }

  /// Reads the project and makes a result from it, on a stack that is deep enough for any tree within the limits.
  static func report(
    for arguments: Arguments, console: Console, needs: Analysis.Needs = .screens,
    narrowing: @escaping @Sendable (inout Reading) -> Void = { _ in },
    _ body: @escaping @Sendable (Report, Project) throws -> ExitStatus
  ) throws -> ExitStatus {
    try Workers.run {
      let project = try Project(
        paths: arguments.operands, arguments: arguments, console: console, needs: needs.union(arguments.needsOfFormat))
      return try body(project.report(for: arguments, console: console, narrowing: narrowing), project)
    }
  }

  func report(for arguments: Arguments, console: Console, narrowing: (inout Reading) -> Void = { _ in }) throws
    -> Report
  {
    func narrowed(_ analysis: Analysis) -> Report {
      var reading = analysis.reading
      narrowing(&reading)
      return Report(reading: reading, options: analysis.settings.speech)
    }
    var report = narrowed(analysis)
    report.listsEverything = arguments.has(.all)
    report.pronounces = arguments.has(.pronounce)
    report.digests = analysis.digests
    report.textSize = analysis.settings.layout.textSize
    report.showsFontSizes = arguments.has(.textSize)
    report.sources = SourceLines(of: snapshot)
    report.failingSeverity = arguments.failingSeverity
    for note in report.notes { console.note(note) }
    guard arguments.format == "html" || !arguments.has(.screenshot) else {
      throw Failure("--screenshot needs --format html.")
    }
    guard arguments.format == "html" else { return report }
    report.map = analysis.mapByReferences()
    let others = (arguments.all(.locale) + configuration.locales).uniqued().filter { $0 != speech.language }
    report.translations = try others.map {
      narrowed(try analysis(inLocale: $0, needs: .screens, console: console))
    }
    if let path = arguments[.screenshot] {
      let image = try TextFile.contents(of: URL(fileURLWithPath: path), shownAs: path)
      guard HTMLReport.imageType(of: image) != nil else {
        throw Failure("\(path): a screenshot has to be a PNG or JPEG file.")
      }
      report.screenshot = image
    } else if let driver = drivers.first {
      do { report.screenshot = try driver.screenshot() } catch {
        console.report([error])
        report.reading.problems.append(error)
      }
    }
    return report
  }
}

extension Arguments {
  /// Whether the result says which labels not to claim, for which no rule may be left off.
  var givesVerdicts: Bool {
    command == Command.runScript.name || command == Command.audit.name && ["html", "evidence"].contains(format)
  }

  /// Whether the findings come with ranges.
  var givesRanges: Bool { command == Command.audit.name && ["json", "sarif"].contains(format) }
  /// Whether they come with edits too, whose proof compares speech.
  var givesEdits: Bool { givesRanges && !has(.noEdits) }

  /// An HTML report draws the screens, whatever else it holds, and coverage tells which lines have run.
  var needsOfFormat: Analysis.Needs { format == "html" ? .screens : has(.coverage) ? .trace : [] }
}
