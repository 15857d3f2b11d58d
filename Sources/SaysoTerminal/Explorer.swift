import SaysoKit
import SaysoReports

/// The screen reader in a terminal: keys are gestures, and captions are speech.
@MainActor
package struct Explorer {
  /// A screen to start on.
  package struct Choice {
    let name: String
    let open: @MainActor () throws -> ScreenReader

    package init(name: String, open: @escaping @MainActor () throws -> ScreenReader) {
      self.name = name
      self.open = open
    }
  }

  /// Gives the text of a line of source.
  package var sourceLine: (SourceOrigin) -> String? = { _ in nil }
  /// Saves the script so far. It is called after every gesture, so that no exit loses it.
  package var saveScript: ((String) throws -> Void)?

  private static let tick: Double = 0.25
  private let choices: [Choice]
  private let terminal: any Terminal
  private let voice: Voice?
  private let display: any Display
  private var script: [String] = []
  private var unrecordedSeconds: Double = 0

  package init(choices: [Choice], terminal: any Terminal, isPlain: Bool, voice: Voice?) {
    (self.choices, self.terminal, self.voice) = (choices, terminal, voice)
    display = isPlain || terminal.size == nil ? PlainDisplay(terminal: terminal) : MapDisplay(terminal: terminal)
  }

  package mutating func run() throws {
    terminal.begin(drawing: display is MapDisplay)
    defer {
      voice?.stop()
      terminal.end()
    }
    var choice = choices.count == 1 ? choices.first : choose()
    while let current = choice { choice = try explore(current) ? choose() : nil }
  }

  /// Lets the user pick by the arrow keys, by number or by a part of the name.
  private func choose() -> Choice? {
    var (filter, selection) = ("", 0)
    var isFirst = true
    while true {
      let matches = choices.indices.filter {
        filter.isEmpty
          || (Int(filter) == nil ? choices[$0].name.lowercased().contains(filter.lowercased()) : Int(filter) == $0 + 1)
      }
      selection = max(min(selection, matches.count - 1), 0)
      display.showChoices(
        matches.map { "\($0 + 1). \(choices[$0].name)" }, selection: selection, filter: filter, isFirst: isFirst)
      isFirst = false
      switch waitForKey() {
      case nil, .escape: return nil
      case .enter: if let index = matches[safe: selection] { return choices[index] } else { filter = "" }
      case .up, .left: selection -= 1
      case .down, .right: selection += 1
      case .backspace: filter = String(filter.dropLast())
      case .character(let character): (filter, selection) = (filter + String(character), 0)
      default: break
      }
    }
  }

  private func waitForKey() -> Key? {
    while let key = terminal.nextKey(within: 60) { if key != .idle { return key } }
    return nil
  }

  /// Returns whether the user wants another screen.
  private mutating func explore(_ choice: Choice) throws -> Bool {
    let reader = try choice.open()
    script = ["# Starts on the screen \(choice.name.terminalSafe)."]
    display.begin(screenNamed: choice.name)
    try present(reader.start(), of: nil, on: reader)
    while let key = terminal.nextKey(within: Self.tick) {
      if key == .idle {
        try passTime(on: reader)
        continue
      }
      switch KeyBinding.all.first(where: { $0.keys.contains(key) })?.effect {
      case .quit: return false
      case .chooseScreen: return true
      case .help: display.showHelp(KeyBinding.help)
      case .source: display.showSource(source(of: reader) ?? "The source of this stop is not known.")
      case .command(let command): try present(command.perform(on: reader), of: command, on: reader)
      case .turnRotor(let clockwise):
        let feedback = try reader.turnRotor(clockwise: clockwise)
        try present(feedback, of: .rotor(reader.rotor.description), on: reader)
      case .ask(let prompt, let makeCommand):
        guard let command = ask(prompt).flatMap(makeCommand) else { fallthrough }
        try present(command.perform(on: reader), of: command, on: reader)
      case nil: display.update(reader, captions: [], source: source(of: reader))
      }
    }
    return false
  }

  private mutating func passTime(on reader: ScreenReader) throws {
    unrecordedSeconds += Self.tick
    let feedback = try reader.wait(Self.tick)
    guard !feedback.utterances.isEmpty else { return display.redrawIfResized(reader) }
    try present(feedback, of: .wait(unrecordedSeconds), on: reader)
  }

  private mutating func present(_ feedback: Feedback, of command: ScriptCommand?, on reader: ScreenReader) throws {
    display.update(reader, captions: feedback.captions, source: source(of: reader))
    voice?.stop()
    voice?.speak(feedback.utterances)
    unrecordedSeconds = 0
    // A search that finds nothing would fail the script, and changes nothing.
    if case .focus = command, feedback.sounds.contains(.notFound) { return }
    script += [command, .expecting(feedback)].compactMap { $0?.line }
    try saveScript?(script.joined(separator: "\n") + "\n")
  }

  private func ask(_ prompt: String) -> String? {
    var text = ""
    while true {
      display.showPrompt(prompt, text: text)
      switch waitForKey() {
      case nil, .escape: return nil
      case .enter: return text.isEmpty ? nil : text
      case .backspace: text = String(text.dropLast())
      case .character(let character): text.append(character)
      default: break
      }
    }
  }

  private func source(of reader: ScreenReader) -> String? {
    reader.focus?.element.origin.map {
      "\($0)\(sourceLine($0).map { ": " + $0.prefix(400).collapsingWhitespace } ?? "")"
    }
  }
}
