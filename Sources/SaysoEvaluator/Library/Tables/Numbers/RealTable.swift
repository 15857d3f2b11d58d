/// One floating-point type.
enum RealTable<Number: LibraryReal> {
  static func table(_ names: [String]) -> LibraryTable {
    let protocols = ["BinaryFloatingPoint", "LosslessStringConvertible", "Codable", "CVarArg"]
    return LibraryTable(names, of: Number.self, conformsTo: protocols) { table in
      table.constants([
        "zero": 0, "pi": .pi, "infinity": .infinity, "nan": .nan, "ulpOfOne": .ulpOfOne,
        "greatestFiniteMagnitude": .greatestFiniteMagnitude, "leastNonzeroMagnitude": .leastNonzeroMagnitude,
        "leastNormalMagnitude": .leastNormalMagnitude,
      ])
      table.function("random(in:)") { call in call.random("random(in:)", type: Number.valueType) }
      table.function("minimum(_:_:)") { call in Number.minimum(try call[0], try call[1]) }
      table.function("maximum(_:_:)") { call in Number.maximum(try call[0], try call[1]) }
      addInitializers(to: &table)
      addProperties(to: &table)
      addMethods(to: &table)
      // The evaluator itself does the arithmetic of `Double`.
      guard Number.self != Double.self else { return }
      table.literal(converted)
      table.function("+(_:_:)") { call -> Number in try call[0] + call[1] }
      table.function("-(_:_:)") { call -> Number in try call[0] - call[1] }
      table.function("*(_:_:)") { call -> Number in try call[0] * call[1] }
      table.function("/(_:_:)") { call -> Number in try call[0] / call[1] }
      table.function("-(_:)") { call in -(try call[0] as Number) }
    }
  }

  private static func addInitializers(to table: inout TableBuilder<Number>) {
    table.function("()") { _ in Number.zero }
    table.function("(_:)") { call -> Operand in
      let value: Value = try call[0]
      let type = call.namedType ?? Number.valueType
      if value.isUnknown || value.text?.spoken.hasHoles == true {
        return NumberConversion.ofUnknown(to: type, in: call)
      }
      if let text = value.string { return Number(text).asOperand }
      guard let number = converted(value) else { throw LibraryMiss.otherOverload }
      return Operand(number.asValue, type: type)
    }
    table.function("(exactly:)") { call -> Number? in
      let value: Value = try call[0]
      if let whole = value.wholeNumber { return Number(exactly: whole) }
      guard let real = value.realNumber else { throw LibraryCall.miss(for: value) }
      return Number(exactly: real)
    }
  }

  private static func addProperties(to table: inout TableBuilder<Number>) {
    table.property("description") { $0.description }
    table.property("magnitude") { number -> Number in abs(number) }
    table.property("isNaN") { $0.isNaN }
    table.property("isFinite") { $0.isFinite }
    table.property("isInfinite") { $0.isInfinite }
    table.property("isZero") { $0.isZero }
    table.property("isNormal") { $0.isNormal }
    table.property("nextUp") { $0.nextUp }
    table.property("nextDown") { $0.nextDown }
    table.property("ulp") { $0.ulp }
    table.property("sign") { $0.sign }
  }

  private static func addMethods(to table: inout TableBuilder<Number>) {
    table.method("rounded(_?:)") { number, call in number.rounded(try rule(in: call)) }
    table.change("round(_?:)") { number, call in number.round(try rule(in: call)) }
    table.change("negate()") { number, _ in number.negate() }
    table.method("squareRoot()") { number, _ in number.squareRoot() }
    table.method("truncatingRemainder(dividingBy:)") { number, call in
      number.truncatingRemainder(dividingBy: try call[0])
    }
    table.change("formTruncatingRemainder(dividingBy:)") { number, call in
      number.formTruncatingRemainder(dividingBy: try call[0])
    }
    table.method("remainder(dividingBy:)") { number, call in number.remainder(dividingBy: try call[0]) }
    table.method("advanced(by:)") { number, call in number.advanced(by: try call[0]) }
    table.method("distance(to:)") { number, call in number.distance(to: try call[0]) }
    table.method("isEqual(to:)") { number, call in number.isEqual(to: try call[0]) }
    table.method("isLess(than:)") { number, call in number.isLess(than: try call[0]) }
  }

  private static func rule(in call: LibraryCall) throws -> FloatingPointRoundingRule {
    call.arguments.isEmpty ? .toNearestOrAwayFromZero : try call[0]
  }

  private static func converted(_ value: Value) -> Number? {
    value.wholeNumber.map { Number($0) } ?? value.realNumber.map { Number($0) }
  }
}

extension FloatingPointSign: NativeValue {}
