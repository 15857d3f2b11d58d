import SaysoInput
import SaysoKit

extension Interpreter {
  /// The project's members of that name which the value has, those that override first.
  func candidates(named name: String, on value: Value, above: TypeInfo? = nil, from file: SourceFile) -> [Member] {
    var isStatic = false
    var type: TypeInfo?
    switch value {
    case .type(let info): (type, isStatic) = (info, true)
    case .object(let object): type = object.type
    case .enumCase(let known): type = known.member.owner
    case .term(let term): type = term.type?.info ?? term.presumed?.staticType?.info
    default: break
    }
    guard let type, !type.isExternal else {
      return additions(named: name, for: type.map { .term(Term(.global, $0.name)) } ?? value, from: file)
    }
    var found = type.members(named: name)
    func isOtherKind(_ member: Member) -> Bool { (member.isStatic || member.kind == .initializer) != isStatic }
    if found.contains(where: isOtherKind) { found.removeAll(where: isOtherKind) }
    if let above { found.removeAll { $0.owner === above || $0.owner?.ancestors.contains { $0 === above } == true } }
    guard found.count > 1 else { return found }
    // A requirement, or another file's private member, gives way to one that can run.
    let usable = found.filter { $0.isVisible(from: file) && ($0.owner?.kind != .protocol || $0.isInExtension) }
    return usable.isEmpty ? found : usable
  }

  /// The property that the project declares for the value, in its type or in an extension.
  package func property(named name: String, of value: Value) -> Member? {
    (value.object?.type?.members(named: name)
      ?? externalTypes(of: value).flatMap { index.extensions(of: $0)?.members[name] ?? [] }).first {
        $0.kind == .property
      }
  }

  /// Reads a property, a case or a nested type, or takes a method as a value.
  package func member(_ name: String, of receiver: Value, above: TypeInfo? = nil, at site: Span) throws -> Value {
    let receiver = settled(receiver)
    if name == "self" || name == "init" { return receiver }
    if case .reference(let reference) = receiver { return try project(name, of: reference, at: site) }
    let found = candidates(named: name, on: receiver, above: above, from: site.file)
    if let property = found.first(where: { $0.kind == .property }) { return try read(property, of: receiver, at: site) }
    // A controller's `tableView` shares its name with the methods of its data source.
    if found.first?.kind == .function, let object = receiver.object,
      let value = try framework?.property(name, of: object)
    {
      return value
    }
    if let first = found.first {
      if first.kind == .enumCase, first.parameters.isEmpty { return .enumCase(EnumCase(member: first, payload: [])) }
      return .function(
        Function(site: first.site, parameterNames: first.parameters.map(\.name)) { [unowned self] arguments in
          let chosen = found.first { $0.parameters.count == arguments.count } ?? first
          return try call(name, on: receiver, with: relabelled(arguments, for: chosen), at: site)
        })
    }
    if name.utf8.first == UInt8(ascii: "$") || name.utf8.first == UInt8(ascii: "_"),
      receiver.object != nil || receiver.term?.isUnknown == true
    {
      return try projection(of: String(name.dropFirst()), in: receiver, at: site)
    }
    if let value = try undeclaredMember(name, of: receiver, at: site) { return value }
    let term = Term(.member, name, base: receiver, site: site)
    if let lookUp = candidates(named: "subscript", on: receiver, from: site.file).first(where: {
      $0.parameters.first?.label == "dynamicMember"
    }),
      receiver.term == nil
        || receiver.term?.type?.info != nil && overwritten[term.key] == nil && !calls.contains(where: { $0 === lookUp })
    {
      let key = lookUp.parameters[0].type.name == "String" ? Value.string(name) : .keyPath([name])
      return try invoke(lookUp, on: receiver, with: [Argument("dynamicMember", key)], at: site).result
    }
    if let presumed = receiver.term?.presumed {
      return derived(
        Library.describing(term, in: self),
        presuming: presumed.isNull ? .null : try member(name, of: presumed, at: site))
    }
    return try Library.member(term, in: self) ?? external(Library.describing(term, in: self))
  }

