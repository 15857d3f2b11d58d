import SaysoInput
import SaysoKit

/// Why an entry gives no result.
enum LibraryMiss: Error {
  /// An argument has another type than this entry takes. If no entry is left, the call is not modelled.
  case otherOverload
  /// The result rests on something that is unknown, and so is unknown in the same way.
  case unknown
  /// The result is not worked out, for the reason given. What rests on it is a guess.
  case unmodelled(String)
}

/// One use of the library, with all that an entry may ask for.
struct LibraryCall {
  unowned(unsafe) let interpreter: Interpreter
  /// Mutable state is here with the value that it has now. For a static member, this is the type.
  var receiver: Operand
  let arguments: [Argument]
  /// The type that the place of the call asks for.
  var expected: ValueType?
  let site: Span
  /// For a setter.
  var newValue: Operand?

  /// The argument at a position, as a real value. Implicit members and literals take the type that is asked for.
  subscript<Wanted: Bridged>(position: Int) -> Wanted {
    get throws {
      guard let argument = arguments[safe: position] else { throw LibraryMiss.otherOverload }
      return try bridged(argument)
    }
  }

  /// The argument with the label, or `nil` if the call leaves it out.
  func labelled<Wanted: Bridged>(_ label: String, as type: Wanted.Type = Wanted.self) throws -> Wanted? {
    try arguments.first { $0.label == label }.map(bridged)
  }

  /// The value that a setter is given.
  func assigned<Wanted: Bridged>() throws -> Wanted { try bridged(Argument(nil, newValue ?? .void)) }

  /// The same, where a literal or an implicit member has taken the type.
  func assignedValue(as type: ValueType?) throws -> Value {
    try interpreter.coercer.coerce(Argument(nil, newValue ?? .void), to: type).value
  }

  func bridged<Wanted: Bridged>(_ argument: Argument) throws -> Wanted {
    let typed = try interpreter.coercer.coerce(argument, to: Wanted.valueType)
    let value = interpreter.unknowns.decided(typed.value)
    if let spoiled = value.native?.spoiled { throw LibraryMiss.unmodelled(spoiled.reason) }
    guard let result = try Wanted.from(Operand(value, type: typed.type), in: self) else { throw Self.miss(for: value) }
    return result
  }

  func bridgedReceiver<Wanted: Bridged>() throws -> Wanted {
    guard let result = try Wanted.from(receiver, in: self) else { throw Self.miss(for: receiver.value) }
    return result
  }

  mutating func changeReceiver<Receiver: Bridged, Result>(_ change: (inout Receiver, LibraryCall) throws -> Result)
    throws
    -> Result
  {
    var changed: Receiver = try bridgedReceiver()
    let result = try change(&changed, self)
    if receiver.value.native?.isMutableObject != true { receiver.value = changed.asValue }
    return result
  }

  static func miss(for value: Value) -> LibraryMiss {
    func isVague(_ value: Value) -> Bool { value.isUnknown || value.text?.spoken.hasHoles == true }
    return isVague(value) || value.array?.contains(where: isVague) == true ? .unknown : .otherOverload
  }

  /// The closure, function, operator or key path that is the last argument.
  var closure: Value { arguments.last?.value ?? .void }

  /// The type that an initialiser or a static member is asked of, with the generic arguments that its place gives.
  var namedType: ValueType? {
    guard let named = receiver.value.namedType else { return expected?.required }
    return named.arguments.isEmpty && expected?.name == named.name ? expected?.required : named
  }

  /// The argument at a position, where a literal or an implicit member has taken the type.
  func value(at position: Int, as type: ValueType?) throws -> Value {
    guard let argument = arguments[safe: position] else { throw LibraryMiss.otherOverload }
    return try interpreter.coercer.coerce(argument, to: type).value
  }

  /// What an optional holds in this state.
  func unwrapped(_ value: Value) -> Value? { interpreter.unwrap(value, at: site) }

  /// What stands for the result of this call, where that rests on an unknown.
  func unknownResult(_ name: String, type: ValueType?, samples: [Value] = [], isProperty: Bool = false) -> Operand {
    let base = receiver.value.namedType == nil && !receiver.value.isVoid ? receiver.value : nil
    let result = Unknown(.derived, name, of: base, arguments: isProperty ? nil : arguments, type: type, site: site)
    result.samples = samples
    return Operand(.unknown(result), type: type)
  }

  /// Applies one of Swift's operators, or the project's own version of it.
  func apply(_ symbol: Operator.Kind, _ left: Operand, _ right: Operand) throws -> Operand {
    try interpreter.operators.apply(Operator(symbol), left, right, at: site)
  }

  /// A value that is different each time, such as a random one.
  func random(_ name: String, type: ValueType?) -> Operand {
    let doubt = Doubt("\(name) is different each time")
    return Operand(interpreter.heap.fresh(name, type: type, doubt: doubt, at: site), type: type)
  }

