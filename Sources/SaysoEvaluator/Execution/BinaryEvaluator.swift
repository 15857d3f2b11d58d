/// Works out the operands of an infix operator or a `?:`: which of them run, and with which types.
struct BinaryEvaluator {
  unowned(unsafe) let run: Interpreter
  let frame: Frame

  private var expressions: ExpressionEvaluator { run.expressions }

  func evaluate(_ operation: Operation, expecting expected: ValueType?) throws -> Operand {
    let site = operation.site
    switch operation.symbol.kind {
    case .and, .or:
      let stopsAt = operation.symbol.kind == .or
      let (truth, doubt) = try run.evidence.watching {
        run.truth(of: try expressions.evaluate(operation.left, in: frame).value, at: site)
      }
      if truth == stopsAt { return Operand(.bool(stopsAt), type: .bool) }
      return try run.evidence.under(doubt) { try expressions.evaluate(operation.right, in: frame) }
    case .coalesce: return try coalesce(operation, expecting: expected)
    case nil:
      // The project's own operator may take its operands as autoclosures or `inout`.
      let members = run.index.operators[operation.symbol.name] ?? []
      if members.count == 1, let own = members.first, own.parameters.count == 2 {
        let left = own.parameters[0].isInout ? .lent(operation.left, site) : operation.left
        let arguments = [left, operation.right].map { CallArgument(label: nil, value: $0) }
        return try CallEvaluator(run: run, frame: frame, site: site).call(
          .globals(members, site), with: arguments, expecting: expected)
      }
    default: break
    }
    let (left, right) = try operands(of: operation, expecting: expected)
    return try run.operators.apply(operation.symbol, left, right, at: site)
  }

  /// A literal takes its type from the other side, or from what is expected of the result.
  private func operands(of operation: Operation, expecting expected: ValueType?) throws -> (Operand, Operand) {
    let symbol = operation.symbol
    let isRange = symbol.kind == .closedRange || symbol.kind == .openRange
    var hint = symbol.isArithmetic || symbol.isShift ? expected?.required : isRange ? expected?.element : nil
    let rightShape = operation.right.literalShape
    guard let leftShape = operation.left.literalShape, !symbol.isShift else {
      let left = try expressions.evaluate(operation.left, in: frame, expecting: hint)
      let wanted = symbol.isShift ? nil : operandType(beside: left, shape: rightShape) ?? hint
      return (left, try expressions.evaluate(operation.right, in: frame, expecting: wanted))
    }
    if hint?.kind != .other, let rightShape, max(leftShape, rightShape) == .floating { hint = .double }
    let right = try expressions.evaluate(operation.right, in: frame, expecting: hint)
    return (
      try expressions.evaluate(
        operation.left, in: frame, expecting: operandType(beside: right, shape: leftShape) ?? hint), right
    )
  }

  private func operandType(beside other: Operand, shape: LiteralShape?) -> ValueType? {
    guard let type = Generics.fullType(of: other) else { return nil }
    // A date is moved by a `Double`, so a literal beside it is no date.
    guard shape == .quotient, type.kind == .other, other.value.number == nil else { return type }
    return .double
  }

  /// Such as `total += 1`.
  func assign(_ operation: Operation) throws {
    let site = operation.site
    let place = try run.places.locate(operation.left, in: frame, at: site)
    let (result, doubt) = try run.evidence.watching { () -> Operand in
      let left = try run.places.read(place)
      let wanted = operation.symbol.isShift ? nil : operandType(beside: left, shape: operation.right.literalShape)
      let assignments = run.stack.assignments
      let right = try expressions.evaluate(operation.right, in: frame, expecting: wanted)
      let now = try run.places.reread(place, since: assignments) ?? left
      return try run.operators.assigning(operation.symbol, now, right, at: site)
    }
    var argument = Argument(nil, result)
    argument.doubt = doubt
    try run.places.write(argument, to: place)
  }

  private func coalesce(_ operation: Operation, expecting expected: ValueType?) throws -> Operand {
    let first = try expressions.evaluate(operation.left, in: frame, expecting: expected?.optional)
    let value = run.unknowns.settled(first.value)
    let wrapped = first.bestType?.required.informative
    func fallback() throws -> Operand {
      let second = try expressions.evaluate(operation.right, in: frame, expecting: wrapped ?? expected)
      guard let wrapped, !second.isOptional else { return second }
      return Operand(try run.coercer.coerce(second, to: wrapped).value, type: wrapped)
    }
    if let unknown = value.unknown, run.unknowns.mayBeNil(value) {
      // An empty fall-back is no state worth hearing.
      if operation.right.isEmptyLiteral {
        let empty = try fallback()
        let result = unknown.changing {
          $0.type = wrapped ?? empty.type
          if $0.presumed?.isNull == true { $0.presumed = empty.value }
        }
        return Operand(.unknown(result), type: result.type)
      }
      // Nor is an entry in a cache or a table of overrides, which starts out empty.
      if unknown.name == Name.subscript.text, value.initial.isNull { return try fallback() }
    }
    guard let present = run.unknowns.unwrap(value, at: operation.site) else { return try fallback() }
    let other = TypePeek(run: run, frame: frame).type(of: operation.right)
    let type = wrapped ?? other ?? .any
    return Operand(present, type: other?.isOptional == true ? type.optional : type)
  }

  func choose(
    _ then: Expression, or otherwise: Expression, by condition: Expression, expecting expected: ValueType?,
    at site: Span
  )
    throws -> Operand
  {
    let (test, testDoubt) = try run.evidence.watching {
      run.unknowns.settled(try expressions.evaluate(condition, in: frame).value)
    }
    var hint = expected
    if hint == nil, then.literalShape != nil || otherwise.literalShape != nil {
      let peek = TypePeek(run: run, frame: frame)
      hint = TypePeek.join(peek.type(of: then), peek.type(of: otherwise))
    }
    if test.isSymbolic, then.isNumber, otherwise.isNumber {
      // Most of these are sizes, which make no state worth hearing. Whoever needs the number decides it then.
      let sides = try [then, otherwise].map { try expressions.evaluate($0, in: frame, expecting: hint) }
      let parts = ([test] + sides.map(\.value)).map { Argument(nil, $0) }
      let choice = Unknown(.choice, "?:", of: nil, arguments: parts, type: sides[0].type, site: site)
      choice.presumed = test.bool.map { sides[$0 ? 0 : 1].value }
      return Operand(.unknown(choice), type: sides[0].type)
    }
    let (truth, doubt) = run.evidence.watching { run.truth(of: test, at: site) }
    var result = try run.evidence.under(doubt ?? testDoubt) {
      try expressions.evaluate(truth ? then : otherwise, in: frame, expecting: hint)
    }
    if expected == nil, hint?.isOptional == true { result.type = (result.bestType ?? .any).optional }
    return result
  }
}

extension Expression {
  fileprivate var isNumber: Bool {
    switch self {
    case .int, .double: true
    default: false
    }
  }

  fileprivate var isEmptyLiteral: Bool {
    switch self {
    case .int(0), .bool(false), .double(0): true
    case .array(let items): items.isEmpty
    case .string(let segments, _): segments.isEmpty
    default: false
    }
  }
}
