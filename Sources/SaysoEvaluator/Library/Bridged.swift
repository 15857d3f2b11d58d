import SaysoKit

/// A type of Swift's or Foundation's whose real values the library works with.
protocol Bridged: SendableMetatype {
  /// `nil` where only the value shows the type.
  static var valueType: ValueType? { get }
  /// `nil` if the value is not known, or is of another type.
  static func from(_ value: Value) -> Self?
  /// The same for a type that may have to run the project's code, or that needs the compiler's type.
  static func from(_ operand: Operand, in call: LibraryCall) throws -> Self?
  var asValue: Value { get }
  /// With the type that the compiler would give it.
  var asOperand: Operand { get }
}

extension Bridged {
  static func from(_ operand: Operand, in call: LibraryCall) throws -> Self? { from(operand.value) }
  var asOperand: Operand { Operand(asValue, type: Self.valueType) }
}

/// A type whose values are kept as they are, in a ``Native``. Saying that it conforms is all that it takes.
protocol NativeValue: Bridged {
  /// As an app spells it, such as `Calendar.Component`.
  static var typeName: String { get }
  /// Whether it is a class whose objects can change. Any class is taken to be, unless it says otherwise.
  static var isMutableObject: Bool { get }
}

extension NativeValue {
  static var typeName: String { String(describing: Self.self) }
  static var isMutableObject: Bool { self is AnyClass }
  static var valueType: ValueType? { NativeTypes.type(of: Self.self) }
  static func from(_ value: Value) -> Self? { value.native?.value as? Self }

  var asValue: Value {
    .native(Native(self, type: NativeTypes.type(of: Self.self), isMutableObject: Self.isMutableObject))
  }
}

/// Keeps each native type's ``ValueType``, since asking the runtime for a name is slow.
private enum NativeTypes {
  private static let known = Locked<[ObjectIdentifier: ValueType]>([:])

  static func type<Native: NativeValue>(of type: Native.Type) -> ValueType {
    known.update { known in
      let found = known[ObjectIdentifier(type)] ?? ValueType(Native.typeName)
      known[ObjectIdentifier(type)] = found
      return found
    }
  }
}

extension Value: Bridged {
  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> Value? { value }
  var asValue: Value { self }
}

extension Operand: Bridged {
  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> Operand? { Operand(value) }
  static func from(_ operand: Operand, in call: LibraryCall) -> Operand? { operand }
  var asValue: Value { value }
  var asOperand: Operand { self }
}

extension Bool: Bridged {
  static var valueType: ValueType? { .bool }
  static func from(_ value: Value) -> Bool? { value.bool }
  var asValue: Value { .bool(self) }
}

extension Int: Bridged {
  static var valueType: ValueType? { .int }
  static func from(_ value: Value) -> Int? { if case .int(let number) = value.initial { number } else { nil } }
  var asValue: Value { .int(self) }
}

extension Double: Bridged {
  static var valueType: ValueType? { .double }
  var asValue: Value { .double(self) }

  /// An `Int` can only be a literal here, or the code would not compile.
  static func from(_ value: Value) -> Double? { value.native == nil ? value.number : nil }
}

extension String: Bridged {
  static var valueType: ValueType? { .string }
  static func from(_ value: Value) -> String? { value.string }
  var asValue: Value { .string(self) }
}

extension Substring: Bridged {
  static let valueType: ValueType? = ValueType("Substring")
  static func from(_ value: Value) -> Substring? { value.text?.substring }
  var asValue: Value { .text(TextValue(slice: self)) }
}

extension Character: Bridged {
  static let valueType: ValueType? = ValueType("Character")
  static func from(_ value: Value) -> Character? { value.string.flatMap { $0.dropFirst().isEmpty ? $0.first : nil } }
  var asValue: Value { .string(String(self)) }
}

/// A string that may have holes.
extension SpokenText: Bridged {
  static var valueType: ValueType? { .string }
  static func from(_ value: Value) -> SpokenText? { value.text?.spoken }
  var asValue: Value { .spoken(self) }
}

extension Optional: Bridged where Wrapped: Bridged {
  static var valueType: ValueType? { (Wrapped.valueType ?? .any).optional }
  static func from(_ value: Value) -> Wrapped?? { value.initial.isNull ? .some(nil) : Wrapped.from(value).map { $0 } }
  var asValue: Value { self?.asValue ?? .null }
  var asOperand: Operand { Operand(asValue, type: self?.asOperand.type?.optional ?? Self.valueType) }
}

extension Array: Bridged where Element: Bridged {
  static var valueType: ValueType? { .array(of: Element.valueType) }
  var asValue: Value { .array(map(\.asValue)) }

  static func from(_ value: Value) -> [Element]? {
    guard let items = value.array else { return nil }
    let converted = items.compactMap(Element.from)
    return converted.count == items.count ? converted : nil
  }
}

extension Set: Bridged where Element: Bridged {
  static var valueType: ValueType? { ValueType("Set", arguments: [Element.valueType ?? .any]) }
  static func from(_ value: Value) -> Set<Element>? { [Element].from(value).map(Set.init) }

  /// In an order that is the same in every run.
  var asValue: Value { .collection(KnownCollection(.set, map(\.asValue).sorted { $0.key.value < $1.key.value })) }
}

extension Range: Bridged where Bound: Bridged {
  static var valueType: ValueType? { ValueType("Range", arguments: [Bound.valueType ?? .any]) }
  var asValue: Value { .range(RangeValue(from: lowerBound.asValue, to: upperBound.asValue, isClosed: false)) }

  static func from(_ value: Value) -> Range<Bound>? {
    guard case .range(let range) = value.initial, !range.isClosed, let low = range.low.flatMap(Bound.from),
      let high = range.high.flatMap(Bound.from), low <= high
    else { return nil }
    return low..<high
  }
}

extension ClosedRange: Bridged where Bound: Bridged {
  static var valueType: ValueType? { ValueType("ClosedRange", arguments: [Bound.valueType ?? .any]) }
  var asValue: Value { .range(RangeValue(from: lowerBound.asValue, to: upperBound.asValue, isClosed: true)) }

  static func from(_ value: Value) -> ClosedRange<Bound>? {
    guard case .range(let range) = value.initial, range.isClosed, let low = range.low.flatMap(Bound.from),
      let high = range.high.flatMap(Bound.from), low <= high
    else { return nil }
    return low...high
  }
}
