// swift-format-ignore-file
import Foundation

func case_numbers_styles() -> String {
  line(1234.formatted(), 1234.5.formatted(), Decimal(12).formatted(), 1234.formatted(.number.grouping(.never)), 2.0.formatted(.number.decimalSeparator(strategy: .always)), 2.5.formatted(.number.scale(10).sign(strategy: .always())), 2.56.formatted(.number.rounded(rule: .down, increment: 0.5)), 1234.formatted(.number.rounded(increment: 100)), 1_500_000.formatted(.number.notation(.compactName)), Int64(7).formatted(.percent), Float(0.5).formatted(.percent), FloatingPointFormatStyle<Double>(locale: germany).format(1.5))
}
func case_numbers_precision() -> String {
  line(1.5.formatted(.number.precision(.fractionLength(2))), 1.256.formatted(.number.precision(.fractionLength(0...2))), 1.256.formatted(.number.precision(.fractionLength(..<2))), 7.formatted(.number.precision(.integerLength(3))), 1234.5.formatted(.number.precision(.significantDigits(2))), 1.5.formatted(.number.precision(.integerAndFractionLength(integer: 2, fraction: 2))), 1.5.formatted(.number.precision(.integerAndFractionLength(integerLimits: 2..., fractionLimits: ...3))))
}
func case_numbers_money() -> String {
  let price: Decimal = 19.5
  return line(price.formatted(.currency(code: "EUR").locale(germany)), (-5).formatted(.currency(code: "USD").sign(strategy: .accounting).locale(us)), 3.0.formatted(.currency(code: "GBP").presentation(.fullName).locale(us)), Decimal(0.25).formatted(.percent))
}
struct Stars: FormatStyle { func format(_ value: Int) -> String { String(repeating: "*", count: value) } }
struct Halved: FormatStyle { func format(_ value: Double) -> String { "\(value / 2)" } }
struct Coins: FormatStyle { func format(_ value: Decimal) -> String { "\(value) coins" } }
struct Tally: FormatStyle { func format(_ value: [Int]) -> String { "\(value.count) in all" } }
struct Epoch: FormatStyle { func format(_ value: Date) -> String { "\(Int(value.timeIntervalSince1970))" } }
func case_numbers_ownStyles() -> String { line(3.formatted(Stars()), 3.0.formatted(Halved()), Decimal(2).formatted(Coins()), [1, 2].formatted(Tally()), fair.formatted(Epoch())) }
func case_numbers_lists() -> String { line(["a", "b"].formatted(), ["a", "b", "c"].formatted(.list(type: .or).locale(germany)), [1, 2].formatted(.list(memberStyle: .percent, type: .and, width: .short).locale(us))) }
func case_numbers_bytes() -> String {
  let formatter = ByteCountFormatter()
  formatter.countStyle = .binary
  formatter.allowedUnits = [.useKB, .useMB]
  formatter.includesUnit = true
  formatter.isAdaptive = true
  formatter.zeroPadsFractionDigits = false
  formatter.allowsNonnumericFormatting = false
  return line(Int64(2_500_000).formatted(.byteCount(style: .file).locale(us)), ByteCountFormatStyle(style: .memory, locale: us).format(2048), formatter.string(fromByteCount: 3_145_728), ByteCountFormatter.string(fromByteCount: 1_200_000, countStyle: .file))
}
func case_numbers_durations() -> String {
  let time = Duration.seconds(3725)
  return line(time.formatted(), time.formatted(.time(pattern: .hourMinute).locale(us)), time.formatted(.time(pattern: .hourMinuteSecond)), time.formatted(.time(pattern: .minuteSecond)), time.formatted(.time(pattern: .hourMinute(padHourToLength: 2))), time.formatted(.time(pattern: .hourMinuteSecond(padHourToLength: 2, fractionalSecondsLength: 1))), time.formatted(.time(pattern: .minuteSecond(padMinuteToLength: 3))), time.formatted(.units(allowed: [.hours, .minutes], width: .wide).locale(us)))
}
func written(_ number: NSNumber, _ style: NumberFormatter.Style, _ set: (NumberFormatter) -> Void = { _ in }) -> String {
  let formatter = NumberFormatter()
  formatter.locale = us
  formatter.numberStyle = style
  set(formatter)
  return formatter.string(from: number) ?? "none"
}
func case_numbers_formatterDigits() -> String {
  line(written(42, .spellOut), written(1.25, .decimal) { $0.minimumFractionDigits = 0; $0.maximumFractionDigits = 1; $0.roundingMode = .halfUp; $0.minimumIntegerDigits = 2; $0.maximumIntegerDigits = 4 }, written(12345, .decimal) { $0.usesSignificantDigits = true; $0.minimumSignificantDigits = 1; $0.maximumSignificantDigits = 2; $0.usesGroupingSeparator = false }, written(1234567, .decimal) { $0.groupingSize = 3; $0.secondaryGroupingSize = 2; $0.alwaysShowsDecimalSeparator = true }, written(7, .percent) { $0.multiplier = 1; $0.percentSymbol = "pc" }, written(1.3, .decimal) { $0.roundingIncrement = 0.5 }, written(0, .decimal) { $0.zeroSymbol = "nil" }, NumberFormatter.localizedString(from: 3, number: .ordinal))
}
func case_numbers_formatterSymbols() -> String {
  line(written(1234.5, .currency) { $0.currencyCode = "JPY" }, written(1234.5, .currency) { $0.currencySymbol = "K"; $0.currencyGroupingSeparator = "'"; $0.currencyDecimalSeparator = ":" }, written(1234.5, .decimal) { $0.groupingSeparator = "_"; $0.decimalSeparator = ","; $0.positivePrefix = $0.plusSign; $0.positiveSuffix = "!" }, written(-2, .decimal) { $0.negativePrefix = "("; $0.negativeSuffix = ")"; $0.minusSign = "-" }, written(2, .decimal) { $0.positiveFormat = "0.00"; $0.negativeFormat = "-0.0" })
}
func case_numbers_parsing() -> String {
  let formatter = NumberFormatter()
  formatter.locale = germany
  formatter.numberStyle = .decimal
  formatter.allowsFloats = true
  formatter.isLenient = false
  formatter.generatesDecimalNumbers = false
  return "\(formatter.number(from: "1.234,5")?.doubleValue ?? 0) \(formatter.number(from: "many") == nil) \(formatter.string(for: 2.5) ?? "")"
}
func case_numbers_decimals() -> String {
  var total = Decimal()
  total += Decimal(string: "19.99")! * 3 - Decimal(integerLiteral: 1) / Decimal(floatLiteral: 8)
  var rounded = Decimal.zero
  NSDecimalRound(&rounded, &total, 2, .bankers)
  total.negate()
  return "\(total) \(rounded.description) \(-rounded) \(abs(total)) \(total.magnitude > 59) \(total.exponent) \(total.significand) \(total.isZero) \(total.sign == .minus) \(Decimal.nan.isNaN) \(Decimal.pi.isFinite) \(total.isSignMinus) \(pow(Decimal(10), 3)) \(Decimal(sign: .minus, exponent: -2, significand: 150)) \([Decimal(1), 2.5].reduce(0, +))"
}
func case_numbers_objects() -> String {
  let number = NSNumber(value: 2.5)
  return "\(number.intValue) \(number.int64Value) \(number.int32Value) \(number.doubleValue) \(number.floatValue) \(NSNumber(booleanLiteral: true).boolValue) \(number.decimalValue) \(NSNumber(integerLiteral: 3).stringValue) \(NSNumber(floatLiteral: 1.5).description) \(number.compare(3) == .orderedAscending) \(Int(truncating: number)) \(Double(truncating: number)) \((7 as NSNumber).stringValue)"
}
func case_numbers_decimalObjects() -> String {
  let cents = NSDecimalNumberHandler(roundingMode: .plain, scale: 2, raiseOnExactness: false, raiseOnOverflow: false, raiseOnUnderflow: false, raiseOnDivideByZero: false)
  let sum = NSDecimalNumber(string: "10.5").adding(.one).subtracting(.zero).multiplying(by: NSDecimalNumber(value: 2)).dividing(by: NSDecimalNumber(decimal: 3))
  return "\(sum.rounding(accordingToBehavior: cents)) \(NSDecimalNumber(integerLiteral: 5).multiplying(byPowerOf10: 2).intValue) \(NSDecimalNumber(floatLiteral: 0.5).doubleValue) \(NSDecimalNumber.notANumber.decimalValue.isNaN) \((Decimal(4) as NSDecimalNumber).intValue)"
}
func case_numbers_measurements() -> String {
  var walk = Measurement(value: 2, unit: UnitLength.kilometers) + Measurement(value: 500, unit: .meters)
  walk.convert(to: .kilometers)
  return "\(walk) \((walk * 2 - walk / 2).description) \(walk.unit.symbol) \(walk > Measurement(value: 1, unit: .miles)) \(Measurement<UnitTemperature>(value: 20, unit: .celsius).converted(to: .kelvin).value)"
}
func symbols<Kind: Dimension>(_ units: [Kind]) -> String { units.map { "\(Measurement(value: 1, unit: $0).converted(to: units[0]).value)" }.joined(separator: " ") }
func case_numbers_unitLength() -> String { symbols([.kilometers, .meters, .centimeters, .millimeters, .inches, .feet, .yards, .miles, .nauticalMiles] as [UnitLength]) }
func case_numbers_unitMass() -> String { symbols([.kilograms, .grams, .milligrams, .ounces, .pounds, .stones, .metricTons] as [UnitMass]) }
func case_numbers_unitTemperature() -> String { symbols([.kelvin, .celsius, .fahrenheit] as [UnitTemperature]) }
func case_numbers_unitDuration() -> String { symbols([.hours, .minutes, .seconds, .milliseconds] as [UnitDuration]) }
func case_numbers_unitSpeed() -> String { symbols([.metersPerSecond, .kilometersPerHour, .milesPerHour, .knots] as [UnitSpeed]) }
func case_numbers_unitVolume() -> String { symbols([.liters, .deciliters, .milliliters, .teaspoons, .tablespoons, .fluidOunces, .cups, .pints, .gallons] as [UnitVolume]) }
func case_numbers_unitEnergy() -> String { symbols([.kilojoules, .joules, .kilocalories, .calories, .kilowattHours] as [UnitEnergy]) }
func case_numbers_unitPower() -> String { symbols([.kilowatts, .watts] as [UnitPower]) }
func case_numbers_unitArea() -> String { symbols([.squareKilometers, .squareMeters, .squareFeet, .acres, .hectares] as [UnitArea]) }
func case_numbers_unitAngle() -> String { symbols([.degrees, .radians] as [UnitAngle]) }
func case_numbers_unitPressure() -> String { symbols([.hectopascals, .kilopascals, .millibars, .bars, .inchesOfMercury, .millimetersOfMercury, .poundsForcePerSquareInch] as [UnitPressure]) }
func case_numbers_unitInformationStorage() -> String { symbols([.bits, .bytes, .kilobytes, .megabytes, .gigabytes, .terabytes, .kibibytes, .mebibytes, .gibibytes] as [UnitInformationStorage]) }
func case_numbers_moreSettings() -> String {
  line(Duration.seconds(3630).formatted(.units(allowed: [.hours, .minutes], width: .narrow, zeroValueUnits: .show(length: 2), fractionalPart: .hide(rounded: .down))), Duration.seconds(90).formatted(.units(allowed: [.minutes], fractionalPart: .show(length: 1))), written(7, .none) { $0.formatWidth = 3; $0.paddingCharacter = "0" }, "\(try! Decimal("$1,200.50", format: .currency(code: "USD").locale(us))) \((try? Decimal("x", format: .number)) == nil)")
}
func case_numbers_namedStyles() -> String { line(Decimal.FormatStyle.Currency(code: "EUR", locale: us).format(3), 0.5.formatted(FloatingPointFormatStyle<Double>.Percent(locale: us))) }
