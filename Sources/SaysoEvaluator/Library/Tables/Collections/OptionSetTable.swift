/// The project's option sets, which are the bits of their `rawValue`.
enum OptionSetTable {
  static let table = LibraryTable("OptionSet", of: Options.self) { table in
    table.function("(_?:)") { call -> Options in
      try united(call.arguments.first.map { try call.items(of: $0.value) } ?? [], in: call)
    }
    table.function("(arrayLiteral...:)") { call in try united(call.arguments.map(\.value), in: call) }
    table.property("isEmpty") { $0.bits == 0 }
    table.method("contains(_:)") { options, call -> Bool in try options.bits(ofArgumentOf: call) & ~options.bits == 0 }
    addEditing(to: &table)
    for operation in SetOperation.allCases {
      table.method(operation.signature) { options, call in try result(of: operation, on: options, in: call) }
      table.change(operation.signatureInPlace) { options, call in
        options = try result(of: operation, on: options, in: call)
      }
    }
    for relation in SetRelation.allCases {
      table.method(relation.signature) { options, call -> Bool in
        let other = try options.bits(ofArgumentOf: call)
        return relation.holds { $0.bits(of: options.bits, and: other) == 0 }
      }
    }
  }

  private static func addEditing(to table: inout TableBuilder<Options>) {
    table.mutating("insert(_:)") { options, call -> Value in
      let added = try options.bits(ofArgumentOf: call)
      let isNew = added & ~options.bits != 0
      options = try options.with(options.bits | added, in: call)
      return SetTable.insertion(of: try options.with(added, in: call).asValue, isNew: isNew)
    }
    table.mutating("update(with:)") { options, call in try shared(by: &options, before: .union, in: call) }
    table.mutating("remove(_:)") { options, call in try shared(by: &options, before: .subtracting, in: call) }
  }

  /// What the options and the argument had in common, if anything.
  private static func shared(by options: inout Options, before operation: SetOperation, in call: LibraryCall) throws
    -> Options?
  {
    let shared = try result(of: .intersection, on: options, in: call)
    options = try result(of: operation, on: options, in: call)
    return shared.bits == 0 ? nil : shared
  }

  private static func result(of operation: SetOperation, on options: Options, in call: LibraryCall) throws -> Options {
    let other = try options.bits(ofArgumentOf: call)
    return try options.with(operation.parts.reduce(0) { $0 | $1.bits(of: options.bits, and: other) }, in: call)
  }

  private static func united(_ members: [Value], in call: LibraryCall) throws -> Options {
    guard let type = call.namedType, type.info != nil else { throw LibraryMiss.otherOverload }
    var zero = Argument("rawValue", .int(0))
    zero.isLiteral = true
    let empty: Options = try call.bridged(Argument(nil, call.interpreter.construct(type, with: [zero], at: call.site)))
    return try empty.with(members.reduce(0) { try $0 | empty.bits(of: Argument(nil, $1), in: call) }, in: call)
  }
}

/// A value of one of the project's option sets.
struct Options: Bridged {
  let asValue: Value
  private let type: ValueType
  private let raw: any LibraryInteger

  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> Options? { nil }

  static func from(_ operand: Operand, in call: LibraryCall) throws -> Options? {
    guard let type = operand.value.object?.valueType else { return nil }
    let raw = try call.interpreter.member("rawValue", of: operand.value, at: call.site)
    guard let whole = raw.wholeNumber else { throw LibraryCall.miss(for: raw) }
    return Options(asValue: operand.value, type: type, raw: whole)
  }

  var asOperand: Operand { Operand(asValue, type: type) }
  var bits: UInt64 { UInt64(truncatingIfNeeded: raw) }

  func with(_ bits: UInt64, in call: LibraryCall) throws -> Options {
    let raw = Swift.type(of: raw).init(truncatingIfNeeded: bits)
    let value = try call.interpreter.construct(type, with: [Argument("rawValue", raw.asOperand)], at: call.site)
    return Options(asValue: value, type: type, raw: raw)
  }

  func bits(ofArgumentOf call: LibraryCall) throws -> UInt64 { try bits(of: call.arguments[0], in: call) }

  func bits(of argument: Argument, in call: LibraryCall) throws -> UInt64 {
    let other: Options = try call.bridged(Argument(nil, call.interpreter.coercer.coerce(argument, to: type)))
    return other.bits
  }
}
