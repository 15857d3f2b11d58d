import Foundation

/// Gestures and expectations, one on each line.
public struct ReaderScript: Sendable {
  /// What a script is told when it cannot be read, or when a line of it fails.
  public struct Failure: Error, Equatable, Sendable, CustomStringConvertible {
    /// The script's line, from 1.
    public let line: Int
    /// What went wrong.
    public let message: String

    /// The line and the message.
    public var description: String { "line \(line): \(message)" }
  }

  /// One command, and what was heard.
  public struct Step: Sendable {
    /// The command as it was written, or `start`.
    public let command: String
    /// What was heard.
    public let feedback: Feedback
  }

  /// What came of a run.
  public struct Outcome: Sendable {
    /// The landing, then each command that is no `expect`.
    public var steps: [Step]
    /// The line that failed, after which nothing ran.
    public var failure: Failure?
  }

  /// Far above what people write or record.
  private static let mostLines: Int = 20_000
  private static let mostGivens: Int = 1000

  private var lines: [(number: Int, text: String, command: ScriptCommand)] = []
  private var givens: [(number: Int, line: GivenLine)] = []

  /// Refuses the line if the file has grown too large by it.
  package static func checkSize(lines: Int, givens: Int, before line: Substring) throws(ScriptCommand.Mistake) {
    guard lines <= mostLines || line.isEmpty else {
      throw ScriptCommand.Mistake(message: "a script may have at most \(mostLines) lines")
    }
    if givens >= mostGivens, try GivenLine(line) != nil {
      throw ScriptCommand.Mistake(message: "a script may have at most \(mostGivens) givens")
    }
  }

  /// Reads a script.
  public init(_ text: String) throws(Failure) {
    for (offset, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated() {
      do throws(ScriptCommand.Mistake) {
        try Self.checkSize(lines: offset + 1, givens: givens.count, before: line)
        if let given = try GivenLine(line) {
          givens.append((offset + 1, given))
          continue
        }
        let (words, written) = try ScriptCommand.words(in: line)
        if !words.isEmpty { lines.append((offset + 1, written, try ScriptCommand(words))) }
      } catch {
        throw Failure(line: offset + 1, message: error.message)
      }
    }
  }

  /// Whether it has no gesture and no expectation.
  package var isEmpty: Bool { lines.isEmpty }

  package func command(onLine number: Int) -> ScriptCommand? { lines.first { $0.number == number }?.command }

  /// Starts the reader and runs the script, as far as its first failure. A `given` that names nothing throws.
  @MainActor
  public func run(on reader: ScreenReader) throws -> Outcome { try run(on: reader) { _, _, _ in } }

  /// The same, with a call after the landing, which has no command, and after each gesture.
  @MainActor
  package func run(on reader: ScreenReader, after observe: (_ line: Int, ScriptCommand?, Step) throws -> Void) throws
    -> Outcome
  {
    var waiting = givens[...]
    func give(before line: Int?) throws(Failure) {
      while let (number, given) = waiting.first, number < line ?? .max {
        waiting.removeFirst()
        guard let app = reader.app as? any SourceDriven else {
          throw Failure(line: number, message: "only an app that runs from Swift source can be given data")
        }
        do { try app.take(given, onLine: number) } catch { throw Failure(line: number, message: error.message) }
      }
    }
    try give(before: lines.first { !$0.command.isExpectation }?.number)
    var outcome = Outcome(steps: [Step(command: "start", feedback: try reader.start())])
    try observe(0, nil, outcome.steps[0])
    for (number, text, command) in lines {
      try give(before: number)
      let offered = reader.rotorSettings
      if !command.isExpectation {
        let step = Step(command: text, feedback: try command.perform(on: reader))
        outcome.steps.append(step)
        try observe(number, command, step)
      }
      guard let last = outcome.steps.last?.feedback else { continue }
      var message: String?
      switch command {
      case .expect(let words) where !last.says(words):
        message =
          "expected to hear \"\(words)\", but heard \(last.lines.isEmpty ? "nothing" : last.lines.map { "\"\($0)\"" }.joined(separator: ", then "))"
      case .focus(let words) where last.sounds.contains(.notFound):
        message = "no stop on \(reader.screen.name.isEmpty ? "the screen" : reader.screen.name) says \"\(words)\""
      case .rotor(let name) where last.sounds.contains(.notFound):
        message = "the rotor has no \"\(name)\" here. It has: \(offered.map(\.description).joined(separator: ", "))"
      default: break
      }
      outcome.failure = message.map { Failure(line: number, message: $0) }
      if outcome.failure != nil { return outcome }
    }
    try give(before: nil)
    return outcome
  }
}
