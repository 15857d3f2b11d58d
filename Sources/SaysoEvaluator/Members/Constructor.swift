import SaysoKit

/// Makes instances and enum cases, and runs initialisers.
struct Constructor {
  /// The first labels of UIKit's designated initialisers.
  private static let designatedLabels: [String?] = ["frame", "nibName", "style"]

  unowned(unsafe) let run: Interpreter

  func allocate(_ type: TypeInfo?, external: String? = nil, isReference: Bool? = nil, at site: Span?) -> Instance {
    let isObject = isReference ?? type?.isReference ?? true
    let instance = Instance(
      type: type, externalClass: external ?? type?.externalSuperclass, isReference: isObject, site: site,
      address: isObject ? run.heap.allocate(at: site) : site?.key ?? Fingerprint(), epoch: run.heap.epoch)
    instance.condition = run.evidence.branch
    if isObject { run.heap.keep(instance) }
    if let type { run.dependencies.add(type) }
    return instance
  }

  func construct(_ written: ValueType, with source: CallArguments, expecting expected: ValueType? = nil, at site: Span)
    throws -> Operand
  {
    var arguments = source
    let type = written.arguments.isEmpty && expected?.name == written.name ? expected?.required ?? written : written
    let initializers = run.lookup.members(named: .initializer, of: Operand(.type(type)), from: site.file).filter {
      $0.body != nil
    }
    let fitting = arguments.fitting(initializers, in: run)
    guard let info = type.info, info.kind != .protocol else {
      let values = try arguments.values(in: run, for: fitting)
      guard
        let chosen = run.overloads.best(
          of: fitting, for: values, expecting: nil,
          isStrict: fitting.contains {
            $0.parameters.count == 1 && $0.parameters[0].label == nil && Library.chain(of: type.name) != nil
          })
      else {
        return try run.outside.construct(type, with: values, expecting: expected, at: site)
      }
      return Operand(
        try construct(type, using: chosen, with: values, at: site),
        type: chosen.modifiers.contains(.failable) ? type.optional : type)
    }
    let isMemberwise = info.memberwiseParameters.map { arguments.fit($0, in: run) } ?? false
    let values = try arguments.values(in: run, for: isMemberwise ? [] : fitting, bindings: type.bindings)
    if !isMemberwise, run.givens.isWriting(in: run),
      let made = try GivenInstance(run: run, type: info).make(with: values, unless: fitting, at: site)
    {
      return Operand(made, type: type)
    }
    // A model called `List`, or another target's `EmptyView`, does not stop SwiftUI's from being meant.
    if run.framework?.models(info.name) == true,
      !info.isWithinReach(of: site.file) || !takes(values, info, fitting, isMemberwise)
    {
      return try run.outside.call(Name(info.name), with: values, expecting: expected, at: site)
    }
    // `Layout(spacing: 4) { … }` makes a value and calls it.
    if let last = values.last, last.isTrailing, info.kind == .struct, fitting.isEmpty, !isMemberwise {
      return try run.calls.call(construct(type, with: .evaluated(values.dropLast()), at: site), with: [last], at: site)
    }
    let chosen =
      isMemberwise || fitting.count > 1 || info.externalSuperclass != nil
      ? run.overloads.best(of: fitting, for: values, expecting: nil) : fitting.first
    let value = try guarded(type, with: values, at: site) {
      try make(
        type, info, using: chosen ?? (isMemberwise || info.externalSuperclass != nil ? nil : fitting.first),
        with: values, at: site)
    }
    let mayFail = chosen?.modifiers.contains(.failable) ?? (info.kind == .enum)
    let made = value.object?.valueType ?? type
    return Operand(value, type: mayFail ? made.optional : made)
  }

  /// Runs one initialiser of a type, the project's or not.
  func construct(_ type: ValueType, using initializer: Member, with arguments: [Argument], at site: Span) throws
    -> Value
  {
    if let info = type.info { return try make(type, info, using: initializer, with: arguments, at: site) }
    let start = run.outside.value(ofType: type, at: site)
    return try run.invoker.invoke(initializer, on: Operand(start, type: type), with: arguments, at: site).changed
      ?? .void
  }

