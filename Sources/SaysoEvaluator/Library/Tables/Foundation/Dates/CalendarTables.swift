import Foundation

/// `Calendar`.
enum CalendarTables {
  static let all: [LibraryTable] = [settings, names, reading, arithmetic].map(\.inEveryTimeZone) + [clock]

  private static let settings = LibraryTable("Calendar", "NSCalendar", of: Calendar.self, conformsTo: ["Hashable"]) {
    table in
    for name in ["current", "autoupdatingCurrent"] { table.function(name) { call in try call.calendar } }
    table.function("(identifier:)") { call -> Calendar in
      var calendar = Calendar(identifier: try call[0])
      calendar.timeZone = try DeviceTimeZone.current
      return calendar
    }
    table.property("identifier") { $0.identifier }
    table.variable("timeZone", \.timeZone)
    table.variable("locale", \.locale)
    let days: KeyValuePairs<String, WritableKeyPath<Calendar, Int> & Sendable> = [
      "firstWeekday": \.firstWeekday, "minimumDaysInFirstWeek": \.minimumDaysInFirstWeek,
    ]
    for (name, path) in days {
      table.settable(name) { calendar, _ in
        calendar[keyPath: path]
      } set: { calendar, call in
        let day: Int = try call.assigned()
        try ensure((1...7).contains(day), else: "a week has seven days")
        calendar[keyPath: path] = day
      }
    }
  }

  private static let names = LibraryTable("Calendar", of: Calendar.self) { table in
    for (name, path) in symbols { table.property(name) { $0[keyPath: path] } }
    table.property("amSymbol") { $0.amSymbol }
    table.property("pmSymbol") { $0.pmSymbol }
  }

  /// A `DateFormatter` has them too.
  static var symbols: KeyValuePairs<String, KeyPath<Calendar, [String]> & Sendable> {
    [
      "monthSymbols": \.monthSymbols, "shortMonthSymbols": \.shortMonthSymbols,
      "veryShortMonthSymbols": \.veryShortMonthSymbols, "standaloneMonthSymbols": \.standaloneMonthSymbols,
      "shortStandaloneMonthSymbols": \.shortStandaloneMonthSymbols, "weekdaySymbols": \.weekdaySymbols,
      "shortWeekdaySymbols": \.shortWeekdaySymbols, "veryShortWeekdaySymbols": \.veryShortWeekdaySymbols,
      "standaloneWeekdaySymbols": \.standaloneWeekdaySymbols,
      "shortStandaloneWeekdaySymbols": \.shortStandaloneWeekdaySymbols,
      "veryShortStandaloneWeekdaySymbols": \.veryShortStandaloneWeekdaySymbols,
    ]
  }

  private static let reading = LibraryTable("Calendar", of: Calendar.self) { table in
    table.method("component(_:from:)") { calendar, call in try calendar.component(call[0], from: call[1]) }
    table.method("dateComponents(_:from:)") { calendar, call in try calendar.dateComponents(units(call), from: call[1])
    }
    table.method("dateComponents(in:from:)") { calendar, call in try calendar.dateComponents(in: call[0], from: call[1])
    }
    table.method("dateComponents(_:from:to:)") { calendar, call in
      try calendar.dateComponents(units(call), from: call[1] as Date, to: call[2] as Date)
    }
    table.method("dateComponents(_:from:to:)") { calendar, call in
      try calendar.dateComponents(units(call), from: call[1] as DateComponents, to: call[2] as DateComponents)
    }
    table.method("isDate(_:inSameDayAs:)") { calendar, call in try calendar.isDate(call[0], inSameDayAs: call[1]) }
    table.method("isDate(_:equalTo:toGranularity:)") { calendar, call in
      try calendar.isDate(call[0], equalTo: call[1], toGranularity: call[2])
    }
    table.method("compare(_:to:toGranularity:)") { calendar, call in
      try calendar.compare(call[0], to: call[1], toGranularity: call[2])
    }
    table.method("isDateInWeekend(_:)") { calendar, call in calendar.isDateInWeekend(try call[0]) }
    table.method("date(_:matchesComponents:)") { calendar, call in
      try calendar.date(call[0], matchesComponents: call[1])
    }
    table.method("range(of:in:for:)") { calendar, call in try calendar.range(of: call[0], in: call[1], for: call[2]) }
    table.method("maximumRange(of:)") { calendar, call in calendar.maximumRange(of: try call[0]) }
    table.method("nextWeekend(startingAfter:)") { calendar, call in calendar.nextWeekend(startingAfter: try call[0]) }
    table.method("ordinality(of:in:for:)") { calendar, call in
      try calendar.ordinality(of: call[0], in: call[1], for: call[2])
    }
    table.method("dateInterval(of:for:)") { calendar, call in try calendar.dateInterval(of: call[0], for: call[1]) }
  }

