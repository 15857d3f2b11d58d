/// Lengths of time.
enum DurationTable {
  /// Far more than any app means, and far less than would overflow in one more operation.
  private static let mostSeconds = 1e15

  static let table = LibraryTable(
    "Duration", of: Duration.self, conformsTo: ["Comparable", "Hashable", "AdditiveArithmetic"]
  ) { table in
    table.constants(["zero": .zero])
    table.function("seconds(_:)") { call in try made(in: call, whole: { .seconds($0) }, real: { .seconds($0) }) }
    table.function("milliseconds(_:)") { call in
      try made(in: call, whole: { .milliseconds($0) }, real: { .milliseconds($0) })
    }
    table.function("microseconds(_:)") { call in
      try made(in: call, whole: { .microseconds($0) }, real: { .microseconds($0) })
    }
    table.function("nanoseconds(_:)") { call in try made(in: call, whole: { .nanoseconds($0) }, real: nil) }
    table.property("description") { $0.description }
    table.property("components") { duration -> Value in
      let parts = duration.components
      return .tuple([
        Argument("seconds", parts.seconds.asOperand), Argument("attoseconds", parts.attoseconds.asOperand),
      ])
    }
    table.function("+(_:_:)") { call -> Duration in try limited(call[0] + call[1]) }
    table.function("-(_:_:)") { call -> Duration in try limited(call[0] - call[1]) }
    table.function("*(_:_:)") { call -> Duration in
      let duration: Duration = try call[0]
      let factor = try number(at: 1, of: call)
      try check(seconds: factor * (duration / .seconds(1)))
      return Int.from(call.closure).map { duration * $0 } ?? duration * factor
    }
    table.function("/(_:_:)") { call -> Operand in
      let duration: Duration = try call[0]
      if call.closure.number == nil { return (duration / (try call[1] as Duration)).asOperand }
      let divisor = try number(at: 1, of: call)
      try check(seconds: duration / .seconds(1) / divisor)
      return (Int.from(call.closure).map { duration / $0 } ?? duration / divisor).asOperand
    }
  }

  private static func made(in call: LibraryCall, whole: (Int) -> Duration, real: ((Double) -> Duration)?) throws
    -> Duration
  {
    let amount = try number(at: 0, of: call)
    if call.closure.wholeNumber != nil, let count = call.closure.int { return whole(count) }
    guard let real else { throw LibraryMiss.otherOverload }
    return real(amount)
  }

  private static func number(at position: Int, of call: LibraryCall) throws -> Double {
    let value: Value = try call[position]
    guard let number = value.number else { throw LibraryCall.miss(for: value) }
    try check(seconds: number)
    return number
  }

  private static func limited(_ duration: Duration) throws -> Duration {
    try check(seconds: duration / .seconds(1))
    return duration
  }

  private static func check(seconds: Double) throws {
    guard abs(seconds) < mostSeconds else { throw LibraryMiss.unmodelled("it is too long a time to work out") }
  }
}

extension Duration: NativeValue {}
