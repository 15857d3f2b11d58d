import Foundation

/// `Locale` and its parts.
enum LocaleTables {
  static let all: [LibraryTable] = [
    locales, names, languages, codes(Locale.LanguageCode.self), codes(Locale.Region.self), codes(Locale.Script.self),
    codes(Locale.Currency.self),
    systems,
  ]

  private static let longestIdentifier = 100

  private static let locales = LibraryTable("Locale", "NSLocale", of: Locale.self, conformsTo: ["Hashable"]) { table in
    for name in ["current", "autoupdatingCurrent"] { table.function(name) { call in call.locale } }
    table.function("(identifier:)") { call in Locale(identifier: try identifier(call)) }
    table.method("identifier(_:)") { locale, call in locale.identifier(try call[0]) }
    table.property("identifier") { $0.identifier }
    table.property("language") { $0.language }
    table.property("region") { $0.region }
    table.property("currency") { $0.currency }
    table.property("languageCode") { $0.language.languageCode?.identifier }
    table.property("regionCode") { $0.region?.identifier }
    table.property("currencyCode") { $0.currency?.identifier }
    table.property("currencySymbol") { $0.currencySymbol }
    table.property("decimalSeparator") { $0.decimalSeparator }
    table.property("groupingSeparator") { $0.groupingSeparator }
    table.property("quotationBeginDelimiter") { $0.quotationBeginDelimiter }
    table.property("quotationEndDelimiter") { $0.quotationEndDelimiter }
    table.property("measurementSystem") { $0.measurementSystem }
    table.property("usesMetricSystem") { $0.measurementSystem != .us }
  }

  private static let names = LibraryTable("Locale", of: Locale.self) { table in
    table.method("localizedString(forIdentifier:)") { locale, call in
      locale.localizedString(forIdentifier: try identifier(call))
    }
    table.method("localizedString(forLanguageCode:)") { locale, call in
      locale.localizedString(forLanguageCode: try identifier(call))
    }
    table.method("localizedString(forRegionCode:)") { locale, call in
      locale.localizedString(forRegionCode: try identifier(call))
    }
    table.method("localizedString(forScriptCode:)") { locale, call in
      locale.localizedString(forScriptCode: try identifier(call))
    }
    table.method("localizedString(forCurrencyCode:)") { locale, call in
      locale.localizedString(forCurrencyCode: try identifier(call))
    }
  }

  private static let languages = LibraryTable(
    Locale.Language.typeName, of: Locale.Language.self, conformsTo: ["Hashable"]
  ) { table in
    table.function("(identifier:)") { call in Locale.Language(identifier: try identifier(call)) }
    table.property("languageCode") { $0.languageCode }
    table.property("script") { $0.script }
    table.property("maximalIdentifier") { $0.maximalIdentifier }
    table.property("region") { $0.region }
    table.property("minimalIdentifier") { $0.minimalIdentifier }
    table.property("characterDirection") { $0.characterDirection }
  }

  private static let systems = LibraryTable(
    Locale.MeasurementSystem.typeName, of: Locale.MeasurementSystem.self, conformsTo: ["Hashable"]
  ) { table in
    table.constants(["metric": .metric, "us": .us, "uk": .uk])
  }

  private static func codes<Code: LocaleCode>(_ type: Code.Type) -> LibraryTable {
    LibraryTable(Code.typeName, of: Code.self, conformsTo: ["Hashable"]) { table in
      table.literal { $0.string.map { Code($0) } }
      table.function("(_:)") { call in Code(try identifier(call)) }
      table.property("identifier") { $0.identifier }
    }
  }

  private static func identifier(_ call: LibraryCall) throws -> String {
    let text: String = try call[0]
    try ensure(text.utf8.count <= longestIdentifier, else: "the identifier is too long")
    return text
  }
}

/// A code for a language, a region or a currency.
private protocol LocaleCode: NativeValue {
  init(_ identifier: String)
  var identifier: String { get }
}

extension Locale: NativeValue {}

extension Locale.Language: NativeValue {
  static var typeName: String { "Locale.Language" }
}

extension Locale.MeasurementSystem: NativeValue {
  static var typeName: String { "Locale.MeasurementSystem" }
}

extension Locale.LanguageCode: NativeValue, LocaleCode {
  static var typeName: String { "Locale.LanguageCode" }
}

extension Locale.Script: NativeValue, LocaleCode {
  static var typeName: String { "Locale.Script" }
}

extension Locale.Region: NativeValue, LocaleCode {
  static var typeName: String { "Locale.Region" }
}

extension Locale.Currency: NativeValue, LocaleCode {
  static var typeName: String { "Locale.Currency" }
}

extension Locale.LanguageDirection: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["leftToRight": .leftToRight, "rightToLeft": .rightToLeft] }
}

extension Locale.IdentifierType: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["bcp47": .bcp47, "icu": .icu, "cldr": .cldr] }
}
