import Foundation

/// `formatted` on dates, and the styles that it takes.
enum DateStyleTables {
  private typealias Style = Date.FormatStyle
  private typealias ISOStyle = Date.ISO8601FormatStyle

  static let all: [LibraryTable] = [dates, styles, fields, isoStyles].map(\.inEveryTimeZone) + [others]

  private static let dates = LibraryTable("Date", of: Date.self) { table in
    table.method("formatted()") { date, call in try style(date: .numeric, time: .shortened, call).format(date) }
    table.method("formatted(date:time:)") { date, call in try style(date: call[0], time: call[1], call).format(date) }
    table.method("formatted(_:)") { date, call in try (call[0] as Style).format(date) }
    table.method("formatted(_:)") { date, call in try (call[0] as ISOStyle).format(date) }
    table.method("ISO8601Format(_?:)") { date, call in try (call.arguments.isEmpty ? ISOStyle() : call[0]).format(date)
    }
    table.function("(_:strategy:)") { call in try call.rethrowing { try (call[1] as ISOStyle).parse(call[0]) } }
  }

  private static let others = LibraryTable("Date", of: Value.self) { table in
    table.method("formatted(_:)") { date, call in try OtherStyleTables.formattedByProject(date, call) }
  }

  private static let styles = LibraryTable(Style.typeName, of: Style.self, conformsTo: ["FormatStyle"]) { table in
    table.function("dateTime") { call in try style(date: nil, time: nil, call) }
    table.function("(date?:time?:locale?:calendar?:timeZone?:)") { call -> Style in
      try Style(
        date: call.optional("date"), time: call.optional("time"), locale: call.labelled("locale") ?? call.locale,
        calendar: call.labelled("calendar") ?? call.locale.calendar,
        timeZone: call.labelled("timeZone") ?? DeviceTimeZone.current)
    }
    table.variable("locale", \.locale)
    table.variable("timeZone", \.timeZone)
    table.variable("calendar", \.calendar)
    table.method("locale(_:)") { style, call in style.locale(try call[0]) }
    table.method("format(_:)") { style, call in style.format(try call[0]) }
  }

  private static let fields = LibraryTable(Style.typeName, of: Style.self) { table in
    table.method("era(_?:)") { style, call in style.era(try field(call) ?? .abbreviated) }
    table.method("year(_?:)") { style, call in style.year(try field(call) ?? .defaultDigits) }
    table.method("quarter(_?:)") { style, call in style.quarter(try field(call) ?? .abbreviated) }
    table.method("month(_?:)") { style, call in style.month(try field(call) ?? .abbreviated) }
    table.method("week()") { style, _ in style.week() }
    table.method("day(_?:)") { style, call in style.day(try field(call) ?? .defaultDigits) }
    table.method("weekday(_?:)") { style, call in style.weekday(try field(call) ?? .abbreviated) }
    table.method("hour(_?:)") { style, call in try call.arguments.isEmpty ? style.hour() : style.hour(hour(call)) }
    table.method("minute(_?:)") { style, call in style.minute(try field(call) ?? .defaultDigits) }
    table.method("second(_?:)") { style, call in style.second(try field(call) ?? .defaultDigits) }
    table.method("timeZone()") { style, _ in style.timeZone() }
  }

  private static let isoStyles = LibraryTable(ISOStyle.typeName, of: ISOStyle.self, conformsTo: ["FormatStyle"]) {
    table in
    table.function("iso8601") { _ in ISOStyle() }
    table.function("(dateSeparator?:includingFractionalSeconds?:timeZone?:)") { call in
      try ISOStyle(
        dateSeparator: call.labelled("dateSeparator") ?? .dash,
        includingFractionalSeconds: call.labelled("includingFractionalSeconds") ?? false,
        timeZone: call.labelled("timeZone") ?? .gmt)
    }
    table.method("year()") { style, _ in style.year() }
    table.method("month()") { style, _ in style.month() }
    table.method("day()") { style, _ in style.day() }
    table.method("time(includingFractionalSeconds:)") { style, call in
      style.time(includingFractionalSeconds: try call[0])
    }
    table.method("dateSeparator(_:)") { style, call in style.dateSeparator(try call[0]) }
    table.method("format(_:)") { style, call in style.format(try call[0]) }
    table.method("parse(_:)") { style, call in try call.rethrowing { try style.parse(call[0]) } }
  }

  private static func style(date: Style.DateStyle?, time: Style.TimeStyle?, _ call: LibraryCall) throws -> Style {
    try Style(
      date: date, time: time, locale: call.locale, calendar: call.locale.calendar, timeZone: DeviceTimeZone.current)
  }

  private static func field<Field: NamedConstant>(_ call: LibraryCall) throws -> Field? {
    try call.arguments.first.map(call.bridged)
  }

  private static func hour(_ call: LibraryCall) throws -> Style.Symbol.Hour {
    let symbol: Value = try call[0]
    guard let period = symbol.call?.arguments?["amPM"].flatMap(Style.Symbol.Hour.AMPMStyle.from) else {
      throw LibraryMiss.otherOverload
    }
    return switch symbol.symbolName {
    case "defaultDigits": .defaultDigits(amPM: period)
    case "twoDigits": .twoDigits(amPM: period)
    case "conversationalDefaultDigits": .conversationalDefaultDigits(amPM: period)
    default: throw LibraryMiss.otherOverload
    }
  }
}

extension Date.FormatStyle: ZonedValue {
  static var typeName: String { "Date.FormatStyle" }
}

extension Date.ISO8601FormatStyle: ZonedValue {
  static var typeName: String { "Date.ISO8601FormatStyle" }
}
