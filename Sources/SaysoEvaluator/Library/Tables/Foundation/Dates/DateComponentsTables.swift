import Foundation

/// `DateComponents` and `TimeZone`.
enum DateComponentsTables {
  static let all: [LibraryTable] = [components, zones].map(\.inEveryTimeZone)

  private static let initializer = """
    (calendar?:timeZone?:era?:year?:month?:day?:hour?:minute?:second?:nanosecond?:weekday?:weekdayOrdinal?:quarter?:\
    weekOfMonth?:weekOfYear?:yearForWeekOfYear?:)
    """

  private static let components = LibraryTable("DateComponents", of: DateComponents.self, conformsTo: ["Hashable"]) {
    table in
    table.function(initializer) { call -> DateComponents in
      var parts = try DateComponents(calendar: call.optional("calendar"), timeZone: call.optional("timeZone"))
      for (name, unit) in Calendar.Component.named {
        if let amount: Int = try call.optional(name) { parts.setValue(try checked(amount, of: unit), for: unit) }
      }
      return parts
    }
    for (name, unit) in Calendar.Component.named {
      table.settable(name) { parts, _ in
        parts.value(for: unit)
      } set: { parts, call in
        parts.setValue(try (call.assigned() as Int?).map { try checked($0, of: unit) }, for: unit)
      }
    }
    table.variable("calendar", \.calendar)
    table.variable("timeZone", \.timeZone)
    table.property("date") { $0.date }
    table.property("isValidDate") { $0.isValidDate }
    table.method("isValidDate(in:)") { parts, call in parts.isValidDate(in: try call[0]) }
    table.method("value(for:)") { parts, call in parts.value(for: try call[0]) }
    table.change("setValue(_:for:)") { parts, call in
      try parts.setValue((call[0] as Int?).map { try checked($0, of: call[1]) }, for: call[1])
    }
  }

  private static let zones = LibraryTable("TimeZone", "NSTimeZone", of: TimeZone.self, conformsTo: ["Hashable"]) {
    table in
    for name in ["current", "autoupdatingCurrent"] { table.function(name) { _ in try DeviceTimeZone.current } }
    table.function("gmt") { _ in TimeZone.gmt }
    table.function("(identifier:)") { call in TimeZone(identifier: try call[0]) }
    table.function("(abbreviation:)") { call in TimeZone(abbreviation: try call[0]) }
    table.function("(secondsFromGMT:)") { call in TimeZone(secondsFromGMT: try checked(call[0], of: .second)) }
    table.property("identifier") { $0.identifier }
    table.method("secondsFromGMT(for?:)") { zone, call in zone.secondsFromGMT(for: try date(in: zone, call)) }
    table.method("abbreviation(for?:)") { zone, call in zone.abbreviation(for: try date(in: zone, call)) }
    table.method("isDaylightSavingTime(for?:)") { zone, call in zone.isDaylightSavingTime(for: try date(in: zone, call))
    }
    table.method("daylightSavingTimeOffset(for?:)") { zone, call in
      zone.daylightSavingTimeOffset(for: try date(in: zone, call))
    }
    table.method("localizedName(for:locale:)") { zone, call in try zone.localizedName(for: call[0], locale: call[1]) }
  }

  /// The amount, if a calendar can add it without overflowing or taking long.
  static func checked(_ amount: Int, of unit: Calendar.Component) throws -> Int {
    let largest = [.nanosecond, .second].contains(unit) ? Int(Int32.max) : unit == .minute ? 10_000_000 : 100_000
    try ensure(amount.magnitude <= largest, else: "the amount of time is too large to work out")
    return amount
  }

  /// The call's date. Leaving it out means now, which does not matter in a zone whose offset no longer changes.
  private static func date(in zone: TimeZone, _ call: LibraryCall) throws -> Date {
    if let date: Date = try call.labelled("for") { return date }
    let startOf2025 = Date(timeIntervalSince1970: 1_735_689_600)
    guard zone.nextDaylightSavingTimeTransition(after: startOf2025) == nil else { throw LibraryMiss.unknown }
    return startOf2025
  }
}

extension DateComponents: ZonedValue {}
extension TimeZone: ZonedValue {}

extension NSTimeZone.NameStyle: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "standard": .standard, "shortStandard": .shortStandard, "daylightSaving": .daylightSaving, "generic": .generic,
      "shortGeneric": .shortGeneric,
    ]
  }
}
