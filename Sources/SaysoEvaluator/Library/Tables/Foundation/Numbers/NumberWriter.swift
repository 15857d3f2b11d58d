import Foundation

/// A `NumberFormatter` of the app's, which gives iOS's results where the one on Linux does not.
final class NumberWriter: NativeValue {
  static var typeName: String { "NumberFormatter" }

  let real: NumberFormatter = NumberFormatter()
  private var leastDigits: Int?
  private var mostDigits: Int?

  init(locale: Locale) { real.locale = locale }

  /// Each of the two limits pushes the other along.
  var minimumFractionDigits: Int {
    get { min(leastDigits ?? real.minimumFractionDigits, mostDigits ?? .max) }
    set {
      leastDigits = newValue
      mostDigits = mostDigits.map { max($0, newValue) }
      real.minimumFractionDigits = newValue
    }
  }

  var maximumFractionDigits: Int {
    get { mostDigits ?? max(real.maximumFractionDigits, minimumFractionDigits) }
    set {
      mostDigits = newValue
      leastDigits = leastDigits.map { min($0, newValue) }
      real.maximumFractionDigits = newValue
    }
  }

  func text(of number: NumberObject) throws -> String? {
    if real.numberStyle == .currencyPlural { return try withCurrencyName(number.asDouble) }
    let hasPlaces = ![.spellOut, .ordinal].contains(real.numberStyle) && !real.usesSignificantDigits
    guard let mostDigits, hasPlaces, number.asDouble.isFinite, real.minimumFractionDigits > 0 else {
      return real.string(from: number.real)
    }
    // Linux ignores the maximum once there is a minimum, so round first, and then ask for just the digits that are left.
    try ensure(real.numberStyle != .scientific, else: "these limits on digits are not modelled")
    let rounded = try rounded(number, toPlaces: mostDigits)
    let kept = real.minimumFractionDigits
    defer { real.minimumFractionDigits = kept }
    real.minimumFractionDigits = max(minimumFractionDigits, rounded.places)
    return real.string(from: rounded.number)
  }

  private func rounded(_ number: NumberObject, toPlaces most: Int) throws -> (number: NSNumber, places: Int) {
    let factor = real.multiplier ?? NSNumber(value: real.numberStyle == .percent ? 100 : 1)
    let plain = NumberFormatter()
    plain.locale = Locale(identifier: "en_US_POSIX")
    plain.maximumFractionDigits = most
    plain.roundingMode = real.roundingMode
    plain.multiplier = factor
    if let increment = real.roundingIncrement, increment.doubleValue > 0 { plain.roundingIncrement = increment }
    guard abs(number.asDouble) < Self.largestExact, let digits = plain.string(from: number.real),
      let scaled = Decimal(string: digits), let divisor = Decimal.from(.double(factor.doubleValue)),
      let result = Double((scaled / divisor).description)
    else { throw LibraryMiss.unmodelled("the number has too many digits") }
    let signed = Double(signOf: number.asDouble, magnitudeOf: result)
    return (NSNumber(value: signed), digits.drop { $0 != "." }.dropFirst().count)
  }

  /// A `Double` holds every whole number below this.
  private static let largestExact = 9e15

  /// Linux spells a currency's name wrongly in this style.
  private func withCurrencyName(_ number: Double) throws -> String {
    guard let locale = real.locale, let code = real.currencyCode ?? locale.currency?.identifier else {
      throw LibraryMiss.unknown
    }
    let style = FloatingPointFormatStyle<Double>.Currency(code: code, locale: locale).presentation(.fullName)
    guard leastDigits != nil || mostDigits != nil else { return style.format(number) }
    return style.precision(.fractionLength(minimumFractionDigits...maximumFractionDigits)).format(number)
  }
}
