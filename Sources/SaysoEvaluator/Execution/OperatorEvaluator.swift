import SaysoKit

/// Applies operators to values: the project's own, Swift's, and either to unknowns.
struct OperatorEvaluator {
  unowned(unsafe) let run: Interpreter

  func apply(prefix symbol: Operator, to operand: Operand, at site: Span) throws -> Operand {
    let value = run.unknowns.settled(operand.value)
    switch (symbol.kind, value) {
    case (.not, .bool(let flag)): return Operand(.bool(!flag), type: .bool)
    case (.minus, .int(let number)) where number != .min: return Operand(.int(-number), type: operand.type)
    case (.minus, .double(let number)): return Operand(.double(-number), type: operand.type)
    case (.bitNot, .int(let number)): return Operand(.int(~number), type: operand.type)
    case (.plus, _) where value.number != nil: return operand
    case (.closedRange, _), (.openRange, _):
      return Operand(.range(RangeValue(from: nil, to: value, isClosed: symbol.kind == .closedRange)))
    default: break
    }
    if let own = try declared(symbol, [Operand(value, type: operand.type)], excluding: .postfix, at: site) {
      return own
    }
    let type = symbol.kind == .not ? .bool : operand.bestType?.required
    guard let presumed = value.unknown?.presumed else {
      return try run.library.operate(symbol, on: [operand], at: site) ?? unknown(symbol, [value], type: type, at: site)
    }
    let now = try apply(prefix: symbol, to: Operand(presumed, type: operand.type), at: site)
    return Operand(
      run.unknowns.derived(Unknown(symbol, value, type: type, site: site), presuming: now.value), type: type)
  }

  func apply(postfix symbol: Operator, to operand: Operand, at site: Span) throws -> Operand {
    if symbol.kind == .closedRange { return Operand(.range(RangeValue(from: operand.value, to: nil, isClosed: true))) }
    return try declared(symbol, [operand], excluding: .prefix, at: site)
      ?? unknown(symbol, [operand.value], type: nil, at: site)
  }

  /// The value that `left` has after `left += right` or the like.
  func assigning(_ symbol: Operator, _ left: Operand, _ right: Operand, at site: Span) throws -> Operand {
    let compound = Name(symbol.name.text + "=")
    if run.index.operators[compound] != nil {
      let storage = Reference(holding: left.value.initial)
      storage.isInout = true
      let operands = [Operand(.reference(storage), type: left.type), right]
      if try declared(Operator(compound.text), operands, ownedBy: [left, right], at: site) != nil {
        return Operand(storage.cell.value, type: left.type)
      }
    }
    return try apply(symbol, left, right, at: site)
  }

  func apply(_ symbol: Operator, _ first: Operand, _ second: Operand, at site: Span) throws -> Operand {
    let left = Operand(run.unknowns.settled(first.value), type: first.type)
    let right = Operand(run.unknowns.settled(second.value), type: second.type)
    if let result = try Arithmetic.apply(symbol, left.value, right.value) {
      return Operand(
        result,
        type: result.bool != nil ? .bool : left.type?.kind == result.staticType?.kind ? left.type?.required : nil)
    }
    switch symbol.kind {
    case .unequal, .distinct:
      if let own = try declared(symbol, [left, right], at: site) { return own }
      let opposite = try apply(Operator(symbol.kind == .unequal ? .equal : .identical), left, right, at: site)
      return try apply(prefix: Operator(.not), to: opposite, at: site)
    case .closedRange, .openRange:
      let range = RangeValue(from: left.value, to: right.value, isClosed: symbol.kind == .closedRange)
      return Operand(
        .range(range), type: ValueType(range.type.name, arguments: [left.bestType ?? right.bestType ?? .any]))
    case .equal:
      if let test = try UnknownComparison(run: run, site: site).equality(left, right) {
        return Operand(test, type: .bool)
      }
    case .plus:
      if let joined = try concatenation(left, right, at: site) { return joined }
    default: break
    }
    if let test = try UnknownComparison(run: run, site: site).emptiness(symbol, left.value, right.value) {
      return Operand(test, type: .bool)
    }
    let type =
      symbol.isArithmetic || symbol.isShift
      ? (left.bestType ?? right.bestType)?.required : symbol.kind == nil ? nil : .bool
    guard left.value.unknown?.presumed != nil || right.value.unknown?.presumed != nil else {
      return try known(symbol, left, right, at: site)
        ?? unknown(symbol, [left.value, right.value], type: type, at: site)
    }
    let now = try apply(
      symbol, Operand(left.value.initial, type: left.type), Operand(right.value.initial, type: right.type), at: site)
    let result = Unknown(symbol, left.value, right.value, type: now.type ?? type, site: site)
    return Operand(run.unknowns.derived(result, presuming: now.value.isUnknown ? nil : now.value), type: result.type)
  }