  /// Whether a type that shares its name with one of SwiftUI's can be meant by these arguments.
  private func takes(_ arguments: [Argument], _ type: TypeInfo, _ fitting: [Member], _ isMemberwise: Bool) -> Bool {
    if type.kind == .enum, arguments.first?.label == "rawValue" { return true }
    let hasClosure = arguments.contains { $0.value.function != nil }
    if type.externalSuperclass != nil, !hasClosure { return true }
    let lists = fitting.map(\.parameters) + (isMemberwise ? [type.memberwiseParameters ?? []] : [])
    return lists.contains {
      !hasClosure || type.conformances.contains("View") || $0.contains(where: run.overloads.mayTakeClosure)
    }
  }

  /// An object of the model layer whose initialiser meets an unknown is itself unknown.
  private func guarded(_ type: ValueType, with arguments: [Argument], at site: Span, _ make: () throws -> Value) throws
    -> Value
  {
    func unknown(_ doubt: Doubt?) -> Value {
      .unknown(Unknown(type.name, key: run.heap.allocate(at: site), type: type, site: site, doubt: doubt))
    }
    do {
      guard type.info?.isReference == true, !run.prober.isInterface(type.info) else { return try make() }
      switch try run.prober.probe(make) {
      case .finished(let value, _): return value
      // What such an object holds is anything that its data makes it, once it has been there for a while.
      case .abandoned(let doubt): return unknown(run.heap.isLasting ? nil : doubt)
      }
    } catch Interpreter.Interruption.trap {
      return unknown(Doubt("the app would stop in the initialiser of \(type.name)"))
    }
  }

  private func make(
    _ type: ValueType, _ info: TypeInfo, using initializer: Member?, with arguments: [Argument], at site: Span
  ) throws -> Value {
    if info.kind == .enum {
      if let initializer {
        return try run.invoker.invoke(initializer, on: Operand(.type(type), type: type), with: arguments, at: site)
          .changed ?? .void
      }
      return try enumCase(of: type, info, with: arguments, at: site)
    }
    let instance = allocate(info, at: site)
    instance.bindings =
      info.isGeneric || info.isReference ? bindings(of: type, info, using: initializer, with: arguments) : [:]
    let isInterface = run.prober.isInterface(info)
    if info.isReference, !isInterface, !run.heap.isLasting, !run.scheduler.isHandlingEvent {
      instance.recipe = arguments.reduce(Fingerprint()) { $0.adding($1.value.initial.key) }
    }
    instance.isInitializing = true
    defer { instance.isInitializing = false }
    // The properties of views, and of objects that last, get their initial values when they are first read: most never are.
    let isEager = !isInterface && (!info.isReference || !run.heap.isLasting)
    if isEager, initializer != nil, initializer?.isInExtension == false || info.isReference {
      try run.properties.fill(instance)
    }
    let made = try run.evidence.containing {
      try initialize(instance, as: info, using: initializer, above: nil, with: arguments, at: site)
    }
    if isEager, let object = made.result.object { try run.properties.fill(object) }
    if made.result.object == nil || made.result.object !== instance { run.evidence.raise(made.doubt) }
    made.result.object?.isInitializing = false
    if isInterface, info.isReference { run.heap.age(made.result) }
    if let code = info.deinitializer, !run.heap.isLasting, !isInterface { try doubt(writesOf: code, for: made.result) }
    return made.result
  }

  /// Objects are never freed here, so whether a `deinit` has run is not known.
  private func doubt(writesOf code: Code, for object: Value) throws {
    guard !run.scheduler.isHandlingEvent, let instance = object.object else { return }
    try Taint(.doubted(Doubt("whether its deinit has run is not known")), in: run, at: code.span).apply(
      to: code, of: object, declaredIn: instance.type)
  }

