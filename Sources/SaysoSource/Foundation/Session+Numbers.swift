import Foundation
import SaysoEvaluator
import SaysoKit

/// Numbers that the source gives, written as Foundation would write them.
extension Session {
  private var locale: Locale { Locale(identifier: project.strings.locale.description) }

  /// `value.formatted(style)`, for the plain styles. Anything else stays unknown.
  func number(_ value: Value, style: Value?) -> Value? {
    guard let number = interpreter.settled(value).number, number.isFinite else { return nil }
    guard let style else { return .string(number.formatted(.number.locale(locale))) }
    guard let term = style.term, term.kind == .implicit else { return nil }
    switch term.name {
    case "number": return .string(number.formatted(.number.locale(locale)))
    case "percent":
      return .string(
        (value.initial.staticType?.name == "Int" ? number / 100 : number).formatted(.percent.locale(locale)))
    case "currency":
      return term.arguments?["code"]?.string.map { .string(number.formatted(.currency(code: $0).locale(locale))) }
    default: return nil
    }
  }

  /// `string(from:)` of a `NumberFormatter` whose settings are all known.
  func formatterResult(_ name: String, of instance: Instance, with arguments: [Argument]) -> Value? {
    guard instance.externalClass == "NumberFormatter", name == "string", let value = arguments.first?.value else {
      return nil
    }
    let unknown = Value.spoken(.hole(value.description))
    guard let number = interpreter.settled(value).number else { return unknown }
    let formatter = NumberFormatter()
    formatter.locale = locale
    for (setting, value) in instance.fields.sorted(by: {
      ($0.key == "numberStyle" ? 0 : 1, $0.key) < ($1.key == "numberStyle" ? 0 : 1, $1.key)
    }) {
      guard apply(setting, value, to: formatter) else { return unknown }
    }
    // Linux spells a currency's name wrongly in this style.
    if formatter.numberStyle == .currencyPlural {
      return .string(
        number.formatted(.currency(code: formatter.currencyCode).presentation(.fullName).locale(formatter.locale)))
    }
    return formatter.string(from: NSNumber(value: number)).map(Value.string) ?? unknown
  }

  private func apply(_ setting: String, _ value: Value, to formatter: NumberFormatter) -> Bool {
    let styles: [String: NumberFormatter.Style] = [
      "none": .none, "decimal": .decimal, "currency": .currency, "percent": .percent, "spellOut": .spellOut,
      "ordinal": .ordinal, "currencyPlural": .currencyPlural, "currencyISOCode": .currencyISOCode,
    ]
    let digits = value.int.flatMap { (0...20).contains($0) ? $0 : nil }
    switch (setting, value.string) {
    case ("numberStyle", _):
      guard let style = value.symbolName.flatMap({ styles[$0] }) else { return false }
      formatter.numberStyle = style
    case ("locale", _):
      guard let identifier = value.term?.arguments?["identifier"]?.string else {
        return value.symbolName?.lowercased().hasSuffix("current") == true
      }
      formatter.locale = Locale(identifier: identifier)
    case ("maximumFractionDigits", _) where digits != nil: formatter.maximumFractionDigits = digits ?? 0
    case ("minimumFractionDigits", _) where digits != nil: formatter.minimumFractionDigits = digits ?? 0
    case ("usesGroupingSeparator", _) where value.bool != nil: formatter.usesGroupingSeparator = value.bool == true
    case ("currencyCode", let text?): formatter.currencyCode = text
    case ("currencySymbol", let text?): formatter.currencySymbol = text
    case ("groupingSeparator", let text?): formatter.groupingSeparator = text
    case ("decimalSeparator", let text?): formatter.decimalSeparator = text
    default: return false
    }
    return true
  }
}
