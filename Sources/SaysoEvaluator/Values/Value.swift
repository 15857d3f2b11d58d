import SaysoKit

/// What an expression comes to: a concrete value, an unknown, or a use of something from outside the project.
///
/// A value stays on the thread of its run, unless ``isFrozen`` says that nothing in it can change.
package enum Value: @unchecked Sendable {
  case void
  /// Swift's `nil`. Any other value stands for itself wrapped in an optional, too: only its ``Operand`` tells.
  case null
  case bool(Bool)
  case int(Int)
  /// Also a `CGFloat`.
  case double(Double)
  /// Also a `Substring` and a `Character`.
  case text(TextValue)
  /// Also an option set from elsewhere, such as `[.isButton, .isHeader]`.
  case array([Value])
  case collection(KnownCollection)
  case dictionary([(key: Value, value: Value)])
  case range(RangeValue)
  case tuple([Argument])
  /// What SwiftUI's result builders collect.
  case group([Value])
  case object(Instance)
  case enumCase(EnumCase)
  case type(ValueType)
  case function(Function)
  case keyPath([String])
  case reference(Reference)
  case native(Native)
  case unknown(Unknown)
  case call(ExternalCall)

  package static func string(_ text: String) -> Value { .text(TextValue(SpokenText(text))) }
  package static func spoken(_ text: SpokenText) -> Value { .text(TextValue(text)) }

  /// Data that comes from the network, storage, the user or a caller.
  package static func outside(_ name: String, type: ValueType? = nil, at site: Span? = nil) -> Value {
    .unknown(Unknown(name, key: (site?.key ?? Fingerprint()).adding(name), type: type, site: site))
  }

  /// The result of something that is not modelled. What rests on it is a guess.
  package static func unmodelled(_ name: String, because reason: String, type: ValueType? = nil, at site: Span? = nil)
    -> Value
  {
    let key = (site?.key ?? Fingerprint()).adding(name)
    return .unknown(Unknown(name, key: key, type: type, site: site, doubt: Doubt(reason)))
  }

  /// An implicit member such as `.leading`.
  package static func symbol(_ name: String) -> Value { .call(ExternalCall(name, isImplicit: true)) }

  /// A case of an enum from elsewhere whose type is known, such as `Result.success(1)`.
  static func externalCase(_ name: String, _ payload: [Argument]? = nil, of type: ValueType) -> Value {
    .call(ExternalCall(name, arguments: payload, isImplicit: true, type: type))
  }

  package var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }
  package var call: ExternalCall? { if case .call(let call) = self { call } else { nil } }
  package var object: Instance? { if case .object(let object) = self { object } else { nil } }
  package var function: Function? { if case .function(let function) = self { function } else { nil } }
  package var isNull: Bool { if case .null = self { true } else { false } }
  package var isVoid: Bool { if case .void = self { true } else { false } }

  /// The value that mutable state has now, or else the value itself.
  package var initial: Value { unknown?.presumed ?? self }

  package var bool: Bool? { if case .bool(let flag) = initial { flag } else { nil } }
  package var text: TextValue? { if case .text(let text) = initial { text } else { nil } }
  package var string: String? { text?.known }
  package var native: Native? { if case .native(let native) = initial { native } else { nil } }

  /// The items of an array, a set or a slice.
  package var array: [Value]? {
    switch initial {
    case .array(let items): items
    case .collection(let collection): collection.items
    default: nil
    }
  }

  package var int: Int? {
    if case .int(let whole) = initial { return whole }
    return native?.integer ?? number.flatMap { Int(exactly: $0) }
  }

  package var number: Double? {
    switch initial {
    case .int(let number): Double(number)
    case .double(let number): number
    case .native(let native): native.number
    default: nil
    }
  }

  /// The ends of a range. An open end is nil.
  package var bounds: (low: Value, high: Value)? {
    if case .range(let range) = initial { (range.low ?? .null, range.high ?? .null) } else { nil }
  }

  /// The name of an enum case or of a constant from elsewhere: `leading` for `.leading` and `Alignment.leading`.
  package var symbolName: String? {
    switch initial {
    case .enumCase(let value): value.member.name
    case .call(let call) where call.isImplicit || call.base?.call?.isTypeName == true: call.name
    default: nil
    }
  }

  /// The type that this is the metatype of.
  package var namedType: ValueType? {
    if case .type(let type) = self { return type }
    guard let call, call.isTypeName else { return nil }
    return ValueType(call.chain.map(\.name).joined(separator: "."))
  }

  /// Whether the source does not say what this is.
  package var isUnknown: Bool {
    switch self {
    case .unknown(let unknown): unknown.presumed == nil
    case .call(let call): call.root.base?.unknown != nil
    default: false
    }
  }

  /// Whether it is an unknown, mutable state, or something from elsewhere.
  var isSymbolic: Bool {
    switch self {
    case .unknown, .call: true
    default: false
    }
  }

  /// The type, as far as the value shows it.
  package var staticType: ValueType? {
    switch self {
    case .bool: .bool
    case .int: .int
    case .double: .double
    case .text: .string
    case .array: KnownCollection.arrayType
    case .collection(let collection): collection.type
    case .dictionary: KnownCollection.dictionaryType
    case .range(let range): range.type
    case .object(let object): object.valueType
    case .enumCase(let value): value.member.owner.map(ValueType.init)
    case .native(let native): native.type
    case .unknown(let unknown): unknown.type
    case .call(let call): call.type
    case .void, .null, .tuple, .group, .type, .function, .keyPath, .reference: nil
    }
  }
}

/// A case of one of the project's enums.
package struct EnumCase {
  package let member: Member
  package let payload: [Argument]
}
