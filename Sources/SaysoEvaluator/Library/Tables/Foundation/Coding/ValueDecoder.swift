import Foundation

/// Decodes the app's values through a real `JSONDecoder`, for the length of one call of `decode(_:from:)`.
final class ValueDecoder: @unchecked Sendable {
  /// What the real decoder is asked for. It hands the work back, for the type that is wanted at that moment.
  struct Item: Decodable {
    let value: Value

    init(from decoder: any Decoder) throws {
      guard let owner = decoder.userInfo.values.first as? ValueDecoder else { throw LibraryMiss.unknown }
      value = try owner.value(of: owner.wanted, from: decoder)
    }
  }

  fileprivate static let scalars: [String: any (Decodable & Bridged).Type] = [
    "Bool": Bool.self, "String": String.self, "Int": Int.self, "Double": Double.self, "CGFloat": Double.self,
    "TimeInterval": Double.self, "Float": Float.self, "Int8": Int8.self, "Int16": Int16.self, "Int32": Int32.self,
    "Int64": Int64.self, "UInt": UInt.self, "UInt8": UInt8.self, "UInt16": UInt16.self, "UInt32": UInt32.self,
    "UInt64": UInt64.self, "Decimal": Decimal.self, "URL": URL.self, "Data": Data.self, "Date": Date.self,
    "CGPoint": CGPoint.self, "CGSize": CGSize.self, "CGRect": CGRect.self,
  ]

  private let settings: JSONSettings
  private let call: LibraryCall
  private var wanted: ValueType = .any
  private var depth = 0

  private init(settings: JSONSettings, call: LibraryCall) {
    self.settings = settings
    self.call = call
  }

  static func decode(_ type: ValueType, from data: Data, settings: JSONSettings, _ call: LibraryCall) throws -> Value {
    try call.spend(on: data.count)
    let owner = ValueDecoder(settings: settings, call: call)
    let real = JSONDecoder()
    if let key = CodingUserInfoKey(rawValue: "owner") { real.userInfo[key] = owner }
    if settings.usesSnakeCase { real.keyDecodingStrategy = .convertFromSnakeCase }
    switch settings.dates {
    case .secondsSince1970: real.dateDecodingStrategy = .secondsSince1970
    case .millisecondsSince1970: real.dateDecodingStrategy = .millisecondsSince1970
    case .iso8601: real.dateDecodingStrategy = .iso8601
    case .deferredToDate, .formatted, .custom: break
    }
    return try owner.wanting(type) { try real.decode(Item.self, from: data).value }
  }

  /// Runs a call of the real decoder's, in which each ``Item`` is of the type.
  func wanting<Result>(_ type: ValueType, _ work: () throws -> Result) rethrows -> Result {
    let outer = wanted
    wanted = type
    defer { wanted = outer }
    return try work()
  }

  func value(of type: ValueType, from decoder: any Decoder) throws -> Value {
    try call.interpreter.spend(1)
    try ensure(depth < JSONSettings.deepestValue, else: "the JSON is nested too deeply")
    depth += 1
    defer { depth -= 1 }
    let single = try decoder.singleValueContainer()
    if type.isOptional, single.decodeNil() { return .null }
    if let info = type.info { return try declared(type.required, info, from: decoder) }
    switch (type.kind, type.name, settings.dates) {
    case (.array, _, _), (.set, _, _):
      guard let element = type.element else { break }
      let items = try wanting(element) { try single.decode([Item].self).map(\.value) }
      return try type.kind == .set
        ? call.interpreter.construct(type.required, with: [Argument(nil, .array(items))], at: call.site) : .array(items)
    case (.dictionary, _, _): return try dictionary(type, from: single)
    case (_, "UUID", _): return AppUUID.known(try single.decode(UUID.self)).asValue
    case (_, "Date", .formatted(let writer)): return try date(single.decode(String.self), by: writer, at: decoder)
    case (_, "Date", .custom(let closure)): return try lending(decoder) { try call.apply(closure, to: $0).value }
    default: if let scalar = Self.scalars[type.name] { return try single.decode(scalar).asValue }
    }
    throw LibraryMiss.unmodelled("decoding \(type.name) is not modelled")
  }

  private func dictionary(_ type: ValueType, from single: any SingleValueDecodingContainer) throws -> Value {
    guard type.arguments.count == 2, ["String", "Int"].contains(type.arguments[0].name) else {
      throw LibraryMiss.unmodelled("decoding a dictionary with such keys is not modelled")
    }
    return try wanting(type.arguments[1]) {
      if type.arguments[0].kind == .string {
        return .dictionary(sorting: try single.decode([String: Item].self).mapValues(\.value))
      }
      let entries = try single.decode([Int: Item].self).sorted { $0.key < $1.key }
      return .dictionary(entries.map { (key: .int($0.key), value: $0.value.value) })
    }
  }

