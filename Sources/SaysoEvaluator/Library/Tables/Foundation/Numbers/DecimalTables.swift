import Foundation

/// `Decimal`, `NSNumber` and `NSDecimalNumber`.
enum DecimalTables {
  static let all: [LibraryTable] = [
    decimals, operators, functions, numbers, decimalNumbers, handlers, conversions, wholeConversions,
  ]

  private typealias Operation = @Sendable (Decimal, Decimal) -> Decimal

  /// A `Decimal` has 38 digits, and exponents up to 127.
  private static let exponents = -100...100

  private static let decimals = LibraryTable(
    "Decimal", of: Decimal.self, conformsTo: ["SignedNumeric", "Comparable", "Hashable", "Codable"]
  ) { table in
    table.literal(Decimal.from)
    table.constants(["zero": 0, "nan": .nan, "pi": .pi])
    table.function("()") { _ in Decimal() }
    for label in ["_", "integerLiteral", "floatLiteral"] {
      table.function("(\(label):)") { call in try call[0] as Decimal }
    }
    table.function("(string:locale?:)") { call -> Decimal? in
      try Decimal(string: call[0], locale: call.optional("locale"))
    }
    table.function("(_:format:)") { call -> Decimal in try (call[1] as NumberStyle).decimal(in: call[0], call) }
    table.function("(sign:exponent:significand:)") { call -> Decimal in
      let sign: Value = try call[0]
      guard let name = sign.constantName else { throw LibraryMiss.otherOverload }
      return try Decimal(sign: name == "minus" ? .minus : .plus, exponent: exponent(call[1]), significand: call[2])
    }
    table.property("description") { $0.description }
    table.property("magnitude") { $0.magnitude }
    table.property("exponent") { Int($0.exponent) }
    table.property("significand") { $0.significand }
    table.property("sign") { Value.symbol($0.sign == .minus ? "minus" : "plus") }
    table.property("isZero") { $0.isZero }
    table.property("isNaN") { $0.isNaN }
    table.property("isFinite") { $0.isFinite }
    table.property("isSignMinus") { $0.isSignMinus }
    table.change("negate()") { number, _ in number.negate() }
  }

  private static let operators = LibraryTable("Decimal", of: Decimal.self) { table in
    let operations: KeyValuePairs<String, Operation> = [
      "+": { $0 + $1 }, "-": { $0 - $1 }, "*": { $0 * $1 }, "/": { $0 / $1 },
    ]
    for (symbol, operation) in operations {
      table.function(symbol + "(_:_:)") { call in try operation(call[0], call[1]) }
    }
    table.function("-(_:)") { call in try -(call[0] as Decimal) }
  }

  private static let functions = LibraryTable(Library.freeFunctions, of: Value.self) { table in
    table.function("pow(_:_:)") { call -> Decimal in
      let base: Value = try call[0]
      guard base.native?.value is Decimal || call.expected?.name == "Decimal" else { throw LibraryMiss.otherOverload }
      let power = try exponent(call[1])
      try ensure(power >= 0, else: "versions of Foundation differ on a negative power")
      return pow(try call[0] as Decimal, power)
    }
    table.function("NSDecimalRound(_:_:_:_:)") { call -> Value in
      guard case .reference(let result) = call.arguments[0].value, case .reference(let source) = call.arguments[1].value
      else { throw LibraryMiss.otherOverload }
      let number: Decimal = try call.bridged(Argument(nil, source.get()))
      try result.set(DecimalRounding(mode: call[3], scale: exponent(call[2])).applied(to: number).asValue)
      return .void
    }
  }

  private static let numbers = LibraryTable("NSNumber", of: NumberObject.self, conformsTo: ["Hashable"]) { table in
    table.literal(NumberObject.from)
    for label in ["value", "integerLiteral", "booleanLiteral"] {
      table.function("(\(label):)") { call in try call[0] as NumberObject }
    }
    table.function("(floatLiteral:)") { call in NumberObject(NSNumber(value: try call[0] as Double)) }
    table.property("intValue") { Int(try whole($0)) }
    table.property("int64Value") { try whole($0) }
    table.property("int32Value") { Int32(truncatingIfNeeded: try whole($0)) }
    table.property("doubleValue") { $0.real.doubleValue }
    table.property("floatValue") { $0.real.floatValue }
    table.property("boolValue") { $0.real.boolValue }
    table.property("decimalValue") { number -> Decimal in
      try ensure(
        number.real is NSDecimalNumber || Decimal.from(.double(number.asDouble)) != nil,
        else: "the number does not fit a Decimal")
      return number.real.decimalValue
    }
    table.property("stringValue") { $0.description }
    table.property("description") { $0.description }
    table.method("compare(_:)") { number, call in number.real.compare(try (call[0] as NumberObject).real) }
  }

