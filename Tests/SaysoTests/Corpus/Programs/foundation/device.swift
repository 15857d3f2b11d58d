// swift-format-ignore-file
import Foundation

// What swiftc cannot answer: the device is not known, or Linux lacks the call.
func case_device_clock() -> String { "\(Date()) \(Date.now) \(Date(timeIntervalSinceNow: 5)) \(Date.timeIntervalSinceReferenceDate) \(fair.timeIntervalSinceNow)" }  // maybe
func case_device_today() -> String { "\(almanac.isDateInToday(fair)) \(almanac.isDateInYesterday(fair)) \(almanac.isDateInTomorrow(fair))" }  // maybe
func case_device_localTime() -> String { fair.formatted() }  // maybe
func case_device_localMinute() -> String { "\(Calendar.current.component(.minute, from: fair))" }  // maybe
func case_device_zone() -> String { TimeZone.autoupdatingCurrent.identifier }  // maybe
func case_device_localDay() -> String {  // says: Mar 5, 2024; 3/5/24; en_US; true
  let day = Calendar.current.date(from: DateComponents(year: 2024, month: 3, day: 5))!
  return line(day.formatted(date: .abbreviated, time: .omitted), DateFormatter.localizedString(from: day, dateStyle: .short, timeStyle: .none), Locale.current.identifier, "\(Locale.autoupdatingCurrent == .current)")
}
func case_device_randomIdentifier() -> String { UUID().uuidString }  // maybe
func case_device_systemError() -> String { Quiet().localizedDescription }  // maybe
func case_device_keyOrder() -> String { String(data: try! JSONEncoder().encode(berth), encoding: .utf8) ?? "" }  // maybe
func case_device_mismatchedFormat() -> String { String(format: "%d %f %@ %s %n %99999d %7$d", 1.5, 2, 3, "a") }  // maybe
func case_device_endlessPattern() -> String { (String(repeating: "a", count: 60) + "!").replacingOccurrences(of: "(a+)+$", with: "", options: .regularExpression) }  // maybe
func case_device_hugeDate() -> String { stamp(almanac.date(byAdding: .year, value: .max, to: fair)) }  // maybe
func case_device_pluralCurrency() -> String { written(2, .currencyPlural) }  // says: 2.00 US dollars
func case_device_predicate() -> String { "\(["ab1", "ab"].map { NSPredicate(format: "SELF MATCHES %@", "[a-z]+").evaluate(with: $0) })" }  // says: [false, true]
func case_device_attributes() -> String {  // says: Sale
  var text: AttributedString = "Sale"
  text.font = .title; text.foregroundColor = .red; text.backgroundColor = .white; text.underlineStyle = .single
  text.underlineColor = .red; text.strikethroughStyle = .single; text.strikethroughColor = .red; text.kern = 1
  text.tracking = 1; text.baselineOffset = 1; text.link = nil; text.inlinePresentationIntent = .code; text.paragraphStyle = nil
  return NSAttributedString(text).string + NSMutableAttributedString(AttributedString()).string + NSAttributedString().string + NSMutableAttributedString().string
}
func case_device_attachment() -> String { NSAttributedString(attachment: NSTextAttachment()).string + NSMutableAttributedString(attachment: NSTextAttachment()).string }  // maybe
func case_device_writtenDefaults() -> String {  // says: 3 3.0 3.0 true 3 3.0; 12; ["a"] 1 x; 1 example.com true
  let store = UserDefaults.standard
  store.set(3, forKey: "laps"); store.setValue("12", forKey: "code"); store.set(["a"], forKey: "tags"); store.set(["k": "x"], forKey: "map")
  store.set(Data([1]), forKey: "blob"); store.set(URL(string: "https://example.com"), forKey: "home"); store.removeObject(forKey: "old")
  store.synchronize()
  return line("\(store.integer(forKey: "laps")) \(store.double(forKey: "laps")) \(store.float(forKey: "laps")) \(store.bool(forKey: "laps")) \(store.string(forKey: "laps")!) \(store.object(forKey: "laps") as? Double ?? 0)", "\(UserDefaults().integer(forKey: "code"))", "\(store.stringArray(forKey: "tags")!) \(store.array(forKey: "tags")!.count) \(store.dictionary(forKey: "map")!["k"] as! String)", "\(store.data(forKey: "blob")!.count) \(store.url(forKey: "home")!.host!) \(store.value(forKey: "old") == nil)")
}
func case_device_clearedDefaults() -> String {  // says: 5 false
  let store = UserDefaults(suiteName: "trial")!
  store.removePersistentDomain(forName: "trial")
  store.register(defaults: ["goal": 5])
  return "\(store.integer(forKey: "goal")) \(store.bool(forKey: "seen"))"
}
func case_text_objectFormat() -> String { NSString.localizedStringWithFormat("%d left", 4) as String }  // says: 4 left
func case_device_fractionLimits() -> String {  // says: 1.26; 1.5; $1; $1.257; 12.56%; -1.3
  line(written(1.256, .decimal) { $0.minimumFractionDigits = 2; $0.maximumFractionDigits = 2 }, written(1.499, .decimal) { $0.minimumFractionDigits = 1; $0.maximumFractionDigits = 2 }, written(1.256, .currency) { $0.maximumFractionDigits = 0 }, written(1.2567, .currency) { $0.maximumFractionDigits = 3 }, written(0.12556, .percent) { $0.minimumFractionDigits = 1; $0.maximumFractionDigits = 2 }, written(-1.21, .decimal) { $0.roundingMode = .floor; $0.minimumFractionDigits = 1; $0.maximumFractionDigits = 1 })
}
func case_device_unitSymbol() -> String { UnitDuration.hours.symbol }  // maybe
func case_device_localSpan() -> String { (fair..<fair + 9000).formatted(date: .omitted, time: .shortened) + (fair..<fair + 9000).formatted(.interval.day()) }  // maybe
func case_device_innerString() -> String {  // maybe
  let text = NSMutableAttributedString(string: "a")
  text.mutableString.setString("b")
  return text.string
}
enum Shadowing: Error { case odd; var localizedDescription: String { "Odd" } }
func case_device_descriptionThroughError() -> String { do { throw Shadowing.odd } catch { return error.localizedDescription } }  // maybe
func case_device_foreignIndex() -> String { "👍👍".replacingCharacters(in: "abcdefgh".range(of: "bc")!, with: "") }  // maybe