  func bindings(of type: ValueType, _ info: TypeInfo, using initializer: Member?, with arguments: [Argument])
    -> [String: ValueType]
  {
    var bindings = (type.bindings.isEmpty && info.isReference ? run.index.type(declaredBy: info) : type).bindings.filter
    { $0.value.kind != .any && !$0.value.hasParameters }
    // Such as an initialiser in `extension Card where Content == EmptyView`.
    for condition in initializer.map({ run.index.signature(of: $0).conditions }) ?? []
    where condition.type.info.map({ $0.kind != .protocol }) ?? (run.framework?.makesView(condition.type.name) == true) {
      bindings[condition.name] = condition.type
    }
    guard info.isGeneric, let parameters = initializer?.parameters ?? info.memberwiseParameters,
      let ranges = run.overloads.distribute(arguments, over: parameters)
    else { return bindings }
    let types =
      initializer.map { run.index.signature(of: $0).parameters }
      ?? parameters.map { info.members[$0.name]?.first.flatMap { run.index.signature(of: $0).result } ?? .any }
    Generics.infer(
      from: zip(types, ranges).compactMap { type, range in range.first.map { (type, arguments[$0]) } }, into: &bindings)
    return bindings
  }

  /// Returns the finished value, which an initialiser may have replaced.
  private func initialize(
    _ instance: Instance, as type: TypeInfo, using initializer: Member?, above: TypeInfo?, with arguments: [Argument],
    at site: Span
  ) throws -> Value {
    if let initializer {
      let result =
        try run.invoker.invoke(initializer, on: Operand(.object(instance)), with: arguments, at: site).changed
        ?? .object(instance)
      return result
    }
    if instance.externalClass != nil {
      try initializeExternally(instance, as: type, isInherited: above == nil, with: arguments, at: site)
    } else if let parameters = type.memberwiseParameters,
      let ranges = run.overloads.distribute(arguments, over: parameters)
    {
      for (parameter, range) in zip(parameters, ranges) {
        guard let first = range.first, let property = type.storedProperties.first(where: { $0.name == parameter.name })
        else { continue }
        try run.properties.give(arguments[first], to: property, of: instance)
      }
    } else if !arguments.isEmpty || type.conformances.contains("OptionSet") {
      let own = instance.valueType ?? ValueType(type)
      return try run.outside.construct(own, with: arguments, expecting: nil, at: site).value
    }
    return .object(instance)
  }

  private func initializeExternally(
    _ instance: Instance, as type: TypeInfo, isInherited: Bool, with arguments: [Argument], at site: Span
  ) throws {
    // An inherited initialiser such as `init()` ends in the designated one, which the class may override.
    let designated = type.members(named: .initializer).first {
      $0.modifiers.contains(.override) && Self.designatedLabels.contains($0.parameters.first?.label)
    }
    if isInherited, let designated, run.stack.count(of: designated) == 0 {
      let given = designated.parameters.map { Argument($0.label, $0.type.isOptional ? .null : .symbol("zero")) }
      _ = try run.invoker.invoke(designated, on: Operand(.object(instance)), with: given, at: site)
    }
    run.heap.noteOwnState()
    try run.framework?.initialize(instance, with: arguments)
  }

  /// Runs this initialiser, whatever others would fit.
  func initialize(_ instance: Instance, using initializer: Member, with arguments: [Argument]) throws -> Value {
    instance.isInitializing = true
    defer { instance.isInitializing = false }
    let result = try run.invoker.invoke(
      initializer, on: Operand(.object(instance)), with: arguments, at: initializer.site
    ).changed
    result?.object?.isInitializing = false
    run.heap.age(result ?? .void)
    return result?.object.map(Value.object) ?? .object(instance)
  }

  /// `self.init(…)` and `super.init(…)`.
  func delegate(toSuper: Bool, with source: CallArguments, in activation: Activation, at site: Span) throws {
    var arguments = source
    guard let written = activation.member?.owner, let receiver = activation.receiver else { return }
    activation.hasDelegated = true
    guard let instance = receiver.value.object, let type = instance.type else {
      let made = try construct(
        receiver.value.namedType ?? receiver.type ?? ValueType(written), with: arguments, at: site)
      if made.value.isNull { throw FailedInitializer() }
      activation.receiver?.value = made.value
      return
    }
    let above = toSuper ? written : nil
    let all = run.lookup.members(
      named: .initializer, of: Operand(.type(ValueType(type))), above: above, from: site.file)
    let fitting = arguments.fitting(all.filter { $0.body != nil && $0 !== activation.member }, in: run)
    let values = try arguments.values(
      in: run, for: type.memberwiseParameters == nil ? fitting : [], bindings: instance.bindings)
    let hasOthers = type.externalSuperclass != nil || type.memberwiseParameters != nil
    let chosen = run.overloads.best(of: fitting, for: values, expecting: nil) ?? (hasOthers ? nil : fitting.first)
    if chosen != nil, !type.isReference, !run.prober.isInterface(type) { try run.properties.fill(instance) }
    let made = try initialize(
      instance, as: toSuper ? written : type, using: chosen, above: above, with: values, at: site)
    if made.isNull { throw FailedInitializer() }
    activation.receiver?.value = made
  }

