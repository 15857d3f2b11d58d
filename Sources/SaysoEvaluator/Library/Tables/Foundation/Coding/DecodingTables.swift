import Foundation

/// `JSONDecoder`, and the decoders and containers that the app's own `init(from:)` uses.
enum DecodingTables {
  static let all: [LibraryTable] = [json, decodable, decoders, keyed, unkeyed, single]

  private static let json = LibraryTable("JSONDecoder", of: JSONSettings.Decoding.self) { table in
    table.function("()") { _ in JSONSettings.Decoding() }
    table.setting("keyDecodingStrategy") { settings, call in try settings.setKeyStrategy(call.assigned()) }
    table.setting("dateDecodingStrategy") { settings, call in settings.dates = try .init(call.assigned(), call) }
    table.method("decode(_:from:)") { settings, call in try decode(settings: settings, call) { try call[1] } }
  }

  private static let decodable = LibraryTable("Decodable", of: Value.self) { table in
    table.function("(from:)") { call -> Operand in
      guard let type = call.receiver.value.namedType,
        type.info?.implements(.initializer, label: "from", taking: "Decoder") != true
      else { throw LibraryMiss.otherOverload }
      return Operand(
        try call.rethrowing { try (call[0] as DecodingPlace).decode(type, forKey: nil, mayBeAbsent: false) }, type: type
      )
    }
  }

  private static let decoders = LibraryTable("Decoder", of: DecodingPlace.self) { table in
    table.property("codingPath") { try $0.path }
    table.method("container(keyedBy:)") { place, call in
      try call.rethrowing {
        try place.child(.keyed(decoder(place).container(keyedBy: KeyName.self)), keyType: call.keyType)
      }
    }
    table.method("unkeyedContainer()") { place, call in
      try call.rethrowing { try place.child(.unkeyed(decoder(place).unkeyedContainer())) }
    }
    table.method("singleValueContainer()") { place, call in
      try call.rethrowing { try place.child(.single(decoder(place).singleValueContainer())) }
    }
  }

  private static let keyed = LibraryTable(
    "KeyedDecodingContainer", "KeyedDecodingContainerProtocol", of: DecodingPlace.self
  ) { table in
    table.property("codingPath") { try $0.path }
    table.method("decode(_:forKey:)") { place, call in
      try decode(from: place, key: key(in: place, call), mayBeAbsent: false, call)
    }
    table.method("decodeIfPresent(_:forKey:)") { place, call in
      try decode(from: place, key: key(in: place, call), mayBeAbsent: true, call)
    }
    table.method("contains(_:)") { place, call in try container(place).contains(key(in: place, call)) }
    table.method("decodeNil(forKey:)") { place, call in
      try call.rethrowing { try container(place).decodeNil(forKey: key(in: place, call)) }
    }
    table.method("nestedContainer(keyedBy:forKey:)") { place, call in
      try call.rethrowing {
        let nested = try container(place).nestedContainer(keyedBy: KeyName.self, forKey: key(in: place, call))
        return place.child(.keyed(nested), keyType: call.keyType)
      }
    }
    table.method("nestedUnkeyedContainer(forKey:)") { place, call in
      try call.rethrowing {
        try place.child(.unkeyed(container(place).nestedUnkeyedContainer(forKey: key(in: place, call))))
      }
    }
    table.method("allKeys") { place, call in try keys(of: place, call) }
  }

  private static let unkeyed = LibraryTable("UnkeyedDecodingContainer", of: DecodingPlace.self) { table in
    table.property("isAtEnd") { try $0.advancing { $0.isAtEnd } }
    table.property("count") { try $0.advancing { $0.count } }
    table.mutating("decode(_:)") { place, call in try decode(from: place, key: nil, mayBeAbsent: false, call) }
    table.mutating("decodeIfPresent(_:)") { place, call in try decode(from: place, key: nil, mayBeAbsent: true, call) }
    table.mutating("nestedContainer(keyedBy:)") { place, call in
      try call.rethrowing {
        try place.child(
          .keyed(place.advancing { try $0.nestedContainer(keyedBy: KeyName.self) }), keyType: call.keyType)
      }
    }
  }

  private static let single = LibraryTable("SingleValueDecodingContainer", of: DecodingPlace.self) { table in
    table.property("codingPath") { try $0.path }
    table.method("decode(_:)") { place, call in try decode(from: place, key: nil, mayBeAbsent: false, call) }
    table.method("decodeNil()") { place, _ -> Bool in
      guard case .single(let container) = try place.real else { throw LibraryMiss.otherOverload }
      return container.decodeNil()
    }
  }

  /// A call of `decode(_:from:)`. Data from outside gives an unknown of the type that is asked for.
  static func decode(settings: JSONSettings, _ call: LibraryCall, json: () throws -> UnorderedJSON) throws -> Operand {
    let type = try namedType(call)
    let data: Value = try call[1]
    guard !data.isUnknown else {
      return Operand(.unknown(Unknown(.derived, type.name, of: data, type: type, site: call.site)), type: type)
    }
    let value = try call.rethrowing { try ValueDecoder.decode(type, from: json().sorted, settings: settings, call) }
    return Operand(value, type: type)
  }

  private static func namedType(_ call: LibraryCall) throws -> ValueType {
    guard let type = try (call[0] as Value).namedType else {
      throw LibraryMiss.unmodelled("the type to decode is not known")
    }
    return type
  }

  private static func decode(from place: DecodingPlace, key: KeyName?, mayBeAbsent: Bool, _ call: LibraryCall) throws
    -> Operand
  {
    let type = try namedType(call)
    let value = try call.rethrowing { try place.decode(type, forKey: key, mayBeAbsent: mayBeAbsent) }
    return Operand(value, type: mayBeAbsent ? type.optional : type)
  }

  private static func decoder(_ place: DecodingPlace) throws -> any Decoder {
    guard case .decoder(let decoder) = try place.real else { throw LibraryMiss.otherOverload }
    return decoder
  }

  private static func container(_ place: DecodingPlace) throws -> KeyedDecodingContainer<KeyName> {
    guard case .keyed(let container) = try place.real else { throw LibraryMiss.otherOverload }
    return container
  }

  /// The call's last argument.
  private static func key(in place: DecodingPlace, _ call: LibraryCall) throws -> KeyName {
    guard let argument = call.arguments.last else { throw LibraryMiss.otherOverload }
    return try KeyName(argument, of: place.keyType, call)
  }

  private static func keys(of place: DecodingPlace, _ call: LibraryCall) throws -> Value {
    guard let type = place.keyType, let info = type.info else { throw LibraryMiss.otherOverload }
    let names = try container(place).allKeys.map(\.stringValue).sorted()
    let keys: [Value] =
      if info.kind == .enum {
        try info.cases.filter { names.contains(try KeyName.name(of: $0, call)) }.map {
          .enumCase(EnumCase(member: $0, payload: []))
        }
      } else {
        try names.map {
          try call.interpreter.construct(type, with: [Argument("stringValue", .string($0))], at: call.site)
        }
      }
    return .collection(KnownCollection(.unordered, keys.filter { !$0.isNull }))
  }
}

extension LibraryCall {
  /// The type after `keyedBy:`, if the project declares it.
  var keyType: ValueType? { arguments["keyedBy"]?.namedType.flatMap { $0.info == nil ? nil : $0 } }
}
