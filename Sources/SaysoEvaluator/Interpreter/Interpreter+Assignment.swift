import SaysoKit

extension Interpreter {
  func assign(_ value: Value, to target: Expression, in scope: Scope, at site: Span) throws {
    let value = vagueLoops > 0 ? blurred(value, target) : value
    switch target {
    case .name("_", _): break
    case .name("self", _):
      scope.frame.selfValue = try coerce(value, to: scope.frame.type.map(ValueType.init))
    case .name(let name, _):
      switch self.target(of: name, isCalled: false, in: scope) {
      case .local(let owner, let position):
        let variable = owner.variables[position]
        if variable.isAlias, case .reference(let reference) = variable.value { return try reference.set(value) }
        let typed = try coerce(value, to: variable.type, in: scope.frame.type, from: scope.frame.file)
        owner.variables[position].value =
          value.term?.root.kind == .implicit ? try coerce(typed, to: variable.value.staticType) : typed
      case .member(let receiver):
        if let changed = try setMember(name, of: receiver, to: value, at: site) { scope.frame.selfValue = changed }
      case .globals(let members): if let first = members.first { try write(first, of: nil, to: value, at: site) }
      case .type, .external: break
      }
    case .member(.name("super", _)?, let name, _):
      try setMember(name, of: scope.frame.selfValue ?? .void, to: value, above: scope.frame.type, at: site)
    case .member(let base?, let name, let place):
      if let changed = try setMember(name, of: evaluate(base, in: scope), to: value, at: place) {
        try assign(changed, to: base, in: scope, at: site)
      }
    case .index(let base, let arguments, _):
      let (receiver, keys) = (try evaluate(base, in: scope), try evaluate(arguments, in: scope))
      if let changed = try setElement(keys, of: receiver, to: value, at: site) {
        try assign(changed, to: base, in: scope, at: site)
      }
    case .tuple(let targets):
      for (inner, part) in zip(targets, parts(of: value, count: targets.count)) {
        try assign(part, to: inner.value, in: scope, at: site)
      }
    case .unwrapped(let inner): try assign(value, to: inner, in: scope, at: site)
    default: break
    }
  }

  /// A local count or text that a loop of unknown length changes is not known afterwards.
  private func blurred(_ value: Value, _ target: Expression) -> Value {
    guard case .name(let name, let site) = target, value.number != nil else { return value }
    return .unknown(name, type: value.staticType, at: site)
  }

  /// Sets a property. Returns the changed receiver if that is a value, which its own place then has to take.
  @discardableResult
  package func setMember(_ name: String, of receiver: Value, to value: Value, above: TypeInfo? = nil, at site: Span)
    throws -> Value?
  {
    var receiver = settled(receiver)
    if let known = receiver.term?.presumed, known.object != nil { receiver = known }
    if case .reference(let reference) = receiver {
      if name == "wrappedValue" { try reference.set(value) }
      return nil
    }
    if let property = candidates(named: name, on: receiver, above: above, from: site.file).first(where: {
      $0.kind == .property
    }) {
      return try write(property, of: receiver, to: value, at: site)
    }
    switch receiver {
    case .object(let object):
      if name.hasPrefix("_"), let property = object.type?.members(named: String(name.dropFirst())).first,
        property.wrapper != nil
      {
        object.fields[property.name] = try wrapperStorage(from: value, for: property)
        return nil
      }
      let target = object.isReference ? object : object.copy()
      try setExternal(name, of: target, to: value, at: site)
      return object.isReference ? nil : .object(target)
    case .tuple(var parts):
      guard let position = parts.firstIndex(where: { $0.label == name }) ?? Int(name), parts.indices.contains(position)
      else { return nil }
      parts[position].value = value
      return .tuple(parts)
    case .term(let term):
      let place = Term(.member, name, base: receiver, site: site)
      writeCount += 1
      if term.presumed?.isNull != true { overwritten[place.key] = value }
      framework?.didLoseTrack(of: [Argument(nil, value)], in: place)
      return nil
    default: return nil
    }
  }

  private func setExternal(_ name: String, of object: Instance, to value: Value, at site: Span) throws {
    object.writes[name] = site
    writeCount += 1
    if let framework {
      try framework.setProperty(name, of: object, to: value, at: site)
    } else {
      object.fields[name] = value
    }
  }