  private func known(_ symbol: Operator, _ left: Operand, _ right: Operand, at site: Span) throws -> Operand? {
    if symbol.kind != .equal, let own = try declared(symbol, [left, right], at: site) { return own }
    if symbol.isArithmetic, let amount = try amount(right, beside: left) {
      return try apply(symbol, left, amount, at: site)
    }
    if symbol.isArithmetic, let amount = try amount(left, beside: right) {
      return try apply(symbol, amount, right, at: site)
    }
    let comparer = run.equality
    let answer: Bool?
    switch symbol.kind {
    case .equal: answer = try comparer.areEqual(left.value, right.value, at: site)
    case .identical: answer = comparer.areIdentical(left.value, right.value)
    case _ where symbol.isOrdering && [left, right].contains(where: { $0.value.number?.isNaN == true }): answer = false
    case .less: answer = try comparer.isLess(left.value, right.value, at: site)
    case .greater: answer = try comparer.isLess(right.value, left.value, at: site)
    case .atMost: answer = try comparer.isLess(right.value, left.value, at: site).map(!)
    case .atLeast: answer = try comparer.isLess(left.value, right.value, at: site).map(!)
    case .matches: answer = try comparer.matches(right.value, pattern: left.value, at: site)
    case .and, .or:
      answer = left.value.bool.flatMap { one in right.value.bool.map { symbol.kind == .and ? one && $0 : one || $0 } }
    case .bitOr where (left.value.call ?? right.value.call) != nil && !left.value.isUnknown && !right.value.isUnknown:
      // Options from elsewhere, joined in the old style.
      return Operand(.array((left.value.array ?? [left.value]) + (right.value.array ?? [right.value])))
    default: answer = nil
    }
    return try answer.map { Operand(.bool($0), type: .bool) }
      ?? run.library.operate(symbol, on: [left, right], at: site)
  }

  /// The number that an implicit member stands for beside a number or a date, as in `2 * .hour`.
  private func amount(_ member: Operand, beside other: Operand) throws -> Operand? {
    guard member.value.call?.awaitsType == true, other.value.number != nil || other.value.native != nil else {
      return nil
    }
    for type in [other.bestType?.required, ValueType("TimeInterval")] {
      let typed = try run.coercer.coerce(member, to: type)
      if typed.value.number != nil, typed.value.call == nil { return typed }
    }
    return nil
  }

  private func concatenation(_ left: Operand, _ right: Operand, at site: Span) throws -> Operand? {
    let sides = [left.value, right.value]
    func isText(_ value: Value) -> Bool {
      value.text != nil || value.isSymbolic && value.staticType?.name != "Text" && value.call?.root.name != "Text"
    }
    if sides.contains(where: { $0.text != nil }), sides.allSatisfy(isText) {
      let parts = try sides.map { try run.printer.text(of: Operand($0, type: .string), asElement: false, at: site) }
      let vague = sides.filter { $0.text?.spoken.hasHoles != false }
      return Operand(try run.sequences.charged(.text(TextValue(parts[0] + parts[1], arguments: vague))), type: .string)
    }
    guard sides.contains(where: { $0.array != nil }),
      !sides.contains(where: { $0.unknown?.presumed != nil || $0.native != nil })
    else { return nil }
    let type = left.value.array == nil ? right.type : left.type?.element == nil ? right.type ?? left.type : left.type
    let parts = try sides.map { try run.sequences.elements(of: $0, at: site, limit: .max) }
    let items = parts[0].items + parts[1].items
    if sides.contains(where: { $0.text != nil }) {
      return try run.constructor.construct(.string, with: .evaluated([Argument(nil, .array(items))]), at: site)
    }
    guard parts.allSatisfy(\.isExact) else {
      // The known part of a list is still heard, with a stand-in for the rest.
      let list = Unknown(Operator(.plus), left.value, right.value, type: type, site: site)
      list.samples = items
      return Operand(.unknown(list), type: type)
    }
    let isUnordered = sides.contains {
      if case .collection(let known) = $0 { known.items.count > 1 && known.kind == .unordered } else { false }
    }
    let joined = isUnordered ? Value.collection(KnownCollection(.unordered, items)) : .array(items)
    return Operand(try run.sequences.charged(joined), type: type.map { .array(of: $0.element) })
  }

