import Foundation

/// `NumberFormatter`.
enum NumberFormatterTables {
  static let all: [LibraryTable] = [using, settings]

  private static let using = LibraryTable("NumberFormatter", of: NumberWriter.self, conformsTo: ["Formatter"]) {
    table in
    table.function("()") { call in NumberWriter(locale: call.locale) }
    table.function("localizedString(from:number:)") { call -> String in
      let formatter = NumberWriter(locale: call.locale)
      formatter.real.numberStyle = try call[1]
      return try formatter.text(of: call[0]) ?? ""
    }
    table.method("string(from:)") { formatter, call in try formatter.text(of: call[0]) }
    table.method("string(for:)") { formatter, call in
      try (call[0] as NumberObject?).flatMap { try formatter.text(of: $0) }
    }
    table.method("number(from:)") { formatter, call in formatter.real.number(from: try call[0]).map(NumberObject.init) }
  }

  private static let settings = LibraryTable("NumberFormatter", of: NumberWriter.self) { table in
    table.variable("numberStyle", \.real.numberStyle)
    table.variable("roundingMode", \.real.roundingMode)
    table.variable("usesGroupingSeparator", \.real.usesGroupingSeparator)
    table.variable("usesSignificantDigits", \.real.usesSignificantDigits)
    table.variable("alwaysShowsDecimalSeparator", \.real.alwaysShowsDecimalSeparator)
    table.variable("allowsFloats", \.real.allowsFloats)
    table.variable("isLenient", \.real.isLenient)
    table.variable("generatesDecimalNumbers", \.real.generatesDecimalNumbers)
    table.variable("zeroSymbol", \.real.zeroSymbol)
    table.settable("locale") { formatter, _ -> Locale in
      formatter.real.locale
    } set: { formatter, call in
      formatter.real.locale = try call.assigned() as Locale? ?? call.locale
    }
    table.settable("multiplier") { formatter, _ in
      formatter.real.multiplier.map(NumberObject.init)
    } set: { formatter, call in
      formatter.real.multiplier = try (call.assigned() as NumberObject?)?.real
    }
    table.settable("roundingIncrement") { formatter, _ in
      formatter.real.roundingIncrement.map(NumberObject.init)
    } set: { formatter, call in
      formatter.real.roundingIncrement = try (call.assigned() as NumberObject).real
    }
    addCounts(to: &table)
    addSymbols(to: &table)
  }

  private static func addCounts(to table: inout TableBuilder<NumberWriter>) {
    let counts: KeyValuePairs<String, ReferenceWritableKeyPath<NumberWriter, Int> & Sendable> = [
      "minimumFractionDigits": \.minimumFractionDigits, "maximumFractionDigits": \.maximumFractionDigits,
      "minimumIntegerDigits": \.real.minimumIntegerDigits, "maximumIntegerDigits": \.real.maximumIntegerDigits,
      "minimumSignificantDigits": \.real.minimumSignificantDigits,
      "maximumSignificantDigits": \.real.maximumSignificantDigits,
      "formatWidth": \.real.formatWidth, "groupingSize": \.real.groupingSize,
      "secondaryGroupingSize": \.real.secondaryGroupingSize,
    ]
    for (name, path) in counts {
      table.settable(name) { formatter, _ in
        formatter[keyPath: path]
      } set: { formatter, call in
        let count: Int = try call.assigned()
        try ensure((0...100).contains(count), else: "so many digits are not modelled")
        formatter[keyPath: path] = count
      }
    }
  }

  private static func addSymbols(to table: inout TableBuilder<NumberWriter>) {
    let symbols: KeyValuePairs<String, ReferenceWritableKeyPath<NumberFormatter, String?> & Sendable> = [
      "currencyCode": \.currencyCode, "currencySymbol": \.currencySymbol, "groupingSeparator": \.groupingSeparator,
      "decimalSeparator": \.decimalSeparator, "currencyGroupingSeparator": \.currencyGroupingSeparator,
      "currencyDecimalSeparator": \.currencyDecimalSeparator, "positivePrefix": \.positivePrefix,
      "positiveSuffix": \.positiveSuffix, "negativePrefix": \.negativePrefix, "negativeSuffix": \.negativeSuffix,
      "positiveFormat": \.positiveFormat, "negativeFormat": \.negativeFormat, "plusSign": \.plusSign,
      "minusSign": \.minusSign, "paddingCharacter": \.paddingCharacter, "percentSymbol": \.percentSymbol,
    ]
    for (name, path) in symbols {
      table.settable(name) { formatter, _ -> String in
        guard let symbol = formatter.real[keyPath: path] else { throw LibraryMiss.unmodelled("\(name) is not set") }
        return symbol
      } set: { formatter, call in
        formatter.real[keyPath: path] = try call.assigned()
      }
    }
  }
}

extension NumberFormatter.Style: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "none": .none, "decimal": .decimal, "currency": .currency, "percent": .percent, "scientific": .scientific,
      "spellOut": .spellOut, "ordinal": .ordinal, "currencyISOCode": .currencyISOCode,
      "currencyPlural": .currencyPlural, "currencyAccounting": .currencyAccounting,
    ]
  }
}

extension NumberFormatter.RoundingMode: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "ceiling": .ceiling, "floor": .floor, "down": .down, "up": .up, "halfEven": .halfEven, "halfDown": .halfDown,
      "halfUp": .halfUp,
    ]
  }
}
