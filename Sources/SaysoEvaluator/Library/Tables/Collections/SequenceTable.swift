/// The algorithms of every sequence that go through all of its elements.
enum SequenceTable {
  static let table = LibraryTable("Sequence", of: Elements.self) { table in
    addTransforms(to: &table)
    addReductions(to: &table)
    addSplitting(to: &table)
  }

  private static func addTransforms(to table: inout TableBuilder<Elements>) {
    table.method("map(_:)") { elements, call -> Elements in
      let results = try transformed(elements, expecting: call.expected?.element, in: call)
      let type = results.isEmpty ? call.resultType(taking: elements.type) : commonType(of: results)
      return elements.array(results.map(\.value), of: call.expected?.element ?? type)
    }
    table.method("compactMap(_:)") { elements, call -> Elements in
      let results = try transformed(elements, expecting: call.expected?.element?.optional, in: call)
      let shown = commonType(of: results)?.required.informative ?? call.resultType(taking: elements.type)
      let type = call.expected?.element ?? shown?.required.informative
      return elements.array(results.compactMap { call.unwrapped($0.value) }, of: type)
    }
    table.method("flatMap(_:)") { elements, call -> Elements in
      let results = try transformed(elements, expecting: call.expected?.element.map { .array(of: $0) }, in: call)
      // With a closure that gives an optional, this is the old name of `compactMap`.
      guard !results.contains(where: \.isOptional) else { throw LibraryMiss.otherOverload }
      return try flattened(results, separator: [], from: elements, in: call)
    }
    table.method("filter(_:)") { elements, call -> Elements in
      elements.keeping(try elements.items.filter { try call.accepts(elements.operand($0)) }, in: call)
    }
    table.method("reversed()") { elements, _ in elements.array(elements.items.reversed(), of: elements.type) }
    table.method("shuffled()") { elements, _ in Elements(elements.items, of: elements.type, shape: .unordered) }
    table.method("suffix(_:)") { elements, call -> Elements in
      elements.part(elements.count - (try length(in: call, of: elements))..<elements.count, in: call)
    }
    table.method("dropLast(_?:)") { elements, call -> Elements in
      elements.part(0..<elements.count - (try length(in: call, of: elements)), in: call)
    }
  }

  private static func addReductions(to table: inout TableBuilder<Elements>) {
    table.method("count(where:)") { elements, call -> Int in
      try elements.items.filter { try call.accepts(elements.operand($0)) }.count
    }
    table.method("reduce(_:_:)") { elements, call in try Reduction(of: elements, in: call).combining() }
    table.method("reduce(into:_:)") { elements, call in try Reduction(of: elements, in: call).updating() }
    table.method("elementsEqual(_:by?:)") { elements, call -> Bool in
      let others = try ordered(elements, andArgumentOf: call)
      return try elements.count == others.count && startsAlike(elements, others, in: call)
    }
    table.method("starts(with:by?:)") { elements, call -> Bool in
      let others = try ordered(elements, andArgumentOf: call)
      return try elements.count >= others.count && startsAlike(elements, others, in: call)
    }
    table.method("lexicographicallyPrecedes(_:)") { elements, call -> Bool in
      try elements.items.lexicographicallyPrecedes(ordered(elements, andArgumentOf: call).items, by: call.isLess)
    }
  }

  private static func addSplitting(to table: inout TableBuilder<Elements>) {
    table.method("joined(separator?:)") { elements, call -> Operand in
      guard !joinsTexts(elements, in: call) else { return try joinedText(elements, in: call) }
      let separator: Elements? = try call.labelled("separator")
      let parts = elements.items.map(elements.operand)
      return try flattened(parts, separator: separator?.items ?? [], from: elements, in: call).asOperand
    }
    table.method("split(separator:maxSplits?:omittingEmptySubsequences?:)") { elements, call -> Operand in
      let separator = try elements.element(at: 0, of: call)
      return try split(elements, in: call) { try call.areEqual($0, separator) }
    }
    table.method("split(maxSplits?:omittingEmptySubsequences?:whereSeparator:)") { elements, call -> Operand in
      try split(elements, in: call) { try call.accepts(elements.operand($0)) }
    }
  }

