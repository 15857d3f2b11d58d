extension Interpreter {
  private static let designatedLabels: [String?] = ["frame", "nibName", "style"]

  package func construct(_ type: TypeInfo, with arguments: [Argument], at site: Span) throws -> Value {
    if type.isExternal { return try call(.term(Term(.global, type.name, site: site)), with: arguments, at: site) }
    // `Layout(spacing: 4) { … }` makes a value and calls it.
    if let last = arguments.last, last.isTrailing, type.kind == .struct, !canConstruct(type, with: arguments, at: site),
      canConstruct(type, with: arguments.dropLast(), at: site)
    {
      return try call(construct(type, with: arguments.dropLast(), at: site), with: [last], at: site)
    }
    let instance = makeInstance(of: type, at: site)
    do {
      guard !isLive, type.isReference, !isInterface(type) else {
        return try initialize(instance, as: type, with: arguments, at: site)
      }
      let made = try probe { try initialize(instance, as: type, with: arguments, at: site) }
      return made?.value ?? .unknown(type.name, type: ValueType(type), at: site)
    } catch Interruption.trap {
      return .unknown(type.name, type: ValueType(type), at: site)
    }
  }

  func canConstruct(_ type: TypeInfo, with arguments: [Argument], at site: Span) -> Bool {
    // A subclass inherits initialisers that the index does not know.
    if type.externalSuperclass != nil, !arguments.contains(where: \.isTrailing) { return true }
    return ((type.members["init"] ?? []).map(\.parameters) + [type.memberwiseParameters].compactMap { $0 }).contains {
      parameters in
      distribute(arguments, over: parameters).map {
        zip(parameters, $0).allSatisfy {
          $1?.function == nil || mayTakeClosure($0) || type.conformances.contains("View")
        }
      } ?? false
    }
  }

  /// Runs the initialiser that fits. Returns the finished value, which an initialiser may have replaced.
  package func initialize(
    _ instance: Instance, as type: TypeInfo, skipping own: TypeInfo? = nil, with arguments: [Argument], at site: Span
  ) throws -> Value {
    let isOutermost = !instance.isInitializing
    instance.isInitializing = true
    defer { if isOutermost { instance.isInitializing = false } }
    let initializers = candidates(named: "init", on: .type(type), above: own, from: site.file).filter { $0.body != nil }
    if let chosen = best(of: initializers, for: arguments) {
      let result = try invoke(chosen, on: .object(instance), with: arguments, at: site).receiver ?? .object(instance)
      if isOutermost { result.object?.isInitializing = false }
      return result
    }
    if type.kind == .enum, let raw = arguments["rawValue"] {
      guard !raw.isUnknown, raw.text?.spoken.hasHoles != true, raw.initial.term == nil else {
        return unknown(type, isOptional: true, arguments, at: site)
      }
      return try type.cases.first { equals(try rawValue(of: $0), raw.initial) == true }.map {
        .enumCase(EnumCase(member: $0, payload: []))
      } ?? .null
    }
    if instance.externalClass != nil {
      // An inherited initialiser such as `init()` ends in the designated one, which the class may override.
      if own == nil,
        let designated = initializers.first(where: {
          $0.modifiers.contains(.override) && Self.designatedLabels.contains($0.parameters.first?.label)
        }),
        !calls.contains(where: { $0 === designated })
      {
        let unknowns = designated.parameters.map { Argument($0.label, $0.type.isOptional ? .null : .symbol("zero")) }
        _ = try invoke(designated, on: .object(instance), with: unknowns, at: site)
      }
      instance.isInitializing = false
      try framework?.initialize(instance, with: arguments)
    } else if let parameters = type.memberwiseParameters, let values = distribute(arguments, over: parameters) {
      for (parameter, value) in zip(parameters, values) {
        guard let value, let property = type.members[parameter.name]?.first(where: \.isStored) else { continue }
        try give(value, to: property, of: instance)
      }
    } else if !arguments.isEmpty || type.kind == .enum {
      return unknown(type, isOptional: false, arguments, at: site)
    }
    return .object(instance)
  }

  /// Runs this initialiser, whatever others would fit.
  package func initialize(_ instance: Instance, using initializer: Member, with arguments: [Argument]) throws -> Value {
    instance.isInitializing = true
    defer { instance.isInitializing = false }
    let result = try invoke(initializer, on: .object(instance), with: arguments, at: initializer.site).receiver
    result?.object?.isInitializing = false
    return result?.object.map(Value.object) ?? .object(instance)
  }

  /// What a parameter of the function, or a stored property, has when a caller leaves it out.
  package func defaultValue(of parameter: Parameter, of member: Member) throws -> Value {
    try (parameter.defaultValue ?? member.initialValue).map {
      try coerce(
        run($0, in: member.owner), to: member.kind == .property ? member.type : parameter.type, in: member.owner,
        from: $0.file)
    } ?? .null
  }

  /// Gives a stored property its value as a memberwise initialiser does.
  package func give(_ argument: Value, to property: Member, of instance: Instance) throws {
    var value = argument
    if property.has(attribute: "ViewBuilder"), property.type?.name != TypeName.function, let builder = value.function {
      value = try builder()
    }
    if property.wrapper?.name.hasSuffix("Binding") == true { value = try coerce(value, to: ValueType("Binding")) }
    if case .reference(let reference) = value, property.wrapper != nil {
      let typed = Reference(
        get: { [unowned self] in
          try coerce(reference.get(), to: property.type, in: property.owner, from: property.site.file)
        },
        set: reference.set)
      instance.fields[property.name] = .reference(typed)
      return
    }
    value = try coerce(value, to: property.type, in: property.owner, from: property.site.file)
    instance.fields[property.name] = property.wrapper == nil ? value : .reference(Reference(holding: value))
  }

  private func unknown(_ type: TypeInfo, isOptional: Bool, _ arguments: [Argument], at site: Span) -> Value {
    var resolved = ValueType(type)
    resolved.isOptional = isOptional
    return settled(.term(Term(.variable, type.name, arguments: arguments, type: resolved, site: site)))
  }

  /// `self.init(…)` and `super.init(…)`.
  func delegateInitialization(toSuper: Bool, with arguments: [Argument], in frame: Frame, at site: Span) throws {
    guard let written = frame.type else { return }
    guard let instance = frame.selfValue?.object, let type = instance.type else {
      frame.selfValue = try call(.term(Term(.global, written.name, site: site)), with: arguments, at: site)
      return
    }
    frame.selfValue = try initialize(
      instance, as: toSuper ? written : type, skipping: toSuper ? written : nil, with: arguments, at: site)
  }
}