  /// The result of the project's own operator function, if one takes these operands.
  func declared(
    _ symbol: Operator, _ operands: [Operand], ownedBy owners: [Operand]? = nil,
    excluding fixity: Member.Modifiers = [], at site: Span?
  ) throws -> Operand? {
    guard let all = run.index.operators[symbol.name] else { return nil }
    let types = (owners ?? operands).compactMap(\.value.staticType)
    let members = all.filter { member in
      guard member.body != nil, member.parameters.count == operands.count, member.modifiers.isDisjoint(with: fixity)
      else { return false }
      guard let owner = member.owner else { return true }
      return types.contains {
        $0.info?.inherits(from: owner) ?? (Library.chain(of: $0.name)?.names ?? [$0.name]).contains(owner.name)
      }
    }
    // Swift's own operator is meant, unless an operand is of the project's types or the operator is the project's alone.
    let isOwn = symbol.kind == nil || types.contains { $0.info != nil }
    guard !members.isEmpty, isOwn || members.contains(where: { !run.index.signature(of: $0).isGeneric }) else {
      return nil
    }
    guard !operands.contains(where: \.value.isUnknown) || symbol.kind == nil || symbol.isArithmetic else { return nil }
    let arguments = operands.map { operand in
      var argument = Argument(nil, Operand(operand.value, type: operand.type?.required))
      argument.isLiteral = operand.value.int != nil && symbol.kind != .equal && isOwn
      return argument
    }
    guard let chosen = run.overloads.best(of: members, for: arguments, expecting: nil, isStrict: symbol.kind != nil),
      isOwn || run.stack.count(of: chosen) == 0
    else { return nil }
    let owner = chosen.owner.map { owner in
      Operand(.type(types.first { $0.info?.inherits(from: owner) == true } ?? ValueType(owner)))
    }
    return try run.invoker.invoke(chosen, on: owner, with: arguments, at: site ?? chosen.site).result
  }

  private func unknown(_ symbol: Operator, _ operands: [Value], type: ValueType?, at site: Span) throws -> Operand {
    let arguments = operands.map { Argument(nil, $0) }
    let call = ExternalCall(symbol.name.text, arguments: arguments, site: site)
    if operands.contains(where: { $0.call != nil }) {
      if let value = try run.framework?.value(of: call) { return Operand(value) }
      // Such as `Text("a") + Text("b")` or `.now() + 2`, which a framework reads.
      if symbol.kind == .plus, type == nil || type?.kind == .other || operands[0].call?.awaitsType == true {
        return try run.outside.call(call)
      }
    }
    let result = Unknown(.operation(symbol), symbol.name.text, of: nil, arguments: arguments, type: type, site: site)
    let isAboutData = operands.contains { $0.containsUnknownData }
    if !isAboutData { result.doubt = result.doubt ?? Doubt("what \(symbol.name.text) gives here is not known") }
    return Operand(run.unknowns.settled(.unknown(result)), type: type)
  }
}

extension Value {
  /// Whether it is, or directly holds, an unknown or a text with holes.
  var containsUnknownData: Bool {
    if let (low, high) = bounds { return low.isUnknown || high.isUnknown }
    var parts = array ?? object?.cells.compactMap { $0?.value } ?? []
    if case .enumCase(let value) = self { parts = value.payload.map(\.value) }
    if case .tuple(let tuple) = self { parts = tuple.map(\.value) }
    return ([self] + parts).contains { $0.isUnknown && $0.doubt == nil || $0.text?.spoken.hasHoles == true }
  }
}
