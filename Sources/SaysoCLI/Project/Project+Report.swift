import Foundation
import SaysoInput
import SaysoReports

extension Project {
  /// Reads the project and makes a result from it, on a stack that is deep enough for any tree within the limits.
  static func report(
    for arguments: Arguments, console: Console, purpose: Purpose = .screens,
    narrowing: @escaping @Sendable (inout Reading) -> Void = { _ in },
    _ body: @escaping @Sendable (Report, Project) throws -> ExitStatus
  ) throws -> ExitStatus {
    try Workers.run {
      let project = try Project(paths: arguments.operands, arguments: arguments, console: console, purpose: purpose)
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
    (report.listsEverything, report.pronounces, report.digests) = (
      arguments.has(.all), arguments.has(.pronounce), digests
    )
    (report.textSize, report.showsFontSizes, report.sources) = (
      settings.textSize, arguments.has(.textSize), sourceLines
    )
    for note in report.notes { console.warn("Note: \(note)") }
    guard arguments.format == "html" || !arguments.has(.screenshot) else {
      throw Failure("--screenshot needs --format html.")
    }
    guard arguments.format == "html" else { return report }
    let others = (arguments.all(.locale) + configuration.locales).uniqued().filter { $0 != speech.language }
    report.translations = try others.map {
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
}
