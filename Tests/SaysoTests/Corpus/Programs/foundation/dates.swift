// swift-format-ignore-file
import Foundation

func case_dates_arithmetic() -> String {
  var date = Date(timeInterval: 60, since: Date(timeIntervalSinceReferenceDate: 0))
  date.addTimeInterval(30)
  date += 10
  return "\(date.timeIntervalSinceReferenceDate) \((date - 1).timeIntervalSince1970) \(date.advanced(by: 5).timeIntervalSince(date)) \(date.distance(to: date.addingTimeInterval(2))) \(date.compare(.distantFuture) == .orderedAscending) \(max(date, .distantPast).description)"
}
func case_dates_intervals() -> String {
  let day = DateInterval(start: fair, duration: 86400), hour = DateInterval(start: fair - 1800, end: fair + 1800)
  return line(stamp(day.start), stamp(day.end), "\(day.contains(fair + 5)) \(day.intersects(hour)) \(day.intersection(with: hour)!.duration)")
}
func case_dates_weekSettings() -> String {
  var calendar = almanac
  calendar.firstWeekday = 2
  calendar.minimumDaysInFirstWeek = 4
  return "\(calendar.identifier == .gregorian) \(calendar.component(.weekOfYear, from: fair)) \(stamp(calendar.dateInterval(of: .weekOfYear, for: fair)?.start))"
}
func case_dates_names() -> String {
  let c = almanac, f = DateFormatter()
  f.locale = germany
  return line(c.monthSymbols[2], c.shortMonthSymbols[2], c.veryShortMonthSymbols[2], c.standaloneMonthSymbols[2], c.shortStandaloneMonthSymbols[2], c.weekdaySymbols[1], c.shortWeekdaySymbols[1], c.veryShortWeekdaySymbols[1], c.standaloneWeekdaySymbols[1], c.shortStandaloneWeekdaySymbols[1], c.veryShortStandaloneWeekdaySymbols[1], c.amSymbol, c.pmSymbol, f.monthSymbols[2], f.shortMonthSymbols[2], f.veryShortMonthSymbols[2], f.standaloneMonthSymbols[2], f.shortStandaloneMonthSymbols[2], f.weekdaySymbols[1], f.shortWeekdaySymbols[1], f.veryShortWeekdaySymbols[1], f.standaloneWeekdaySymbols[1], f.shortStandaloneWeekdaySymbols[1], f.veryShortStandaloneWeekdaySymbols[1])
}
func case_dates_questions() -> String {
  let c = almanac, later = fair + 40 * 86400
  return "\(c.dateComponents([.month, .day], from: fair, to: later).day!) \(c.dateComponents([.day], from: DateComponents(year: 2024, month: 2, day: 1), to: DateComponents(year: 2024, month: 3, day: 1)).day!) \(c.dateComponents(in: tokyo, from: fair).hour!) \(c.isDate(fair, inSameDayAs: later)) \(c.isDate(fair, equalTo: later, toGranularity: .year)) \(c.compare(fair, to: later, toGranularity: .month) == .orderedAscending) \(c.isDateInWeekend(fair)) \(c.date(fair, matchesComponents: DateComponents(day: 9))) \(c.range(of: .day, in: .month, for: fair)!.count) \(c.ordinality(of: .day, in: .year, for: fair)!)"
}
func case_dates_moving() -> String {
  let c = almanac
  return line(stamp(c.startOfDay(for: fair)), stamp(c.date(byAdding: .month, value: -1, to: fair)), stamp(c.date(byAdding: DateComponents(day: 1, hour: 2), to: fair)), stamp(c.date(bySetting: .day, value: 20, of: fair)), stamp(c.date(bySettingHour: 7, minute: 0, second: 0, of: fair)), stamp(c.nextDate(after: fair, matching: DateComponents(weekday: 2), matchingPolicy: .nextTime)))
}
func case_dates_components() -> String {
  let p = almanac.dateComponents([.era, .year, .month, .day, .hour, .minute, .second, .nanosecond, .weekday, .weekdayOrdinal, .quarter, .weekOfMonth, .weekOfYear, .yearForWeekOfYear], from: fair)
  var made = DateComponents(year: 2023, month: 2)
  made.day = 29
  made.calendar = almanac
  made.timeZone = utc
  made.setValue(6, for: .hour)
  return "\([p.era, p.year, p.month, p.day, p.hour, p.minute, p.second, p.nanosecond, p.weekday, p.weekdayOrdinal, p.quarter, p.weekOfMonth, p.weekOfYear, p.yearForWeekOfYear, made.value(for: .hour)].map { $0 ?? -1 }) \(made.isValidDate) \(made.isValidDate(in: almanac)) \(stamp(made.date))"
}
func case_dates_zones() -> String {
  let paris = TimeZone(identifier: "Europe/Paris")!
  return "\(TimeZone.gmt.identifier) \(tokyo.secondsFromGMT()) \(paris.secondsFromGMT(for: fair)) \(paris.isDaylightSavingTime(for: fair)) \(TimeZone(secondsFromGMT: 3600)!.abbreviation(for: fair)!) \(TimeZone(abbreviation: "JST")!.localizedName(for: .standard, locale: us)!) \(TimeZone(identifier: "Mars") == nil)"
}
func case_dates_localDayIsTheSameEverywhere() -> String {
  let start = Calendar.current.date(from: DateComponents(year: 2024, month: 3, day: 5, hour: 9))!
  let end = Calendar.autoupdatingCurrent.date(byAdding: .day, value: 30, to: start)!
  let formatter = DateFormatter()
  formatter.locale = us
  formatter.timeZone = .current
  formatter.dateFormat = "EEEE d MMMM HH:mm"
  return "\(formatter.string(from: end)) \(start < end) \(formatter.date(from: "soon") == nil)"
}
func case_dates_formatter() -> String {
  let formatter = DateFormatter()
  formatter.locale = us
  formatter.calendar = almanac
  formatter.timeZone = tokyo
  formatter.isLenient = false
  formatter.dateStyle = .long
  formatter.timeStyle = .short
  formatter.amSymbol = "am"
  formatter.pmSymbol = "pm"
  let styled = formatter.string(from: fair)
  formatter.setLocalizedDateFormatFromTemplate("MMMd")
  let templated = formatter.string(from: fair)
  formatter.dateFormat = "yyyy-MM-dd"
  return line(styled, templated, stamp(formatter.date(from: "2024-02-29")), stamp(formatter.date(from: "2023-02-30")), DateFormatter.dateFormat(fromTemplate: "yMd", options: 0, locale: germany)!)
}
func case_dates_isoFormatter() -> String {
  let formatter = ISO8601DateFormatter()
  let plain = line(formatter.string(from: fair), stamp(formatter.date(from: "2024-01-02T03:04:05+01:00")), stamp(formatter.date(from: "2024-01-02T03:04:05.5Z")))
  formatter.formatOptions = [.withFullDate]
  formatter.timeZone = tokyo
  return line(plain, formatter.string(from: fair))
}
func case_dates_styles() -> String {
  var style = Date.FormatStyle(locale: us, calendar: almanac, timeZone: utc)
  let long = style.era().year().month(.wide).day(.twoDigits).weekday(.wide)
  style.timeZone = tokyo
  style.locale = germany
  style.calendar = almanac
  return line(fair.formatted(long), style.hour(.twoDigits(amPM: .omitted)).minute().second().timeZone().format(fair), fair.formatted(style.quarter().locale(us)), fair.formatted(style.week()), fair.formatted(Date.FormatStyle(date: .abbreviated, time: .shortened, locale: us, timeZone: utc)), fair.formatted(.dateTime.year()))
}
func case_dates_isoStyles() -> String {
  line(fair.formatted(.iso8601), fair.formatted(.iso8601.year().month().day().dateSeparator(.omitted)), Date.ISO8601FormatStyle(timeZone: tokyo).time(includingFractionalSeconds: true).format(fair), stamp(try? Date("2024-01-02T03:04:05Z", strategy: .iso8601)), stamp(try? Date.ISO8601FormatStyle().parse("soon")))
}
func case_dates_locales() -> String {
  let swiss = Locale(identifier: "fr_CH")
  return line(swiss.identifier, swiss.language.languageCode!.identifier, swiss.region!.identifier, swiss.currency!.identifier, swiss.languageCode!, swiss.regionCode!, swiss.currencyCode!, germany.currencySymbol!, germany.decimalSeparator!, germany.groupingSeparator!, germany.quotationBeginDelimiter!, germany.quotationEndDelimiter!, "\([Locale.MeasurementSystem.metric, .us, .uk].map { $0 == us.measurementSystem }) \(us.usesMetricSystem) \(swiss.language.region == Locale.Region("CH")) \(swiss.currency == Locale.Currency("EUR")) \(us.language.languageCode == Locale.LanguageCode("en")) \(Locale.Language(identifier: "ar").characterDirection == .rightToLeft)", us.language.minimalIdentifier)
}
func case_dates_localeNames() -> String { line(us.localizedString(forIdentifier: "fr_CH")!, germany.localizedString(forLanguageCode: "fr")!, us.localizedString(forRegionCode: "NZ")!, us.localizedString(forScriptCode: "Cyrl")!, us.localizedString(forCurrencyCode: "IDR")!) }
func case_dates_spans() -> String {
  let span = fair..<fair + 3 * 86400, style = Date.IntervalFormatStyle(calendar: almanac, timeZone: utc).locale(us)
  return line(span.formatted(style.month(.wide).day()), style.year().format(span), "\(almanac.maximumRange(of: .day)!.count) \(TimeZone(identifier: "Australia/Sydney")!.daylightSavingTimeOffset(for: fair))", stamp(almanac.nextWeekend(startingAfter: fair)?.start))
}
func case_dates_languages() -> String { line(us.identifier(.bcp47), us.language.maximalIdentifier, "\(Locale.Language(identifier: "zh-Hant").script == Locale.Script("Hant"))", Locale.Script("Latn").identifier) }
func case_dates_strides() -> String { "\(stride(from: fair, to: fair + 120, by: 60).map(stamp)) \(Array(stride(from: fair, through: fair + 120, by: 60)).count)" }
extension TimeInterval { static let quarterHour: TimeInterval = 900 }
func case_dates_ownIntervals() -> String { stamp(fair.addingTimeInterval(2 * .quarterHour)) }