  private func undeclaredMember(_ name: String, of receiver: Value, at site: Span) throws -> Value? {
    switch receiver {
    case .null: return .null
    case .tuple(let parts): return parts[name] ?? Int(name).flatMap { parts[safe: $0]?.value }
    case .type(let type):
      if let inner = index.nested(name, in: type) { return typeValue(inner, at: site) }
      if name == "allCases" { return .array(type.cases.map { .enumCase(EnumCase(member: $0, payload: [])) }) }
      guard let above = type.isExternal ? type.name : type.externalSuperclass else { return nil }
      return try external(Term(.member, name, base: .term(Term(.global, above, site: site)), site: site))
    case .enumCase(let known) where name == "rawValue": return try rawValue(of: known.member)
    case .object(let object):
      if let value = try framework?.property(name, of: object) ?? object.fields[name] { return value }
      if object.externalClass != nil, Library.isMethodName(name) {
        return .function(Function { [unowned self] in try call(name, on: receiver, with: $0, at: site) })
      }
    case .term(let term) where term.isTypeName:
      if let outer = index.extensions(of: term.base == nil ? term.name : receiver.description),
        let inner = index.nested(name, in: outer)
      {
        return typeValue(inner, at: site)
      }
      if let inner = index.types(named: name).first(where: { index.isModule(term.name, of: $0) }) {
        return typeValue(inner, at: site)
      }
    case .term(let term) where name == "rawValue":
      // Each case has a text of its own to be heard.
      guard let cases = term.type?.info?.cases, !cases.isEmpty, cases.count <= 12, choices.pin(of: term) == nil else {
        return nil
      }
      _ = choices.choose(
        among: cases.map { .symbol($0.name) }, for: term,
        current: cases.firstIndex { $0.name == term.presumed?.symbolName }, at: site)
      return choices.pin(of: term) == nil ? nil : try member(name, of: receiver, at: site)
    default: break
    }
    return nil
  }

  private func typeValue(_ info: TypeInfo, at site: Span) -> Value {
    let type = index.specialized(info, [], inheriting: [:], depth: 0)
    return type.info.map(Value.type) ?? .term(Term(.global, type.name, site: site))
  }

  func rawValue(of member: Member) throws -> Value {
    depend(on: member.site.file)
    if let code = member.initialValue { return try coerce(run(code), to: ValueType("String")) }
    guard let owner = member.owner, !owner.conformances.contains("String") else { return .string(member.name) }
    let earlier = owner.cases.prefix { $0 !== member }
    guard let last = earlier.lastIndex(where: \.hasInitialValue) else { return .int(earlier.count) }
    return try rawValue(of: earlier[last]).int.map { .int($0 &+ (earlier.count - last)) } ?? .unknown("rawValue")
  }

  /// `$name`: a reference to the property.
  private func projection(of name: String, in receiver: Value, at site: Span) throws -> Value {
    .reference(
      Reference(
        get: { [unowned self] in try member(name, of: receiver, at: site) },
        set: { [unowned self] in try setMember(name, of: receiver, to: $0, at: site) }))
  }

  /// A member of a binding is a binding to that member.
  private func project(_ name: String, of reference: Reference, at site: Span) throws -> Value {
    if name == "wrappedValue" { return try reference.get() }
    if name == "projectedValue" { return .reference(reference) }
    return .reference(
      Reference(
        get: { [unowned self] in try member(name, of: reference.get(), at: site) },
        set: { [unowned self] in
          if let changed = try setMember(name, of: reference.get(), to: $0, at: site) { try reference.set(changed) }
        }))
  }
}
extension Member {
  /// Whether this is a protocol's default, of which the unknown receiver may have its own version.
  func mayBeReplaced(in receiver: Value?) -> Bool {
    owner?.kind == .protocol && receiver?.isUnknown == true
      && owner?.members[name]?.contains { !$0.isInExtension && $0.parameters.map(\.label) == parameters.map(\.label) }
        == true
  }
}
