import SaysoInput
import SaysoKit
import SaysoViews

/// The texts that Objective-C classes assign to their outlets. Objective-C is read as tokens, and not evaluated.
package struct ObjectiveCScan: Sendable {
  private enum Text {
    case literal(String)
    case key(String)
    case unknown
  }

  private struct Assignment {
    let property: UIKitProperty
    let text: Text
  }

  private static let properties: [UIKitProperty] = [
    .text, .title, .placeholder, .accessibilityLabel, .accessibilityHint,
  ]

  /// By class and outlet, with a dot between them.
  private var assignments: [String: [Assignment]] = [:]

  package init() {}

  package mutating func add(_ file: TextFile) {
    let tokens = ObjectiveCToken.all(in: file.text)
    let setters = Dictionary(uniqueKeysWithValues: Self.properties.map { ("set" + $0.rawValue.capitalizedFirst, $0) })
    var owner = ""
    for (position, token) in tokens.enumerated() {
      guard case .word(let word) = token else { continue }
      let rest = tokens[(position + 1)...]
      if word == "@implementation", case .word(let name)? = rest.first { owner = name }
      // An outlet's instance variable has an underscore in front.
      let outlet = owner + "." + (word.first == "_" ? String(word.dropFirst()) : word)
      switch (rest.first, rest.dropFirst().first, rest.dropFirst(2).first) {
      case (.mark(".")?, .word(let name)?, .mark("=")?) where rest.dropFirst(3).first != .mark("="):
        guard let property = UIKitProperty(rawValue: name), Self.properties.contains(property) else { continue }
        assignments[outlet, default: []].append(Assignment(property: property, text: Self.text(rest.dropFirst(3))))
      case (.word(let name)?, .mark(":")?, _):
        guard let property = setters[name] else { continue }
        assignments[outlet, default: []].append(Assignment(property: property, text: Self.text(rest.dropFirst(2))))
      default: break
      }
    }
  }

  /// The view keeps its doubt, since the scan does not know which assignments run.
  func apply(to view: inout UIKitView, outlet: String, owner: String?, text localizer: Localizer) {
    for assignment in (assignments[(owner ?? "") + "." + outlet] ?? []).uniqued(by: \.property) {
      let text: SpokenText =
        switch assignment.text {
        case .literal(let words): SpokenText(words)
        case .key(let key): localizer.localized(key, arguments: [], table: nil, fallback: nil, at: nil)
        case .unknown: .hole(outlet + "." + assignment.property.rawValue)
        }
      switch assignment.property {
      case .accessibilityLabel: view.accessibility.label = text
      case .accessibilityHint: view.accessibility.hint = text
      case .placeholder: view.placeholder = text
      default: view.text = text
      }
    }
  }

  private static func text(_ tokens: ArraySlice<ObjectiveCToken>) -> Text {
    if case .string(let words)? = tokens.first { return .literal(words) }
    guard tokens.starts(with: [.word("NSLocalizedString"), .mark("(")]),
      case .string(let key)? = tokens.dropFirst(2).first
    else { return .unknown }
    return .key(key)
  }
}

/// A piece of Objective-C that is neither a comment nor white space.
private enum ObjectiveCToken: Equatable {
  case word(String)
  case string(String)
  case mark(Unicode.Scalar)

  static func all(in text: String) -> [ObjectiveCToken] {
    var rest = text.utf8[...]
    var tokens: [ObjectiveCToken] = []
    while let first = rest.first {
      if rest.starts(with: "//".utf8) {
        rest = rest.drop { $0 != UInt8(ascii: "\n") }
      } else if rest.starts(with: "/*".utf8) {
        rest = rest.dropFirst(2)
        while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest = rest.dropFirst() }
        rest = rest.dropFirst(2)
      } else if rest.starts(with: "@\"".utf8) {
        rest = rest.dropFirst()
      } else if first == UInt8(ascii: "\"") || first == UInt8(ascii: "'") {
        tokens.append(.string(takeString(from: &rest)))
      } else if isWordPart(first) {
        let word = rest.prefix(while: isWordPart)
        tokens.append(.word(String(decoding: word, as: UTF8.self)))
        rest = rest[word.endIndex...]
      } else {
        if first > UInt8(ascii: " ") { tokens.append(.mark(Unicode.Scalar(first))) }
        rest = rest.dropFirst()
      }
    }
    return tokens
  }

  private static func isWordPart(_ byte: UInt8) -> Bool {
    let character = Character(Unicode.Scalar(byte))
    return character.isASCII && (character.isLetter || character.isNumber || character == "_" || character == "@")
  }

  /// Takes a literal up to its closing quote, or to the end of the line if it has none.
  private static func takeString(from rest: inout Substring.UTF8View) -> String {
    let quote = rest.popFirst()
    var bytes: [UInt8] = []
    while let byte = rest.popFirst(), byte != quote, byte != UInt8(ascii: "\n") {
      if byte == UInt8(ascii: "\\"), let escaped = rest.popFirst() {
        bytes.append("nt".utf8.contains(escaped) ? UInt8(ascii: " ") : escaped)
      } else {
        bytes.append(byte)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
