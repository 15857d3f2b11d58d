/// Sets properties and elements. Each call returns the changed receiver if that is a value, which its own place then takes.
struct MemberWriter {
  /// A setter that sets its own property again ends only by its data, and so never on an unknown.
  private static let deepestOnUnknowns = 3
  private static let deepestSetter = 24

  unowned(unsafe) let run: Interpreter

  /// `activation` is the code that names the property on its own `self`, outside any closure.
  func set(
    _ name: Name, of given: Operand, to argument: Argument, above: TypeInfo? = nil,
    directlyIn activation: Activation? = nil, at site: Span
  )
    throws -> Value?
  {
    var receiver = Operand(run.unknowns.settled(given.value), type: given.type?.required)
    if let known = receiver.value.unknown?.presumed { receiver.value = known }
    if case .reference(let binding) = receiver.value {
      if name == "wrappedValue" { try binding.set(argument.value) }
      return nil
    }
    if let property = run.lookup.members(named: name, of: receiver, above: above, from: site.file).first(where: {
      $0.kind == .property
    }) {
      return try write(property, of: receiver, to: argument, directlyIn: activation, at: site)
    }
    if let object = receiver.value.object, let property = run.wrappers.property(behind: name, in: object) {
      return try run.wrappers.setStorage(of: property, in: object, to: argument)
    }
    if let lookUp = run.reader.dynamicLookup(of: receiver, from: site.file), lookUp.isSettable,
      run.stack.count(of: lookUp) == 0
    {
      return try set(elementAt: [run.reader.key(name, for: lookUp)], of: receiver, to: argument, at: site)
    }
    switch receiver.value {
    case .null: return nil
    case .object(let object): return try run.outside.setProperty(name, of: object, to: argument, at: site)
    case .tuple(var parts):
      guard let position = parts.firstIndex(where: { $0.label == name.text }) ?? Int(name.text),
        parts.indices.contains(position)
      else { return nil }
      parts[position].value = try run.coercer.coerce(argument, to: parts[position].operand.bestType).value
      run.evidence.raise(argument.doubt)
      return .tuple(parts)
    case .unknown, .call, .type: return try run.outside.setMember(name, of: receiver.value, to: argument, at: site)
    default: return try run.library.set(name, arguments: nil, of: receiver, to: argument, at: site)
    }
  }

  func set(elementAt arguments: [Argument], of given: Operand, to argument: Argument, at site: Span) throws -> Value? {
    let receiver = Operand(run.unknowns.settled(given.value).initial, type: given.type)
    if case .keyPath(let path)? = arguments["keyPath"] {
      let root = Place(
        .variable(Slot(value: .reference(Reference(holding: receiver.value)), isVariable: true)), at: site)
      let place = path.filter { $0 != "self" }.reduce(root) {
        Place(.member(Name($1), of: $0, above: nil, directlyIn: nil), at: site)
      }
      try run.places.write(argument, to: place)
      return receiver.value.object?.isReference == true ? nil : try run.places.read(root).value
    }
    let members = run.lookup.members(named: .subscript, of: receiver, from: site.file).filter(\.isSettable)
    if let chosen = run.overloads.best(of: members, for: arguments, expecting: nil), let setter = chosen.setter {
      return try run.invoker.run(setter, of: chosen, on: receiver, with: arguments, value: argument)
    }
    if receiver.value.isSymbolic {
      run.heap.forget(receiver.value)
      return nil
    }
    return try run.library.set(.subscript, arguments: arguments, of: receiver, to: argument, at: site)
  }

  func write(
    _ property: Member, of receiver: Operand?, to given: Argument, directlyIn activation: Activation?, at site: Span
  ) throws -> Value? {
    run.dependencies.add(property.site.file)
    if let setter = property.setter {
      guard mayRunAccessor(of: property, with: given) else { return nil }
      return try run.invoker.run(setter, of: property, on: receiver, with: [], value: given)
    }
    guard property.isStored else { return nil }
    let isGlobal = property.isStatic || property.owner == nil
    guard isGlobal || receiver?.value.object != nil else {
      var typed = given
      typed.value = try run.coercer.coerce(given, to: run.index.signature(of: property).result?.substituting([:])).value
      return try receiver.flatMap { try run.outside.setMember(property.symbol, of: $0.value, to: typed, at: site) }
    }
    // Observers do not run for an initialiser's own properties, nor for the property that they observe.
    let isOwn =
      activation?.isInitializer == true && activation?.member?.owner === property.owner
      && activation?.member?.modifiers.contains(.convenience) == false
    let observes =
      (property.willSet != nil || property.didSet != nil) && !isOwn && activation?.member !== property
      && (!isGlobal || run.stack.activation?.member !== property)
    guard observes else { return try store(given, in: property, of: receiver, isInitializing: isOwn, at: site) }
    guard mayRunAccessor(of: property, with: given) else {
      return try store(given, in: property, of: receiver, isInitializing: false, at: site)
    }
    return try observing(property, of: receiver, given, at: site)
  }

  private func mayRunAccessor(of property: Member, with argument: Argument) -> Bool {
    let depth = run.stack.count(of: property)
    if argument.value.isSymbolic { return depth < Self.deepestOnUnknowns }
    if depth >= Self.deepestSetter { run.evidence.raise(Doubt("setting \(property.name) sets it again too often")) }
    return depth < Self.deepestSetter
  }

  private func observing(_ property: Member, of receiver: Operand?, _ given: Argument, at site: Span) throws -> Value? {
    var current = receiver
    var changed: Value?
    func take(_ value: Value?) {
      guard let value else { return }
      changed = value
      current?.value = value
    }
    let needsOld = property.didSet.map { $0.body.uses.mentions($0.parameter) } ?? false
    let old =
      needsOld || property.type == nil
      ? try receiver.map { try run.reader.read(property, of: $0, at: site) } ?? run.globals.read(property, at: site)
      : .void
    var argument = given
    if property.type == nil { argument.value = try run.coercer.coerce(given, to: old.bestType).value }
    if let observer = property.willSet {
      take(try run.invoker.run(observer, of: property, on: current, with: [], value: argument))
    }
    take(try store(argument, in: property, of: current, isInitializing: false, at: site))
    if let observer = property.didSet {
      take(
        try run.invoker.run(
          observer, of: property, on: current, with: [],
          value: Argument(nil, Operand(old.value.initial, type: old.type))))
    }
    return changed
  }

  private func store(
    _ argument: Argument, in property: Member, of receiver: Operand?, isInitializing: Bool, at site: Span
  ) throws -> Value? {
    guard let receiver, let object = receiver.value.object, !property.isStatic else {
      try run.globals.write(argument, to: property, at: site)
      return nil
    }
    guard !property.modifiers.contains(.override) else {
      return try set(property.symbol, of: receiver, to: argument, above: property.owner, at: site)
    }
    return try run.properties.write(argument, to: property, in: object, isInitializing: isInitializing, at: site)
  }
}
