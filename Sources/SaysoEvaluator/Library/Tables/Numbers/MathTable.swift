import Foundation

/// The free functions on numbers, and the enums that rounding uses.
enum MathTable {
  static let functions = LibraryTable(Library.freeFunctions, of: Value.self) { table in
    table.function("min(_:_...:)") { call in try extreme(in: call) { try call.isLess($1, $0) } }
    table.function("max(_:_...:)") { call in try extreme(in: call) { try !call.isLess($1, $0) } }
    table.function("abs(_:)") { call -> Operand in
      let type = call.commonType(ofFirst: 1, orElse: call.expected)
      let value = try call.value(at: 0, as: type).initial
      if value.isUnknown { return call.unknownResult("abs", type: type) }
      if let whole = value.wholeNumber { return try absolute(whole) }
      return Operand(try call.interpreter.member("magnitude", of: value, at: call.site), type: type)
    }
    table.function("modf(_:)") { call -> Value in
      let parts: (Double, Double) = modf(try call[0] as Double)
      return .tuple([Argument(nil, parts.0.asOperand), Argument(nil, parts.1.asOperand)])
    }
    table.function("lround(_:)") { call -> Int in
      guard let whole = Int(exactly: (try call[0] as Double).rounded()) else { throw LibraryMiss.otherOverload }
      return whole
    }
    table.function("pow(_:_:)") { call -> Operand in
      // Whole literals by themselves are taken for a `Decimal`.
      let isDecimal = call.arguments.allSatisfy { Int.from($0.value) != nil } && call.expected?.kind != .double
      guard !isDecimal || Float.valueType?.name == call.expected?.name else { throw LibraryMiss.otherOverload }
      return try result(of: { pow($0, $1) }, or: { pow($0, $1) }, in: call)
    }
    addFunctionsOfOne(to: &table)
    table.function("fmod(_:_:)") { call in try result(of: { fmod($0, $1) }, or: { fmod($0, $1) }, in: call) }
    table.function("hypot(_:_:)") { call in try result(of: { hypot($0, $1) }, or: { hypotf($0, $1) }, in: call) }
    table.function("atan2(_:_:)") { call in try result(of: { atan2($0, $1) }, or: { atan2($0, $1) }, in: call) }
  }

  static let roundingRules = LibraryTable("FloatingPointRoundingRule", of: FloatingPointRoundingRule.self) { table in
    table.constants([
      "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
      "toNearestOrEven": .toNearestOrEven, "toNearestOrAwayFromZero": .toNearestOrAwayFromZero,
    ])
  }

  static let signs = LibraryTable("FloatingPointSign", of: FloatingPointSign.self) { table in
    table.constants(["plus": .plus, "minus": .minus])
  }

  private static func addFunctionsOfOne(to table: inout TableBuilder<Value>) {
    func add(
      _ name: String, _ double: @escaping @Sendable (Double) -> Double, _ float: @escaping @Sendable (Float) -> Float
    ) {
      table.function("\(name)(_:)") { call in try result(of: { x, _ in double(x) }, or: { x, _ in float(x) }, in: call)
      }
    }
    add("round", { $0.rounded() }, { $0.rounded() })
    add("floor", { $0.rounded(.down) }, { $0.rounded(.down) })
    add("ceil", { $0.rounded(.up) }, { $0.rounded(.up) })
    add("trunc", { $0.rounded(.towardZero) }, { $0.rounded(.towardZero) })
    add("fabs", { $0.magnitude }, { $0.magnitude })
    add("sqrt", { $0.squareRoot() }, { $0.squareRoot() })
    add("cbrt", { cbrt($0) }, { cbrtf($0) })
    add("exp", { exp($0) }, { expf($0) })
    add("exp2", { exp2($0) }, { exp2f($0) })
    add("log", { log($0) }, { logf($0) })
    add("log2", { log2($0) }, { log2f($0) })
    add("log10", { log10($0) }, { log10f($0) })
    add("sin", { sin($0) }, { sinf($0) })
    add("cos", { cos($0) }, { cosf($0) })
    add("tan", { tan($0) }, { tanf($0) })
    add("asin", { asin($0) }, { asinf($0) })
    add("acos", { acos($0) }, { acosf($0) })
    add("atan", { atan($0) }, { atanf($0) })
    add("tanh", { tanh($0) }, { tanhf($0) })
  }

  /// Of the first and the last argument, in the precision that they have.
  private static func result(
    of double: (Double, Double) -> Double, or float: (Float, Float) -> Float, in call: LibraryCall
  ) throws -> Operand {
    let last = call.arguments.count - 1
    let type = call.commonType(ofFirst: last + 1, orElse: call.expected)
    if type?.name == Float.typeName { return float(try call[0], try call[last]).asOperand }
    return Operand(.double(double(try call[0], try call[last])), type: type?.kind == .double ? type : .double)
  }

  private static func absolute<Number: LibraryInteger>(_ number: Number) throws -> Operand {
    (number < 0 ? try Number.zero.subtractingOrTrapping(number) : number).asOperand
  }

  private static func extreme(in call: LibraryCall, prefersLater: (Value, Value) throws -> Bool) throws -> Operand {
    var type = call.commonType(ofFirst: call.arguments.count, orElse: call.expected)
    var values = try call.arguments.indices.map { try call.value(at: $0, as: type).initial }
    // Passed to `map`, the function can be given one pair.
    if values.count == 1, let pair = Pairs.entry(values[0]) {
      values = [pair.key, pair.value]
      type = pair.key.staticType
    }
    return Operand(try values.dropFirst().reduce(values[0]) { try prefersLater($0, $1) ? $1 : $0 }, type: type)
  }
}