  /// The count that `prefix` and its like are given, cut to what there is.
  static func length(in call: LibraryCall, of elements: Elements?) throws -> Int {
    let wanted: Int = call.arguments.isEmpty ? 1 : try call[0]
    try call.require(wanted >= 0)
    return min(wanted, elements?.count ?? wanted)
  }

  /// The type that the results of one closure have, if they agree on it.
  static func commonType(of results: [Operand]) -> ValueType? {
    let types = results.compactMap { $0.type?.required.informative }
    let isOptional = results.contains(where: \.isOptional)
    let isShared = types.allSatisfy { $0.name == types.first?.name }
    let type = isShared ? types.first { $0.arguments.first?.informative != nil } ?? types.first : nil
    return isOptional ? (type ?? .any).optional : type
  }

  private static func transformed(_ elements: Elements, expecting type: ValueType?, in call: LibraryCall) throws
    -> [Operand]
  {
    let results = try call.visit(elements) { try call.apply(call.closure, to: $0, expecting: type) }
    // One branch of a closure can give a literal or an implicit member, whose type only another branch shows.
    let isMixed = results.contains { $0.value.call?.awaitsType == true || $0.value.staticType?.kind == .double }
    guard isMixed, let shown = results.first(where: { $0.type?.info != nil || $0.type?.kind == .double })?.type else {
      return results
    }
    return try results.map { result in
      let isUntyped = result.type == nil || result.value.call?.awaitsType == true
      return isUntyped ? try call.interpreter.coercer.coerce(Argument(nil, result), to: shown) : result
    }
  }

  private static func flattened(_ parts: [Operand], separator: [Value], from elements: Elements, in call: LibraryCall)
    throws -> Elements
  {
    let lists: [Elements] = try parts.map { try call.bridged(Argument(nil, $0)) }
    try call.spend(on: lists.reduce(0) { $0 + $1.count + separator.count })
    let isOrdered = elements.isOrdered && lists.allSatisfy(\.isOrdered)
    let type = call.expected?.element ?? lists.lazy.compactMap(\.type).first
    return Elements(
      Array(lists.map(\.items).joined(separator: separator)), of: type, shape: isOrdered ? .array : .unordered)
  }

  private static func joinsTexts(_ elements: Elements, in call: LibraryCall) -> Bool {
    if let separator = call.arguments.first { return separator.value.array == nil }
    let type = elements.contextType ?? call.expected
    return type == nil || type?.kind == .string
  }

  private static func joinedText(_ elements: Elements, in call: LibraryCall) throws -> Operand {
    elements.relyOnOrder(in: call)
    let separator = call.arguments.first?.value ?? .string("")
    let pieces = elements.items.map { [$0] }.joined(separator: [separator])
    return try PartialText(joining: Array(pieces), in: call).asOperand
  }

  private static func ordered(_ elements: Elements, andArgumentOf call: LibraryCall) throws -> Elements {
    let others = try elements.sequence(at: 0, of: call)
    elements.relyOnOrder(in: call)
    others.relyOnOrder(in: call)
    return others
  }

  private static func startsAlike(_ elements: Elements, _ others: Elements, in call: LibraryCall) throws -> Bool {
    try zip(elements.items, others.items).allSatisfy { item, other in
      guard call.arguments.count > 1 else { return try call.areEqual(item, other) }
      return call.holds(try call.apply(call.closure, to: elements.operand(item), others.operand(other)))
    }
  }

  private static func split(_ elements: Elements, in call: LibraryCall, at isSeparator: (Value) throws -> Bool) throws
    -> Operand
  {
    let limit: Int = try call.labelled("maxSplits") ?? .max
    try call.require(limit >= 0)
    let omitsEmpty: Bool = try call.labelled("omittingEmptySubsequences") ?? true
    let slices = try elements.items.split(
      maxSplits: limit, omittingEmptySubsequences: omitsEmpty, whereSeparator: isSeparator)
    let inner = call.expecting(call.expected?.element)

    let parts = slices.map { elements.part($0.indices, in: inner).asValue }
    return Operand(.array(parts), type: .array(of: elements.part(0..<0, in: inner).asOperand.type))
  }
}
