/// What came of a call.
struct CallOutcome {
  var result: Operand
  /// The receiver afterwards, if it is a value that the call has changed.
  var changed: Value?
  /// Whether the call is not modelled, and has changed the receiver only if that is a variable.
  var isChangeGuessed: Bool = false
}

/// Sends a call to whatever answers it: the project's code, a framework's object, the library, or the outside.
struct Dispatcher {
  private static let callAsFunction: Name = "callAsFunction"

  unowned(unsafe) let run: Interpreter

  /// Calls a method, or whatever else the receiver has under the name.
  func send(
    _ name: Name, to given: Operand, above: TypeInfo? = nil, with source: CallArguments,
    expecting expected: ValueType? = nil, changing place: Place? = nil, at site: Span
  ) throws -> CallOutcome {
    var arguments = source
    var receiver = Operand(run.unknowns.settled(given.value), type: given.type)
    if name == .initializer, let type = receiver.value.namedType {
      return CallOutcome(result: try run.constructor.construct(type, with: arguments, expecting: expected, at: site))
    }
    if receiver.value.call?.awaitsType == true {
      return try run.outside.send(name, to: receiver, with: arguments.values(in: run), at: site)
    }
    let found = run.lookup.members(named: name, of: receiver, above: above, from: site.file)
    let fitting = found.isEmpty ? found : arguments.fitting(found, in: run)
    if receiver.value.isNull, fitting.isEmpty, receiver.type?.isOptional != true, name.text != "map",
      name.text != "flatMap"
    {
      return CallOutcome(result: Operand(.null))
    }
    let assignments = run.stack.assignments
    let values = try arguments.values(in: run, for: fitting, bindings: receiver.value.object?.bindings ?? [:])
    if let place, receiver.value.object?.isReference != true, let now = try run.places.reread(place, since: assignments)
    {
      receiver.value = run.unknowns.settled(now.value)
    }
    if let chosen = choose(from: fitting, for: values, expecting: expected) {
      return try perform(chosen, on: receiver, with: values, expecting: expected, at: site)
    }
    if let result = try callProperty(name, among: found, of: receiver, with: values, expecting: expected, at: site) {
      return CallOutcome(result: result)
    }
    return try undeclared(name, on: receiver, with: values, expecting: expected, at: site)
  }

  /// The one overload whose labels fit is meant, unless one from elsewhere may be.
  func choose(from fitting: [Member], for arguments: [Argument], expecting expected: ValueType?) -> Member? {
    guard let first = fitting.first else { return nil }
    let mayShadow =
      first.owner?.isExternal == true || first.owner?.externalSuperclass != nil && !first.modifiers.contains(.override)
    if fitting.count == 1, !mayShadow, first.owner?.conformances.contains("Sequence") != true { return first }
    return run.overloads.best(of: fitting, for: arguments, expecting: expected) ?? (mayShadow ? nil : first)
  }

  private func perform(
    _ member: Member, on receiver: Operand, with arguments: [Argument], expecting expected: ValueType?, at site: Span
  ) throws -> CallOutcome {
    if member.kind == .enumCase {
      return CallOutcome(
        result: try run.constructor.make(member, with: arguments, of: receiver.value.namedType, expecting: expected))
    }
    if receiver.value.unknown?.presumed?.isNull == true, member.owner?.name != "Optional" {
      let type = run.index.signature(of: member).result?.substituting([:]).optional
      let unknown = Unknown(.derived, member.name, of: receiver.value, arguments: arguments, type: type, site: site)
      return CallOutcome(
        result: type == nil ? .void : Operand(run.unknowns.derived(unknown, presuming: .null), type: type))
    }
    guard member.modifiers.contains(.mutating) else {
      return CallOutcome(
        result: try run.invoker.invoke(member, on: receiver, with: arguments, expecting: expected, at: site).result)
    }
    return try run.invoker.invoke(
      member, on: Operand(receiver.value.initial, type: receiver.type), with: arguments, expecting: expected, at: site)
  }

  /// Calls a property that holds a closure, or a nested type.
  private func callProperty(
    _ name: Name, among found: [Member], of receiver: Operand, with arguments: [Argument],
    expecting expected: ValueType?, at site: Span
  )
    throws -> Operand?
  {
    var callee: Operand?
    if let property = found.first(where: { $0.kind == .property }), run.stack.count(of: property) == 0 {
      let written = run.index.signature(of: property).result
      // A view's property can share its name with a modifier, and a type's with a method from elsewhere.
      let isOther =
        written?.kind != .function
        && (property.owner?.isExternal == true
          || run.framework?.knows(ExternalCall(name.text, base: receiver.value, arguments: arguments)) == true)
      callee = isOther ? nil : try run.reader.read(property, of: receiver, at: site)
      if written?.kind != .function, callee?.value.mayBeCalled != true { callee = nil }
    } else if case .tuple(let parts) = receiver.value {
      callee = (parts.first { $0.label == name.text } ?? Int(name.text).flatMap { parts[safe: $0] })?.operand
    } else if receiver.value.namedType != nil, name.text.utf8.first?.isCapital == true, found.isEmpty {
      let inner = try run.reader.member(name, of: receiver, at: site)
      if case .type = inner.value { callee = inner }
    } else if found.isEmpty, let lookUp = run.reader.dynamicLookup(of: receiver, from: site.file), name != .subscript,
      run.stack.count(of: lookUp) == 0
    {
      let inner = try run.reader.member(name, of: receiver, at: site)
      if inner.value.function != nil { callee = inner }
    }
    return try callee.map { try call($0, with: arguments, expecting: expected, at: site) }
  }

