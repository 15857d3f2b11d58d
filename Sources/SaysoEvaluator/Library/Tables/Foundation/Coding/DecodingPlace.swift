import Foundation

/// A real decoder or one of its containers, as the app's own `init(from:)` holds it.
final class DecodingPlace: NativeValue {
  enum Real {
    case decoder(any Decoder)
    case keyed(KeyedDecodingContainer<KeyName>)
    case unkeyed(any UnkeyedDecodingContainer)
    case single(any SingleValueDecodingContainer)
  }

  static var typeName: String { "Decoder" }

  /// The project's type of keys, if it declares one.
  let keyType: ValueType?
  private var held: Real
  private let owner: ValueDecoder
  private let lease: DecoderLease

  init(_ real: Real, keyType: ValueType? = nil, owner: ValueDecoder, lease: DecoderLease) {
    held = real
    self.keyType = keyType
    self.owner = owner
    self.lease = lease
  }

  var asValue: Value { .native(Native(self, type: type, isMutableObject: true)) }
  var asOperand: Operand { Operand(asValue, type: type) }

  private var type: ValueType {
    switch held {
    case .decoder: ValueType("Decoder")
    case .keyed: ValueType("KeyedDecodingContainer", arguments: [keyType ?? .any])
    case .unkeyed: ValueType("UnkeyedDecodingContainer")
    case .single: ValueType("SingleValueDecodingContainer")
    }
  }

  var real: Real {
    get throws {
      try lease.check()
      return held
    }
  }

  var path: [KeyName] {
    get throws {
      switch try real {
      case .decoder(let decoder): decoder.codingPath.map(KeyName.init)
      case .keyed(let container): container.codingPath.map(KeyName.init)
      case .unkeyed(let container): container.codingPath.map(KeyName.init)
      case .single(let container): container.codingPath.map(KeyName.init)
      }
    }
  }

  func child(_ real: Real, keyType: ValueType? = nil) -> DecodingPlace {
    DecodingPlace(real, keyType: keyType, owner: owner, lease: lease)
  }

  /// Takes the next value of an unkeyed container, which moves on only if that works.
  func advancing<Result>(_ work: (inout any UnkeyedDecodingContainer) throws -> Result) throws -> Result {
    guard case .unkeyed(var container) = try real else { throw LibraryMiss.otherOverload }
    defer { held = .unkeyed(container) }
    return try work(&container)
  }

  /// With `mayBeAbsent`, as `decodeIfPresent` does it.
  func decode(_ type: ValueType, forKey key: KeyName?, mayBeAbsent: Bool) throws -> Value {
    typealias Item = ValueDecoder.Item
    return try owner.wanting(mayBeAbsent ? type.optional : type) {
      switch (try real, key) {
      case (.keyed(let container), let key?):
        return mayBeAbsent && !container.contains(key) ? .null : try container.decode(Item.self, forKey: key).value
      case (.unkeyed(let container), nil):
        return mayBeAbsent && container.isAtEnd ? .null : try advancing { try $0.decode(Item.self).value }
      case (.single(let container), nil): return try container.decode(Item.self).value
      case (.decoder(let decoder), nil): return try owner.value(of: type, from: decoder)
      default: throw LibraryMiss.otherOverload
      }
    }
  }
}
