import SaysoKit

/// What a framework can ask of a run. It deals in plain values, and each request goes to the part whose job it is.
extension Interpreter {
  /// The functions of classes, and the members that give a view, that have run.
  package var called: [ObjectIdentifier: Member] { stack.called }

  /// The name of the property whose initial value or getter is running.
  package var propertyBeingMade: String? { stack.activation?.member.flatMap { $0.kind == .property ? $0.name : nil } }

  /// The place of the last call.
  package var lastSite: Span? { stack.lastSite }

  /// Whether the running code is followed only while the source decides it, as that of a model is.
  package var isProbing: Bool { choices.isProbing }

  /// Makes unknown what a method that is not modelled could have done with its arguments.
  package func loseTrack(of call: ExternalCall, at site: Span) throws {
    try outside.lose(call.arguments ?? [], in: call, at: site)
  }

  package func depend(on file: SourceFile) { dependencies.add(file) }

  /// The result, and the doubt that deciding conditions for it raised.
  package func watching<Result>(_ body: () throws -> Result) rethrows -> (result: Result, doubt: Doubt?) {
    try evidence.watching(body)
  }

  /// The result, and the guess, if any, by which an `if` with no `else` gave nothing towards it.
  package func watchingOmissions<Result>(_ body: () throws -> Result) rethrows -> (result: Result, doubt: Doubt?) {
    let outer = evidence.omission
    evidence.omission = nil
    defer { evidence.omission = outer ?? evidence.omission }
    return (try body(), evidence.omission)
  }

  /// Whether a condition holds in this state. A minor one is flipped together with others, not in a state of its own.
  package func truth(of value: Value, at site: Span?, isMinor: Bool = false) -> Bool {
    unknowns.truth(of: value, at: site, isMinor: isMinor)
  }

  package func settled(_ value: Value) -> Value { unknowns.settled(value) }
  package func decided(_ value: Value) -> Value { unknowns.decided(value) }
  package func unwrap(_ value: Value, at site: Span?) -> Value? { unknowns.unwrap(value, at: site) }
  package func unwrapped(_ value: Value) -> Value { unknowns.unwrapped(value) }

  /// A setting of the device, or other state that a framework keeps: it has the value at first, and others in other states.
  package func varying(
    _ value: Value, named name: String, address: Fingerprint, type: ValueType? = nil, at site: Span?
  ) -> Value {
    unknowns.varying(value, named: name, address: address, type: type, at: site)
  }

  /// The same for a setting of the device.
  package func setting(_ value: Value, named name: String, at site: Span?) -> Value {
    unknowns.varying(value, named: name, address: Fingerprint("device").adding(name), source: .device, at: site)
  }

  /// Whether this state takes the event, such as "reload() has run", to have happened. Never while driving.
  package func hasHappened(_ event: String, byClock: Bool = false, address: Fingerprint, at site: Span?) -> Bool {
    func ask() -> Bool {
      let flag = unknowns.varying(
        .bool(false), named: event, address: address, source: byClock ? .clock : .event, at: site)
      return truth(of: flag, at: site)
    }
    // A timer fires later, even if it was set by lifecycle code, which makes no states of its own.
    return byClock ? prober.suspended(ask) : ask()
  }

  /// Storage that a framework keeps, such as whether a menu is open.
  package func variable(holding value: Value, named name: String, address: Fingerprint, at site: Span?) -> Reference {
    let storage = Reference(holding: value)
    return Reference(
      get: { [unowned self] in varying(storage.cell.value, named: name, address: address, at: site) },
      set: { [unowned self] in
        heap.noteWrite()
        storage.cell.value = $0
      })
  }

  /// Whether a text or collection is empty, as a value for `truth`. An unknown one is empty at first if asked.
  package func isEmpty(_ value: Value, atFirst: Bool, at site: Span) throws -> Value {
    guard value.isSymbolic else { return try member("isEmpty", of: value, at: site) }
    let presumed = try value.unknown?.presumed.flatMap { try member("isEmpty", of: $0, at: site).bool }
    return unknowns.emptiness(of: value, presuming: presumed ?? (atFirst ? true : nil), at: site)
  }

  package func elements(of value: Value, at site: Span?) throws -> (items: [Value], isExact: Bool) {
    try sequences.elements(of: value, at: site)
  }

  /// The value as it would be printed. What is unknown is a hole.
  package func spoken(_ value: Value) -> SpokenText {
    (try? printer.text(of: Operand(value, type: .any), asElement: false, at: nil)) ?? hole(for: value)
  }

  /// What stands in a text for a value that is not known.
  package func hole(for value: Value) -> SpokenText {
    // The name is one of this run's, so other runs cannot share what is made of it.
    heap.noteOwnState()
    return .hole(holeNames.name(of: value))
  }

  /// Whether the two are equal, or `nil` if that is unknown.
  package func equals(_ left: Value, _ right: Value) -> Bool? { (try? equality.areEqual(left, right, at: nil)) ?? nil }

  package func apply(_ symbol: String, _ left: Value, _ right: Value, at site: Span) throws -> Value {
    try operators.apply(Operator(symbol), Operand(left), Operand(right), at: site).value
  }

  package func coerce(_ value: Value, to type: ValueType?) throws -> Value {
    try coercer.coerce(Operand(value), to: type).value
  }

  package func member(_ name: String, of receiver: Value, at site: Span) throws -> Value {
    try reader.member(Name(name), of: Operand(receiver), at: site).value
  }

