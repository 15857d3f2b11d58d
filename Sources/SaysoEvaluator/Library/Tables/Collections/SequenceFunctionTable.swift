import SaysoInput

/// The free functions that make sequences.
enum SequenceFunctionTable {
  static let table = LibraryTable(Library.freeFunctions, of: Value.self) { table in
    table.function("zip(_:_:)") { call in try zipped(call[0], call[1], in: call) }
    table.function("stride(from:to:by:)") { call in try strided(call, includesEnd: false) }
    table.function("stride(from:through:by:)") { call in try strided(call, includesEnd: true) }
    table.function("repeatElement(_:count:)") { call in try ArrayTable.repeated(in: call, as: nil) }
    table.function("sequence(first:next:)") { call -> DeferredSequence in
      let first: Operand = try call[0]
      let type = first.bestType?.required
      return DeferredSequence(of: type) {
        var latest: Value? = first.value
        var hasStarted = false
        return {
          if hasStarted, let value = latest {
            latest = call.unwrapped(
              try call.apply(call.closure, to: Operand(value, type: type), expecting: type?.optional).value)
          }
          hasStarted = true
          return latest
        }
      }
    }
    table.function("sequence(state:next:)") { call -> DeferredSequence in
      let start: Operand = try call[0]
      return DeferredSequence(of: nil) {
        let state = Reference(holding: start.value)
        state.isInout = true
        return { call.unwrapped(try call.apply(call.closure, to: Operand(.reference(state), type: start.type)).value) }
      }
    }
  }

  private static func zipped(_ first: ElementStream, _ second: ElementStream, in call: LibraryCall) throws -> Operand {
    first.known?.relyOnOrder(in: call)
    second.known?.relyOnOrder(in: call)
    let type = ValueType(TypeName.tuple, arguments: [first.type ?? .any, second.type ?? .any], labels: [nil, nil])
    let pairs = DeferredSequence(of: type) {
      let nextOfFirst = try first.makeIterator()
      let nextOfSecond = try second.makeIterator()
      return {
        guard let left = try nextOfFirst(), let right = try nextOfSecond() else { return nil }
        return .tuple([
          Argument(nil, Operand(left, type: first.type)), Argument(nil, Operand(right, type: second.type)),
        ])
      }
    }
    return first.known == nil && second.known == nil ? pairs.asOperand : try pairs.elements().asOperand
  }

  private static func strided(_ call: LibraryCall, includesEnd: Bool) throws -> Operand {
    let type = call.commonType(ofFirst: 2, orElse: call.expected?.element)
    let start = try call.value(at: 0, as: type).initial
    if let real = Float.from(start) { return try steps(like: real, in: call, includesEnd: includesEnd) }
    if let whole = start.wholeNumber, call.arguments[2].value.staticType?.kind != .double {
      return try steps(like: whole, in: call, includesEnd: includesEnd)
    }
    guard let real = Double.from(start) else { throw LibraryCall.miss(for: start) }
    return try steps(like: real, in: call, includesEnd: includesEnd)
  }

  private static func steps<Number: LibraryInteger>(like: Number, in call: LibraryCall, includesEnd: Bool) throws
    -> Operand
  {
    let step: Int = try call[2]
    try call.require(step != 0)
    let start: Number = try call[0]
    let end: Number = try call[1]
    // Counting in `Int` keeps a step that the narrow type cannot hold from trapping.
    guard let low = Int(exactly: start), let high = Int(exactly: end) else { throw LibraryMiss.otherOverload }
    return try listed(from: low, to: high, by: step, includesEnd: includesEnd, in: call).map { Number($0) }.asOperand
  }

  private static func steps<Number: LibraryReal>(like: Number, in call: LibraryCall, includesEnd: Bool) throws
    -> Operand
  {
    let numbers: [Number] = [try call[0], try call[1], try call[2]]
    try call.require(numbers[2] != 0 && numbers.allSatisfy { !$0.isNaN })
    return try listed(from: numbers[0], to: numbers[1], by: numbers[2], includesEnd: includesEnd, in: call).asOperand
  }

  private static func listed<Number: Strideable>(
    from start: Number, to end: Number, by step: Number.Stride, includesEnd: Bool, in call: LibraryCall
  ) throws -> [Number] {
    let all =
      includesEnd
      ? AnyIterator(stride(from: start, through: end, by: step).makeIterator())
      : AnyIterator(stride(from: start, to: end, by: step).makeIterator())
    let numbers = Array(all.prefix(Limits.libraryItems + 1))
    try call.spend(on: numbers.count)
    return numbers
  }
}
