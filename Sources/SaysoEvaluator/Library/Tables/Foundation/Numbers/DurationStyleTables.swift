import Foundation

/// `formatted` on a `Duration`, and the styles that it takes.
enum DurationStyleTables {
  private typealias Time = Duration.TimeFormatStyle
  private typealias Units = Duration.UnitsFormatStyle

  static let all: [LibraryTable] = [durations, times, patterns, units]

  private static let longest: Duration = .seconds(1e12)

  private static let durations = LibraryTable("Duration", of: Duration.self) { table in
    table.method("formatted()") { duration, call in
      Time(pattern: .hourMinuteSecond, locale: call.locale).format(try checked(duration))
    }
    table.method("formatted(_:)") { duration, call in try (call[0] as Time).format(checked(duration)) }
    table.method("formatted(_:)") { duration, call in try (call[0] as Units).format(checked(duration)) }
  }

  private static let times = LibraryTable(Time.typeName, of: Time.self) { table in
    table.function("time(pattern:)") { call in Time(pattern: try call[0], locale: call.locale) }
    table.method("locale(_:)") { style, call in style.locale(try call[0]) }
  }

  private static let patterns = LibraryTable(Time.Pattern.typeName, of: Time.Pattern.self) { table in
    table.function("hourMinute") { _ in Time.Pattern.hourMinute }
    table.function("hourMinuteSecond") { _ in Time.Pattern.hourMinuteSecond }
    table.function("minuteSecond") { _ in Time.Pattern.minuteSecond }
    table.function("hourMinute(padHourToLength:)") { call in
      Time.Pattern.hourMinute(padHourToLength: try digits(call[0]))
    }
    table.function("hourMinuteSecond(padHourToLength:fractionalSecondsLength?:)") { call in
      try Time.Pattern.hourMinuteSecond(padHourToLength: digits(call[0]), fractionalSecondsLength: fractionLength(call))
    }
    table.function("minuteSecond(padMinuteToLength:fractionalSecondsLength?:)") { call in
      try Time.Pattern.minuteSecond(padMinuteToLength: digits(call[0]), fractionalSecondsLength: fractionLength(call))
    }
  }

  private static let units = LibraryTable(Units.typeName, of: Units.self) { table in
    table.function("units(allowed?:width?:maximumUnitCount?:zeroValueUnits?:fractionalPart?:)") { call -> Units in
      let allowed: [Units.Unit] = try call.labelled("allowed") ?? [.hours, .minutes, .seconds]
      let most: Int? = try call.optional("maximumUnitCount")
      try ensure(!allowed.isEmpty && (most ?? 1) > 0, else: "the style allows no unit")
      let width: Units.UnitWidth = try call.labelled("width") ?? .abbreviated
      let style = try Units(
        allowedUnits: Set(allowed), width: width, maximumUnitCount: most, zeroValueUnits: zeroUnits(call),
        fractionalPart: fractionalPart(call))
      return style.locale(call.locale)
    }
    table.method("locale(_:)") { style, call in style.locale(try call[0]) }
  }

  private static func zeroUnits(_ call: LibraryCall) throws -> Units.ZeroValueUnitsDisplayStrategy {
    guard let strategy: Value = try call.labelled("zeroValueUnits"), strategy.constantName != "hide" else {
      return .hide
    }
    guard strategy.symbolName == "show", let length = strategy.call?.arguments?["length"]?.int else {
      throw LibraryMiss.otherOverload
    }
    return .show(length: try digits(length))
  }

  private static func fractionalPart(_ call: LibraryCall) throws -> Units.FractionalPartDisplayStrategy {
    guard let strategy: Value = try call.labelled("fractionalPart"), strategy.constantName != "hide" else {
      return .hide
    }
    guard let details = strategy.call?.arguments, details["increment"] == nil else { throw LibraryMiss.otherOverload }
    let rule: FloatingPointRoundingRule =
      try details.first { $0.label == "rounded" }.map(call.bridged) ?? .toNearestOrEven
    if strategy.symbolName == "hide" { return .hide(rounded: rule) }
    guard strategy.symbolName == "show", let length = details["length"]?.int else { throw LibraryMiss.otherOverload }
    return .show(length: try digits(length), rounded: rule)
  }

  private static func checked(_ duration: Duration) throws -> Duration {
    try ensure(duration < longest && duration > .zero - longest, else: "the duration is out of range")
    return duration
  }

  private static func fractionLength(_ call: LibraryCall) throws -> Int {
    try digits(call.labelled("fractionalSecondsLength") ?? 0)
  }

  private static func digits(_ count: Int) throws -> Int {
    try ensure((0...9).contains(count), else: "so many digits are not modelled")
    return count
  }
}

extension Duration.TimeFormatStyle: NativeValue {
  static var typeName: String { "Duration.TimeFormatStyle" }
}

extension Duration.TimeFormatStyle.Pattern: NativeValue {
  static var typeName: String { "Duration.TimeFormatStyle.Pattern" }
}

extension Duration.UnitsFormatStyle: NativeValue {
  static var typeName: String { "Duration.UnitsFormatStyle" }
}

extension Duration.UnitsFormatStyle.Unit: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "weeks": .weeks, "days": .days, "hours": .hours, "minutes": .minutes, "seconds": .seconds,
      "milliseconds": .milliseconds,
    ]
  }
}

extension Duration.UnitsFormatStyle.UnitWidth: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["wide": .wide, "abbreviated": .abbreviated, "condensedAbbreviated": .condensedAbbreviated, "narrow": .narrow]
  }
}