  private func undeclared(
    _ name: Name, on receiver: Operand, with arguments: [Argument], expecting expected: ValueType?, at site: Span
  ) throws -> CallOutcome {
    if name == .subscript, let path = arguments["keyPath"], !path.isSymbolic {
      return CallOutcome(result: try call(Operand(path), with: [Argument(nil, receiver)], at: site))
    }
    switch receiver.value {
    case .object(let object) where object.externalClass != nil:
      if let result = try run.outside.call(name, on: object, with: arguments, at: site) {
        return CallOutcome(result: Operand(result))
      }
    case .reference(let binding):
      if name == .subscript {
        return CallOutcome(result: Operand(run.wrappers.element(at: arguments, of: binding, at: site)))
      }
      if name.text == "animation" || name.text == "transaction" { return CallOutcome(result: receiver) }
    default: break
    }
    if let outcome = try run.library.send(name, to: receiver, with: arguments, expecting: expected, at: site) {
      return outcome
    }
    guard let presumed = receiver.value.unknown?.presumed else {
      return try run.outside.send(name, to: receiver, with: arguments, at: site)
    }
    var outcome =
      presumed.isNull
      ? CallOutcome(result: Operand(.null))
      : try send(name, to: Operand(presumed, type: receiver.type), with: .evaluated(arguments), at: site)
    guard outcome.result.value.call == nil else { return outcome }
    let unknown = Unknown(
      .derived, name.text, of: receiver.value, arguments: arguments, type: outcome.result.type, site: site)
    outcome.result.value = run.unknowns.derived(unknown, presuming: outcome.result.value)
    return outcome
  }

  /// Calls the one of these free functions that fits.
  func call(_ functions: [Member], with source: CallArguments, expecting expected: ValueType?, at site: Span) throws
    -> Operand
  {
    var arguments = source
    let fitting = arguments.fitting(functions, in: run)
    let values = try arguments.values(in: run, for: fitting)
    guard let name = functions.first?.symbol else { return .void }
    // The project's own `max` or `print` may call Swift's.
    let mayShadow = Library.hasFreeFunction(name)
    let usable = mayShadow ? fitting.filter { run.stack.count(of: $0) == 0 } : fitting
    guard
      let chosen = mayShadow
        ? run.overloads.best(of: usable, for: values, expecting: expected)
        : choose(from: usable, for: values, expecting: expected)
    else {
      return try run.outside.call(name, with: values, expecting: expected, at: site)
    }
    let owner = chosen.owner.map { Operand(.type(ValueType($0))) }
    return try run.invoker.invoke(chosen, on: owner, with: values, expecting: expected, at: site).result
  }

  /// Calls a closure, a type's initialiser or a key path.
  func call(_ callee: Operand, with arguments: [Argument], expecting expected: ValueType? = nil, at site: Span) throws
    -> Operand
  {
    let value = run.unknowns.settled(callee.value)
    switch value {
    case .function(let function):
      guard let type = callee.type, type.kind == .function, type.arguments.count == arguments.count + 1 else {
        return try function.body(arguments, expected)
      }
      let typed = try zip(arguments, type.arguments).map { argument, wanted in
        var result = Argument(argument.label, try run.coercer.coerce(argument, to: wanted))
        result.doubt = argument.doubt
        return result
      }
      // A task can go on only from a statement, and the result of this call is needed within one.
      let couldSuspend = run.scheduler.canSuspend
      if type.arguments.last?.kind != .void { run.scheduler.canSuspend = false }
      defer { run.scheduler.canSuspend = couldSuspend }
      return try function.body(typed, type.arguments.last?.informative ?? expected)
    case .null: return Operand(.null)
    case .keyPath(let path):
      return try path.reduce(arguments.first?.operand ?? .void) { holder, name in
        let next = try run.reader.member(Name(name), of: Operand(holder.value, type: holder.type?.required), at: site)
        return holder.isOptional && name != "self" ? Operand(next.value, type: (next.bestType ?? .any).optional) : next
      }
    case .object, .enumCase:
      return try send(
        Self.callAsFunction, to: Operand(value, type: callee.type), with: .evaluated(arguments), expecting: expected,
        at: site
      ).result
    default:
      if let type = value.namedType {
        return try run.constructor.construct(type, with: .evaluated(arguments), expecting: expected, at: site)
      }
      return try run.outside.call(symbolic: value, with: arguments, expecting: expected, at: site)
    }
  }
}

extension Value {
  fileprivate var mayBeCalled: Bool {
    switch self {
    case .function, .type, .keyPath: true
    case .object(let object):
      object.type?.members(named: "callAsFunction").isEmpty == false
        || object.type?.conformances.contains("Layout") == true
    case .unknown, .call:
      staticType.map { $0.kind == .function || $0.kind == .other && Library.chain(of: $0.name) == nil } ?? true
    default: false
    }
  }
}
