import Foundation

/// `formatted` on numbers, and the styles that it takes.
enum NumberStyleTables {
  private typealias Precision = NumberFormatStyleConfiguration.Precision

  static let all: [LibraryTable] =
    ["BinaryInteger", "BinaryFloatingPoint", "Decimal"].map(formatting) + [
      styles, moneyStyles, percentStyles, precisions,
    ]

  private static let digitCounts = 0...100

  private static func formatting(_ name: String) -> LibraryTable {
    LibraryTable(name, of: Value.self) { table in
      table.method("formatted()") { number, call in try NumberStyle(kind: .number, locale: call.locale).text(of: number)
      }
      table.method("formatted(_:)") { number, call in try (call[0] as NumberStyle).text(of: number) }
      table.method("formatted(_:)") { number, call in try OtherStyleTables.formattedByProject(number, call) }
    }
  }

  private static let styles = LibraryTable(
    families, of: NumberStyle.self,
    conformsTo: ["FormatStyle"]
  ) { table in
    table.function("(locale?:)") { call in
      NumberStyle(kind: .number, locale: try call.labelled("locale") ?? call.locale)
    }
    table.function("number") { call in NumberStyle(kind: .number, locale: call.locale) }
    table.function("percent") { call in NumberStyle(kind: .percent, locale: call.locale) }
    table.function("currency(code:)") { call in NumberStyle(kind: .currency(code: try call[0]), locale: call.locale) }
    table.method("format(_:)") { style, call -> String in
      // Only the style's type would tell whether a whole number is in hundredths.
      try ensure(
        style.kind != .percent || call.arguments.first?.isLiteral != true, else: "the number's type is not known")
      return try style.text(of: call[0])
    }
    table.modifier("locale(_:)") { style, call in style.locale = try call[0] }
    table.modifier("precision(_:)") { style, call in style.precision = try call[0] as Precision }
    table.modifier("grouping(_:)") { style, call in style.grouping = try call[0] as NumberStyle.Plain.Grouping }
    table.modifier("notation(_:)") { style, call in style.notation = try call[0] }
    table.modifier("presentation(_:)") { style, call in style.presentation = try call[0] }
    table.modifier("decimalSeparator(strategy:)") { style, call in
      style.separator = try call[0] as NumberStyle.Plain.DecimalSeparatorDisplayStrategy
    }
    table.modifier("scale(_:)") { style, call in style.scale = try moderate(call[0]) }
    table.modifier("rounded(rule?:increment?:)") { style, call in
      style.rounding = try call.labelled("rule", as: FloatingPointRoundingRule.self) ?? .toNearestOrEven
      style.increment = try call.optional("increment", as: Double.self).map(moderate)
    }
    table.modifier("sign(strategy:)") { style, call in try setSign(of: &style, call) }
  }

  private static let families = ["FloatingPointFormatStyle", "IntegerFormatStyle", "Decimal.FormatStyle"]

  private static let moneyStyles = LibraryTable(
    families.map { $0 + ".Currency" }, of: NumberStyle.self, conformsTo: [NumberStyle.typeName]
  ) { table in
    table.function("(code:locale?:)") { call in
      try NumberStyle(kind: .currency(code: call[0]), locale: call.labelled("locale") ?? call.locale)
    }
  }

  private static let percentStyles = LibraryTable(
    families.map { $0 + ".Percent" }, of: NumberStyle.self, conformsTo: [NumberStyle.typeName]
  ) { table in
    table.function("(locale?:)") { call in
      NumberStyle(kind: .percent, locale: try call.labelled("locale") ?? call.locale)
    }
  }

  private static let precisions = LibraryTable(Precision.typeName, of: Precision.self) { table in
    table.function("fractionLength(_:)") { call in Precision.fractionLength(try digits(call[0])) }
    table.function("integerLength(_:)") { call in Precision.integerLength(try digits(call[0])) }
    table.function("significantDigits(_:)") { call in Precision.significantDigits(try digits(call[0], least: 1)) }
    for signature in [
      "integerAndFractionLength(integer:fraction:)", "integerAndFractionLength(integerLimits:fractionLimits:)",
    ] {
      table.function(signature) { call in
        try Precision.integerAndFractionLength(integerLimits: digits(call[0]), fractionLimits: digits(call[1]))
      }
    }
  }

  /// From a count, or from a range of counts.
  private static func digits(_ value: Value, least: Int = 0) throws -> ClosedRange<Int> {
    var low = value.int
    var high = value.int
    if case .range(let range) = value {
      low = range.low.map(\.int) ?? least
      high =
        range.high.map { end in end.int.flatMap { range.isClosed ? $0 : $0 > 0 ? $0 - 1 : nil } }
        ?? digitCounts.upperBound
    }
    guard let low, let high else { throw LibraryMiss.unknown }
    try ensure(least <= low && low <= high && digitCounts.contains(high), else: "so many digits are not modelled")
    return low...high
  }

  private static func moderate(_ factor: Double) throws -> Double {
    try ensure((1e-15...1e15).contains(factor), else: "the factor is out of range")
    return factor
  }

  private static func setSign(of style: inout NumberStyle, _ call: LibraryCall) throws {
    let strategy: Value = try call[0]
    let detail: Bool? = try strategy.call?.arguments?.first.map(call.bridged)
    switch strategy.symbolName {
    case "automatic":
      style.sign = .automatic
      style.moneySign = .automatic
    case "never":
      style.sign = .never
      style.moneySign = .never
    case "always":
      style.sign = .always(includingZero: detail ?? true)
      style.moneySign = .always(showZero: detail ?? true)
    case "accounting": style.moneySign = .accounting
    case "accountingAlways": style.moneySign = .accountingAlways(showZero: detail ?? false)
    default: throw LibraryMiss.otherOverload
    }
  }
}

extension NumberFormatStyleConfiguration.Precision: NativeValue {
  static var typeName: String { "NumberFormatStyleConfiguration.Precision" }
}

extension NumberFormatStyleConfiguration.Grouping: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["automatic": .automatic, "never": .never] }
}

extension NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["automatic": .automatic, "always": .always] }
}

extension NumberFormatStyleConfiguration.Notation: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["automatic": .automatic, "compactName": .compactName, "scientific": .scientific]
  }
}

extension CurrencyFormatStyleConfiguration.Presentation: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["standard": .standard, "narrow": .narrow, "isoCode": .isoCode, "fullName": .fullName]
  }
}
