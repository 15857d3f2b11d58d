import Foundation

/// The ways to write a span of dates.
enum DateRangeTables {
  private typealias Style = Date.IntervalFormatStyle

  static let all: [LibraryTable] = [ranges, styles].map(\.inEveryTimeZone)

  private static let ranges = LibraryTable("Range", of: Range<Date>.self) { table in
    table.method("formatted(date:time:)") { range, call in try style(date: call[0], time: call[1], call).format(range) }
    table.method("formatted(_:)") { range, call in try (call[0] as Style).format(range) }
  }

  private static let styles = LibraryTable(Style.typeName, of: Style.self, conformsTo: ["FormatStyle"]) { table in
    table.function("interval") { call in try style(date: nil, time: nil, call) }
    table.function("(date?:time?:locale?:calendar?:timeZone?:)") { call in
      try style(date: call.optional("date"), time: call.optional("time"), call)
    }
    table.method("year()") { style, _ in style.year() }
    table.method("month(_?:)") { style, call in style.month(try call.arguments.first.map(call.bridged) ?? .abbreviated)
    }
    table.method("day()") { style, _ in style.day() }
    table.method("locale(_:)") { style, call in style.locale(try call[0]) }
    table.method("format(_:)") { style, call in style.format(try call[0]) }
  }

  private static func style(date: Style.DateStyle?, time: Style.TimeStyle?, _ call: LibraryCall) throws -> Style {
    try Style(
      date: date, time: time, locale: call.labelled("locale") ?? call.locale,
      calendar: call.labelled("calendar") ?? call.locale.calendar,
      timeZone: call.labelled("timeZone") ?? DeviceTimeZone.current)
  }
}

extension Date.IntervalFormatStyle: ZonedValue {
  static var typeName: String { "Date.IntervalFormatStyle" }
}
