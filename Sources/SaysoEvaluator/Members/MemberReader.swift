import SaysoKit

/// Reads a property, a case or a nested type, or takes a method as a value.
struct MemberReader {
  /// An unknown enum with more cases than this gets no state for each raw value.
  private static let mostRawValues = 12

  unowned(unsafe) let run: Interpreter

  func member(_ name: Name, of given: Operand, above: TypeInfo? = nil, at site: Span) throws -> Operand {
    let receiver = Operand(run.unknowns.settled(given.value), type: given.type)
    if case .reference(let binding) = receiver.value {
      return Operand(try run.wrappers.member(name, of: binding, at: site))
    }
    if receiver.value.call?.awaitsType == true, name.text != "self" {
      return try run.outside.member(name, of: receiver, at: site)
    }
    let found = run.lookup.members(named: name, of: receiver, above: above, from: site.file)
    if let property = found.first(where: { $0.kind == .property }) { return try read(property, of: receiver, at: site) }
    guard let first = found.first else { return try undeclared(name, of: receiver, at: site) }
    if first.kind == .enumCase, first.parameters.isEmpty {
      return Operand(.enumCase(EnumCase(member: first, payload: [])))
    }
    // A controller's `tableView` shares its name with the methods of its data source.
    if let object = receiver.value.object, object.externalClass != nil,
      let value = try run.outside.property(name, of: object)
    {
      return Operand(value)
    }
    if !first.parameters.isEmpty, name != .initializer, let own = try run.library.member(name, of: receiver, at: site) {
      return own
    }
    return Operand(run.closures.function(sending: name, to: receiver, like: first, at: site))
  }

  /// Whether Swift itself gives a value of the project's this member, which code in its type can then name plainly.
  func hasImplicitMember(_ name: Name, in receiver: Operand) -> Bool {
    name == "rawValue" || name == "allCases" || run.library.hasMember(name, in: receiver)
  }

  func read(_ property: Member, of receiver: Operand, at site: Span) throws -> Operand {
    run.dependencies.add(property.site.file)
    if let given = try run.givens.answer(for: property, on: receiver, in: run) { return given }
    let result = try value(of: property, in: receiver, at: site)
    if run.obstacles.notesReads {
      run.obstacles.noteRead(of: property, giving: result.value, at: site, in: run)
    }
    return result
  }

  private func value(of property: Member, in receiver: Operand, at site: Span) throws -> Operand {
    if receiver.value.unknown?.presumed?.isNull == true, property.owner?.name != "Optional" {
      return ofUnknown(property, in: receiver, presuming: .null, at: site)
    }
    if property.body != nil { return try run.invoker.invoke(property, on: receiver, with: [], at: site).result }
    if property.isStatic, !property.isRequirement { return try run.globals.read(property, at: site) }
    if property.modifiers.contains(.override) {
      return try member(property.symbol, of: receiver, above: property.owner, at: site)
    }
    if let object = receiver.value.object { return try run.properties.read(property, in: object) }
    if let written = run.heap.value(of: property.symbol, in: receiver.value) { return Operand(written) }
    if let known = receiver.value.unknown?.presumed?.object {
      let now = try run.properties.read(property, in: known)
      return Operand(ofUnknown(property, in: receiver, presuming: now.value, at: site).value, type: now.type)
    }
    if property.isConstant, let code = property.initialValue,
      isCheap(code) || property.type != nil && run.index.signature(of: property).result?.info?.isReference != true
    {
      return try run.invoker.value(
        of: code, in: property, as: run.index.signature(of: property).result?.substituting([:]))
    }
    return ofUnknown(property, in: receiver, presuming: try usualValue(of: property), at: site)
  }

  /// A stored property of an object that is unknown, or of mutable state.
  private func ofUnknown(_ property: Member, in receiver: Operand, presuming now: Value?, at site: Span) -> Operand {
    let outer = receiver.value.staticType ?? receiver.type
    let written = run.index.signature(of: property).result?.substituting(outer?.bindings ?? [:]).informative
    // The property of an optional that may be nil may be nil too.
    let type = outer?.isOptional == true ? (written ?? .any).optional : written
    let unknown = Unknown(
      property.isStored ? .storage : .derived, property.name, of: receiver.value, type: type ?? now?.staticType,
      site: site)
    run.obstacles.note(.unknown(unknown), from: property, in: run)
    let isSettled = !run.choices.isUnsettled(unknown.key)
    return Operand(run.unknowns.derived(unknown, presuming: isSettled ? now : nil), type: written)
  }

  /// Nothing says that an unknown object is still as it started, but its flags and cases show which state is the usual one.
  private func usualValue(of property: Member) throws -> Value? {
    guard let code = property.initialValue else { return startsAsNil(property) ? .null : nil }
    guard isCheap(code) else { return nil }
    let initial = try run.invoker.value(
      of: code, in: property, as: run.index.signature(of: property).result?.substituting([:])
    ).value
    return initial.bool != nil || initial.symbolName != nil ? initial : nil
  }

  /// Whether the code is a literal or one name.
  private func isCheap(_ code: Code) -> Bool {
    let uses = run.dependencies.uses(of: code).all
    return uses.count <= 1 && uses.first?.kind != .call
  }

