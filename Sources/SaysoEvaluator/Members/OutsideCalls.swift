import SaysoKit

/// Deals with what the project does not declare and the library does not model.
///
/// A framework may give it a meaning. Otherwise it stays symbolic, and all that it could have written becomes unknown.
struct OutsideCalls {
  unowned(unsafe) let run: Interpreter

  /// Whether the running code only describes views, so that the closures which it hands on are run later.
  var isDescribingViews: Bool {
    guard !run.scheduler.isHandlingEvent, let result = run.stack.activation?.member?.type else { return false }
    return run.framework?.describesViews(result) == true
  }

  func value(ofType type: ValueType, at site: Span) -> Value {
    guard type.info == nil, type.kind == .other, Library.chain(of: type.name) == nil else { return .type(type) }
    return symbolic(type, at: site)
  }

  private func symbolic(_ type: ValueType, at site: Span) -> Value {
    let name = type.info?.externalSuperclass ?? type.name
    return name.split(separator: ".").reduce(nil) { Value.call(ExternalCall(String($1), base: $0, site: site)) }
      ?? .type(type)
  }

  func value(named name: Name, at site: Span) throws -> Operand {
    if Library.chain(of: name) != nil, name.text != Library.freeFunctions {
      return Operand(.type(ValueType(name.text)))
    }
    if let value = try run.library.freeValue(named: name, at: site) { return value }
    return try call(ExternalCall(name.text, site: site))
  }

  /// Whether a framework has a free function of the name, which is then not taken for a method of `self`.
  func isFreeFunction(_ name: Name) -> Bool { run.framework?.isFreeFunction(name.text) == true }

  /// A free function, or the initialiser of a type from elsewhere.
  func call(_ name: Name, with arguments: [Argument], expecting expected: ValueType?, at site: Span) throws -> Operand {
    if name.text == "type", let subject = arguments.first, subject.label == "of",
      let type = dynamicType(of: subject.operand)
    {
      return Operand(value(ofType: type, at: site))
    }
    if let result = try run.library.callFree(name, with: arguments, expecting: expected, at: site) { return result }
    guard
      Library.chain(of: name) != nil
        || run.index.adds(.initializer) && run.index.extensions(of: name.text)?.members[.initializer] != nil,
      run.index.type(named: name.text, from: site.file) == nil
    else { return try call(ExternalCall(name.text, arguments: arguments, site: site)) }
    return try run.constructor.construct(
      ValueType(name.text), with: .evaluated(arguments), expecting: expected, at: site)
  }

  private func dynamicType(of operand: Operand) -> ValueType? {
    if operand.value.isSymbolic {
      return operand.value.staticType.flatMap { $0.info?.isReference == false && $0.info?.kind != .protocol ? $0 : nil }
    }
    let own = operand.value.staticType
    guard let written = operand.type, written.isOptional || written.kind == own?.kind && own?.info == nil else {
      return own
    }
    return written
  }

  /// An initialiser that the project does not declare.
  func construct(_ type: ValueType, with arguments: [Argument], expecting expected: ValueType?, at site: Span) throws
    -> Operand
  {
    let outer = symbolic(type, at: site).call
    let call = ExternalCall(
      outer?.name ?? type.name, base: outer?.base, arguments: arguments, type: type.info == nil ? nil : type, site: site
    )
    call.genericArguments = type.arguments
    if type.info == nil, let meant = try meaning(of: call) { return meant }
    if let made = try run.library.send(
      .initializer, to: Operand(.type(type)), with: arguments, expecting: expected, at: site)
    {
      return made.result
    }
    guard type.info != nil || Library.chain(of: type.name) != nil else { return try unmodelled(call) }
    try lose(arguments, in: call, at: site)
    // Nothing says whether this initialiser can fail.
    let unknown = Unknown(
      .derived, type.name, of: nil, arguments: arguments, type: type.info == nil ? type.optional : type, site: site)
    unknown.doubt = unknown.doubt ?? (arguments.contains(where: \.value.containsUnknownData) ? nil : call.resultDoubt)
    return Operand(run.unknowns.settled(.unknown(unknown)), type: type)
  }

  func call(_ call: ExternalCall) throws -> Operand { try meaning(of: call) ?? unmodelled(call) }

  private func meaning(of call: ExternalCall) throws -> Operand? {
    call.doubt = call.arguments?.lazy.compactMap(\.doubt).first
    call.condition = run.evidence.branch
    guard let value = try run.framework?.value(of: call) else { return nil }
    run.heap.noteOwnState()
    run.scheduler.lastCallWasOutside = false
    if let object = value.object, object.site == call.site, let doubt = call.doubt {
      for name in object.fields.keys { object.doubts[name] = doubt }
    }
    return Operand(value)
  }

