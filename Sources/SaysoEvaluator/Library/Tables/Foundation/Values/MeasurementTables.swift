import Foundation
import SaysoKit

/// `Measurement` and its units. Linux cannot format one, so that stays unknown.
enum MeasurementTables {
  struct Quantity: NativeValue, NativeText, Comparable, CustomStringConvertible {
    static var typeName: String { "Measurement" }
    var value: Double
    let unit: MeasureUnit

    var real: Measurement<Dimension> { Measurement(value: value, unit: unit.real) }
    var words: SpokenText { SpokenText("\(value) ") + unit.symbol }
    var description: String { real.description }
    /// In the unit from which its family converts.
    var baseValue: Double { unit.real.converter.baseUnitValue(fromValue: value) }

    static func == (first: Self, second: Self) -> Bool {
      first.unit.family == second.unit.family && first.real == second.real
    }
    static func < (first: Self, second: Self) -> Bool {
      first.unit.family == second.unit.family && first.real < second.real
    }

    func converted(to other: MeasureUnit) throws -> Quantity {
      try ensure(other.family == unit.family, else: "the units measure different things")
      return Quantity(value: real.converted(to: other.real).value, unit: other)
    }
  }

  static let all: [LibraryTable] = [measurements, operators, dimensions] + MeasureUnit.families.map(units)

  private static let measurements = LibraryTable("Measurement", of: Quantity.self, conformsTo: ["Comparable"]) {
    table in
    table.function("(value:unit:)") { call in try Quantity(value: call[0], unit: call[1]) }
    table.variable("value", \.value)
    table.property("unit") { $0.unit }
    table.property("description") { $0.words }
    table.method("converted(to:)") { quantity, call in try quantity.converted(to: call[0]) }
    table.change("convert(to:)") { quantity, call in quantity = try quantity.converted(to: call[0]) }
  }

  private static let operators = LibraryTable("Measurement", of: Quantity.self) { table in
    table.function("+(_:_:)") { call in try combined(call, by: +) }
    table.function("-(_:_:)") { call in try combined(call, by: -) }
    table.function("*(_:_:)") { call -> Quantity in
      let place = Quantity.from(try call[0]) == nil ? 1 : 0
      var quantity: Quantity = try call[place]
      quantity.value *= try call[1 - place] as Double
      return quantity
    }
    table.function("/(_:_:)") { call -> Quantity in
      var quantity: Quantity = try call[0]
      quantity.value /= try call[1] as Double
      return quantity
    }
  }

  private static let dimensions = LibraryTable("Dimension", "Unit", of: MeasureUnit.self) { table in
    table.property("symbol") { $0.symbol }
  }

  private static func units(of family: (name: String, units: [String: Dimension])) -> LibraryTable {
    LibraryTable(family.name, of: MeasureUnit.self, conformsTo: ["Dimension", "Equatable"]) { table in
      for (name, unit) in family.units { table.function(name) { _ in MeasureUnit(family: family.name, real: unit) } }
    }
  }

  /// In their own unit if they have the same, and otherwise in the family's base unit.
  private static func combined(_ call: LibraryCall, by operation: (Double, Double) -> Double) throws -> Quantity {
    let first: Quantity = try call[0]
    let second: Quantity = try call[1]
    if first.unit == second.unit { return Quantity(value: operation(first.value, second.value), unit: first.unit) }
    try ensure(first.unit.family == second.unit.family, else: "the units measure different things")
    let base = MeasureUnit(family: first.unit.family, real: type(of: first.unit.real).baseUnit())
    return Quantity(value: operation(first.baseValue, second.baseValue), unit: base)
  }
}