  private func date(_ text: String, by writer: DateWriter, at decoder: any Decoder) throws -> Value {
    let date = try DeviceTimeZone.merged(DeviceTimeZone.results { try writer.real.date(from: text).asValue })
    guard !date.isNull else { throw corruption(at: decoder) }
    return date
  }

  private func declared(_ type: ValueType, _ info: TypeInfo, from decoder: any Decoder) throws -> Value {
    let interpreter = call.interpreter
    if info.implements(.initializer, label: "from", taking: "Decoder") {
      return try lending(decoder) { try interpreter.construct(type, with: [Argument("from", $0)], at: call.site) }
    }
    if let rawType = info.codedRawType(call) {
      let raw = try wanting(rawType) { try decoder.singleValueContainer().decode(Item.self).value }
      let made = try interpreter.construct(type, with: [Argument("rawValue", raw)], at: call.site)
      guard !made.isNull else { throw corruption(at: decoder) }
      return made
    }
    let container = try decoder.container(keyedBy: KeyName.self)
    return try info.kind == .enum ? enumCase(of: info, from: container) : instance(of: type, from: container)
  }

  private func instance(of type: ValueType, from container: KeyedDecodingContainer<KeyName>) throws -> Value {
    let interpreter = call.interpreter
    let instance = interpreter.makeInstance(of: type.info, at: call.site)
    instance.bindings = type.bindings
    instance.isInitializing = true
    defer { instance.isInitializing = false }
    for coded in try CodedProperty.all(of: type, call)
    where !(coded.property.isConstant && coded.property.hasInitialValue) {
      let initial = coded.type == nil ? try interpreter.properties.cell(of: coded.property, in: instance) : nil
      let declared = coded.type ?? initial?.type ?? initial?.value.staticType
      try interpreter.give(
        value(of: declared ?? .any, forKey: coded.key, in: container), to: coded.property, of: instance)
    }
    return .object(instance)
  }

  private func enumCase(of info: TypeInfo, from container: KeyedDecodingContainer<KeyName>) throws -> Value {
    try ensure(!info.hasCodingKeys && !info.isGeneric, else: "decoding this enum is not modelled")
    let present = info.cases.filter { container.contains(KeyName(stringValue: $0.name)) }
    guard let member = present.first, present.count == 1 else {
      throw DecodingError.typeMismatch(Item.self, .init(codingPath: container.codingPath, debugDescription: ""))
    }
    let nested = try container.nestedContainer(keyedBy: KeyName.self, forKey: KeyName(stringValue: member.name))
    let types = call.interpreter.index.signature(of: member).parameters
    let payload = try zip(member.parameters, types).enumerated().map { position, part in
      Argument(
        part.0.label, try value(of: part.1, forKey: KeyName(stringValue: part.0.label ?? "_\(position)"), in: nested))
    }
    return .enumCase(EnumCase(member: member, payload: payload))
  }

  /// An optional can be missing.
  private func value(of type: ValueType, forKey key: KeyName, in container: KeyedDecodingContainer<KeyName>) throws
    -> Value
  {
    if type.isOptional, !container.contains(key) { return .null }
    return try wanting(type) { try container.decode(Item.self, forKey: key).value }
  }

  /// Lets the app's code have the decoder, which is of no use once that code has returned.
  private func lending(_ decoder: any Decoder, _ work: (Operand) throws -> Value) throws -> Value {
    let lease = DecoderLease()
    defer { lease.isOver = true }
    return try work(DecodingPlace(.decoder(decoder), owner: self, lease: lease).asOperand)
  }

  private func corruption(at decoder: any Decoder) -> DecodingError {
    .dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: ""))
  }
}

/// The time for which the app's code may use a real decoder, which would crash if it were used later.
final class DecoderLease {
  var isOver: Bool = false

  func check() throws { try ensure(!isOver, else: "a decoder is kept for later") }
}

extension TypeInfo {
  /// Whether an enum renames its cases or what they hold.
  var hasCodingKeys: Bool {
    let caseNames = cases.map { $0.name.prefix(1).uppercased() + $0.name.dropFirst() }
    return ([""] + caseNames).contains { nestedType(named: $0 + "CodingKeys") != nil }
  }

  /// The type of the raw value that stands for a value of this type in JSON.
  func codedRawType(_ call: LibraryCall) -> ValueType? {
    let index = call.interpreter.index
    if kind == .enum, let first = index.rawType(of: self),
      first.kind != .other || ValueDecoder.scalars[first.name] != nil, first.info == nil
    {
      return first
    }
    guard inherits(from: "RawRepresentable") || inherits(from: "OptionSet") else { return nil }
    return members(named: "rawValue").first.flatMap { index.signature(of: $0).result }
  }
}
