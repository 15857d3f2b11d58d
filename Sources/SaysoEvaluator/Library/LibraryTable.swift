import SaysoKit

/// What the library knows of one type or protocol, or of the free functions.
struct LibraryTable: Sendable {
  /// The type's name, and other names for it.
  private(set) var names: [String]
  /// The protocols and classes whose tables, and whose extensions in the project, apply to it too.
  private(set) var conformances: [String]
  /// Several entries may fit a call. Each is tried until one does not throw ``LibraryMiss/otherOverload``.
  var members: [Fingerprint: [LibraryEntry]] = [:]
  /// Also the initialisers, and the operators, which get both operands as arguments.
  var statics: [Fingerprint: [LibraryEntry]] = [:]
  /// Makes a value of the type from a literal: a number, a text or an array.
  var literal: (@Sendable (Value) -> Value?)?
  /// The elements of a value of the type, if it is a sequence.
  var elements: (@Sendable (Value) throws -> [Value]?)?

  /// The table of a type whose values are `Receiver`. With `Value`, the entries take anything that has one of the names.
  init<Receiver: Bridged>(
    _ names: String..., of receiver: Receiver.Type, conformsTo conformances: [String] = [],
    _ fill: (inout TableBuilder<Receiver>) -> Void
  ) {
    self.init(names, of: receiver, conformsTo: conformances, fill)
  }

  init<Receiver: Bridged>(
    _ names: [String], of receiver: Receiver.Type, conformsTo conformances: [String] = [],
    _ fill: (inout TableBuilder<Receiver>) -> Void
  ) {
    self.names = names
    self.conformances = conformances.flatMap { [$0] + StandardProtocols.implied(by: $0) }.uniqued()
    var builder = TableBuilder<Receiver>(table: self)
    fill(&builder)
    self = builder.table
  }
}

/// Adds entries to a table. Their bodies get the receiver as a real value.
struct TableBuilder<Receiver: Bridged> {
  fileprivate(set) var table: LibraryTable

  mutating func property<Result: Bridged>(_ name: String, _ get: @escaping @Sendable (Receiver) throws -> Result) {
    method(name) { receiver, _ in try get(receiver) }
  }

  /// A property that can be set too. Setting it to an unknown makes the receiver unknown.
  mutating func variable<Result: Bridged>(_ name: String, _ path: WritableKeyPath<Receiver, Result> & Sendable) {
    settable(name) { receiver, _ in
      receiver[keyPath: path]
    } set: { receiver, call in
      receiver[keyPath: path] = try call.assigned()
    }
  }

  /// A property, or with `subscript(_:)` an element, that has a getter and a setter.
  mutating func settable<Result: Bridged>(
    _ signature: String, get: @escaping @Sendable (Receiver, LibraryCall) throws -> Result,
    set: @escaping @Sendable (inout Receiver, LibraryCall) throws -> Void
  ) {
    var entry = LibraryEntry(signature, result: Result.valueType) { try get($0.bridgedReceiver(), $0).asOperand }
    entry.setter = { call in try call.changeReceiver(set) }
    add(entry)
  }

  /// With a signature that has no parentheses, a property that needs its call.
  mutating func method<Result: Bridged>(
    _ signature: String, _ body: @escaping @Sendable (Receiver, LibraryCall) throws -> Result
  ) {
    add(LibraryEntry(signature, result: Result.valueType) { try body($0.bridgedReceiver(), $0).asOperand })
  }

  /// A method that changes its receiver, whether that is a value or an object.
  mutating func mutating<Result: Bridged>(
    _ signature: String, _ body: @escaping @Sendable (inout Receiver, LibraryCall) throws -> Result
  ) {
    var entry = LibraryEntry(signature, result: Result.valueType) { try $0.changeReceiver(body).asOperand }
    entry.effect = .writesReceiver
    add(entry)
  }

  /// The same with no result.
  mutating func change(_ signature: String, _ body: @escaping @Sendable (inout Receiver, LibraryCall) throws -> Void) {
    mutating(signature) { receiver, call -> Value in
      try body(&receiver, call)
      return .void
    }
  }

  /// An initialiser (`(string:)`), a static property or method, a free function, or an operator (`+(_:_:)`).
  mutating func function<Result: Bridged>(
    _ signature: String, _ body: @escaping @Sendable (LibraryCall) throws -> Result
  ) {
    let entry = LibraryEntry(signature, result: Result.valueType) { try body($0).asOperand }
    table.statics[entry.name.key, default: []].append(entry)
  }

  /// A method that is also run on an unknown, which it gets as it is.
  mutating func onUnknown(
    _ signature: String, effect: LibraryEntry.Effect = .pure, _ body: @escaping LibraryEntry.Body
  ) {
    var entry = LibraryEntry(signature, result: nil, body: body)
    entry.takesUnknownReceiver = true
    entry.effect = effect
    add(entry)
  }

  /// Static properties that are always the same.
  mutating func constants(_ values: KeyValuePairs<String, Receiver>) where Receiver: Sendable {
    for (name, value) in values { function(name) { _ in value } }
  }

  mutating func add(_ entry: LibraryEntry) { table.members[entry.name.key, default: []].append(entry) }

  mutating func literal(_ make: @escaping @Sendable (Value) -> Receiver?) { table.literal = { make($0)?.asValue } }

  mutating func elements(_ list: @escaping @Sendable (Receiver) throws -> [Value]?) {
    table.elements = { try Receiver.from($0).flatMap(list) }
  }
}
