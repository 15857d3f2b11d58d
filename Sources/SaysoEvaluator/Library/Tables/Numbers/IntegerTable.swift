/// One integer type, with its own rules of overflow.
enum IntegerTable<Number: LibraryInteger> {
  private typealias Checked = @Sendable (Number, Number) -> (partialValue: Number, overflow: Bool)

  static func table(_ name: String) -> LibraryTable {
    let protocols = ["FixedWidthInteger", Number.isSigned ? "SignedInteger" : "UnsignedInteger", "Codable", "CVarArg"]
    return LibraryTable(name, of: Number.self, conformsTo: protocols) { table in
      table.constants(["max": .max, "min": .min, "zero": 0])
      table.function("bitWidth") { _ in Number.bitWidth }
      table.function("random(in:)") { call in call.random("random(in:)", type: Number.valueType) }
      addInitializers(to: &table)
      addProperties(to: &table)
      addMethods(to: &table)
      // The evaluator itself does the arithmetic of `Int`.
      guard Number.self != Int.self else { return }
      table.literal { literal in literal.wholeNumber.flatMap { Number(exactly: $0) } }
      addOperators(to: &table)
      addShifts(to: &table)
    }
  }

  static func radix(in call: LibraryCall) throws -> Int {
    let radix: Int = try call.labelled("radix") ?? 10
    try call.require((2...36).contains(radix))
    return radix
  }

  private static func addInitializers(to table: inout TableBuilder<Number>) {
    table.function("()") { _ in Number.zero }
    table.function("(_:radix?:)") { call -> Operand in
      let value: Value = try call[0]
      if value.isUnknown || value.text?.spoken.hasHoles == true {
        return NumberConversion.ofUnknown(to: Number.valueType, in: call)
      }
      if let text = value.string { return Number(text, radix: try radix(in: call)).asOperand }
      guard value.wholeNumber != nil || value.realNumber != nil else { throw LibraryMiss.otherOverload }
      guard let number = exactly(value.realNumber.map { .double($0.rounded(.towardZero)) } ?? value) else {
        throw Interpreter.Interruption.trap
      }
      return number.asOperand
    }
    table.function("(exactly:)") { call -> Number? in
      let value: Value = try call[0]
      guard value.wholeNumber != nil || value.realNumber != nil else { throw LibraryCall.miss(for: value) }
      return exactly(value)
    }
    table.function("(clamping:)") { call in Number(clamping: try whole(at: 0, of: call)) }
    table.function("(truncatingIfNeeded:)") { call in Number(truncatingIfNeeded: try whole(at: 0, of: call)) }
    table.function("(bitPattern:)") { call in Number(truncatingIfNeeded: try whole(at: 0, of: call)) }
    table.function("(bigEndian:)") { call in Number(bigEndian: try call[0]) }
    table.function("(ascii:)") { call -> Number in
      let scalar: Unicode.Scalar = try call[0]
      try call.require(scalar.isASCII)
      return Number(scalar.value)
    }
  }

  private static func addProperties(to table: inout TableBuilder<Number>) {
    table.property("description") { $0.description }
    table.property("magnitude") { number -> Operand in
      guard let magnitude = number.magnitude as? any LibraryInteger else { throw LibraryMiss.otherOverload }
      return magnitude.asOperand
    }
    table.property("bitWidth") { $0.bitWidth }
    table.property("nonzeroBitCount") { $0.nonzeroBitCount }
    table.property("leadingZeroBitCount") { $0.leadingZeroBitCount }
    table.property("trailingZeroBitCount") { $0.trailingZeroBitCount }
    table.property("byteSwapped") { $0.byteSwapped }
    table.property("bigEndian") { $0.bigEndian }
    table.property("littleEndian") { $0.littleEndian }
  }