  private static let arithmetic = LibraryTable("Calendar", of: Calendar.self) { table in
    table.method("startOfDay(for:)") { calendar, call in calendar.startOfDay(for: try call[0]) }
    table.method("date(from:)") { calendar, call in calendar.date(from: try call[0]) }
    table.method("date(byAdding:to:wrappingComponents?:)") { calendar, call -> Date? in
      try calendar.date(byAdding: call[0] as DateComponents, to: call[1], wrappingComponents: wraps(call))
    }
    table.method("date(byAdding:value:to:wrappingComponents?:)") { calendar, call -> Date? in
      try calendar.date(byAdding: call[0], value: amount(call), to: call[2], wrappingComponents: wraps(call))
    }
    table.method("date(bySetting:value:of:)") { calendar, call -> Date? in
      try call.spend(on: searchCost)
      return try calendar.date(bySetting: call[0], value: amount(call), of: call[2])
    }
    table.method("date(bySettingHour:minute:second:of:)") { calendar, call -> Date? in
      let hour = try DateComponentsTables.checked(call[0], of: .hour)
      let minute = try DateComponentsTables.checked(call[1], of: .minute)
      let second = try DateComponentsTables.checked(call[2], of: .second)
      return try calendar.date(bySettingHour: hour, minute: minute, second: second, of: call[3])
    }
    table.method("nextDate(after:matching:matchingPolicy:direction?:)") { calendar, call -> Date? in
      try call.spend(on: searchCost)
      return try calendar.nextDate(
        after: call[0], matching: call[1], matchingPolicy: call[2], direction: call.labelled("direction") ?? .forward)
    }
  }

  private static let clock = LibraryTable("Calendar", of: Value.self) { table in
    for day in ["Today", "Yesterday", "Tomorrow"] {
      table.method("isDateIn\(day)(_:)") { _, call -> Operand in
        // The clock is outside data, so either answer is possible.
        _ = try call[0] as Date
        return call.unknownResult("isDateIn\(day)", type: .bool)
      }
    }
  }

  /// What a search through the calendar is charged, in items.
  private static let searchCost = 1000

  private static func units(_ call: LibraryCall) throws -> Set<Calendar.Component> {
    Set(try call[0] as [Calendar.Component])
  }
  private static func wraps(_ call: LibraryCall) throws -> Bool { try call.labelled("wrappingComponents") ?? false }
  private static func amount(_ call: LibraryCall) throws -> Int {
    try DateComponentsTables.checked(call[1], of: call[0])
  }
}

extension Calendar: ZonedValue {}

extension Calendar.Component: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "era": .era, "year": .year, "month": .month, "day": .day, "hour": .hour, "minute": .minute, "second": .second,
      "nanosecond": .nanosecond, "weekday": .weekday, "weekdayOrdinal": .weekdayOrdinal, "quarter": .quarter,
      "weekOfMonth": .weekOfMonth, "weekOfYear": .weekOfYear, "yearForWeekOfYear": .yearForWeekOfYear,
    ]
  }
}

extension Calendar.Identifier: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "gregorian": .gregorian, "iso8601": .iso8601, "buddhist": .buddhist, "japanese": .japanese, "hebrew": .hebrew,
      "persian": .persian, "islamicUmmAlQura": .islamicUmmAlQura,
    ]
  }
}

extension Calendar.MatchingPolicy: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "nextTime": .nextTime, "strict": .strict,
      "nextTimePreservingSmallerComponents": .nextTimePreservingSmallerComponents,
      "previousTimePreservingSmallerComponents": .previousTimePreservingSmallerComponents,
    ]
  }
}

extension Calendar.SearchDirection: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["forward": .forward, "backward": .backward] }
}
