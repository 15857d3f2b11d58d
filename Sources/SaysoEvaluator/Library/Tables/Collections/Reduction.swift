/// Runs `reduce`. Over a set or a dictionary its result is exact if the opposite order gives the same.
struct Reduction {
  private let elements: Elements
  private let call: LibraryCall

  init(of elements: Elements, in call: LibraryCall) {
    self.elements = elements
    self.call = call
  }

  func combining() throws -> Operand {
    try result { total, item in
      let next = try call.apply(call.closure, to: total, item, expecting: total.type)
      return Operand(next.value, type: total.type?.isOptional == true ? total.type : next.type)
    }
  }

  func updating() throws -> Operand {
    try result { total, item in
      let variable = Reference(holding: total.value)
      variable.isInout = true
      _ = try call.apply(call.closure, to: Operand(.reference(variable), type: total.type), item)
      return Operand(try variable.get(), type: total.type)
    }
  }

  private func result(by step: (Operand, Operand) throws -> Operand) throws -> Operand {
    let items = elements.items.map(elements.operand)
    let writes = call.interpreter.heap.writes
    var start = try initial()
    var total = try items.reduce(start, step)
    let canRunAgain = { call.interpreter.heap.writes == writes && !hasSideEffects }
    if start.type == nil, Int.from(start.value) != nil, total.value.number != nil, Int.from(total.value) == nil,
      canRunAgain()
    {
      // Only the result has shown that the literal was no `Int`.
      start = try call.interpreter.coercer.coerce(start, to: total.bestType)
      total = try items.reduce(start, step)
    }
    guard !elements.isOrdered else { return total }
    if canRunAgain() {
      let opposite = try items.reversed().reduce(start, step)
      if try call.interpreter.equality.areEqual(total.value, opposite.value, at: call.site) == true { return total }
      if case .array(let forward) = total.value, try isPermutation(forward, of: opposite.value.array ?? []) {
        return Operand(elements.array(forward, of: nil).asValue, type: total.type)
      }
    }
    elements.relyOnOrder(in: call)
    return total
  }

  /// Whether the closure changes more than its parameters, so that it cannot be run twice.
  private var hasSideEffects: Bool {
    guard let function = call.closure.function, let uses = function.uses else { return false }
    return uses.all.contains { use in
      guard let root = use.path.first, let last = use.path.last.map({ Name($0) }) else { return false }
      guard !root.hasPrefix("$"), !function.parameterNames.contains(root) else { return false }
      return use.kind == .write || Library.hasMutatingMethod(last) || call.interpreter.index.hasMutatingMethod(last)
    }
  }

  /// A literal has no type yet. It takes that of the place, or else that of the closure's first result.
  private func initial() throws -> Operand {
    let argument = call.arguments[0]
    // Generic code expects only a protocol.
    let expected = call.expected?.required.informative.flatMap { StandardProtocols.contains($0.name) ? nil : $0 }
    if let type = expected, argument.isLiteral {
      return try call.interpreter.coercer.coerce(argument, to: type)
    }
    let isImplicit = argument.value.call?.awaitsType == true
    let isNumber = argument.isLiteral && argument.value.number != nil
    // An operator takes two values of one type.
    var context = call.closure.function?.isOperator == true ? elements.contextType : nil
    if context == nil, elements.items.isEmpty { context = call.resultType(taking: nil, elements.type) }
    if isImplicit || isNumber, let type = expected ?? context {
      return try call.interpreter.coercer.coerce(argument, to: type)
    }
    if isImplicit, argument.value.symbolName == "zero", !elements.items.isEmpty { return Operand(.int(0)) }
    return isNumber || argument.isLiteral && argument.value.array?.isEmpty == true
      ? Operand(argument.value) : argument.operand
  }

  private func isPermutation(_ items: [Value], of others: [Value]) throws -> Bool {
    try call.spend(on: items.count * others.count)
    var rest = others
    for item in items {
      guard let found = rest.firstIndex(where: item.isInterchangeable) else { return false }
      rest.remove(at: found)
    }
    return rest.isEmpty
  }
}

extension Function {
  fileprivate var isOperator: Bool { source == nil && method == nil && parameterNames == ["$0", "$1"] }
}
