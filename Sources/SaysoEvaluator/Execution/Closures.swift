/// Makes functions that can be passed around: closures, local functions, operators and named functions.
struct Closures {
  /// A closure that recurs on unknowns would never end.
  private static let deepestOnUnknowns = 3

  unowned(unsafe) let run: Interpreter

  func make(_ code: ClosureCode, in outer: Frame) throws -> Value {
    let captured = Frame(for: code, in: outer)
    for capture in code.captures {
      let (operand, doubt) = try run.evidence.containing { try run.expressions.evaluate(capture.value, in: outer) }
      captured.declare(capture.local, operand, doubt: doubt, under: nil)
    }
    return .function(function(code, capturing: captured, builder: nil))
  }

  /// The same closure as the argument of a parameter that has one of the project's result builders.
  func applying(_ builder: ValueType, to value: Value) -> Value {
    guard let source = value.function?.source, source.isLiteral else { return value }
    return .function(function(source.code, capturing: source.frame, builder: builder))
  }

  private func function(_ code: ClosureCode, capturing captured: Frame, builder: ValueType?) -> Function {
    let source = Function.Source(code: code, frame: captured, isLiteral: builder == nil)
    return Function(site: code.site, parameterNames: code.parameters.map(\.local.name), source: source) {
      [self] arguments, expected in
      if arguments.contains(where: \.value.isUnknown), run.stack.count(of: code) >= Self.deepestOnUnknowns {
        return Operand(.outside("result", at: code.site))
      }
      let frame = Frame(for: code, in: captured)
      frame.resultType = code.result.map(frame.activation.filling) ?? expected?.informative
      try declare(code.parameters, from: arguments, in: frame)
      let mode = builder.map { Collector.Mode.builder(ResultBuilder(run: run, type: $0, site: code.site)) } ?? .flat
      let result = try run.invoker.enter(frame, code: code.code, body: code.statements, mode: mode)
      return frame.resultType?.kind == .void ? .void : try run.coercer.coerce(result, to: frame.resultType)
    }
  }

  private func declare(_ parameters: [ClosureCode.Parameter], from given: [Argument], in frame: Frame) throws {
    var arguments = given
    if given.count == 1, parameters.count > 1 {
      arguments = run.patterns.parts(of: given[0].operand, count: parameters.count).map { Argument(nil, $0) }
    }
    for (position, parameter) in parameters.enumerated() {
      let argument = arguments[safe: position] ?? Argument(nil, .outside(parameter.local.name, at: frame.closure?.site))
      let type = parameter.type.map(frame.activation.filling)
      try run.invoker.declare(parameter.local, as: type, from: argument, in: frame)
      // `{ $item in … }` takes a binding, and also names its value.
      guard let wrapped = parameter.wrapped else { continue }
      if case .reference(let binding) = argument.value {
        frame.alias(wrapped, to: binding, type: nil)
      } else {
        frame.declare(wrapped, argument.operand, doubt: nil, under: nil)
      }
    }
  }

  /// The type that a closure or a key path would give, for where there is nothing to run it on.
  func resultType(of callee: Value, taking types: [ValueType?], at site: Span) -> ValueType? {
    if case .keyPath(let path) = callee, let frame = run.stack.frames.last {
      let peek = TypePeek(run: run, frame: frame)
      return path.reduce(types.first ?? nil) { owner, name in
        guard let owner, !owner.isOptional else { return nil }
        return peek.type(of: .member(.type(owner, site), Name(name), site))
      }
    }
    guard let source = callee.function?.source, source.isLiteral else { return nil }
    let frame = Frame(for: source.code, in: source.frame)
    if let written = source.code.result { return frame.activation.filling(written) }
    guard source.code.statements.count == 1, source.code.parameters.count == types.count else { return nil }
    for (parameter, type) in zip(source.code.parameters, types) {
      frame.declare(parameter.local, Operand(.void, type: type), doubt: nil, under: nil)
    }
    return TypePeek(run: run, frame: frame).type(ofBranchesOf: source.code.statements[0])
  }

  /// A local function. It sees the variables that its block has when it is called.
  func function(_ member: Member, code: ClosureCode, in outer: Frame) -> Value {
    run.stack.noteCapture(of: outer)
    let source = Function.Source(code: code, frame: outer, isLiteral: false)
    let function = Function(site: member.site, parameterNames: member.parameters.map(\.name), source: source) {
      [self] arguments, expected in
      try run.invoker.invoke(local: member, code: code, in: outer, with: arguments, expecting: expected)
    }
    function.declaration = member
    return .function(function)
  }

  func function(for symbol: Operator, at site: Span) -> Value {
    let function = Function(site: site, parameterNames: ["$0", "$1"]) { [run] given, _ in
      var operands = given.map(\.operand)
      if operands.count == 1, case .tuple(let parts) = operands[0].value { operands = parts.map(\.operand) }
      guard let first = operands.first else { return .void }
      guard operands.count > 1 else { return try run.operators.apply(prefix: symbol, to: first, at: site) }
      guard case .reference(let storage) = first.value, storage.isInout else {
        return try run.operators.apply(symbol, first, operands[1], at: site)
      }
      let plain = Operator(String(symbol.name.text.dropLast()))
      try storage.set(run.operators.assigning(plain, Operand(storage.get()), operands[1], at: site).value)
      return .void
    }
    return .function(function)
  }

  /// A function that is named with its labels, such as `Row.init(title:)`.
  func function(calling callee: Expression, labels: [String?], in frame: Frame, at site: Span) throws -> Value {
    // A method belongs to the value that its base has now.
    var bound: (receiver: Operand, name: Name)?
    if case .member(let base, let name, _) = callee, name != .initializer, run.expressions.above(base, in: frame) == nil
    {
      bound = (try run.expressions.evaluate(base, in: frame), name)
    }
    let function = Function(site: site, parameterNames: labels.map { $0 ?? "_" }) { [self] given, expected in
      let labelled = zip(labels, spread(given, over: labels.count)).map { label, argument in
        var result = argument
        result.label = label
        return result
      }
      if let (receiver, name) = bound {
        return try run.calls.send(name, to: receiver, with: .evaluated(labelled), expecting: expected, at: site).result
      }
      return try CallEvaluator(run: run, frame: frame, site: site).call(
        callee, with: .evaluated(labelled), expecting: expected)
    }
    return .function(function)
  }

  /// A method, a case or an initialiser that is named without its labels.
  func function(sending name: Name, to receiver: Operand, like member: Member?, at site: Span) -> Value {
    let names = member?.parameters.map(\.name) ?? []
    let function = Function(site: member?.site ?? site, parameterNames: names) { [self] given, expected in
      let arguments = unlabelled(given, count: names.count)
      if let member, member.owner == nil {
        return try run.calls.call(
          run.index.globals(named: name, from: site.file), with: .evaluated(arguments), expecting: expected, at: site)
      }
      return try run.calls.send(name, to: receiver, with: .evaluated(arguments), expecting: expected, at: site).result
    }
    function.method = member.map { (receiver.value, $0) }
    return .function(function)
  }

  func unlabelled(_ given: [Argument], count: Int) -> [Argument] {
    spread(given, over: count).map { argument in
      var result = argument
      result.fitsAnyLabel = argument.label == nil
      result.isTrailing = false
      return result
    }
  }

  /// A function of several parameters can be given one tuple.
  private func spread(_ given: [Argument], over count: Int) -> [Argument] {
    guard given.count == 1, count > 1, case .tuple(let parts) = given[0].value, parts.count == count else {
      return given
    }
    return parts.map { Argument(nil, $0.operand) }
  }
}