  private static let decimalNumbers = LibraryTable("NSDecimalNumber", of: NumberObject.self, conformsTo: ["NSNumber"]) {
    table in
    table.literal { Decimal.from($0).map(NumberObject.init(decimal:)) }
    for label in ["decimal", "value", "integerLiteral", "floatLiteral"] {
      table.function("(\(label):)") { call in NumberObject(decimal: try call[0]) }
    }
    table.function("(string:)") { call in NumberObject(decimal: try Decimal(string: call[0]) ?? .nan) }
    table.function("zero") { _ in NumberObject(decimal: 0) }
    table.function("one") { _ in NumberObject(decimal: 1) }
    table.function("notANumber") { _ in NumberObject(decimal: .nan) }
    let operations: KeyValuePairs<String, Operation> = [
      "adding(_:)": { $0 + $1 }, "subtracting(_:)": { $0 - $1 }, "multiplying(by:)": { $0 * $1 },
      "dividing(by:)": { $0 / $1 },
    ]
    for (signature, operation) in operations {
      table.method(signature) { number, call in
        try object(
          operation(
            number.real.decimalValue, call.bridged(Argument(nil, call.value(at: 0, as: call.receiver.value.staticType)))
          ))
      }
    }
    table.method("multiplying(byPowerOf10:)") { number, call in
      try object(number.real.decimalValue * Decimal(sign: .plus, exponent: exponent(call.integer(0)), significand: 1))
    }
    table.method("rounding(accordingToBehavior:)") { number, call in
      try object((call[0] as DecimalRounding).applied(to: number.real.decimalValue))
    }
  }

  private static let handlers = LibraryTable("NSDecimalNumberHandler", of: DecimalRounding.self) { table in
    table.function("(roundingMode:scale:raiseOnExactness:raiseOnOverflow:raiseOnUnderflow:raiseOnDivideByZero:)") {
      call in
      try DecimalRounding(mode: call[0], scale: exponent(call.integer(1)))
    }
  }

  private static let conversions = LibraryTable("BinaryFloatingPoint", of: Value.self) { table in
    table.function("(truncating:)") { call -> Value in
      let number: NumberObject = try call[0]
      return call.receiver.value.namedType?.name == "Float" ? number.real.floatValue.asValue : number.asDouble.asValue
    }
  }

  private static let wholeConversions = LibraryTable("Int", of: Value.self) { table in
    table.function("(truncating:)") { call in Int(try whole(call[0])) }
  }

  private static func object(_ result: Decimal) throws -> NumberObject {
    try ensure(!result.isNaN, else: "the arithmetic may raise an exception")
    return NumberObject(decimal: result)
  }

  private static func whole(_ number: NumberObject) throws -> Int64 {
    try ensure(abs(number.asDouble) < 9e18, else: "the number does not fit an integer")
    return number.real.int64Value
  }

  private static func exponent(_ power: Int) throws -> Int {
    try ensure(exponents.contains(power), else: "the exponent is out of range")
    return power
  }
}

/// How to round a `Decimal`.
struct DecimalRounding: NativeValue {
  static var typeName: String { "NSDecimalNumberHandler" }
  let mode: Decimal.RoundingMode
  let scale: Int

  func applied(to number: Decimal) -> Decimal {
    var source = number
    var result = Decimal()
    NSDecimalRound(&result, &source, scale, mode)
    return result
  }
}

extension Decimal: NativeValue, NativeNumber {
  static var typeName: String { "Decimal" }
  var asDouble: Double { NSDecimalNumber(decimal: self).doubleValue }

  /// Also from an `NSDecimalNumber`, and from a number that can only be a literal here.
  static func from(_ value: Value) -> Decimal? {
    if let decimal = value.native?.value as? Decimal { return decimal }
    if let object = value.native?.value as? NumberObject { return (object.real as? NSDecimalNumber)?.decimalValue }
    if let whole = AnyInteger.from(value) { return Decimal(whole.value) }
    return Double.from(value).flatMap { $0 == 0 || (1e-100...1e100).contains(abs($0)) ? Decimal($0) : nil }
  }
}

extension Decimal.RoundingMode: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["plain": .plain, "down": .down, "up": .up, "bankers": .bankers] }
}