  /// What `_name = State(initialValue: x)` or `_name = binding` stores.
  private func wrapperStorage(from value: Value, for property: Member) throws -> Value {
    if case .reference = value { return value }
    let inner = value.term.flatMap { $0.isUnknown ? nil : $0.arguments?.first?.value } ?? value
    if value.term?.arguments?["get"] != nil { return try coerce(value, to: ValueType("Binding")) }
    return .reference(
      Reference(holding: try coerce(inner, to: property.type, in: property.owner, from: property.site.file)))
  }

  @discardableResult
  private func write(_ property: Member, of receiver: Value?, to newValue: Value, at site: Span) throws -> Value? {
    depend(on: property.site.file)
    let value = try coerce(newValue, to: property.type, in: property.owner, from: property.site.file)
    if let setter = property.setter {
      guard calls.count(where: { $0 === property }) < 3 else { return nil }
      let changed = try run(setter, of: property, on: receiver, with: value)
      return receiver?.object?.isReference == false ? changed : nil
    }
    guard property.isStored else { return nil }
    if receiver?.object?.isInitializing != true { writeCount += 1 }
    guard let original = receiver?.object, !property.isStatic else {
      if let receiver, receiver.term != nil, !property.isStatic {
        overwritten[Term(.variable, property.name, base: receiver).key] = value
      } else {
        globals[ObjectIdentifier(property)] = value
      }
      return nil
    }
    let isShared = original.isReference || property.wrapper != nil || original.isInitializing
    var object = isShared ? original : original.copy()
    let observes = (!object.isInitializing || property.owner !== object.type) && !object.busy.contains(property.name)
    let old =
      observes && property.didSet?.body.mentions(property.didSet?.parameter ?? "") == true
      ? try read(property, of: receiver, at: site) : .void
    if observes, let observer = property.willSet {
      object = try observe(observer, of: property, in: object, with: value)
    }
    if property.modifiers.contains(.override) {
      try setMember(property.name, of: .object(object), to: value, above: property.owner, at: site)
    } else if property.wrapper != nil, case .reference(let reference)? = object.fields[property.name] {
      try reference.set(value)
    } else {
      object.fields[property.name] = property.wrapper == nil ? value : .reference(Reference(holding: value))
    }
    if !object.isInitializing { object.writes[property.name] = site }
    if observes, let observer = property.didSet { object = try observe(observer, of: property, in: object, with: old) }
    return isShared ? nil : .object(object)
  }

  private func observe(_ observer: Accessor, of property: Member, in object: Instance, with value: Value) throws
    -> Instance
  {
    object.busy.append(property.name)
    let changed = try run(observer, of: property, on: .object(object), with: value)?.object ?? object
    for instance in [object, changed] { instance.busy.removeAll { $0 == property.name } }
    return changed
  }

  private func run(_ accessor: Accessor, of property: Member, on receiver: Value?, with value: Value) throws -> Value? {
    let scope = Scope(Frame(selfValue: receiver, type: property.owner, file: property.site.file))
    scope.declare(accessor.parameter, value)
    calls.append(property)
    defer { calls.removeLast() }
    do {
      _ = try descend(at: property.site) { try run(statements(of: accessor.body), in: scope, collects: false) }
    } catch Interruption.trap {}
    return scope.frame.selfValue
  }

  private func setElement(_ keys: [Argument], of receiver: Value, to value: Value, at site: Span) throws -> Value? {
    guard let key = keys.first?.value else { return nil }
    if case .keyPath(let path) = key, let last = path.last {
      let owner = try path.dropLast().reduce(receiver) { try member($1, of: $0, at: site) }
      return try setMember(last, of: owner, to: value, at: site).flatMap { path.count == 1 ? $0 : nil }
    }
    switch receiver.initial {
    case .array(var items):
      guard let position = key.int, items.indices.contains(position) else { return nil }
      items[position] = value
      return .array(items)
    case .dictionary(var entries):
      entries.removeAll { equals($0.key, key) == true }
      return .dictionary(value.isNull ? entries : entries + [(key, value)])
    default: return nil
    }
  }
}