  private func unmodelled(_ call: ExternalCall) throws -> Operand {
    if let arguments = call.arguments, !call.awaitsType, let site = call.site {
      run.scheduler.lastCallWasOutside = true
      if !arguments.isEmpty { try lose(arguments, in: call, at: site) }
    }
    return Operand(.call(call))
  }

  /// Makes unknown what a call that cannot be followed could have done with its arguments.
  func lose(_ arguments: [Argument], in call: ExternalCall, at site: Span) throws {
    guard arguments.contains(where: \.value.canBeChangedByCallee) else { return }
    run.framework?.didLoseTrack(of: arguments, in: call)
    let isKept = isDescribingViews || run.framework?.knows(call) == true
    for value in arguments.flatMap({ [$0.value] + ($0.value.array ?? []) }) {
      switch value {
      case .reference(let variable) where variable.isInout:
        if case .reference = variable.cell.value { continue }
        let unknown = Unknown(
          call.name, key: run.heap.allocate(at: site), type: variable.cell.value.staticType, site: site,
          doubt: call.resultDoubt)
        variable.cell.value = .unknown(unknown)
      case .function(let closure) where !isKept:
        run.obstacles.noteCallback(givenTo: call, at: site, in: run)
        try Taint(.unknown(nil), in: run, at: site).apply(to: closure)
      case .object where !isKept, .dictionary where !isKept:
        try Taint(.unknown(nil), in: run, at: site).apply(toEscaping: value)
      case .native(let native) where !isKept && native.isMutableObject:
        native.spoiled = Doubt("it is handed to \(call.name), which cannot be followed")
      default: break
      }
    }
  }

  /// A property that nothing declares.
  func member(_ name: Name, of receiver: Operand, at site: Span) throws -> Operand {
    if let written = run.heap.value(of: name, in: receiver.value) { return Operand(written) }
    var base = receiver.value
    if case .type(let type) = base { base = symbolic(type, at: site) }
    let call = ExternalCall(name.text, base: base, site: site)
    if let meant = try meaning(of: call) { return meant }
    guard let unknown = base.unknown else { return Operand(.call(call)) }
    let type = unknown.type?.isOptional == true ? ValueType.any.optional : nil
    return Operand(run.unknowns.settled(.unknown(Unknown(.derived, name.text, of: base, type: type, site: site))))
  }

  /// A method that nothing declares.
  func send(_ name: Name, to receiver: Operand, with arguments: [Argument], at site: Span) throws -> CallOutcome {
    var base = receiver.value
    if case .type(let type) = base { base = symbolic(type, at: site) }
    let call = ExternalCall(name.text, base: base, arguments: arguments, site: site)
    if let meant = try meaning(of: call) { return CallOutcome(result: meant) }
    var outcome = CallOutcome(result: try unmodelled(call))
    switch base {
    case .call, .unknown: run.heap.forget(base)
    case .group, .function, .reference, .null, .void, .type, .keyPath: break
    case .native(let native) where native.isMutableObject: native.spoiled = call.resultDoubt
    case .object(let object) where run.prober.isInterface(base) || object.isReference:
      if run.framework?.knows(call) != true { try Taint(.unknown(nil), in: run, at: site).apply(toEscaping: base) }
    default:
      guard run.framework?.knows(call) != true else { break }
      let changed = Unknown(
        base.description, key: run.heap.allocate(at: site), type: receiver.bestType, site: site,
        doubt: Doubt("\(name.text) may change it"))
      outcome.changed = .unknown(changed)
      outcome.isChangeGuessed = true
    }
    return outcome
  }

  /// Calls an unknown closure, or something from elsewhere that is used as a function.
  func call(symbolic callee: Value, with arguments: [Argument], expecting expected: ValueType?, at site: Span) throws
    -> Operand
  {
    if callee.unknown?.presumed?.isNull == true { return Operand(.null) }
    if let named = callee.call, named.arguments == nil {
      // A method or function that was named first, and is called now.
      guard let base = named.base else {
        return try call(Name(named.name), with: arguments, expecting: expected, at: site)
      }
      return try run.calls.send(
        Name(named.name), to: Operand(base), with: .evaluated(arguments), expecting: expected, at: site
      ).result
    }
    guard let closure = callee.unknown, closure.type?.kind == .function || closure.type == nil else {
      return try call(ExternalCall("callAsFunction", base: callee, arguments: arguments, site: site))
    }
    try lose(arguments, in: ExternalCall(closure.name, base: callee, arguments: arguments, site: site), at: site)
    run.scheduler.lastCallWasOutside = true
    let type = closure.type?.arguments.last
    guard type?.kind != .void else { return .void }
    let result = Unknown(
      .derived, closure.name, of: closure.base, arguments: arguments, type: type?.informative, site: site)
    result.doubt = result.doubt ?? closure.doubt
    return Operand(run.unknowns.settled(.unknown(result)), type: type?.informative)
  }

