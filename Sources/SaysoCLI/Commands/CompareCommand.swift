import Foundation
import SaysoAudit
import SaysoCaptures
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports

/// Set from a signal handler, so that VoiceOver is switched back even after Ctrl-C.
private nonisolated(unsafe) var isInterrupted: sig_atomic_t = 0

extension Command {
  static let compare: Command = Command(
    name: "compare", operands: "PATH",
    summary: "Compare the model with real VoiceOver, on a device or in a recorded walk.",
    examples: [
      "sayso compare http://localhost:8100 --save case.sayso.json", "sayso compare dump.xml --transcript walk.txt",
    ],
    options: [.transcript, .save, .format("text", "json"), .output, .noHints] + Option.project
  ) { arguments, console in
    guard arguments.operands.count == 1 else {
      throw Failure("compare takes one address, or one dump with --transcript FILE.")
    }
    return try Project.report(for: arguments, console: console) { report, project in
      guard let screen = report.reading.screens.first,
        let model = report.transcripts.first?.entries.map(\.utterance.speech)
      else {
        throw Failure("there is no screen to compare.")
      }
      let heard = try utterances(for: arguments, driver: project.drivers.first, model: model)
      if let path = arguments[.save] {
        try Data(ComparisonReport.caseFile(of: screen, heard: heard).utf8).save(to: path)
      }
      let comparison = WalkComparison(model: model, heard: heard)
      try console.deliver(
        arguments.format == "json" ? ComparisonReport.json(comparison, in: report) : ComparisonReport.text(comparison),
        for: arguments)
      return .success
    }
  }

  private static func utterances(for arguments: Arguments, driver: Driver?, model: [String]) throws -> [String] {
    if let driver, !arguments.has(.transcript) {
      let earlier = signal(SIGINT) { _ in isInterrupted = 1 }
      defer { signal(SIGINT, earlier) }
      return try driver.walk(expecting: model) { isInterrupted != 0 }
    }
    let path = arguments[.transcript] ?? arguments.operands[0]
    let file = try TextFile(path: path, contentsOf: URL(fileURLWithPath: path))
    if file.text.drop(while: \.isWhitespace).hasPrefix("{"),
      let saved = try JSONParser.parse(file.text[...], in: file).node["voiceOver"]
    {
      return saved.items.compactMap(\.string)
    }
    guard arguments.has(.transcript) else {
      throw Failure("compare needs the address of WebDriverAgent or Appium, a saved case, or --transcript FILE.")
    }
    let lines = file.text.split(separator: "\n")
    let numbered = lines.compactMap { line in
      line.firstRange(of: " |").flatMap {
        Int(line[..<$0.lowerBound].drop(while: \.isWhitespace)) == nil
          ? nil : String(line[$0.upperBound...].dropFirst())
      }
    }
    guard !lines.isEmpty else { throw file.problem("the transcript is empty") }
    return numbered.isEmpty ? lines.map(String.init) : numbered
  }
}
