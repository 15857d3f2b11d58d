import Foundation

/// Spells numbers with ICU. Formatters are slow to make, so one is kept for each locale.
struct NumberSpeller: Sendable {
  private static let formatters = Locked<[String: NumberFormatter]>([:])

  let locale: String

  func spell(_ number: NSNumber) -> String {
    let words = Self.formatters.update { formatters in
      let formatter = formatters[locale] ?? NumberFormatter()
      if formatters.updateValue(formatter, forKey: locale) == nil {
        formatter.locale = Locale(identifier: locale)
        formatter.numberStyle = .spellOut
      }
      return formatter.string(from: number) ?? number.stringValue
    }
    // German puts soft hyphens between the parts of a number.
    return String(String.UnicodeScalarView(words.unicodeScalars.filter { $0 != "\u{AD}" }))
  }

  func spell(_ number: Int) -> String { spell(NSNumber(value: number)) }

  /// Each digit as a word, and each other letter as it is.
  func spellEach(_ characters: some StringProtocol) -> String {
    characters.filter { $0.isLetter || $0.isNumber }.map { $0.wholeNumberValue.map(spell) ?? String($0) }.joined(
      separator: " ")
  }
}