  /// A member of the project whose body is absent, or is not worth running.
  func call(unfollowed member: Member, on receiver: Operand?, with arguments: [Argument], at site: Span) throws
    -> CallOutcome
  {
    if member.kind == .function {
      try lose(
        arguments, in: ExternalCall(member.name, base: receiver?.value, arguments: arguments, site: site), at: site)
      if let unknown = receiver?.value, unknown.isSymbolic, member.type == nil { run.heap.forget(unknown) }
    }
    run.scheduler.lastCallWasOutside = true
    return result(of: member, on: receiver, with: arguments, doubt: nil, at: site)
  }

  /// The unknown that stands for what a member of the project gives.
  func result(of member: Member, on receiver: Operand?, with arguments: [Argument], doubt: Doubt?, at site: Span)
    -> CallOutcome
  {
    let outer = receiver?.value.staticType
    var outcome = CallOutcome(result: .void)
    if member.modifiers.contains(.mutating), let own = receiver?.value, !own.isSymbolic {
      outcome.changed = .unknown(
        Unknown(own.description, key: run.heap.allocate(at: site), type: outer, site: site, doubt: doubt))
    }
    guard let written = run.index.signature(of: member).result?.substituting(outer?.bindings ?? [:]) else {
      return outcome
    }
    let type = outer?.isOptional == true && member.owner?.name != "Optional" ? written.optional : written
    let given = member.kind == .property ? nil : arguments
    let unknown = Unknown(
      .derived, member.name, of: receiver?.value, arguments: given, type: type.informative, site: site)
    unknown.doubt = doubt ?? unknown.doubt
    run.obstacles.note(.unknown(unknown), from: member, in: run)
    outcome.result = Operand(run.unknowns.settled(.unknown(unknown)), type: written.informative)
    return outcome
  }

  func setMember(_ name: Name, of receiver: Value, to argument: Argument, at site: Span) throws -> Value? {
    var base = receiver
    if case .type(let type) = base { base = symbolic(type, at: site) }
    run.heap.set(name, in: base, to: argument.value)
    try lose([argument], in: ExternalCall(name.text, base: base, site: site), at: site)
    return nil
  }

  /// A property of a framework's class.
  func property(_ name: Name, of object: Instance) throws -> Value? {
    run.heap.noteOwnState()
    if !object.doubts.isEmpty { run.evidence.raise(object.doubts[name.text]) }
    return try run.framework?.property(name.text, of: object) ?? object.fields[name.text]
  }

  func setProperty(_ name: Name, of original: Instance, to argument: Argument, at site: Span) throws -> Value? {
    let object = original.isReference ? original : original.copy()
    let value = argument.fraction.map(Value.double) ?? argument.value
    object.writes[name.text] = site
    run.heap.noteWrite()
    if let framework = run.framework { try framework.setProperty(name.text, of: object, to: value, at: site) }
    note(value.keeping(argument.doubt), onWritesTo: object, at: site)
    return original.isReference ? nil : .object(object)
  }

  /// A method of a framework's class.
  func call(_ name: Name, on object: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    run.heap.noteWrite()
    guard let result = try run.framework?.call(name.text, on: object, with: arguments, at: site) else { return nil }
    note(arguments.lazy.compactMap { $0.value.keeping($0.doubt) }.first, onWritesTo: object, at: site)
    if let branch = run.evidence.branch, branch !== object.condition,
      run.framework?.shows(argumentsOf: name.text) == true
    {
      for argument in arguments { argument.value.object?.condition = branch }
    }
    return result
  }

  /// Gives the doubt, or that of the branch, to the properties that were set at the site, and takes any older one away.
  private func note(_ own: Doubt?, onWritesTo object: Instance, at site: Span) {
    let doubt = own ?? (run.evidence.branch === object.condition ? nil : run.evidence.branch)
    guard doubt != nil || !object.doubts.isEmpty else { return }
    for (name, place) in object.writes where place == site { object.doubts[name] = doubt }
  }
}

extension Value {
  fileprivate var canBeChangedByCallee: Bool {
    switch self {
    case .function, .reference, .object: true
    case .native(let native): native.isMutableObject
    case .array(let items): items.first?.canBeChangedByCallee == true
    case .dictionary: !heldObjects.isEmpty
    default: false
    }
  }
}
