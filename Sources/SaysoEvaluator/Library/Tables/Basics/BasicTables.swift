import SaysoKit

/// `Bool`, and the types that have to do with identity and hashing.
enum BasicTables {
  static let bool = LibraryTable(
    "Bool", of: Bool.self, conformsTo: ["Hashable", "LosslessStringConvertible", "Codable"]
  ) { table in
    table.function("()") { _ in false }
    table.function("(_:)") { call -> Operand in try call.closure.bool?.asOperand ?? Bool(call[0] as String).asOperand }
    table.function("random()") { call in call.random("random()", type: .bool) }
    table.property("description") { $0.description }
    table.onUnknown("toggle()", effect: .writesReceiver) { call in
      call.receiver.value = try call.interpreter.operators.apply(
        prefix: Operator(.not), to: call.receiver, at: call.site
      ).value
      return .void
    }
  }

  static let hashable = LibraryTable("Hashable", of: Value.self) { table in
    table.method("hashValue") { value, call in
      let hash = Unknown(
        "hashValue", key: value.key.adding("hashValue"), type: .int, doubt: Doubt("a hash is different in each launch"))
      return Operand(.unknown(hash), type: .int)
    }
    table.method("hash(into:)") { _, _ in Value.void }
  }

  /// It keeps nothing, since its result is different in each launch anyway.
  static let hasher = LibraryTable("Hasher", of: EmptyHasher.self) { table in
    table.function("()") { _ in EmptyHasher() }
    table.change("combine(_:)") { _, _ in }
    table.method("finalize()") { _, call in call.random("finalize()", type: .int) }
  }

  static let anyHashable = LibraryTable("AnyHashable", of: Value.self) { table in
    table.function("(_:)") { call in Operand(try call[0], type: ValueType("AnyHashable")) }
  }

  static let identifiers = LibraryTable("ObjectIdentifier", of: Identity.self, conformsTo: ["Hashable"]) { table in
    table.function("(_:)") { call -> Identity in
      let value: Value = try call[0]
      if let object = value.object { return Identity(key: object.address.value) }
      guard let type = value.namedType, type.arguments.isEmpty else { throw LibraryCall.miss(for: value) }
      return Identity(key: (type.info?.site.key ?? value.key).adding(type.name).value)
    }
  }
}

private struct EmptyHasher: NativeValue {
  static var typeName: String { "Hasher" }
}

/// What tells one object or type from every other.
private struct Identity: NativeValue, Hashable, NativeText {
  static var typeName: String { "ObjectIdentifier" }

  let key: UInt64

  var words: SpokenText { .hole("ObjectIdentifier") }
}
