/// Swift's operators on `Int` and `Double`.
enum Arithmetic {
  /// `nil` if the operands are no such numbers, or the operator is not one of theirs.
  static func apply(_ symbol: Operator, _ left: Value, _ right: Value) throws -> Value? {
    guard let kind = symbol.kind else { return nil }
    switch (left, right) {
    case (.int(let first), .int(let second)): return try apply(kind, first, second) ?? compare(kind, first, second)
    case (.double(let first), .double(let second)): return apply(kind, first, second)
    // An `Int` beside a `Double` can only be a literal, or the code would not compile.
    case (.int(let first), .double(let second)): return apply(kind, Double(first), second)
    case (.double(let first), .int(let second)): return apply(kind, first, Double(second))
    default: return nil
    }
  }

  private static func apply(_ kind: Operator.Kind, _ first: Int, _ second: Int) throws -> Value? {
    let result: (partialValue: Int, overflow: Bool)
    switch kind {
    case .plus: result = first.addingReportingOverflow(second)
    case .minus: result = first.subtractingReportingOverflow(second)
    case .times: result = first.multipliedReportingOverflow(by: second)
    case .divide: result = first.dividedReportingOverflow(by: second)
    case .remainder: result = first.remainderReportingOverflow(dividingBy: second)
    case .wrappingPlus: return .int(first &+ second)
    case .wrappingMinus: return .int(first &- second)
    case .wrappingTimes: return .int(first &* second)
    case .bitAnd: return .int(first & second)
    case .bitOr: return .int(first | second)
    case .bitXor: return .int(first ^ second)
    case .shiftLeft: return .int(first << second)
    case .shiftRight: return .int(first >> second)
    default: return nil
    }
    // The app would stop here, so the number that it shows is not this one.
    return result.overflow ? nil : .int(result.partialValue)
  }

  private static func apply(_ kind: Operator.Kind, _ first: Double, _ second: Double) -> Value? {
    switch kind {
    case .plus: .double(first + second)
    case .minus: .double(first - second)
    case .times: .double(first * second)
    case .divide: .double(first / second)
    default: compare(kind, first, second)
    }
  }

  private static func compare<Number: Comparable>(_ kind: Operator.Kind, _ first: Number, _ second: Number) -> Value? {
    switch kind {
    case .equal: .bool(first == second)
    case .unequal: .bool(first != second)
    case .less: .bool(first < second)
    case .atMost: .bool(first <= second)
    case .greater: .bool(first > second)
    case .atLeast: .bool(first >= second)
    default: nil
    }
  }
}
