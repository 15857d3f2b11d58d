/// What a range tells from its ends alone.
enum RangeTable {
  static let tables: [LibraryTable] = ["Range", "ClosedRange"].map { name in
    LibraryTable(name, of: Bounds.self, conformsTo: ["RandomAccessCollection", "RangeExpression"], fill)
  }

  private static func fill(_ table: inout TableBuilder<Bounds>) {
    table.function("(_:)") { call -> Bounds in
      let other: Bounds = try call[0]
      let isClosed = call.namedType?.name == "ClosedRange"
      guard let high = Int.from(try other.high), isClosed != other.range.isClosed else {
        throw LibraryMiss.otherOverload
      }
      try call.require(!other.isEmpty(in: call))
      return Bounds(
        range: RangeValue(
          from: try other.low, to: .int(try high.addingOrTrapping(isClosed ? -1 : 1)), isClosed: isClosed))
    }
    table.property("lowerBound") { bounds in Operand(try bounds.low, type: bounds.type) }
    table.property("upperBound") { bounds in Operand(try bounds.high, type: bounds.type) }
    table.method("contains(_:)") { bounds, call -> Operand in
      let item = try call.value(at: 0, as: bounds.type)
      guard item.bounds == nil, item.function == nil else { throw LibraryMiss.otherOverload }
      return try call.apply(.matches, Operand(bounds.asValue), Operand(item))
    }
    table.method("isEmpty") { bounds, call -> Bool in try bounds.isEmpty(in: call) }
    table.property("count") { bounds -> Int in
      guard let low = Int.from(try bounds.low), let high = Int.from(try bounds.high) else {
        throw LibraryMiss.otherOverload
      }
      return try high.subtractingOrTrapping(low).addingOrTrapping(bounds.range.isClosed ? 1 : 0)
    }
    table.method("overlaps(_:)") { bounds, call -> Bool in
      let other: Bounds = try call[0]
      guard try !bounds.isEmpty(in: call), try !other.isEmpty(in: call) else { return false }
      return try !bounds.ends(before: other.low, in: call) && !other.ends(before: bounds.low, in: call)
    }
    table.method("clamped(to:)") { bounds, call -> Bounds in
      guard let limits = Bounds.from(try call.value(at: 0, as: call.receiver.type)) else {
        throw LibraryMiss.otherOverload
      }
      func clamped(_ end: Value) throws -> Value {
        try call.isLess(end, limits.low) ? limits.low : call.isLess(limits.high, end) ? limits.high : end
      }
      return Bounds(
        range: RangeValue(from: try clamped(bounds.low), to: try clamped(bounds.high), isClosed: bounds.range.isClosed))
    }
  }
}

/// The ends of a range.
struct Bounds: Bridged {
  let range: RangeValue

  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> Bounds? {
    if case .range(let range) = value.initial { Bounds(range: range) } else { nil }
  }
  var asValue: Value { .range(range) }

  var type: ValueType? { range.low?.staticType ?? range.high?.staticType }
  var low: Value { get throws { try present(range.low) } }
  var high: Value { get throws { try present(range.high) } }

  func isEmpty(in call: LibraryCall) throws -> Bool { try ends(before: low, in: call) }

  func ends(before value: Value, in call: LibraryCall) throws -> Bool {
    try range.isClosed ? call.isLess(high, value) : !call.isLess(value, high)
  }

  private func present(_ end: Value?) throws -> Value {
    guard let end else { throw LibraryMiss.otherOverload }
    return end
  }
}
