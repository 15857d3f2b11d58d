/// The keys and values of a known dictionary.
struct Pairs: Bridged {
  typealias Entry = (key: Value, value: Value)

  var entries: [Entry]
  /// What the compiler takes the keys and the values for, if that is known.
  let keyType: ValueType?
  let itemType: ValueType?
  /// Whether its values are declared as `Any`, so that one of them says nothing about the next.
  private var holdsAnything = false

  init(_ entries: [Entry], keys: ValueType?, items: ValueType?) {
    self.entries = entries
    keyType = keys
    itemType = items
  }

  init(_ entries: [Entry], type: ValueType?) {
    let arguments = type?.kind == .dictionary ? type?.arguments : nil
    self.init(entries, keys: arguments?.first?.informative, items: arguments?.last?.informative)
    holdsAnything = arguments?.last?.kind == .any
  }

  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> Pairs? {
    if case .dictionary(let entries) = value.initial { Pairs(entries, type: nil) } else { nil }
  }

  static func from(_ operand: Operand, in call: LibraryCall) -> Pairs? {
    from(operand.value).map { Pairs($0.entries, type: operand.type) }
  }

  var asValue: Value { .dictionary(entries) }
  var asOperand: Operand {
    Operand(asValue, type: ValueType("Dictionary", arguments: [keyType ?? .any, itemType ?? .any]))
  }

  /// The types that a literal or an implicit member takes beside these keys, and beside these values.
  var contextTypeOfKeys: ValueType? { keyType ?? entries.first?.key.staticType }
  var contextTypeOfItems: ValueType? { itemType ?? (holdsAnything ? nil : entries.first?.value.staticType) }

  /// An entry as the element of a sequence.
  static func element(_ entry: Entry) -> Value { .tuple([Argument("key", entry.key), Argument("value", entry.value)]) }

  static func entry(_ element: Value) -> Entry? {
    guard case .tuple(let parts) = element, parts.count == 2 else { return nil }
    return (parts[0].value, parts[1].value)
  }

  /// The argument at a position, as a key.
  func key(at position: Int, of call: LibraryCall) throws -> Value {
    call.interpreter.unknowns.decided(try call.value(at: position, as: contextTypeOfKeys)).initial
  }

  func offset(of key: Value, in call: LibraryCall) throws -> Int? {
    try call.spend(on: entries.count)
    return try Membership(call: call).offset(ofMember: key, in: entries.map(\.key))
  }

  func item(for key: Value, in call: LibraryCall) throws -> Value? {
    try offset(of: key, in: call).map { entries[$0].value }
  }

  /// Sets the value of a key, or with `nil` removes it. Returns the value that it had.
  @discardableResult
  mutating func set(_ item: Value?, for key: Value, in call: LibraryCall) throws -> Value? {
    guard let offset = try offset(of: key, in: call) else {
      if let item { entries.append((key, item)) }
      return nil
    }
    let old = entries[offset].value
    if let item { entries[offset].value = item } else { entries.remove(at: offset) }
    return old
  }
}
