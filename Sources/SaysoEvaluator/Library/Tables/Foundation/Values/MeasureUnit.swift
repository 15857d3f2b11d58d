import Foundation
import SaysoKit

/// A unit of measure. No two of Foundation's have the same name.
struct MeasureUnit: NativeValue, Equatable, CustomStringConvertible {
  static var typeName: String { "Dimension" }

  /// Each class of units with its members.
  static let families: [(name: String, units: [String: Dimension])] = [
    (
      "UnitLength",
      [
        "kilometers": .kilometers, "meters": .meters, "centimeters": .centimeters, "millimeters": .millimeters,
        "inches": .inches, "feet": .feet, "yards": .yards, "miles": .miles, "nauticalMiles": .nauticalMiles,
      ] as [String: UnitLength]
    ),
    (
      "UnitMass",
      [
        "kilograms": .kilograms, "grams": .grams, "milligrams": .milligrams, "ounces": .ounces, "pounds": .pounds,
        "stones": .stones, "metricTons": .metricTons,
      ] as [String: UnitMass]
    ),
    (
      "UnitTemperature",
      ["kelvin": .kelvin, "celsius": .celsius, "fahrenheit": .fahrenheit] as [String: UnitTemperature]
    ),
    (
      "UnitDuration",
      ["hours": .hours, "minutes": .minutes, "seconds": .seconds, "milliseconds": .milliseconds]
        as [String: UnitDuration]
    ),
    (
      "UnitSpeed",
      [
        "metersPerSecond": .metersPerSecond, "kilometersPerHour": .kilometersPerHour, "milesPerHour": .milesPerHour,
        "knots": .knots,
      ] as [String: UnitSpeed]
    ),
    (
      "UnitVolume",
      [
        "liters": .liters, "deciliters": .deciliters, "milliliters": .milliliters, "teaspoons": .teaspoons,
        "tablespoons": .tablespoons, "fluidOunces": .fluidOunces, "cups": .cups, "pints": .pints, "gallons": .gallons,
      ] as [String: UnitVolume]
    ),
    (
      "UnitEnergy",
      [
        "kilojoules": .kilojoules, "joules": .joules, "kilocalories": .kilocalories, "calories": .calories,
        "kilowattHours": .kilowattHours,
      ] as [String: UnitEnergy]
    ),
    ("UnitPower", ["kilowatts": .kilowatts, "watts": .watts] as [String: UnitPower]),
    (
      "UnitArea",
      [
        "squareKilometers": .squareKilometers, "squareMeters": .squareMeters, "squareFeet": .squareFeet,
        "acres": .acres, "hectares": .hectares,
      ] as [String: UnitArea]
    ),
    ("UnitAngle", ["degrees": .degrees, "radians": .radians] as [String: UnitAngle]),
    (
      "UnitPressure",
      [
        "hectopascals": .hectopascals, "kilopascals": .kilopascals, "millibars": .millibars, "bars": .bars,
        "inchesOfMercury": .inchesOfMercury, "millimetersOfMercury": .millimetersOfMercury,
        "poundsForcePerSquareInch": .poundsForcePerSquareInch,
      ] as [String: UnitPressure]
    ),
    (
      "UnitInformationStorage",
      [
        "bits": .bits, "bytes": .bytes, "kilobytes": .kilobytes, "megabytes": .megabytes, "gigabytes": .gigabytes,
        "terabytes": .terabytes, "kibibytes": .kibibytes, "mebibytes": .mebibytes, "gibibytes": .gibibytes,
      ] as [String: UnitInformationStorage]
    ),
  ]

  let family: String
  let real: Dimension

  var description: String { real.symbol }

  /// Linux has other symbols than iOS for a few units.
  var symbol: SpokenText {
    let differing: [Dimension] = [UnitDuration.hours, UnitDuration.minutes, UnitVolume.deciliters, UnitVolume.cups]
    return differing.contains(real) ? .hole("unit") : SpokenText(real.symbol)
  }

  var asValue: Value { .native(Native(self, type: ValueType(family))) }
  var asOperand: Operand { Operand(asValue, type: ValueType(family)) }

  static func from(_ value: Value) -> MeasureUnit? {
    if let unit = value.native?.value as? MeasureUnit { return unit }
    guard let name = value.constantName else { return nil }
    return families.lazy.compactMap { family in family.units[name].map { MeasureUnit(family: family.name, real: $0) } }
      .first
  }
}
