import SaysoKit

/// What a key does in the explorer. The help is made from the same table.
struct KeyBinding {
  enum Effect {
    case command(ScriptCommand)
    case turnRotor(clockwise: Bool)
    /// Asks for the rest of a script's line.
    case ask(prompt: String, (String) -> ScriptCommand?)
    case answer(Remark.Outcome)
    case give, jump, source, chooseScreen, help, quit
  }

  let keys: [Key]
  let name: String
  let meaning: String
  let effect: Effect

  private init(_ keys: [Key], _ name: String, _ meaning: String, _ effect: Effect) {
    (self.keys, self.name, self.meaning, self.effect) = (keys, name, meaning, effect)
  }

  private init(_ letter: Character, _ meaning: String, _ effect: Effect) {
    self.init([.character(letter)], String(letter), meaning, effect)
  }

  @MainActor static let all: [KeyBinding] = [
    .init([.right, .character("l")], "Right or l", "next", .command(.plain(.next))),
    .init([.left, .character("h")], "Left or h", "previous", .command(.plain(.previous))),
    .init([.up, .character("k")], "Up or k", "swipe up", .command(.plain(.up))),
    .init([.down, .character("j")], "Down or j", "swipe down", .command(.plain(.down))),
    .init([.enter, .character(" ")], "Return or Space", "double tap", .command(.plain(.activate))),
    .init([.escape, .character("z")], "Escape or z", "escape", .command(.plain(.escape))),
    .init([.home, .character("g")], "Home or g", "first", .command(.plain(.first))),
    .init([.end, .character("G")], "End or Shift-g", "last", .command(.plain(.last))),
    .init("r", "turn the rotor", .turnRotor(clockwise: true)),
    .init([.character("R")], "Shift-r", "turn the rotor back", .turnRotor(clockwise: false)),
    .init([.pageDown, .character("d")], "Page Down or d", "scroll down", .command(.scroll(.down))),
    .init([.pageUp, .character("u")], "Page Up or u", "scroll up", .command(.scroll(.up))),
    .init("]", "scroll right", .command(.scroll(.right))),
    .init("[", "scroll left", .command(.scroll(.left))),
    .init("a", "read all", .command(.plain(.readAll))),
    .init([.character("A")], "Shift-a", "read on from here", .command(.plain(.readOn))),
    .init("s", "stop speech", .command(.plain(.stop))),
    .init("m", "magic tap", .command(.plain(.magicTap))),
    .init("w", "where am I", .command(.plain(.position))),
    .init("o", "rotate the device", .command(.plain(.rotate))),
    .init("t", "type text", .ask(prompt: "Type") { .type($0) }),
    .init("/", "find a stop", .ask(prompt: "Find") { .focus($0) }),
    .init(
      "x", "touch a point",
      .ask(prompt: "Touch at X Y") { try? ScriptCommand(["touch"] + $0.split(separator: " ").map(String.init)) }),
    .init("v", "supply data with a given line", .give),
    .init("1", "at a dead end, " + Remark.Outcome.succeeds.rawValue, .answer(.succeeds)),
    .init("2", "at a dead end, " + Remark.Outcome.fails.rawValue, .answer(.fails)),
    .init("3", "at a dead end, " + Remark.Outcome.isEmpty.rawValue, .answer(.isEmpty)),
    .init("n", "go from launch to a screen", .jump),
    .init("i", "source line", .source),
    .init("c", "choose a screen", .chooseScreen),
    .init("?", "help", .help),
    .init("q", "quit", .quit),
  ]

  /// The keys for the outcomes that are on offer, as a sentence.
  @MainActor static func offer(of answers: [Remark.Outcome: String]) -> String? {
    let parts = all.compactMap { binding -> String? in
      guard case .answer(let outcome) = binding.effect, answers[outcome] != nil else { return nil }
      return "\(binding.name) if \(outcome.rawValue)"
    }
    return parts.isEmpty ? nil : "Press \(parts.joined(separator: ", "))."
  }

  @MainActor static var help: [String] { all.map { "\($0.name): \($0.meaning)" } }
}
