/// The members of an optional itself.
enum OptionalTable {
  static let table = LibraryTable("Optional", of: Operand.self) { table in
    table.function("none") { call in Operand(.null, type: wrappedType(in: call).optional) }
    for signature in ["some(_:)", "(_:)"] {
      table.function(signature) { call -> Operand in
        let type = wrappedType(in: call).informative ?? call.arguments[0].operand.bestType
        return try Operand(wrapping: call.value(at: 0, as: type), of: type)
      }
    }
    table.onUnknown("map(_:)") { call in
      guard let result = try transformed(expecting: call.expected?.required, in: call) else { return nothing(in: call) }
      return try Operand(wrapping: result.value, of: result.bestType)
    }
    table.onUnknown("flatMap(_:)") { call in
      guard let result = try transformed(expecting: call.expected?.optional, in: call) else { return nothing(in: call) }
      return Operand(result.value, type: (result.bestType ?? .any).optional)
    }
    table.mutating("take()") { optional, _ -> Operand in
      defer { optional.value = .null }
      return optional
    }
  }

  private static func wrappedType(in call: LibraryCall) -> ValueType {
    let named = call.receiver.value.namedType
    return (named?.isOptional == true ? named : call.expected)?.required ?? .any
  }

  private static func nothing(in call: LibraryCall) -> Operand {
    let type = call.expected?.required.informative ?? call.resultType(taking: call.receiver.type?.required.informative)
    return Operand(.null, type: (type ?? .any).optional)
  }

  private static func transformed(expecting type: ValueType?, in call: LibraryCall) throws -> Operand? {
    try call.unwrapped(call.receiver.value).map { wrapped in
      try call.apply(
        call.closure, to: Operand(wrapped, type: call.receiver.type?.required.informative), expecting: type?.informative
      )
    }
  }
}
