/// Calls the methods of one of the project's result builders.
struct ResultBuilder {
  /// Which way an `if` or `switch` went.
  struct Side {
    let isFirst: Bool
    let hasOther: Bool
  }

  unowned(unsafe) let run: Interpreter
  let type: ValueType
  let site: Span

  /// The type that an expression has to have, where the builder takes only one.
  var expressionType: ValueType? {
    let takers = has("buildExpression") ? members("buildExpression") : members("buildBlock")
    guard takers.count == 1, let type = run.index.signature(of: takers[0]).parameters.first else { return nil }
    return type.substituting(self.type.bindings).informative
  }

  func expression(_ operand: Operand) throws -> Operand {
    has("buildExpression") ? try call("buildExpression", Argument(nil, operand)) : operand
  }

  func block(_ parts: [Operand]) throws -> Operand {
    guard has("buildPartialBlock"), let first = parts.first else {
      return try call("buildBlock", parts.map { Argument(nil, $0) })
    }
    return try parts.dropFirst().reduce(call("buildPartialBlock", Argument("first", first))) {
      try call("buildPartialBlock", [Argument("accumulated", $0), Argument("next", $1)])
    }
  }

  func branch(_ parts: [Operand], as side: Side) throws -> Operand {
    if side.hasOther, has("buildEither") {
      return try call("buildEither", Argument(side.isFirst ? "first" : "second", block(parts)))
    }
    let name = has("buildOptional") ? "buildOptional" : "buildIf"
    return try call(Name(name), Argument(nil, side.isFirst || side.hasOther ? block(parts) : Operand(.null)))
  }

  func loop(_ passes: [Operand]) throws -> Operand {
    try call("buildArray", Argument(nil, .array(passes.map(\.value))))
  }

  func finish(_ parts: [Operand]) throws -> Operand {
    let whole = try block(parts)
    return has("buildFinalResult") ? try call("buildFinalResult", Argument(nil, whole)) : whole
  }

  private func members(_ name: Name) -> [Member] { type.info?.members(named: name) ?? [] }
  private func has(_ name: Name) -> Bool { !members(name).isEmpty }
  private func call(_ name: Name, _ argument: Argument) throws -> Operand { try call(name, [argument]) }

  private func call(_ name: Name, _ arguments: [Argument]) throws -> Operand {
    try run.calls.send(name, to: Operand(.type(type)), with: .evaluated(arguments), at: site).result
  }
}