  /// The `super.init()` that Swift adds to a designated initialiser that calls none.
  func finish(_ activation: Activation) throws {
    guard !activation.hasDelegated, let member = activation.member, member.owner?.ancestors.first?.isReference == true
    else { return }
    try delegate(toSuper: true, with: .evaluated([]), in: activation, at: member.site)
  }

  /// A case with a payload.
  func make(_ member: Member, with arguments: [Argument], of type: ValueType?, expecting expected: ValueType?) throws
    -> Operand
  {
    run.dependencies.add(member.site.file)
    let full = type?.bindings.isEmpty != false && expected?.info === member.owner ? expected : type
    let types = run.index.signature(of: member).parameters.map { $0.substituting(full?.bindings ?? [:]) }
    let ranges = run.overloads.distribute(arguments, over: member.parameters) ?? []
    let payload = try zip(member.parameters.indices, ranges).map { position, range in
      let parameter = member.parameters[position]
      let given = try run.invoker.argument(
        for: parameter, of: member, type: types[position], among: arguments[range], on: nil)
      return Argument(parameter.label, try run.coercer.coerce(given, to: types[position]))
    }
    return Operand(.enumCase(EnumCase(member: member, payload: payload)), type: full?.required)
  }

  private func enumCase(of type: ValueType, _ info: TypeInfo, with arguments: [Argument], at site: Span) throws -> Value
  {
    guard let raw = arguments.first, raw.label == "rawValue" || raw.fitsAnyLabel else {
      return try run.outside.construct(type, with: arguments, expecting: nil, at: site).value
    }
    for member in info.cases {
      guard let isEqual = try run.equality.areEqual(rawValue(of: member).value, raw.value, at: site) else {
        return run.unknowns.settled(
          .unknown(Unknown(.derived, info.name, of: nil, arguments: arguments, type: type.optional, site: site)))
      }
      guard isEqual else { continue }
      return varying(.enumCase(EnumCase(member: member, payload: [])), with: raw, of: type, at: site)
    }
    return varying(.null, with: raw, of: type, at: site)
  }

  /// A case that is made from mutable state can be another in another state.
  private func varying(_ value: Value, with raw: Argument, of type: ValueType, at site: Span) -> Value {
    guard raw.value.unknown != nil else { return value }
    return run.unknowns.derived(
      Unknown(.derived, type.name, of: nil, arguments: [raw], type: type.optional, site: site), presuming: value)
  }

  func rawValue(of member: Member) throws -> Operand {
    run.dependencies.add(member.site.file)
    let type = member.owner.flatMap(run.index.rawType)
    if let code = member.initialValue { return try run.invoker.value(of: code, in: member, as: type) }
    guard let owner = member.owner, type?.kind != .string else { return Operand(.string(member.name), type: .string) }
    let earlier = owner.cases.prefix { $0 !== member }
    let last = earlier.lastIndex(where: \.hasInitialValue)
    guard let start = try last.map({ try rawValue(of: earlier[$0]).value.int }) ?? 0, type?.info == nil else {
      return Operand(.unmodelled("rawValue", because: "the raw value of \(member.name) is not known", at: member.site))
    }
    return try run.coercer.coerce(Operand(.int(start &+ (earlier.count - (last ?? 0)))), to: type)
  }
}

/// Thrown where an initialiser hands over to one that fails, so that it fails too.
struct FailedInitializer: Error {}
