/// Collects parts in one language, and remembers when English had to stand in for a word.
struct UtteranceBuilder {
  private(set) var utterance: Utterance = Utterance()
  let language: String
  private let speaksHints: Bool

  init(language: String? = nil, options: SpeechOptions) {
    self.language = language ?? options.language
    speaksHints = options.speaksHints
  }

  mutating func say(_ kind: Utterance.Part.Kind, text: SpokenText) {
    if kind != .hint || speaksHints { utterance.append(kind, text.defaulting(toLanguage: language)) }
  }

  mutating func say(_ kind: Utterance.Part.Kind, _ word: Word, _ arguments: any CustomStringConvertible...) {
    say(kind, word, arguments: arguments.map(\.description))
  }

  mutating func say(_ kind: Utterance.Part.Kind, _ word: Word, arguments: [String]) {
    guard kind != .hint || speaksHints else { return }
    let translation = word.translation(language)
    if translation == nil { utterance.languagesLackingWords.insert(language.primaryLanguage) }
    let text = Word.fill(translation ?? word.rawValue, with: arguments)
    utterance.append(kind, SpokenText(text, language: translation == nil ? "en" : language))
  }

  mutating func spellLabel() { utterance.spellsLabel = true }

  mutating func doubt() { utterance.isCertain = false }
}

extension String {
  /// The language alone of a tag such as `pt-BR` or `de_DE`.
  package var primaryLanguage: String { prefix { $0 != "-" && $0 != "_" }.lowercased() }
}
