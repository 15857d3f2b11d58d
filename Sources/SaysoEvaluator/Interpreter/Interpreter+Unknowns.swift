import SaysoInput
import SaysoKit

extension Interpreter {
  /// Whether a condition holds in this state. A minor one is flipped together with others, not in a state of its own.
  package func truth(of value: Value, at site: Span?, isMinor: Bool = false) -> Bool {
    truth(ofSettled: settled(value), at: site, isMinor: isMinor)
  }

  private func truth(ofSettled value: Value, at site: Span?, isMinor: Bool) -> Bool {
    switch value {
    case .bool(let flag): return flag
    case .null: return false
    case .term(let term):
      if term.kind == .operation, term.name == "!", let operand = term.arguments?.first?.value {
        // After `flag = !flag`, the operand is the old value, and must not be looked up again.
        return !truth(ofSettled: operand.term.flatMap(choices.pin) ?? operand, at: site, isMinor: isMinor)
      }
      if let (subject, constant) = term.comparison, let pinned = choices.pin(of: subject) {
        return equals(pinned, constant) ?? false
      }
      return choices.decide(term, at: site, isMinor: isMinor)
    default: return true
    }
  }

  /// The value that this state gives an unknown, if it gives one.
  package func settled(_ value: Value) -> Value {
    guard case .term(let term) = value, term.kind != .implicit else { return value }
    if !overwritten.isEmpty, let written = overwritten[term.key] { return written }
    guard let pinned = choices.pin(of: term), pinned.symbolName != Term.otherName else { return value }
    choices.questions += 1
    guard let name = pinned.term?.name, let member = term.type?.info?.members[name]?.first, member.kind == .enumCase
    else { return pinned.term == nil ? pinned : value }
    let payload = member.parameters.enumerated().map { position, parameter in
      let part = Term(.variable, parameter.label ?? name, type: resolve(parameter.type, for: member), site: term.site)
      (part.owner, part.isAnonymous) = ("\(term.key) \(position)", true)
      return Argument(parameter.label, .term(part))
    }
    return .enumCase(EnumCase(member: member, payload: payload))
  }

  /// The value, with a choice between two numbers made.
  package func decided(_ value: Value) -> Value {
    guard let term = value.term, term.name == Term.choiceName, let parts = term.arguments, parts.count == 3 else {
      return settled(value)
    }
    return parts[truth(of: parts[0].value, at: term.site) ? 1 : 2].value
  }

  /// The value inside an optional, or `nil` if it has none in this state.
  package func unwrap(_ value: Value, at site: Span?) -> Value? {
    let value = settled(value)
    guard let term = value.term else { return value.isNull ? nil : value }
    guard mayBeNil(term) else { return value }
    return truth(of: isNil(term), at: site) ? nil : unwrapped(term)
  }

  package func unwrapped(_ term: Term) -> Value {
    let copy = term.copy(type: term.type?.required)
    if copy.presumed?.isNull == true { copy.presumed = nil }
    return .term(copy)
  }

  func mayBeNil(_ term: Term) -> Bool {
    if term.presumed?.isNull == true { return true }
    if let type = term.type { return type.isOptional }
    // A constant or an initialiser from elsewhere is there.
    return term.root.kind != .implicit && term.kind != .global && term.kind != .operation
      && term.base?.term?.isTypeName != true
  }

  func isNil(_ term: Term) -> Value {
    let test = Term.comparing(term, .null)
    test.presumed = term.presumed.map { .bool($0.isNull) }
    return .term(test)
  }

  /// Mutable state: it has the value at first, and other values in other states.
  package func varying(
    _ value: Value, named name: String, of owner: String, type: @autoclosure () -> ValueType? = nil, at site: Span?
  ) -> Value {
    guard value.canVary else { return value }
    let term = Term(.variable, name, type: type() ?? value.staticType, site: site)
    term.owner = owner
    if !choices.isUnsettled(term) { term.presumed = value }
    return settled(.term(term))
  }

  /// A term for the result of an operation, with what it comes to at first.
  func derived(_ term: Term, presuming result: Value?) -> Value {
    guard let result = result?.initial, !result.isUnknown else { return settled(.term(term)) }
    guard result.canVary else { return result }
    term.presumed = result
    term.type = term.type ?? result.staticType
    return settled(.term(term))
  }

