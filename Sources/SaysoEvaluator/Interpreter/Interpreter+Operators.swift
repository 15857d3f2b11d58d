import SaysoKit

extension Interpreter {
  func apply(_ symbol: String, _ operand: Value, at site: Span) throws -> Value {
    let operand = settled(operand)
    switch (symbol, operand) {
    case ("!", .bool(let flag)): return .bool(!flag)
    case ("-", .int(let number)): return .int(0 &- number)
    case ("-", .double(let number)): return .double(-number)
    case ("...", _), ("..<", _):
      return .term(Term(.operation, symbol, arguments: [Argument(nil, .null), Argument(nil, operand)], site: site))
    default:
      let term = Term(
        .operation, symbol, arguments: [Argument(nil, operand)], type: operand.staticType?.required, site: site)
      return derived(term, presuming: try operand.term?.presumed.map { try apply(symbol, $0, at: site) })
    }
  }

  package func apply(_ symbol: String, _ first: Value, _ second: Value, at site: Span) throws -> Value {
    var (left, right) = (settled(first), settled(second))
    if symbol == "!=" || symbol == "!==" { return try apply("!", apply("==", left, right, at: site), at: site) }
    if symbol == "===" { return try apply("==", left, right, at: site) }
    if symbol == "==" {
      if left.term?.isUnknown != true, right.term?.isUnknown == true || left.isNull { swap(&left, &right) }
      if case .bool(let flag) = right, left.term != nil { return flag ? left : try apply("!", left, at: site) }
      if right.isNull, let term = left.term { return mayBeNil(term) ? isNil(term) : .bool(false) }
      if left.object != nil { right = try coerce(right, to: left.staticType) }
      if case .enumCase(let known) = right, known.payload.isEmpty, left.term != nil {
        right = .symbol(known.member.name)
      }
    }
    if let term = left.term, term.name == "count", let base = term.base, right.term == nil,
      let isEmpty = ["== 0": true, "> 0": false, ">= 1": false, "< 1": true, "<= 0": true][
        "\(symbol) \(right.description)"]
    {
      let test = try member("isEmpty", of: base, at: site)
      return isEmpty ? test : try apply("!", test, at: site)
    }
    let term = Term(.operation, symbol, arguments: [Argument(nil, left), Argument(nil, right)], site: site)
    if symbol == "+",
      left.text != nil && right.staticType?.name != "Text" || right.text != nil && left.staticType?.name != "Text"
    {
      return try checked(.spoken(spoken(left) + spoken(right)))
    }
    if left.term?.presumed != nil || right.term?.presumed != nil {
      return derived(term, presuming: try known(symbol, left.initial, right.initial, at: site))
    }
    if let result = try known(symbol, left, right, at: site) { return try checked(result) }
    if symbol == "+", left.array != nil || right.array != nil {
      // The known part of a list is still heard, with a stand-in for the rest.
      return .array(
        try [left, right].flatMap { try $0.array ?? ($0.isUnknown ? elements(of: $0, at: site).items : [$0]) })
    }
    if ["+", "-", "*", "/", "%"].contains(symbol) {
      term.type = left.staticType?.required ?? right.staticType?.required
    }
    return try framework?.value(of: term) ?? settled(.term(term))
  }

