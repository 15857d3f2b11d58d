import SaysoKit

/// Says what unknowns and mutable state come to in this state.
struct Decider {
  unowned(unsafe) let run: Interpreter

  func truth(of value: Value, at site: Span?, isMinor: Bool = false) -> Bool {
    if case .bool(let flag) = value { return flag }
    switch settled(value) {
    case .bool(let flag): return flag
    case .null: return false
    case .call(let call): return truth(of: call.result, at: site, isMinor: isMinor)
    case .unknown(let test): return truth(of: test, at: site, isMinor: isMinor)
    default: return true
    }
  }

  private func truth(of test: Unknown, at site: Span?, isMinor: Bool) -> Bool {
    if test.symbol?.kind == .not, let operand = test.arguments?.first?.value {
      return !truth(of: operand, at: site, isMinor: isMinor)
    }
    run.evidence.raise(test.doubt)
    if let (subject, constant) = Question(test).comparison, let pinned = run.choices.pin(of: subject.key) {
      run.choices.questions += 1
      return pinned.key == constant.key
    }
    run.obstacles.noteGuess(about: test, at: site, in: run)
    return run.choices.decide(test, at: site, isMinor: isMinor)
  }

  /// The value that this state gives an unknown, if it gives one.
  @inline(__always) func settled(_ value: Value) -> Value {
    guard case .unknown(let unknown) = value, let pinned = run.choices.pin(of: unknown.key) else { return value }
    return settled(unknown, as: pinned)
  }

  private func settled(_ unknown: Unknown, as pinned: Value) -> Value {
    guard pinned.symbolName != Question.anythingElse else {
      return .unknown(unknown.presumed == nil ? unknown : unknown.changing { $0.presumed = nil })
    }
    run.choices.questions += 1
    run.evidence.raise(unknown.doubt)
    guard let name = pinned.call?.name else { return pinned }
    let type = unknown.type?.info ?? unknown.presumed?.staticType?.info
    guard let member = type?.members[name]?.first, member.kind == .enumCase else {
      return .unknown(unknown.presumed == nil ? unknown : unknown.changing { $0.presumed = nil })
    }
    let types = run.index.signature(of: member).parameters
    let payload = member.parameters.enumerated().map { position, parameter in
      let type = types[position].substituting(unknown.type?.bindings ?? [:])
      return Argument(
        parameter.label, part(position, of: .unknown(unknown), named: parameter.label ?? name, type: type))
    }
    return .enumCase(EnumCase(member: member, payload: payload))
  }

  /// An element or a payload of an unknown, which takes the name of the variable that it is bound to.
  func part(_ position: Int, of whole: Value, named name: String, type: ValueType?) -> Value {
    let doubt = whole.isUnknown ? (whole.call?.result ?? whole.unknown)?.doubt : whole.doubt
    let part = Unknown(
      name, key: whole.key.adding(position), type: type?.informative, site: whole.unknown?.site, doubt: doubt)
    part.isAnonymous = true
    return .unknown(part)
  }

  /// The value, with a choice between two numbers made.
  func decided(_ value: Value) -> Value {
    guard let unknown = value.unknown, unknown.isChoice, let parts = unknown.arguments, parts.count == 3 else {
      return settled(value)
    }
    return parts[truth(of: parts[0].value, at: unknown.site) ? 1 : 2].value
  }

  /// The value inside an optional, or `nil` if it has none in this state.
  func unwrap(_ value: Value, at site: Span?) -> Value? {
    let value = settled(value)
    guard value.isSymbolic else { return value.isNull ? nil : value }
    guard mayBeNil(value) else { return value }
    return truth(of: nilTest(of: value), at: site) ? nil : unwrapped(value)
  }

  /// The same value, taken to be there.
  func unwrapped(_ value: Value) -> Value {
    if let call = value.call, call.type?.isOptional == true { return .call(call.typed(as: call.type?.required)) }
    guard let unknown = value.unknown else { return value }
    return .unknown(
      unknown.changing {
        $0.type = ($0.type ?? .any).required
        if $0.presumed?.isNull == true { $0.presumed = nil }
      })
  }

  func mayBeNil(_ value: Value) -> Bool {
    if value.unknown?.presumed?.isNull == true { return true }
    if value.call.map(isView) == true { return false }
    if let type = value.staticType { return type.isOptional }
    guard let call = value.call else { return value.unknown?.symbol == nil }
    if isConstant(call) { return false }
    guard call.isGlobal || call.base?.call?.isTypeName == true else { return true }
    // What a function or an initialiser from elsewhere gives is usually there, and only a framework can know.
    if run.framework?.knows(call) != true { run.evidence.raise(Doubt("\(call.name) is taken not to give nil")) }
    return false
  }

  /// Whether a member of a type from elsewhere is one of its cases or constants, and no property that can change.
  func isConstant(_ call: ExternalCall) -> Bool {
    guard !call.isImplicit else { return true }
    guard call.arguments == nil, let owner = call.base?.call, owner.isTypeName else { return false }
    guard !NameHints.isUsuallyChanging(call.name) else { return false }
    // A nested type, such as `Font.Weight`, is there to list values.
    return owner.base != nil || run.framework?.listsConstants(owner.name) == true
  }

  /// Whether the call makes a view, or modifies one.
  func isView(_ call: ExternalCall) -> Bool {
    let root = call.root
    guard call.arguments != nil, root.arguments != nil, let framework = run.framework else { return false }
    guard let base = root.base else { return root.isGlobal && framework.makesView(root.name) }
    return base.object.map { !$0.isReference } == true && run.prober.isInterface(base)
  }

  func nilTest(of value: Value) -> Value {
    guard let subject = value.unknown ?? value.call?.result else { return .bool(value.isNull) }
    let test = Question.comparing(subject, .null)
    test.presumed = subject.presumed.map { .bool($0.isNull) }
    return .unknown(test)
  }

  func emptiness(of value: Value, presuming isEmpty: Bool?, at site: Span?) -> Value {
    let test = Unknown(.derived, Question.emptiness, of: value, type: .bool, site: site)
    test.presumed = isEmpty.map(Value.bool)
    return .unknown(test)
  }

  /// Mutable state: it has the value now, and other values in other states.
  func varying(
    _ value: Value, named name: String, address: Fingerprint, type: ValueType? = nil, source: Unknown.Source = .app,
    at site: Span?
  ) -> Value {
    run.heap.noteOwnState()
    guard run.choices.variesState, canVary(value) else { return settled(value) }
    let unknown = Unknown(name, key: address, type: type ?? value.staticType, site: site)
    unknown.source = source
    if !run.choices.isUnsettled(address) { unknown.presumed = value }
    return settled(.unknown(unknown))
  }

  /// The result of an operation on mutable state, with what it comes to now.
  func derived(_ unknown: Unknown, presuming result: Value?) -> Value {
    guard let result = result?.initial else { return settled(.unknown(unknown)) }
    guard canVary(result) else { return result }
    unknown.presumed = result
    unknown.type = unknown.type ?? result.staticType
    return settled(.unknown(unknown))
  }

  private func canVary(_ value: Value) -> Bool {
    switch value {
    case .function, .reference, .group, .void, .type, .keyPath, .unknown: false
    case .object(let object): !object.isReference && object.type != nil && !run.prober.isInterface(object.type)
    case .native(let native): !native.isMutableObject
    case .call(let call): call.root.isImplicit || call.base?.call?.isTypeName == true
    default: true
    }
  }
}