  /// Whether it is an optional of a model's changing state, to which no initialiser gives a value.
  private func startsAsNil(_ property: Member) -> Bool {
    guard property.type?.isOptional == true, !property.isConstant, let owner = property.owner, owner.kind != .protocol,
      property.attributes.allSatisfy({ $0.name == "Published" }), !owner.conformances.contains("Decodable"),
      owner.members[.initializer]?.contains(where: {
        $0.body.map(run.dependencies.uses)?.mentions(property.name) == true
      }) != true
    else { return false }
    let isObserved = owner.attributes.contains("Observable") || property.wrapper != nil
    return isObserved || !owner.isReference && run.dependencies.isWritten(property.symbol, in: run.index)
  }

  private func undeclared(_ name: Name, of receiver: Operand, at site: Span) throws -> Operand {
    if name.text == "self" { return receiver }
    if name == .initializer { return Operand(run.closures.function(sending: name, to: receiver, like: nil, at: site)) }
    if let storage = try run.wrappers.projection(name, of: receiver, at: site) { return storage }
    if let value = try builtIn(name, of: receiver, at: site) { return value }
    if let lookUp = dynamicLookup(of: receiver, from: site.file), run.heap.value(of: name, in: receiver.value) == nil,
      !receiver.value.isSymbolic || run.stack.count(of: lookUp) == 0
    {
      return try run.calls.send(.subscript, to: receiver, with: .evaluated([key(name, for: lookUp)]), at: site).result
    }
    if let value = try run.library.member(name, of: receiver, at: site) { return value }
    guard let presumed = receiver.value.unknown?.presumed else {
      return try run.outside.member(name, of: receiver, at: site)
    }
    let now = presumed.isNull ? Operand(.null) : try member(name, of: Operand(presumed, type: receiver.type), at: site)
    let unknown = Unknown(.derived, name.text, of: receiver.value, type: now.type, site: site)
    return Operand(run.unknowns.derived(unknown, presuming: now.value.call == nil ? now.value : nil), type: now.type)
  }

  func dynamicLookup(of receiver: Operand, from file: SourceFile) -> Member? {
    guard receiver.value.staticType?.info != nil else { return nil }
    return run.lookup.members(named: .subscript, of: receiver, from: file).first {
      $0.parameters.first?.label == "dynamicMember"
    }
  }

  func key(_ name: Name, for lookUp: Member) -> Argument {
    Argument(
      "dynamicMember", lookUp.parameters.first?.type.name == "String" ? .string(name.text) : .keyPath([name.text]))
  }

  /// What Swift, or a framework's class, gives the value.
  private func builtIn(_ name: Name, of receiver: Operand, at site: Span) throws -> Operand? {
    switch receiver.value {
    case .null: return Operand(.null)
    case .tuple(let parts):
      guard let position = parts.firstIndex(where: { $0.label == name.text }) ?? Int(name.text),
        let part = parts[safe: position]
      else { return nil }
      return Operand(part.value, type: part.type ?? receiver.type?.arguments[safe: position]?.informative)
    case .type(let type): return try staticMember(name, of: type, at: site)
    case .enumCase(let known) where name == "rawValue": return try run.constructor.rawValue(of: known.member)
    case .object(let object) where run.framework?.isMethod(name.text, of: object) == true:
      return Operand(run.closures.function(sending: name, to: receiver, like: nil, at: site))
    case .object(let object) where object.externalClass != nil || !object.fields.isEmpty:
      return try run.outside.property(name, of: object).map { Operand($0) }
    case .call(let call) where call.isTypeName:
      if let inner = run.index.types(named: name.text).first(where: { run.index.isModule(call.name, of: $0) }) {
        return Operand(run.outside.value(ofType: run.index.type(declaredBy: inner), at: site))
      }
      return try receiver.value.namedType.flatMap { try staticMember(name, of: $0, at: site) }
    case .unknown(let unknown) where name == "rawValue":
      // Each case has a text of its own to be heard.
      guard let cases = unknown.type?.info?.cases, (1...Self.mostRawValues).contains(cases.count),
        run.choices.pin(of: unknown.key) == nil,
        unknown.presumed?.isNull != true
      else { return nil }
      run.evidence.raise(unknown.doubt)
      let current = cases.firstIndex { $0.name == unknown.presumed?.symbolName }
      run.choices.choose(among: cases.map { .symbol($0.name) }, for: unknown, current: current, at: site)
      return run.choices.pin(of: unknown.key) == nil ? nil : try member(name, of: receiver, at: site)
    default: return nil
    }
  }

  private func staticMember(_ name: Name, of type: ValueType, at site: Span) throws -> Operand? {
    if let inner = (type.info ?? run.index.extensions(of: type.name))?.nestedType(named: name.text) {
      return Operand(run.outside.value(ofType: run.index.type(declaredBy: inner), at: site))
    }
    if let info = type.info, info.kind == .enum, name == "allCases" {
      run.dependencies.add(info.site.file)
      return Operand(.array(info.cases.map { .enumCase(EnumCase(member: $0, payload: [])) }), type: .array(of: type))
    }
    let nested = type.name + "." + name.text
    return type.info == nil && Library.chain(of: nested) != nil ? Operand(.type(ValueType(nested))) : nil
  }
}
