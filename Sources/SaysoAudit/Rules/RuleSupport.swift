import SaysoKit

/// A control that shows only an image, with the name that its author gave it.
struct NamedIcon: Codable, Sendable {
  let element: ScreenElement
  let screen: String
}

extension ScreenElement {
  /// What a message calls the element.
  var noun: String {
    let nouns: [(ElementTraits, String)] = [
      (.switches, "switch"), (.tabBarItem, "tab"), (.textEntry, "text field"), (.adjustable, "adjustable control"),
      (.link, "link"), (.button, "button"), (.keyboardKey, "key"), (.image, "image"), (.staticText, "text"),
    ]
    return nouns.first { traits.containsAny(of: $0.0) }?.1 ?? "element"
  }

  /// What a message starts with: the element's own words, or else what it is.
  var called: String {
    let words = facts.visibleText ?? ([.imageName, .symbolName].contains(facts.labelSource) ? "" : label)
    return words.isEmpty ? "This \(noun)" : "The \(noun) \(words.quoted)"
  }

  var isControl: Bool { traits.containsAny(of: .controls) }

  /// Whether the input says that there is no label, as opposed to not saying what it is.
  var lacksLabel: Bool { label.isEmpty && !unknown.contains(.label) }

  /// For examples.
  func changed(_ change: (inout ScreenElement) -> Void) -> ScreenElement {
    var element = self
    change(&element)
    return element
  }

  /// For examples: a text as the source of a screen gives it.
  static func text(
    _ words: SpokenText, font: FontDescription = FontDescription(style: .body), at frame: ScreenRect? = nil
  ) -> ScreenElement {
    ScreenElement(label: words, traits: .staticText, frame: frame).changed {
      ($0.facts.visibleText, $0.facts.font, $0.facts.labelSource) = (words, font, .visibleText)
    }
  }

  /// For examples: a control with a label that its author wrote.
  static func button(_ label: SpokenText, traits: ElementTraits = .button) -> ScreenElement {
    ScreenElement(label: label, traits: traits).changed { $0.facts.labelSource = .explicit }
  }
}

extension SpokenText {
  /// The known words in lower case, without punctuation.
  var words: [Substring] {
    runs.flatMap { run -> [Substring] in
      guard case .words(let text, _) = run else { return [] }
      return text.lowercased().split { !$0.isLetter && !$0.isNumber }
    }
  }

  /// The names of its unknown parts.
  var holes: Set<String> { Set(runs.compactMap { if case .hole(let name) = $0 { name } else { nil } }) }

  /// The text with `‹›` for each hole, whose name is the app's spelling and no part of what is heard.
  var withBlankHoles: String {
    runs.map { run in if case .words(let text, _) = run { text } else { "‹›" } }.joined()
  }
}

extension String {
  func matches(_ pattern: String) -> Bool { TextPattern.cached(pattern).matches(self) }
}

extension Decision {
  /// Whether the response changes what this tests.
  func isChanged(by response: TouchResponse?) -> Bool {
    guard let writes = response?.writes, !writes.isEmpty else { return false }
    return names.contains(where: writes.contains)
  }

  /// Those in what it tests.
  var names: [String] { subject.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init) }
}
