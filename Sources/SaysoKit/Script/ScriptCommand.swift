import Foundation

/// One line of a script.
package enum ScriptCommand: Equatable, Sendable {
  /// The commands that take no argument.
  package enum Plain: String, CaseIterable, Sendable {
    case next, previous, first, last, activate, up, down, escape, rotate, stop
    case magicTap = "magic-tap"
    case readAll = "read-all"
    case readOn = "read-on"
    case position = "where"
  }

  package struct Mistake: Error {
    package let message: String

    package init(message: String) { self.message = message }
  }

  case plain(Plain)
  case rotor(String)
  case scroll(PageDirection)
  case touch(ScreenPoint)
  case focus(String)
  case type(String)
  case wait(Double)
  case expect(String)

  private static let usages: [String: String] = [
    "rotor": "rotor NAME", "scroll": "scroll up|down|left|right", "touch": "touch X Y", "focus": "focus \"TEXT\"",
    "type": "type \"TEXT\"", "wait": "wait SECONDS", "expect": "expect \"TEXT\"",
  ]

  package init(_ words: [String]) throws(Mistake) {
    let name = words.first?.lowercased() ?? ""
    let text = words.dropFirst().joined(separator: " ")
    let numbers = words.dropFirst().compactMap(Double.init).filter(\.isFinite)
    if let plain = Plain(rawValue: name) {
      guard words.count == 1 else { throw Mistake(message: "\(name) takes nothing after it") }
      self = .plain(plain)
      return
    }
    guard let usage = Self.usages[name] else {
      throw Mistake(
        message:
          "there is no command \(name).\(name.suggestion(among: Plain.allCases.map(\.rawValue) + Self.usages.keys + [GivenLine.keyword]))"
      )
    }
    let command: ScriptCommand? =
      switch name {
      case _ where text.isEmpty: nil
      case "rotor": .rotor(text)
      case "focus": .focus(text)
      case "type": .type(text)
      case "expect": .expect(text)
      case "scroll": PageDirection(rawValue: text.lowercased()).map(Self.scroll)
      case "touch" where numbers.count == 2 && words.count == 3: .touch(ScreenPoint(x: numbers[0], y: numbers[1]))
      case "wait" where numbers.count == 1 && words.count == 2 && numbers[0] >= 0: .wait(numbers[0])
      default: nil
      }
    guard let command else { throw Mistake(message: "write this as: \(usage)") }
    self = command
  }

  /// The words of a line, with quoted text as one, and the line as written but for its comment.
  static func words(in line: Substring) throws(Mistake) -> (words: [String], written: String) {
    var words: [String] = []
    var rest = line.drop { $0.isWhitespace || $0 == "\u{FEFF}" }
    let start = rest.startIndex
    while let first = rest.first, first != "#" {
      if let closer = ["\"": "\"", "“": "”"][first] as Character? {
        var word = ""
        rest = rest.dropFirst()
        while true {
          guard let next = rest.popFirst() else { throw Mistake(message: "a quote is never closed") }
          if next == closer { break }
          word.append(next == "\\" ? rest.popFirst().map { $0 == "n" ? "\n" : $0 } ?? next : next)
        }
        words.append(word)
      } else {
        words.append(String(rest.prefix { !$0.isWhitespace }))
        rest = rest.drop { !$0.isWhitespace }
      }
      rest = rest.drop(while: \.isWhitespace)
    }
    return (words, line[start..<rest.startIndex].trimmingCharacters(in: .whitespaces))
  }

  /// The command as a line of a script.
  package var line: String {
    func quoted(_ text: String) -> String {
      "\""
        + text.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").split(
          omittingEmptySubsequences: false, whereSeparator: \.isNewline
        ).joined(separator: "\\n") + "\""
    }
    return switch self {
    case .plain(let plain): plain.rawValue
    case .rotor(let name): "rotor \(quoted(name))"
    case .scroll(let direction): "scroll \(direction.rawValue)"
    case .touch(let point): "touch \(point.x.shortDescription) \(point.y.shortDescription)"
    case .focus(let text): "focus \(quoted(text))"
    case .type(let text): "type \(quoted(text))"
    case .wait(let seconds): "wait \(seconds.shortDescription)"
    case .expect(let text): "expect \(quoted(text))"
    }
  }

  /// What checks that the last utterance is heard again, without its hint. `nil` if nothing was said.
  package static func expecting(_ feedback: Feedback) -> ScriptCommand? {
    let heard = feedback.utterances.last.map { $0.parts.filter { $0.kind != .hint }.map(\.text).joined(separator: " ") }
    return heard.flatMap { $0.isEmpty ? nil : .expect($0.description.collapsingWhitespace) }
  }

  var isExpectation: Bool {
    if case .expect = self { true } else { false }
  }

  @MainActor
  package func perform(on reader: ScreenReader) throws -> Feedback {
    switch self {
    case .plain(.next): try reader.next()
    case .plain(.previous): try reader.previous()
    case .plain(.first): try reader.first()
    case .plain(.last): try reader.last()
    case .plain(.activate): try reader.activate()
    case .plain(.up): try reader.swipeUp()
    case .plain(.down): try reader.swipeDown()
    case .plain(.escape): try reader.escape()
    case .plain(.rotate): try reader.rotateDevice()
    case .plain(.stop): try reader.stopSpeech()
    case .plain(.magicTap): try reader.magicTap()
    case .plain(.readAll): try reader.readAll()
    case .plain(.readOn): try reader.readAll(fromTop: false)
    case .plain(.position): try reader.describePosition()
    // The app's own rotor wins over a built-in one of the same name.
    case .rotor(let name):
      try reader.turnRotor(
        to: reader.rotorSettings.last { $0.description.matchableWords.joined() == name.matchableWords.joined() }
          ?? .custom(name))
    case .scroll(let direction): try reader.scroll(direction)
    case .touch(let point): try reader.touch(point)
    case .focus(let words): try reader.focus(on: words)
    case .type(let text): try reader.type(text)
    case .wait(let seconds): try reader.wait(seconds)
    case .expect: Feedback()
    }
  }
}