  private static func addMethods(to table: inout TableBuilder<Number>) {
    table.method("signum()") { number, _ in number.signum() }
    table.method("isMultiple(of:)") { number, call in number.isMultiple(of: try call[0]) }
    table.change("negate()") { number, _ in number = try Number.zero.subtractingOrTrapping(number) }
    table.method("advanced(by:)") { number, call -> Number in
      guard let start = Int(exactly: number) else { throw LibraryMiss.otherOverload }
      guard let moved = Number(exactly: try start.addingOrTrapping(call[0])) else {
        throw Interpreter.Interruption.trap
      }
      return moved
    }
    table.method("distance(to:)") { number, call -> Int in
      guard let start = Int(exactly: number), let end = Int(exactly: try call[0] as Number) else {
        throw LibraryMiss.otherOverload
      }
      return try end.subtractingOrTrapping(start)
    }
    table.method("quotientAndRemainder(dividingBy:)") { number, call -> Value in
      let divisor: Number = try call[0]
      let quotient = try Number.exact(number.dividedReportingOverflow(by: divisor))
      return .tuple([Argument("quotient", quotient.asOperand), Argument("remainder", (number % divisor).asOperand)])
    }
    addReporting("addingReportingOverflow(_:)", to: &table) { $0.addingReportingOverflow($1) }
    addReporting("subtractingReportingOverflow(_:)", to: &table) { $0.subtractingReportingOverflow($1) }
    addReporting("multipliedReportingOverflow(by:)", to: &table) { $0.multipliedReportingOverflow(by: $1) }
    addReporting("dividedReportingOverflow(by:)", to: &table) { $0.dividedReportingOverflow(by: $1) }
  }

  private static func addOperators(to table: inout TableBuilder<Number>) {
    addChecked("+", to: &table) { $0.addingReportingOverflow($1) }
    addChecked("-", to: &table) { $0.subtractingReportingOverflow($1) }
    addChecked("*", to: &table) { $0.multipliedReportingOverflow(by: $1) }
    addChecked("/", to: &table) { $0.dividedReportingOverflow(by: $1) }
    addChecked("%", to: &table) { $0.remainderReportingOverflow(dividingBy: $1) }
    table.function("&+(_:_:)") { call -> Number in try call[0] &+ call[1] }
    table.function("&-(_:_:)") { call -> Number in try call[0] &- call[1] }
    table.function("&*(_:_:)") { call -> Number in try call[0] &* call[1] }
    table.function("&(_:_:)") { call -> Number in try call[0] & call[1] }
    table.function("|(_:_:)") { call -> Number in try call[0] | call[1] }
    table.function("^(_:_:)") { call -> Number in try call[0] ^ call[1] }
    table.function("~(_:)") { call in ~(try call[0] as Number) }
    table.function("-(_:)") { call in try Number.zero.subtractingOrTrapping(call[0]) }
  }

  /// The two sides of a shift can have different types, and the left one's is the result's.
  private static func addShifts(to table: inout TableBuilder<Number>) {
    for shift in Shift.allCases {
      table.function("\(shift.rawValue)(_:_:)") { call -> Operand in
        try shift.result(of: whole(at: 0, of: call), by: whole(at: 1, of: call))
      }
    }
  }

  private static func addChecked(_ symbol: String, to table: inout TableBuilder<Number>, _ operation: @escaping Checked)
  {
    table.function("\(symbol)(_:_:)") { call in try Number.exact(operation(call[0], call[1])) }
  }

  private static func addReporting(
    _ signature: String, to table: inout TableBuilder<Number>, _ operation: @escaping Checked
  ) {
    table.method(signature) { number, call -> Value in
      let result = operation(number, try call[0])
      return .tuple([
        Argument("partialValue", result.partialValue.asOperand), Argument("overflow", result.overflow.asOperand),
      ])
    }
  }

  private static func exactly(_ value: Value) -> Number? {
    value.realNumber.map { Number(exactly: $0) } ?? value.wholeNumber.flatMap { Number(exactly: $0) }
  }

  private static func whole(at position: Int, of call: LibraryCall) throws -> any LibraryInteger {
    let value: Value = try call[position]
    guard let whole = value.wholeNumber else { throw LibraryCall.miss(for: value) }
    return whole
  }
}

private enum Shift: String, CaseIterable {
  case left = "<<"
  case right = ">>"
  case maskedLeft = "&<<"
  case maskedRight = "&>>"

  func result(of number: some LibraryInteger, by distance: some LibraryInteger) -> Operand {
    switch self {
    case .left: (number << distance).asOperand
    case .right: (number >> distance).asOperand
    case .maskedLeft: (number &<< distance).asOperand
    case .maskedRight: (number &>> distance).asOperand
    }
  }
}