  /// Stops as the app would, where a precondition of the real library fails.
  func require(_ precondition: Bool) throws {
    guard precondition else { throw Interpreter.Interruption.trap }
  }

  /// Calls a closure, function, operator or key path.
  func apply(_ callee: Value, to operands: Operand..., expecting result: ValueType? = nil) throws -> Operand {
    // A key path or an operator takes no step of its own, and a sequence can ask for it without end.
    try interpreter.spend()
    return try interpreter.calls.call(
      Operand(callee), with: operands.map { Argument(nil, $0) }, expecting: result, at: site)
  }

  /// What the last argument would give for values of these types, as far as that shows without running it.
  func resultType(taking types: ValueType?...) -> ValueType? {
    interpreter.closures.resultType(of: closure, taking: types, at: site)
  }

  /// Whether the closure that is the last argument says yes to an element.
  func accepts(_ element: Operand) throws -> Bool { holds(try apply(closure, to: element, expecting: .bool)) }

  /// Does something with each element in turn. What the closure writes on the way rests on their order.
  func visit(_ elements: Elements, _ body: (Operand) throws -> Operand) throws -> [Operand] {
    let results = try elements.items.map { try body(elements.operand($0)) }
    if !elements.isOrdered { try taintWritesOfClosure(as: .reordered) }
    return results
  }

  func taintWritesOfClosure(as effect: Taint.Effect) throws {
    guard let function = closure.function, !interpreter.outside.isDescribingViews else { return }
    try Taint(effect, in: interpreter, at: site).apply(to: function)
  }

  /// The same call in another place.
  func expecting(_ type: ValueType?) -> LibraryCall {
    var call = self
    call.expected = type
    return call
  }

  /// The one type of the first arguments. Literals among them have it only if no other shows it.
  func commonType(ofFirst count: Int, orElse context: ValueType?) -> ValueType? {
    let typed = arguments.prefix(count).filter { $0.value.call?.awaitsType != true }
    let named = typed.filter { !$0.isLiteral }.compactMap(\.operand.bestType)
    let literal = typed.compactMap(\.value.staticType)
    // A whole number beside another kind of number is a literal that has lost its mark on the way.
    if let type = named.first(where: { $0.kind != .int }) { return type }
    let shown: ValueType? = literal.first { $0.kind != .int }
    if let whole = named.first { return shown ?? whole }
    return context?.required.informative ?? shown ?? literal.first
  }

  /// Whether a condition holds in this state. An unknown one is decided, and its other side becomes a state.
  func holds(_ condition: Operand) -> Bool { interpreter.truth(of: condition.value, at: site) }

  /// By the project's own `==` where it has one. Throws if that is not known.
  func areEqual(_ first: Value, _ second: Value) throws -> Bool {
    guard let answer = try interpreter.equality.areEqual(first, second, at: site) else { throw vague(first, second) }
    return answer
  }

  /// By the project's own `<` where it has one. Throws if that is not known.
  func isLess(_ first: Value, _ second: Value) throws -> Bool {
    guard let answer = try interpreter.equality.isLess(first, second, at: site) else { throw vague(first, second) }
    return answer
  }

  private func vague(_ first: Value, _ second: Value) -> LibraryMiss {
    let isData = [first, second].contains { $0.isUnknown && $0.doubt == nil }
    return isData ? .unknown : .unmodelled("how \(first.description) compares with \(second.description) is not known")
  }

  /// All elements of any sequence, the project's own too. Throws if they are not known.
  func items(of sequence: Value) throws -> [Value] {
    // Going through a collection of the project's can lead back here, where its source lacks a requirement.
    let items = try interpreter.descend(at: site) {
      try interpreter.sequences.knownElements(of: sequence.initial, at: site)
    }
    guard let items else { throw Self.miss(for: sequence) }
    return items
  }

  /// The elements of the sequence that is the argument at a position, as real values.
  func all<Wanted: Bridged>(at position: Int) throws -> [Wanted] {
    let elements: Elements = try self[position]
    elements.relyOnOrder(in: self)
    return try elements.items.map { try bridged(Argument(nil, $0)) }
  }

  /// The value as `"\(value)"` gives it, or as `String(reflecting:)` gives an element of a collection.
  func printed(_ operand: Operand, asElement: Bool = false) throws -> SpokenText {
    try interpreter.printer.text(of: operand, asElement: asElement, at: site)
  }

  /// Marks what is being worked out as a guess, as where it rests on the order of a set.
  func doubt(because reason: String) { interpreter.evidence.raise(Doubt(reason)) }

  /// Charges for work or memory before it is spent, so that a huge count ends at the budget.
  func spend(on count: Int) throws {
    guard count >= 0 else { throw Interpreter.Interruption.trap }
    guard count <= Limits.libraryItems else { throw LibraryMiss.unmodelled("it is too large to work out") }
    try interpreter.spend(count / Limits.libraryItemsInStep)
  }
}
