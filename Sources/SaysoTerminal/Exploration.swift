import SaysoKit

/// One visit to an app: its reader, and the script that repeats what has been done.
@MainActor
struct Exploration {
  let start: Explorer.Choice
  let reader: ScreenReader
  /// What was last heard.
  private(set) var feedback: Feedback?
  /// The givens and the gestures, each gesture with what checks its speech.
  private var entries: [(line: String?, expectation: String?)] = []

  /// Starts the app afresh, and goes through the lines. Throws the script's failure if one of them is wrong.
  init(from start: Explorer.Choice, repeating lines: [String] = []) throws {
    self.start = start
    reader = try start.open()
    var done = 0
    let outcome = try ReaderScript(lines.joined(separator: "\n")).run(on: reader) { number, command, step in
      // What stands between two gestures is a given, a comment or an expectation.
      let skipped = lines[done..<max(number - 1, done)]
      entries += skipped.filter(Self.isGiven).map { ($0, nil) }
      done = number
      record(command, hearing: step.feedback)
    }
    if outcome.failure == nil { entries += lines[done...].filter(Self.isGiven).map { ($0, nil) } }
  }

  var script: String {
    let lines = entries.flatMap { [$0.line, $0.expectation] }.compactMap { $0 }
    return (["# Starts on the screen \(start.name.terminalSafe)."] + lines).joined(separator: "\n") + "\n"
  }

  /// The givens that would get past the last gesture's dead end.
  var answers: [Remark.Outcome: String] { feedback?.remarks.first { !$0.answers.isEmpty }?.answers ?? [:] }

  mutating func record(_ command: ScriptCommand?, hearing feedback: Feedback) {
    self.feedback = feedback
    // A search that finds nothing would fail the script, and changes nothing.
    if case .focus = command, feedback.sounds.contains(.notFound) { return }
    entries.append((command?.line, ScriptCommand.expecting(feedback)?.line))
  }

  /// The same visit with one more given. What the app has made of a guess cannot be undone, so it starts again.
  func giving(_ given: String, beforeLastGesture isEarlier: Bool) throws -> Exploration {
    var lines = entries.compactMap(\.line)
    lines.insert(given, at: isEarlier ? max(lines.count - 1, 0) : lines.count)
    return try Exploration(from: start, repeating: lines)
  }

  private static func isGiven(_ line: String) -> Bool { (try? GivenLine(line[...])) != nil }
}
