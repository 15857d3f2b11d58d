// swift-format-ignore-file
import Foundation

let us = Locale(identifier: "en_US")
let germany = Locale(identifier: "de_DE")
let utc = TimeZone(identifier: "UTC")!
let tokyo = TimeZone(identifier: "Asia/Tokyo")!
/// Saturday 9 March 2024, 16:05:30 UTC.
let fair = Date(timeIntervalSince1970: 1_710_000_330)
var almanac: Calendar {
  var calendar = Calendar(identifier: .gregorian)
  calendar.timeZone = utc
  calendar.locale = us
  return calendar
}
func line(_ parts: String...) -> String { parts.joined(separator: "; ") }
func stamp(_ date: Date?) -> String { date?.ISO8601Format() ?? "never" }