  /// Sets a property. Returns the changed receiver if that is a value, which its own place then has to take.
  @discardableResult
  package func setMember(_ name: String, of receiver: Value, to value: Value, at site: Span) throws -> Value? {
    try writer.set(Name(name), of: Operand(receiver), to: Argument(nil, value), at: site)
  }

  /// The property that the project declares for the value, in its type or in an extension.
  package func property(named name: String, of value: Value) -> Member? {
    lookup.members(named: Name(name), of: Operand(value), from: nil).first { $0.kind == .property }
  }

  /// Calls a method, or whatever else the receiver has under the name.
  package func call(_ name: String, on receiver: Value, with arguments: [Argument], at site: Span) throws -> Value {
    try calls.send(Name(name), to: Operand(receiver), with: .evaluated(arguments), at: site).result.value
  }

  /// Calls a closure, a type's initialiser or a key path.
  package func call(_ callee: Value, with arguments: [Argument], at site: Span) throws -> Value {
    try calls.call(Operand(callee), with: arguments, at: site).value
  }

  /// Runs this function, whatever others would fit. Also returns `self` as the body left it.
  package func invoke(_ member: Member, on receiver: Value?, with arguments: [Argument], at site: Span) throws -> (
    result: Value, receiver: Value?
  ) {
    let outcome = try invoker.invoke(member, on: receiver.map { Operand($0) }, with: arguments, at: site)
    return (outcome.result.value, outcome.changed ?? receiver)
  }

  package func construct(_ type: ValueType, with arguments: [Argument], at site: Span) throws -> Value {
    try constructor.construct(type, with: .evaluated(arguments), at: site).value
  }

  package func makeInstance(of type: TypeInfo?, external: String? = nil, isReference: Bool? = nil, at site: Span?)
    -> Instance
  {
    let instance = constructor.allocate(type, external: external, isReference: isReference, at: site)
    if let type, type.isReference {
      instance.bindings = constructor.bindings(of: ValueType(type), type, using: nil, with: [])
    }
    return instance
  }

  /// Runs this initialiser, whatever others would fit.
  package func initialize(_ instance: Instance, using initializer: Member, with arguments: [Argument]) throws -> Value {
    try constructor.initialize(instance, using: initializer, with: arguments)
  }

  /// Gives a stored property its value as a memberwise initialiser does.
  package func give(_ value: Value, to property: Member, of instance: Instance) throws {
    try properties.give(Argument(nil, value), to: property, of: instance)
  }

  /// What the instance holds for a stored property, which gets its initial value if it has none yet.
  package func storage(of property: Member, in instance: Instance) throws -> Value {
    try properties.cell(of: property, in: instance).value
  }

  /// Storage for a wrapped property that outlives the instance, as that of `@State` does.
  package func stateStorage(of property: Member, in instance: Instance, address: Fingerprint) throws -> Reference {
    try wrappers.lastingStorage(of: property, in: instance, address: address)
  }

  /// What a stored property's declaration gives it.
  package func initialValue(of property: Member) throws -> Value? {
    let type = property.type.map { index.resolve($0, in: property.owner, from: property.site.file) }
    return try property.initialValue.map { try invoker.value(of: $0, in: property, as: type).value }
  }

  /// Runs code that takes the storage as an `inout` argument. What it has written stays, however it ends.
  package func lending<Result>(_ storage: Reference, to body: (Value) throws -> Result) throws -> Result {
    let variable = Reference(holding: try storage.get())
    variable.isInout = true
    variable.condition = evidence.branch
    let outcome = Swift.Result { try body(.reference(variable)) }
    try storage.set(variable.get())
    return try outcome.get()
  }

  /// Whether the object has just been made, at the same place and from the same arguments as the other.
  package func isRemade(_ new: Instance, like old: Instance) -> Bool {
    new.epoch == heap.epoch && new.site == old.site && new.recipe != nil && new.recipe == old.recipe
  }

  /// The `self` of the running code.
  package var receiver: Value? { stack.activation?.receiver?.value }

  /// Says that something which a framework keeps has changed, so that the screen is drawn again.
  package func noteWrite() { heap.noteWrite() }

  /// An unknown of a parameter's or property's type, which whoever uses the member gives.
  package func standIn(named name: String, type: TypeName?, for member: Member) -> Value {
    let resolved = type.map { index.resolve($0, in: member.owner, from: member.site.file) }
    return settled(.outside(name, type: resolved, at: member.site))
  }

  /// What a parameter of the function, or a stored property, has when a caller leaves it out.
  package func defaultValue(of parameter: Parameter, of member: Member) throws -> Value {
    guard let code = parameter.defaultValue ?? member.initialValue else { return .null }
    let written = member.kind == .property ? member.type : parameter.type
    let type = written.map { index.resolve($0, in: member.owner, from: member.site.file) }
    return try invoker.value(of: code, in: member, as: type).value
  }

  /// The value for each parameter, `nil` where it takes its default. `nil` altogether if the labels do not fit.
  package func distribute(_ arguments: [Argument], over parameters: [Parameter]) -> [Value?]? {
    overloads.distribute(arguments, over: parameters)?.map { $0.first.map { arguments[$0].value } }
  }

  /// A list of arguments that is written outside any function: those of an attribute, or of a preview.
  package func arguments(in code: Code, of member: Member? = nil) throws -> [Argument] {
    if case .tuple(let parts) = try invoker.value(of: code, in: member, as: nil).value { parts } else { [] }
  }

  /// The one argument of an attribute: `\.dismiss` for `@Environment(\.dismiss)`.
  package func firstArgument(of attribute: Attribute, on member: Member? = nil) throws -> Value? {
    try attribute.arguments.flatMap { try arguments(in: $0, of: member).first?.value }
  }
}