  private func known(_ symbol: String, _ left: Value, _ right: Value, at site: Span) throws -> Value? {
    switch (symbol, left, right) {
    case ("==", _, _): return equals(left, right).map(Value.bool)
    case ("...", _, _), ("..<", _, _):
      return .term(Term(.operation, symbol, arguments: [Argument(nil, left), Argument(nil, right)], site: site))
    case ("~=", .term(let range), _):
      guard let (low, high) = range.bounds, let number = right.number, low.isNull || low.number != nil,
        high.isNull || high.number != nil
      else { return nil }
      let top = high.number ?? .infinity
      return .bool(number >= low.number ?? -.infinity && (range.name == "..." ? number <= top : number < top))
    case ("+", .array(let first), .array(let second)): return .array(first + second)
    case ("|", _, _) where left.number == nil && !left.isUnknown && !right.isUnknown:
      return .array((left.array ?? [left]) + (right.array ?? [right]))
    case (_, .int(let first), .int(let second)) where Self.integerOperations[symbol] != nil:
      guard let (result, overflow) = Self.integerOperations[symbol]?(first, second), !overflow else {
        if second != 0 || isLive {
          report("this arithmetic overflows or divides by zero, so its result is unknown", at: site)
        }
        return nil
      }
      return .int(result)
    default: break
    }
    if let order = order(left, right),
      let result = ["<": order < 0, ">": order > 0, "<=": order <= 0, ">=": order >= 0][symbol]
    {
      return .bool(result)
    }
    guard let first = left.number, let second = right.number else { return nil }
    return ["+": first + second, "-": first - second, "*": first * second, "/": first / second][symbol].map(
      Value.double)
  }

  private static let integerOperations: [String: @Sendable (Int, Int) -> (Int, Bool)] = [
    "+": { $0.addingReportingOverflow($1) }, "-": { $0.subtractingReportingOverflow($1) },
    "*": { $0.multipliedReportingOverflow(by: $1) }, "/": { $0.dividedReportingOverflow(by: $1) },
    "%": { $0.remainderReportingOverflow(dividingBy: $1) }, "<<": { ($0 << $1, false) }, ">>": { ($0 >> $1, false) },
    "&": { ($0 & $1, false) }, "|": { ($0 | $1, false) },
  ]

  /// Negative, zero or positive, or `nil` if the two cannot be compared.
  func order(_ left: Value, _ right: Value) -> Int? {
    if let first = left.number, let second = right.number { return first < second ? -1 : first > second ? 1 : 0 }
    guard let first = left.string, let second = right.string else { return nil }
    return first < second ? -1 : first > second ? 1 : 0
  }

  /// Whether the two are equal, or `nil` if that is unknown.
  package func equals(_ left: Value, _ right: Value, depth: Int = 0) -> Bool? {
    func all(_ first: [Value], _ second: [Value]) -> Bool? {
      guard first.count == second.count else { return false }
      guard depth < 6 else { return nil }
      let results = zip(first, second).map { equals($0, $1, depth: depth + 1) }
      return results.contains(false) ? false : results.contains(nil) ? nil : true
    }
    let (left, right) = (settled(left).initial, settled(right).initial)
    if let first = left.symbolName, let second = right.symbolName {
      guard first == second else { return false }
      guard case .enumCase(let one) = left, case .enumCase(let other) = right else { return true }
      return all(one.payload.map(\.value), other.payload.map(\.value))
    }
    if let order = order(left, right) { return order == 0 }
    switch (left, right) {
    case (.term(let first), .term(let second)):
      // Each `UUID()` is another one.
      return first.key == second.key && (first.root.name != "UUID" || first.root === second.root) ? true : nil
    case (.array(let options), .term(let one)) where one.kind == .implicit && one.arguments == nil:
      return all(options, [right])
    case (.null, .term(let term)), (.term(let term), .null): return term.kind == .implicit ? term.name == "none" : nil
    case (.term(let term), _), (_, .term(let term)): return term.name == Term.otherName ? false : nil
    case (.null, _), (_, .null): return left.isNull && right.isNull
    case (.bool(let first), .bool(let second)): return first == second
    case (.text(let first), .text(let second)):
      return first.spoken == second.spoken ? true : nil
    case (.array(let first), .array(let second)): return all(first, second)
    case (.tuple(let first), .tuple(let second)): return all(first.map(\.value), second.map(\.value))
    case (.type(let first), .type(let second)): return first === second
    case (.object(let first), .object(let second)):
      if first === second || first.isReference { return first === second }
      let names = Set(first.fields.keys).intersection(second.fields.keys).sorted()
      return first.type === second.type
        ? all(names.compactMap { first.fields[$0] }, names.compactMap { second.fields[$0] }) : false
    default: return nil
    }
  }
}
