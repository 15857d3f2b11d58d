import Foundation

/// A number, percent or currency format style, before the type of its number is known.
struct NumberStyle: NativeValue, Hashable {
  static var typeName: String { "FloatingPointFormatStyle" }

  enum Kind: Hashable {
    case number, percent
    case currency(code: String)
  }

  typealias Plain = NumberFormatStyleConfiguration
  typealias Money = CurrencyFormatStyleConfiguration

  let kind: Kind
  var locale: Locale
  var precision: Plain.Precision?
  var grouping: Plain.Grouping?
  var separator: Plain.DecimalSeparatorDisplayStrategy?
  var rounding: FloatingPointRoundingRule?
  var increment: Double?
  var scale: Double?
  var notation: Plain.Notation = .automatic
  var sign: Plain.SignDisplayStrategy = .automatic
  var moneySign: Money.SignDisplayStrategy = .automatic
  var presentation: Money.Presentation = .standard

  func text(of value: Value) throws -> String {
    if let whole = AnyInteger.from(value) { return try text(of: whole.value) }
    if let decimal = value.native?.value as? Decimal { return try text(of: decimal) }
    if let number = Double.from(value) ?? (value.native?.value as? Float).map(Double.init) {
      return try text(of: number)
    }
    throw value.isUnknown ? LibraryMiss.unknown : .otherOverload
  }

  /// Reads a text that is written in this style, or throws the app's error.
  func decimal(in text: String, _ call: LibraryCall) throws -> Decimal {
    typealias Style = Decimal.FormatStyle
    return try call.rethrowing {
      switch kind {
      case .number: try Decimal(text, format: plain(Style(locale: locale)))
      case .percent: try Decimal(text, format: plain(Style.Percent(locale: locale)))
      case .currency(let code): try Decimal(text, format: money(Style.Currency(code: code, locale: locale)))
      }
    }
  }

  private func text(of number: Int) throws -> String {
    typealias Style = IntegerFormatStyle<Int>
    return switch kind {
    case .number: try plain(Style(locale: locale)).format(number)
    case .percent: try plain(Style.Percent(locale: locale)).format(number)
    case .currency(let code): try money(Style.Currency(code: code, locale: locale)).format(number)
    }
  }

  private func text(of number: Double) throws -> String {
    typealias Style = FloatingPointFormatStyle<Double>
    return switch kind {
    case .number: try plain(Style(locale: locale)).format(number)
    case .percent: try plain(Style.Percent(locale: locale)).format(number)
    case .currency(let code): try money(Style.Currency(code: code, locale: locale)).format(number)
    }
  }

  private func text(of number: Decimal) throws -> String {
    typealias Style = Decimal.FormatStyle
    return switch kind {
    case .number: try plain(Style(locale: locale)).format(number)
    case .percent: try plain(Style.Percent(locale: locale)).format(number)
    case .currency(let code): try money(Style.Currency(code: code, locale: locale)).format(number)
    }
  }

  private func plain<Style: PlainNumberStyle>(_ start: Style) throws -> Style {
    let style = try adjusted(start).sign(strategy: sign)
    return notation == .automatic ? style : style.notation(notation)
  }

  private func money<Style: MoneyStyle>(_ start: Style) throws -> Style {
    try ensure(notation == .automatic, else: "a currency's notation is not modelled")
    return try adjusted(start).sign(strategy: moneySign).presentation(presentation)
  }

  private func adjusted<Style: AdjustableNumberStyle>(_ start: Style) throws -> Style {
    var style = start
    if let precision { style = style.precision(precision) }
    if let grouping { style = style.grouping(grouping) }
    if let separator { style = style.decimalSeparator(strategy: separator) }
    if let scale { style = style.scale(scale) }
    guard let rounding else { return style }
    let step = increment as? Style.Increment ?? increment.flatMap { Int(exactly: $0) } as? Style.Increment
    try ensure((step == nil) == (increment == nil), else: "the increment does not fit the number")
    return style.rounded(rule: rounding, increment: step)
  }
}

/// What Foundation's nine number styles have in common, though no protocol of its own says so.
private protocol AdjustableNumberStyle {
  associatedtype Increment
  func precision(_ precision: NumberStyle.Plain.Precision) -> Self
  func grouping(_ grouping: NumberStyle.Plain.Grouping) -> Self
  func decimalSeparator(strategy: NumberStyle.Plain.DecimalSeparatorDisplayStrategy) -> Self
  func scale(_ multiplicand: Double) -> Self
  func rounded(rule: FloatingPointRoundingRule, increment: Increment?) -> Self
}

private protocol PlainNumberStyle: AdjustableNumberStyle {
  func sign(strategy: NumberStyle.Plain.SignDisplayStrategy) -> Self
  func notation(_ notation: NumberStyle.Plain.Notation) -> Self
}

private protocol MoneyStyle: AdjustableNumberStyle {
  func sign(strategy: NumberStyle.Money.SignDisplayStrategy) -> Self
  func presentation(_ presentation: NumberStyle.Money.Presentation) -> Self
}

extension IntegerFormatStyle: PlainNumberStyle {}
extension IntegerFormatStyle.Percent: PlainNumberStyle {}
extension IntegerFormatStyle.Currency: MoneyStyle {}
extension FloatingPointFormatStyle: PlainNumberStyle {}
extension FloatingPointFormatStyle.Percent: PlainNumberStyle {}
extension FloatingPointFormatStyle.Currency: MoneyStyle {}
extension Decimal.FormatStyle: PlainNumberStyle {}
extension Decimal.FormatStyle.Percent: PlainNumberStyle {}
extension Decimal.FormatStyle.Currency: MoneyStyle {}
