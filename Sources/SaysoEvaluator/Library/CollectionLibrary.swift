import SaysoKit

enum CollectionLibrary {
  static func member(_ term: Term, at site: Span, in interpreter: Interpreter) throws -> Value? {
    guard let base = term.base else { return nil }
    let first = term.arguments?.first?.value
    func apply(_ values: Value...) throws -> Value {
      try interpreter.call(first ?? .void, with: values.map { Argument(nil, $0) }, at: site)
    }
    func holds(_ item: Value) throws -> Bool { interpreter.truth(of: try apply(item), at: site) }
    guard let items = try interpreter.knownElements(of: base) else {
      return try base.term.flatMap { try unknownMember(term, of: $0, in: interpreter) { try apply($0) } }
    }
    if case .dictionary(let entries) = base, let value = lookUp(term, in: entries, with: interpreter) { return value }
    let takesTest = first?.function != nil || first.map { if case .keyPath = $0 { true } else { false } } == true
    switch term.name {
    case "count" where first == nil: return .int(items.count)
    case "isEmpty": return .bool(items.isEmpty)
    case "indices": return .array(items.indices.map(Value.int))
    case "lazy", "shuffled": return .array(items)
    case "reversed": return .array(items.reversed())
    case "first": return try items.first { try first == nil || holds($0) } ?? .null
    case "last": return try items.last { try first == nil || holds($0) } ?? .null
    case "enumerated":
      return .array(items.enumerated().map { .tuple([Argument("offset", .int($0)), Argument("element", $1)]) })
    case "map": return .array(try items.map { try apply($0) })
    case "compactMap": return .array(try items.compactMap { interpreter.unwrap(try apply($0), at: site) })
    case "flatMap": return .array(try items.flatMap { try interpreter.elements(of: apply($0), at: site).items })
    case "filter": return .array(try items.filter(holds))
    case "allSatisfy": return .bool(try items.allSatisfy(holds))
    case "forEach":
      for item in items { _ = try apply(item) }
      return .void
    case "contains", "firstIndex":
      let answers = try items.map { item in takesTest ? try holds(item) : first.flatMap { interpreter.equals(item, $0) }
      }
      guard let found = answers.firstIndex(of: true) else {
        return answers.contains(nil) ? nil : term.name == "contains" ? .bool(false) : .null
      }
      return term.name == "contains" ? .bool(true) : .int(found)
    case "union": return first.map { .array(items + ($0.array ?? [$0])) }
    case "subtracting":
      return first.map { other in
        .array(items.filter { item in !(other.array ?? [other]).contains { interpreter.equals(item, $0) == true } })
      }
    case "joined":
      if items.contains(where: { $0.array != nil }) { return .array(items.flatMap { $0.array ?? [$0] }) }
      return .spoken(
        SpokenText(
          runs: Array(
            items.map { interpreter.spoken($0).runs }.joined(separator: first.map { interpreter.spoken($0).runs } ?? [])
          )))
    case "sorted":
      var isKnown = true
      let sorted = try items.sorted { left, right in
        let answer = first == nil ? interpreter.order(left, right).map { $0 < 0 } : try apply(left, right).bool
        isKnown = isKnown && answer != nil
        return answer ?? false
      }
      return .array(isKnown ? sorted : items)
    case "reduce" where term.arguments?.count == 2 && term.arguments?.first?.label == nil:
      return try items.reduce(first ?? .void) {
        try interpreter.call(term.arguments?[1].value ?? .void, with: [Argument(nil, $0), Argument(nil, $1)], at: site)
      }
    case "subscript" where base.array != nil:
      guard let position = first?.int else { return nil }
      return items[safe: position] ?? (term.arguments?.first?.label == nil ? nil : .null)
    default: return slice(items, term).map { .array(Array($0)) }
    }
  }

  static func slice<Element>(_ items: [Element], _ term: Term) -> ArraySlice<Element>? {
    guard let arguments = term.arguments, let count = arguments.isEmpty ? 1 : arguments[0].value.int, count >= 0 else {
      return nil
    }
    switch term.name {
    case "prefix": return items.prefix(count)
    case "suffix": return items.suffix(count)
    case "dropFirst": return items.dropFirst(count)
    case "dropLast": return items.dropLast(count)
    default: return nil
    }
  }

  private static func lookUp(_ term: Term, in entries: [(key: Value, value: Value)], with interpreter: Interpreter)
    -> Value?
  {
    if term.name == "keys" || term.name == "values" {
      return .array(entries.map { term.name == "keys" ? $0.key : $0.value })
    }
    guard term.name == "subscript", let key = term.arguments?.first?.value else { return nil }
    let answers = entries.map { interpreter.equals($0.key, key) }
    return answers.firstIndex(of: true).map { entries[$0].value }
      ?? (answers.contains(nil) ? nil : term.arguments?["default"] ?? .null)
  }

  /// An unknown collection has one stand-in element, which is followed through the operations on it.
  private static func unknownMember(
    _ term: Term, of collection: Term, in interpreter: Interpreter, apply: (Value) throws -> Value
  ) throws -> Value? {
    switch term.name {
    case "forEach":
      interpreter.vagueLoops += 1
      defer { interpreter.vagueLoops -= 1 }
      for item in try interpreter.elements(of: .term(collection), at: term.site).items { _ = try apply(item) }
      return .void
    case "map", "compactMap":
      guard term.arguments?.count == 1 else { return nil }
      term.sample = try apply(interpreter.standIn(for: collection))
      if term.sample?.isNull == true { term.sample = nil }
    case "enumerated":
      let offset = Term(.variable, "index", type: ValueType("Int"))
      offset.isAnonymous = true
      term.sample = .tuple([
        Argument("offset", .term(offset)), Argument("element", interpreter.standIn(for: collection)),
      ])
    default: return nil
    }
    return .term(term)
  }
}
