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

  /// The way from launch to a screen.
  package struct Jump {
    /// `nil` if there is no way to take.
    let start: Choice?
    let lines: [String]
    /// Why it does not get there.
    let remark: String?

    package init(from start: Choice?, by lines: [String], remark: String?) {
      self.start = start
      self.lines = lines
      self.remark = remark
    }
  }

  /// Finds the way to the screen with a name.
  package var findRoute: ((String) throws -> Jump)?
  /// Gives the text of a line of source.
  package var sourceLine: (SourceOrigin) -> String? = { _ in nil }
  /// Saves the script so far. It is called after every gesture, so that no exit loses it.
  package var saveScript: ((String) throws -> Void)?

  private static let tick: Double = 0.25
  private let choices: [Choice]
  private let terminal: any Terminal
  private let voice: Voice?
  private let display: any Display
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
    var visit = try Exploration(from: choice)
    display.begin(screenNamed: choice.name)
    try present(visit)
    while let key = terminal.nextKey(within: Self.tick) {
      let reader = visit.reader
      if key == .idle {
        try passTime(in: &visit)
        continue
      }
      switch KeyBinding.all.first(where: { $0.keys.contains(key) })?.effect {
      case .quit: return false
      case .chooseScreen: return true
      case .help: display.showHelp(KeyBinding.help)
      case .source: display.showSource(source(of: reader) ?? "The source of this stop is not known.")
      case .command(let command): try perform(command, in: &visit)
      case .turnRotor(let clockwise):
        let feedback = try reader.turnRotor(clockwise: clockwise)
        visit.record(.rotor(reader.rotor.description), hearing: feedback)
        try present(visit)
      case .answer(let outcome):
        guard let given = visit.answers[outcome] else { break }
        try give(given, beforeLastGesture: true, in: &visit)
      case .give:
        guard let text = ask("Given, such as Account.isSignedIn = true") else {
          show([], in: visit)
          break
        }
        let keyword = GivenLine.keyword + " "
        try give(text.hasPrefix(keyword) ? text : keyword + text, beforeLastGesture: false, in: &visit)
      case .jump: try jump(in: &visit)
      case .ask(let prompt, let makeCommand):
        guard let command = ask(prompt).flatMap(makeCommand) else { fallthrough }
        try perform(command, in: &visit)
      case nil: show([], in: visit)
      }
    }
    return false
  }

  private mutating func perform(_ command: ScriptCommand, in visit: inout Exploration) throws {
    visit.record(command, hearing: try command.perform(on: visit.reader))
    try present(visit)
  }

  private mutating func give(_ given: String, beforeLastGesture isEarlier: Bool, in visit: inout Exploration) throws {
    do {
      visit = try visit.giving(given, beforeLastGesture: isEarlier)
      try present(visit, after: [given])
    } catch let mistake as ReaderScript.Failure {
      show(["Not given: " + mistake.message], in: visit)
    }
  }

  private mutating func jump(in visit: inout Exploration) throws {
    guard let name = ask("Go to the screen"), let jump = try findRoute?(name) else { return show([], in: visit) }
    let remarks = [jump.remark].compactMap { $0 }
    guard let start = jump.start else { return show(remarks, in: visit) }
    visit = try Exploration(from: start, repeating: jump.lines)
    try present(visit, after: jump.lines.prefix(1).map { String($0.drop { !$0.isLetter }) } + remarks)
  }

  private mutating func passTime(in visit: inout Exploration) throws {
    unrecordedSeconds += Self.tick
    let feedback = try visit.reader.wait(Self.tick)
    guard !feedback.utterances.isEmpty else { return display.redrawIfResized(visit.reader) }
    visit.record(.wait(unrecordedSeconds), hearing: feedback)
    try present(visit)
  }

  private mutating func present(_ visit: Exploration, after lines: [String] = []) throws {
    show(lines + (visit.feedback?.captions ?? []) + [KeyBinding.offer(of: visit.answers)].compactMap { $0 }, in: visit)
    voice?.stop()
    voice?.speak(visit.feedback?.utterances ?? [])
    unrecordedSeconds = 0
    try saveScript?(visit.script)
  }

  private func show(_ captions: [String], in visit: Exploration) {
    display.update(visit.reader, captions: captions, source: source(of: visit.reader))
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
