/// Puts known elements in the order that a call asks for.
struct Ordering {
  private let elements: Elements
  private let call: LibraryCall
  private let precedes: (Value, Value) throws -> Bool

  /// By the call's closure, or by `<` if it has none.
  init(of elements: Elements, byClosureOf call: LibraryCall) {
    self.elements = elements
    self.call = call
    precedes = { first, second in
      guard !call.arguments.isEmpty else { return try call.isLess(first, second) }
      let answer = try call.apply(call.closure, to: elements.operand(first), elements.operand(second), expecting: .bool)
      // Deciding each comparison of unknowns would make a state of every order.
      guard let known = answer.value.bool, answer.value.doubt == nil else { throw LibraryMiss.unknown }
      return known
    }
  }

  /// By one comparator, or by several in turn.
  init(of elements: Elements, byKeysOf call: LibraryCall) throws {
    let argument: Value = try call[0]
    let keys: [SortKey] = try (argument.array ?? [argument]).map { try call.bridged(Argument(nil, $0)) }
    self.elements = elements
    self.call = call
    precedes = { first, second in
      for key in keys {
        if let answer = try key.precedes(elements.operand(first), elements.operand(second), in: call) { return answer }
      }
      return false
    }
  }

  /// Where the order is not known, the elements still are.
  func sorted() throws -> Elements {
    try call.spend(on: elements.count)
    do {
      let items = try elements.items.sorted(by: precedes)
      let hasTies = try !elements.isOrdered && zip(items, items.dropFirst()).contains { try isTie($0, $1) }
      return Elements(items, of: elements.type, shape: hasTies ? .unordered : .array)
    } catch is LibraryMiss {
      return Elements(elements.items, of: elements.type, shape: .unordered)
    }
  }

  func extreme(isLeast: Bool) throws -> Operand {
    try call.spend(on: elements.count)
    let found = try isLeast ? elements.items.min(by: precedes) : elements.items.max(by: precedes)
    if let found, !elements.isOrdered,
      try elements.items.filter({ try precedes($0, found) == precedes(found, $0) }).count > 1,
      try elements.items.contains(where: { try isTie($0, found) })
    {
      elements.relyOnOrder(in: call)
    }
    return try elements.optional(found)
  }

  /// Whether two elements differ, though neither comes first.
  private func isTie(_ first: Value, _ second: Value) throws -> Bool {
    try precedes(first, second) == precedes(second, first) && !first.isInterchangeable(with: second)
  }
}
