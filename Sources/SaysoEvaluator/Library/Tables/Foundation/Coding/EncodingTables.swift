import Foundation

/// `JSONEncoder`, and the encoders and containers that the app's own `encode(to:)` uses.
enum EncodingTables {
  static let all: [LibraryTable] = [json, encodable, encoders, keyed, unkeyed]

  private static let json = LibraryTable("JSONEncoder", of: JSONSettings.Encoding.self) { table in
    table.function("()") { _ in JSONSettings.Encoding() }
    table.variable("outputFormatting", \.formatting)
    table.setting("keyEncodingStrategy") { settings, call in try settings.setKeyStrategy(call.assigned()) }
    table.setting("dateEncodingStrategy") { settings, call in settings.dates = try .init(call.assigned(), call) }
    table.method("encode(_:)") { settings, call in
      JSONData(asValue: try call.rethrowing { try ValueEncoder.encode(call[0], settings: settings, call) })
    }
  }

  private static let encodable = LibraryTable("Encodable", of: Value.self) { table in
    table.method("encode(to:)") { value, call in try (call[0] as EncodingNotes).add(value) }
  }

  private static let encoders = LibraryTable("Encoder", of: EncodingNotes.self) { table in
    table.method("container(keyedBy:)") { notes, call in notes.add(EncodingNotes(.keyed, keyType: call.keyType).asValue)
    }
    table.method("unkeyedContainer()") { notes, _ in notes.add(EncodingNotes(.unkeyed).asValue) }
    table.method("singleValueContainer()") { notes, _ in notes.add(EncodingNotes(.single).asValue) }
  }

  private static let keyed = LibraryTable("KeyedEncodingContainer", of: EncodingNotes.self) { table in
    table.change("encode(_:forKey:)") { notes, call in try notes.add(call[0], forKey: notes.key(call)) }
    table.change("encodeNil(forKey:)") { notes, call in try notes.add(.null, forKey: notes.key(call)) }
    table.change("encodeIfPresent(_:forKey:)") { notes, call in
      let value: Value = try call[0]
      if !value.isNull { try notes.add(value, forKey: notes.key(call)) }
    }
    table.mutating("nestedContainer(keyedBy:forKey:)") { notes, call in
      try notes.add(EncodingNotes(.keyed, keyType: call.keyType).asValue, forKey: notes.key(call))
    }
  }

  private static let unkeyed = LibraryTable(
    "UnkeyedEncodingContainer", "SingleValueEncodingContainer", of: EncodingNotes.self
  ) { table in
    table.change("encode(_:)") { notes, call in notes.add(try call[0]) }
    table.change("encodeNil()") { notes, _ in notes.add(.null) }
  }
}

/// A `Data` that is plain or an ``UnorderedJSON``.
struct JSONData: Bridged {
  let asValue: Value

  static var valueType: ValueType? { Data.valueType }
  static func from(_ value: Value) -> JSONData? { JSONData(asValue: value) }
}

/// What the app's own `encode(to:)` has put into an encoder or a container. A real one would crash if it were misused.
final class EncodingNotes: NativeValue {
  enum Kind: String {
    case encoder = "Encoder"
    case keyed = "KeyedEncodingContainer"
    case unkeyed = "UnkeyedEncodingContainer"
    case single = "SingleValueEncodingContainer"
  }

  let kind: Kind
  private let keyType: ValueType?
  private(set) var entries: [(key: KeyName?, value: Value)] = []

  init(_ kind: Kind, keyType: ValueType? = nil) {
    self.kind = kind
    self.keyType = keyType
  }

  static var valueType: ValueType? { nil }
  var asValue: Value { .native(Native(self, type: ValueType(kind.rawValue), isMutableObject: true)) }

  /// Gives the value back, which the app goes on to fill if it is a container.
  @discardableResult fileprivate func add(_ value: Value, forKey key: KeyName? = nil) -> Value {
    entries.append((key, value))
    return value
  }

  /// The call's last argument.
  fileprivate func key(_ call: LibraryCall) throws -> KeyName {
    guard let argument = call.arguments.last else { throw LibraryMiss.otherOverload }
    return try KeyName(argument, of: keyType, call)
  }
}
