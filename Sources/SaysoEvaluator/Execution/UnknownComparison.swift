/// Puts comparisons with unknowns in one form, so that a state which settles one of them settles all that mean the same.
struct UnknownComparison {
  unowned(unsafe) let run: Interpreter
  let site: Span

  /// `left == right`, if one side is not known and the other is a constant.
  func equality(_ left: Operand, _ right: Operand) throws -> Value? {
    func isOpen(_ value: Value) -> Bool { value.unknown != nil || value.call != nil && value.symbolName == nil }
    guard isOpen(left.value) != isOpen(right.value) else { return nil }
    let subject = isOpen(left.value) ? left.value : right.value
    var constant = isOpen(left.value) ? right.value : left.value
    if constant.isNull { return run.unknowns.mayBeNil(subject) ? run.unknowns.nilTest(of: subject) : .bool(false) }
    if case .bool(let flag) = constant, subject.unknown?.presumed?.isNull != true {
      return flag ? subject : try run.operators.apply(prefix: Operator(.not), to: Operand(subject), at: site).value
    }
    if let test = try emptiness(Operator(.equal), subject, constant) { return test }
    let now = try subject.unknown?.presumed.flatMap { try run.equality.areEqual($0, constant, at: site) }
    if case .enumCase(let known) = constant, known.payload.isEmpty { constant = .symbol(known.member.name) }
    guard let unknown = subject.unknown ?? subject.call?.result, Question.isConstant(constant) else { return nil }
    return run.unknowns.derived(Question.comparing(unknown, constant), presuming: now.map(Value.bool))
  }

  /// A test of a collection's `count` that only asks whether it is empty.
  func emptiness(_ symbol: Operator, _ left: Value, _ right: Value) throws -> Value? {
    guard let count = left.unknown, count.name == "count", !count.isStorage, count.arguments == nil,
      let base = count.base,
      base.staticType.map({ [.array, .set, .dictionary, .string].contains($0.kind) }) == true,
      case .int(let bound) = right
    else { return nil }
    let asksForEmpty: Bool
    switch (symbol.kind, bound) {
    case (.equal, 0), (.less, 1), (.atMost, 0): asksForEmpty = true
    case (.greater, 0), (.atLeast, 1): asksForEmpty = false
    default: return nil
    }
    let test = try run.isEmpty(base, atFirst: false, at: site)
    return asksForEmpty ? test : try run.operators.apply(prefix: Operator(.not), to: Operand(test), at: site).value
  }
}
