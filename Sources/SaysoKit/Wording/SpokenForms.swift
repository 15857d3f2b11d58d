import Foundation

/// Writes numbers, money, dates and units so that VoiceOver says them well, in one locale.
public struct SpokenForms: Sendable {
  /// Why there is no spoken form.
  public enum Failure: Error, Equatable, Sendable {
    case unknownLocale(String)
    case unknownCurrency(String)
    /// The number is infinite, not a number, or too large for words.
    case unspeakableNumber
  }

  /// The locale of the words.
  public let locale: Locale
  private let speller: NumberSpeller
  private let words: UnitWords?

  /// Creates forms for a locale.
  public init(locale: Locale = .current) {
    self.locale = locale
    speller = NumberSpeller(locale: locale.identifier)
    words = UnitWords.byLanguage[locale.identifier.primaryLanguage]
  }

  /// Creates forms for a tag such as `id` or `fr-CA`.
  public init(language tag: String) throws(Failure) {
    guard Self.languages.contains(tag.primaryLanguage) else { throw .unknownLocale(tag) }
    self.init(locale: Locale(identifier: tag))
  }

  private static let languages: Set<String> = Set(Locale.availableIdentifiers.map(\.primaryLanguage))

  /// A whole number: "five hundred twenty thousand two hundred fifteen".
  public func number(_ value: Int) -> String { speller.spell(value) }

  /// A number with a fraction: "two point five".
  public func decimal(_ value: Double, maximumFractionDigits: Int = 6) throws(Failure) -> String {
    speller.spell(NSNumber(value: try rounded(value, digits: maximumFractionDigits)))
  }

  /// A place in an order, as VoiceOver reads it best: "1st", "1er".
  public func ordinal(_ value: Int) -> String {
    let formatter = NumberFormatter()
    formatter.locale = locale
    formatter.numberStyle = .ordinal
    return formatter.string(from: NSNumber(value: value)) ?? String(value)
  }

  /// A share, where 1 is the whole: "sixty-four percent".
  public func percentage(_ fraction: Double, maximumFractionDigits: Int = 1) throws(Failure) -> String {
    let value = try rounded(fraction * 100, digits: maximumFractionDigits)
    return Word.fill(words?.percent ?? "{0} %", with: [counted(value)])
  }

  /// An amount with its currency's name: "one million Indonesian rupiahs".
  public func currency(_ amount: Double, code: String) throws(Failure) -> String {
    let code = code.uppercased()
    guard Locale.Currency(code).isISOCurrency else { throw .unknownCurrency(code) }
    let value = try rounded(amount, digits: 3)
    // NumberFormatter's currencyPlural ignores the currency code on Linux. This style does not.
    let text = abs(value).formatted(
      .currency(code: code).presentation(.fullName).precision(.fractionLength(0...3)).grouping(.never).locale(locale))
    guard let first = text.firstIndex(where: \.isDigit), let last = text.lastIndex(where: \.isDigit) else {
      return text
    }
    return text.replacingCharacters(in: first...last, with: counted(value)).collapsingWhitespace
  }

  /// A date with its month's name: "December 1, 2026".
  public func date(_ date: Date, timeZone: TimeZone = .current) -> String {
    date.formatted(
      Date.FormatStyle(date: .long, time: .omitted, locale: locale, calendar: locale.calendar, timeZone: timeZone)
    ).collapsingWhitespace
  }

  /// A day of the year: "December 1st".
  public func day(_ date: Date, timeZone: TimeZone = .current) -> String {
    var calendar = locale.calendar
    calendar.timeZone = timeZone
    let text = date.formatted(
      Date.FormatStyle(locale: locale, calendar: calendar, timeZone: timeZone).month(.wide).day())
    // English says every day as an ordinal, and French the first. Other languages' patterns already say what is needed.
    let day = calendar.component(.day, from: date)
    let language = locale.identifier.primaryLanguage
    return language == "en" || language == "fr" && day == 1 ? text.replacing(String(day), with: ordinal(day)) : text
  }

  /// A time of day: "3:05 PM".
  public func time(_ date: Date, timeZone: TimeZone = .current) -> String {
    date.formatted(Date.FormatStyle(date: .omitted, time: .shortened, locale: locale, timeZone: timeZone))
      .collapsingWhitespace
  }

  /// A length of time with its units in full: "1 hour, 5 minutes".
  public func duration(seconds: Double) throws(Failure) -> String {
    let units = Duration.UnitsFormatStyle(allowedUnits: [.days, .hours, .minutes, .seconds], width: .wide).locale(
      locale)
    return Duration.seconds(try rounded(seconds, digits: 0)).formatted(units).collapsingWhitespace
  }

  /// An amount with its unit in full: "five kilometres". A language with no table here gets the unit's symbol.
  public func measurement(_ value: Double, _ unit: SpokenUnit) throws(Failure) -> String {
    let value = try rounded(value, digits: 3)
    guard let words else { return "\(counted(value)) \(unit.rawValue)" }
    let name = words.name(of: unit, for: value)
    return counted(value) + words.space + (locale.region == .unitedStates ? name.inAmericanSpelling : name)
  }

  /// A place in a series: "2 of 5". A language with no table here gets "2/5".
  public func position(_ index: Int, of count: Int) -> String {
    Word.fill(
      words?.position ?? Word.series.translation(locale.identifier) ?? "{0}/{1}", with: [String(index), String(count)])
  }

  /// A code, one character at a time: "four zero seven".
  public func digits(_ code: String) -> String { speller.spellEach(code) }

  /// A number that stands before a noun.
  private func counted(_ value: Double) -> String {
    value == 1 ? words?.one ?? speller.spell(1) : speller.spell(NSNumber(value: value))
  }

  private func rounded(_ value: Double, digits: Int) throws(Failure) -> Double {
    guard abs(value) < 1e15 else { throw .unspeakableNumber }
    let scale = pow(10, Double(min(max(digits, 0), 12)))
    return (value * scale).rounded() / scale + 0
  }
}

extension Character {
  /// Whether this is a decimal digit of any script, and not a numeral that is also a word, such as 万.
  fileprivate var isDigit: Bool { unicodeScalars.first?.properties.numericType == .decimal }
}
