import Foundation

/// A `DateFormatter` of the app's. Its zone and calendar may be the device's, so they are only put in for each use.
final class DateWriter: NativeValue {
  static var typeName: String { "DateFormatter" }

  let settings = DateFormatter()
  var timeZone: Value = .null
  var calendar: Value = .null

  init(locale: Locale) { settings.locale = locale }

  /// The formatter as it is in the time zone that is being tried.
  var real: DateFormatter {
    get throws {
      if let calendar = Calendar.from(calendar) { settings.calendar = calendar }
      // With no zone of its own, iOS's formatter takes the device's, whatever its calendar has.
      let zone = try TimeZone.from(timeZone) ?? DeviceTimeZone.current
      if settings.timeZone != zone || !hasZone { settings.timeZone = zone }
      hasZone = true
      return settings
    }
  }

  private var hasZone = false
}

/// The same for an `ISO8601DateFormatter`.
final class ISODateWriter: NativeValue {
  static var typeName: String { "ISO8601DateFormatter" }

  var options: ISO8601DateFormatter.Options = .withInternetDateTime
  var timeZone: Value = .null

  var real: ISO8601DateFormatter {
    let formatter = ISO8601DateFormatter()
    formatter.formatOptions = options
    formatter.timeZone = TimeZone.from(timeZone) ?? .gmt
    return formatter
  }
}

extension DateFormatter.Style: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["none": .none, "short": .short, "medium": .medium, "long": .long, "full": .full]
  }
}

extension ISO8601DateFormatter.Options: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    [
      "withInternetDateTime": .withInternetDateTime, "withFractionalSeconds": .withFractionalSeconds,
      "withFullDate": .withFullDate, "withFullTime": .withFullTime, "withYear": .withYear, "withMonth": .withMonth,
      "withWeekOfYear": .withWeekOfYear, "withDay": .withDay, "withTime": .withTime, "withTimeZone": .withTimeZone,
      "withSpaceBetweenDateAndTime": .withSpaceBetweenDateAndTime, "withDashSeparatorInDate": .withDashSeparatorInDate,
      "withColonSeparatorInTime": .withColonSeparatorInTime,
      "withColonSeparatorInTimeZone": .withColonSeparatorInTimeZone,
    ]
  }
}
