import Foundation

/// Encodes the app's values through a real `JSONEncoder`, for the length of one call of `encode(_:)`.
final class ValueEncoder {
  /// What the real encoder is given. It hands the work back.
  struct Item: Encodable {
    let value: Value
    let owner: ValueEncoder

    func encode(to encoder: any Encoder) throws { try owner.write(value, to: encoder) }
  }

  private let settings: JSONSettings.Encoding
  private let call: LibraryCall
  private var hasSet = false
  private var depth = 0

  private init(settings: JSONSettings.Encoding, call: LibraryCall) {
    self.settings = settings
    self.call = call
  }

  static func encode(_ value: Value, settings: JSONSettings.Encoding, _ call: LibraryCall) throws -> Value {
    let owner = ValueEncoder(settings: settings, call: call)
    let real = JSONEncoder()
    real.outputFormatting = settings.formatting.union(.sortedKeys)
    if settings.usesSnakeCase { real.keyEncodingStrategy = .convertToSnakeCase }
    switch settings.dates {
    case .secondsSince1970: real.dateEncodingStrategy = .secondsSince1970
    case .millisecondsSince1970: real.dateEncodingStrategy = .millisecondsSince1970
    case .iso8601: real.dateEncodingStrategy = .iso8601
    case .deferredToDate, .formatted, .custom: break
    }
    let json = UnorderedJSON(sorted: try real.encode(owner.item(value)))
    return owner.hasSet ? json.asValue : json.value(isOrdered: settings.formatting.contains(.sortedKeys))
  }

  func item(_ value: Value) -> Item { Item(value: call.interpreter.unknowns.decided(value), owner: self) }

  private func write(_ value: Value, to encoder: any Encoder) throws {
    try call.interpreter.spend(1)
    try ensure(depth < JSONSettings.deepestValue, else: "the value is nested too deeply")
    depth += 1
    defer { depth -= 1 }
    if let type = value.staticType, let info = type.info, !value.isSymbolic {
      return try write(value, of: type, info, to: encoder)
    }
    if let notes = EncodingNotes.from(value) {
      if let spoiled = value.native?.spoiled { throw LibraryMiss.unmodelled(spoiled.reason) }
      return try write(notes, to: encoder)
    }
    var single = encoder.singleValueContainer()
    switch value {
    case .null: try single.encodeNil()
    case .bool(let flag): try single.encode(flag)
    case .int(let number): try single.encode(number)
    case .double(let number): try single.encode(number)
    case .text: try single.encode(call.bridged(Argument(nil, value)) as String)
    case .array(let items): try single.encode(items.map(item))
    case .collection(let collection):
      hasSet = hasSet || collection.items.count > 1
      try single.encode(collection.items.map(item))
    case .dictionary(let entries):
      let named = try entries.map { entry -> (String, Item) in
        (try Int.from(entry.key).map(String.init) ?? call.bridged(Argument(nil, entry.key)), item(entry.value))
      }
      try single.encode(Dictionary(named) { $1 })
    case .native(let native): try write(native, to: &single)
    default: throw value.isUnknown ? LibraryMiss.unknown : .unmodelled("encoding \(value.description) is not modelled")
    }
  }

  private func write(_ notes: EncodingNotes, to encoder: any Encoder) throws {
    switch notes.kind {
    case .keyed:
      var container = encoder.container(keyedBy: KeyName.self)
      for entry in notes.entries { if let key = entry.key { try container.encode(item(entry.value), forKey: key) } }
    case .unkeyed:
      var container = encoder.unkeyedContainer()
      try container.encode(contentsOf: notes.entries.map { item($0.value) })
    case .encoder, .single:
      let areKeyed = notes.entries.allSatisfy { EncodingNotes.from($0.value)?.kind == .keyed }
      try ensure(areKeyed || notes.entries.count == 1, else: "several values are encoded in the place of one")
      for entry in notes.entries { try write(item(entry.value).value, to: encoder) }
    }
  }

  private func write(_ native: Native, to single: inout any SingleValueEncodingContainer) throws {
    switch (native.value, settings.dates) {
    case (_, .formatted(let writer)) where native.type.name == "Date":
      let texts = try DeviceTimeZone.results {
        try writer.real.string(from: call.bridged(Argument(nil, .native(native)))).asValue
      }
      try single.encode(item(DeviceTimeZone.merged(texts)))
    case (is Date, .custom): throw LibraryMiss.unmodelled("a custom strategy for dates is not modelled")
    case (is Date, _): try single.encode(call.bridged(Argument(nil, .native(native))) as Date)
    case (AppUUID.known(let identifier), _): try single.encode(identifier)
    case (let real as any Encodable, _): try single.encode(real)
    default: throw LibraryMiss.unknown
    }
  }

  private func write(_ value: Value, of type: ValueType, _ info: TypeInfo, to encoder: any Encoder) throws {
    let interpreter = call.interpreter
    if info.implements(Name("encode"), label: "to", taking: "Encoder") {
      let notes = EncodingNotes(.encoder).asValue
      _ = try interpreter.call("encode", on: value, with: [Argument("to", notes)], at: call.site)
      return try write(notes, to: encoder)
    }
    if info.codedRawType(call) != nil {
      return try write(item(interpreter.member("rawValue", of: value, at: call.site)).value, to: encoder)
    }
    var container = encoder.container(keyedBy: KeyName.self)
    let fields: [(key: KeyName, value: Value)]
    if case .enumCase(let chosen) = value {
      try ensure(!info.hasCodingKeys, else: "encoding this enum is not modelled")
      container = container.nestedContainer(keyedBy: KeyName.self, forKey: KeyName(stringValue: chosen.member.name))
      fields = zip(chosen.member.parameters, chosen.payload).enumerated().map { position, part in
        (KeyName(stringValue: part.0.label ?? "_\(position)"), part.1.value)
      }
    } else {
      fields = try CodedProperty.all(of: type, call).map {
        ($0.key, try interpreter.member($0.property.name, of: value, at: call.site))
      }
    }
    for field in fields where !item(field.value).value.isNull {
      try container.encode(item(field.value), forKey: field.key)
    }
  }
}
