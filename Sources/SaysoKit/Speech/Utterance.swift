/// Everything that VoiceOver says in one go.
public struct Utterance: Equatable, Sendable, CustomStringConvertible {
  /// One piece of an utterance, followed by a short pause.
  public struct Part: Equatable, Sendable {
    /// What a piece tells.
    public enum Kind: Sendable {
      case context, state, label, value, role, position, hint
    }

    /// What the piece tells.
    public var kind: Kind
    /// Its words. Each run names its language, where that is known.
    public var text: SpokenText
  }

  /// The pieces, in order. None is empty.
  public private(set) var parts: [Part] = []
  /// Whether every word follows from the input, with no hole or guess.
  public internal(set) var isCertain: Bool = true
  /// Whether the label is spoken letter by letter.
  var spellsLabel: Bool = false
  /// The languages that had no word for something here, so that the English one stands in.
  package internal(set) var languagesLackingWords: Set<String> = []

  /// Creates an utterance that says only the text.
  public init(_ text: SpokenText = "") { append(.label, text) }

  /// The parts joined by single spaces, as Apple's VoiceOver test service gives them: `Pay dimmed Button`.
  public var speech: String { parts.map(\.text.description).joined(separator: " ").collapsingWhitespace }

  /// The parts separated by commas, for people to read: `Pay, dimmed, Button`.
  public var description: String {
    parts.reduce(into: "") { result, part in
      if let last = result.last { result += ".!?,:;…".contains(last) ? " " : ", " }
      result += part.text.description.collapsingWhitespace
    }
  }

  /// The same utterance with digits, symbols and emoji as the words that a voice makes of them.
  public func pronounced(by pronouncer: Pronouncer = Pronouncer()) -> Utterance {
    var result = self
    for (index, part) in parts.enumerated() {
      let isSpelled = spellsLabel && part.kind == .label
      let text = isSpelled ? part.text.mappingWords { $0.map(String.init).joined(separator: " ") } : part.text
      result.parts[index].text = pronouncer.pronounce(text)
    }
    return result
  }

  mutating func append(_ kind: Part.Kind, _ text: SpokenText) {
    guard !text.isEmpty else { return }
    parts.append(Part(kind: kind, text: text))
    if text.hasHoles { isCertain = false }
  }
}

/// The listener's choices that change what is said.
public struct SpeechOptions: Equatable, Sendable {
  /// The BCP 47 language of VoiceOver's own words, for elements that name none.
  public var language: String
  /// Whether hints are spoken.
  public var speaksHints: Bool

  /// Creates options.
  public init(language: String = "en", speaksHints: Bool = true) {
    self.language = language
    self.speaksHints = speaksHints
  }
}