  /// The elements of a sequence. An unknown one has a stand-in, unless this state takes it to be empty.
  package func elements(of value: Value, at site: Span?) throws -> (items: [Value], isExact: Bool) {
    let value = settled(value)
    // Records that a list starts with show only some of the forms that its rows can take.
    if let term = value.term, term.kind == .variable, term.presumed?.array?.first?.object?.isReference == false {
      let isOther = Term(.member, "hasOtherItems", base: value)
      isOther.presumed = .bool(false)
      _ = truth(of: .term(isOther), at: site)
    }
    if let items = value.array, items.count > Limits.loopCount {
      report("a list of more than \(Limits.loopCount) items is read as one stand-in", at: site)
      return ([.unknown("item", type: items[0].staticType)], false)
    }
    if let items = try knownElements(of: value.initial), !items.isEmpty || value.term?.presumed == nil {
      return (items, true)
    }
    guard let term = value.term else {
      return (value.isNull ? [] : [standIn(for: Term(.variable, value.description))], value.isNull)
    }
    // A loop has no branch for an empty sequence, so it asks only where the answer is already given.
    let isEmpty = Term(.member, "isEmpty", base: value)
    isEmpty.presumed = term.presumed.map { _ in .bool(true) }
    if term.presumed != nil ? truth(of: .term(isEmpty), at: site) : choices.assumptions.truths[isEmpty.key] == true {
      return ([], true)
    }
    return ([standIn(for: term)], false)
  }

  func knownElements(of value: Value) throws -> [Value]? {
    switch value {
    case .array(let items): return items
    case .dictionary(let entries):
      return entries.map { .tuple([Argument("key", $0.key), Argument("value", $0.value)]) }
    case .text(let text): return text.spoken.known?.map { .string(String($0)) }
    case .term(let term):
      guard let (low, high) = term.bounds.map({ ($0.low.int, $0.high.int) }), let low, let high else { return nil }
      let (count, overflow) = high.subtractingReportingOverflow(low)
      if overflow || count > Limits.loopCount {
        report("a range of more than \(Limits.loopCount) numbers is read as one stand-in", at: term.site)
        return nil
      }
      try spend(max(count, 0))
      return low > high ? [] : term.name == "..." ? (low...high).map(Value.int) : (low..<high).map(Value.int)
    default: return nil
    }
  }

  func standIn(for collection: Term) -> Value {
    if let sample = collection.sample { return sample }
    let element = Term(.variable, "item", type: collection.bounds == nil ? collection.type?.element : ValueType("Int"))
    (element.owner, element.isAnonymous) = (collection.key.description, true)
    return .term(element)
  }

  /// The value as it would be printed. What is unknown is a hole, and so is mutable text that starts out empty.
  package func spoken(_ value: Value) -> SpokenText {
    let value = decided(value)
    switch value.initial {
    case .text(let text): return value.term != nil && text.spoken.isEmpty ? .hole(value.description) : text.spoken
    case .int, .bool: return SpokenText(value.initial.description)
    case .double(let number): return SpokenText("\(number)")
    case .null where value.term == nil: return "nil"
    case .enumCase(let value) where value.payload.isEmpty:
      guard value.member.owner?.members["description"] != nil else { return SpokenText(value.member.name) }
      return (try? member("description", of: .enumCase(value), at: value.member.site))?.text?.spoken
        ?? .hole("description")
    default: return .hole(value.description)
    }
  }
}

extension Value {
  fileprivate var canVary: Bool {
    switch self {
    case .function, .reference, .group, .void, .type, .keyPath: false
    case .object(let object):
      !object.isReference && object.type != nil && object.type?.conformances.contains("View") != true
    case .term(let term): !term.isUnknown && term.root.kind == .implicit || term.base?.term?.isTypeName == true
    default: true
    }
  }

  /// The type, as far as the value shows it.
  package var staticType: ValueType? {
    switch self {
    case .bool: ValueType("Bool")
    case .int: ValueType("Int")
    case .double: ValueType("Double")
    case .text: ValueType("String")
    case .array: ValueType("Array")
    case .dictionary: ValueType("Dictionary")
    case .object(let object): object.type.map(ValueType.init) ?? object.externalClass.map(ValueType.init)
    case .enumCase(let value): value.member.owner.map(ValueType.init)
    case .term(let term): term.type
    default: nil
    }
  }
}

extension Term {
  static let choiceName: String = "?:"

  /// The ends, if this is a range.
  package var bounds: (low: Value, high: Value)? {
    guard kind == .operation, name == "..." || name == "..<", let arguments, arguments.count == 2 else { return nil }
    return (arguments[0].value, arguments[1].value)
  }
}
