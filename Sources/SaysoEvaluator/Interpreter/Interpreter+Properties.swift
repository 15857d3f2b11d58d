import SaysoInput
import SaysoKit

/// Reads properties, and gives stored ones their initial values.
extension Interpreter {
  func read(_ property: Member, of receiver: Value?, at site: Span) throws -> Value {
    depend(on: property.site.file)
    if receiver?.term?.presumed?.isNull == true, property.owner?.name != "Optional" {
      return derived(
        Term(.member, property.name, base: receiver, type: resultType(of: property, on: receiver), site: site),
        presuming: .null)
    }
    if property.body != nil, !property.mayBeReplaced(in: receiver) {
      return try invoke(property, on: receiver, with: [], at: site).result
    }
    if property.isStatic || property.owner == nil { return try global(property) }
    if let object = receiver?.object { return try stored(property, in: object) }
    guard let term = receiver?.term else { return .unknown(property.name, at: site) }
    let result = Term(
      .variable, property.name, base: receiver, type: resultType(of: property, on: receiver), site: site)
    if let known = term.presumed?.object {
      return derived(result, presuming: choices.isUnsettled(result) ? nil : try stored(property, in: known))
    }
    guard let code = property.initialValue else {
      return derived(result, presuming: startsAsNil(property) && !choices.isUnsettled(result) ? .null : nil)
    }
    // Nothing says that an unknown object is still as it started, but its flags show which state is the usual one.
    guard property.modifiers.contains(.constant) && result.type?.info?.isReference != true || code.range.count < 48
    else { return settled(.term(result)) }
    let initial = try coerce(run(code, in: property.owner), to: property.type, in: property.owner, from: code.file)
    if property.modifiers.contains(.constant) { return initial }
    result.type = result.type ?? initial.staticType
    return derived(
      result,
      presuming: (initial.bool != nil || initial.symbolName != nil) && !choices.isUnsettled(result) ? initial : nil)
  }

  /// Whether it is an optional of a model's changing state, to which no initialiser gives a value.
  private func startsAsNil(_ property: Member) -> Bool {
    guard property.type?.isOptional == true, !property.modifiers.contains(.constant),
      property.attributes.allSatisfy({ $0.name == "Published" }),
      let owner = property.owner
    else { return false }
    if owner.isReference, ["error", "Error"].contains(where: property.name.containsBytes) { return true }
    let isState = owner.name.hasSuffix("State") || owner.attributes.contains("Observable") || property.wrapper != nil
    return isState && owner.members["init"]?.contains { $0.body?.mentions(property.name) == true } != true
  }

  func resultType(of member: Member, on receiver: Value?) -> ValueType? {
    let outer = receiver?.term?.type
    var type = member.type.map { resolve($0, for: member, bindings: outer?.bindings ?? [:]) }
    if outer?.isOptional == true, member.owner?.name != "Optional" { type?.isOptional = true }
    return type
  }

  private func global(_ property: Member) throws -> Value {
    let id = ObjectIdentifier(property)
    if let known = globals[id] { return known }
    // A constant that needs itself finds an unknown.
    globals[id] = standIn(named: property.name, type: property.type, for: property)
    guard let code = property.initialValue else { return globals[id] ?? .void }
    var value = try guarded(property, else: globals[id] ?? .void) {
      try coerce(run(code, in: property.owner), to: property.type, in: property.owner, from: code.file)
    }
    if !isLive, !property.modifiers.contains(.constant) {
      value = varying(value, named: property.name, of: property.owner?.name ?? "", at: property.site)
    }
    globals[id] = value
    return value
  }

  private func stored(_ property: Member, in object: Instance) throws -> Value {
    var value = try storage(of: property, in: object)
    if property.wrapper != nil, case .reference(let reference) = value {
      value = try reference.get()
      guard reference.isStorage else { return value }
    }
    guard !isLive, !property.modifiers.contains(.constant), object.isReference || property.wrapper != nil,
      !object.isInitializing,
      object.writes[property.name] == nil
    else { return settled(value) }
    return varying(
      value, named: property.name, of: object.typeName, type: property.type.map { resolve($0, for: property) },
      at: property.site)
  }

  /// What the instance holds for a stored property. It gets its initial value only now, so that unused ones cost nothing.
  package func storage(of property: Member, in object: Instance) throws -> Value {
    if let known = object.fields[property.name] { return known }
    let fallback = { self.standIn(named: property.name, type: property.type, for: property) }
    guard !object.busy.contains(property.name) else { return fallback() }
    object.busy.append(property.name)
    defer { object.busy.removeLast() }
    var value = try property.wrapper == nil ? nil : framework?.wrappedValue(of: property, in: object)
    if value == nil, let code = property.initialValue {
      let scope = Scope(
        Frame(
          selfValue: property.modifiers.contains(.lazy) ? .object(object) : property.owner.map(Value.type),
          type: property.owner, file: code.file))
      value = try guarded(property, else: fallback()) {
        try coerce(
          run(statements(of: code), in: scope, collects: true), to: property.type, in: property.owner, from: code.file)
      }
    }
    let startsAsNil = property.type?.isOptional == true && !property.has(attribute: "IBOutlet")
    var result = value ?? (startsAsNil ? .null : fallback())
    if case .reference = result {} else if property.wrapper != nil { result = .reference(Reference(holding: result)) }
    object.fields[property.name] = result
    return result
  }

  /// Runs an initial value. One that throws or traps is unknown.
  private func guarded(_ property: Member, else fallback: @autoclosure () -> Value, _ body: () throws -> Value) throws
    -> Value
  {
    // What a property starts with does not depend on who reads it first.
    let outer = choices.probe
    choices.probe = nil
    defer { choices.probe = outer }
    do { return try descend(at: property.site, body) } catch Interruption.thrown, Interruption.trap {
      return fallback()
    }
  }
}
