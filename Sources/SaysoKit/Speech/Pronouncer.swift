import Foundation

/// Turns digits, symbols and emoji into the words that a voice makes of them.
///
/// English gets all of it. Other languages get their numbers spelled, and keep their symbols.
public struct Pronouncer: Sendable {
  /// The word for a decimal point. VoiceOver's debug log has "dot", where people report hearing "point".
  public var decimalWord: String

  /// Creates a pronouncer.
  public init(decimalWord: String = "point") { self.decimalWord = decimalWord }

  /// The text as it is pronounced. Runs that name no language are English, and holes stay as they are.
  public func pronounce(_ text: SpokenText) -> SpokenText {
    SpokenText(
      runs: text.runs.map { run in
        guard case .words(let words, let language) = run, words.utf8.contains(where: Self.mayChange) else { return run }
        let tag = language ?? "en"
        let spoken =
          tag.primaryLanguage == "en"
          ? EnglishPronunciation(locale: tag, decimalWord: decimalWord).apply(to: words)
          : numbers(in: words, locale: tag)
        return .words(spoken, language: language)
      })
  }

  private static func mayChange(_ byte: UInt8) -> Bool { byte >= 0x80 || "0123456789#$%&+=@/.".utf8.contains(byte) }

  private func numbers(in text: String, locale tag: String) -> String {
    let (locale, speller) = (Locale(identifier: tag), NumberSpeller(locale: tag))
    let (point, group) = (locale.decimalSeparator ?? ".", locale.groupingSeparator ?? ",")
    let (pointPattern, groupPattern) = (
      NSRegularExpression.escapedPattern(for: point), NSRegularExpression.escapedPattern(for: group)
    )
    let pattern = TextPattern.cached("([0-9]{1,3}(?:\(groupPattern)[0-9]{3})+|[0-9]+)(\(pointPattern)[0-9]+)?( ?%)?")
    return pattern.replacing(in: text) { groups in
      let whole = groups[1].replacing(group, with: "")
      let isCode =
        groups[2].isEmpty && groups[1] == whole && (whole.count > 4 || whole.count > 1 && whole.hasPrefix("0"))
      let value = whole.count > 15 || isCode ? nil : Double(whole + groups[2].replacing(point, with: "."))
      let words = value.map { speller.spell(NSNumber(value: $0)) } ?? speller.spellEach(whole + groups[2])
      return groups[3].isEmpty
        ? words : Word.fill(UnitWords.byLanguage[tag.primaryLanguage]?.percent ?? "{0} %", with: [words])
    }
  }
}
