import Foundation

/// An `NSNumber` or an `NSDecimalNumber`.
struct NumberObject: NativeValue, NativeNumber, Hashable, CustomStringConvertible {
  static var typeName: String { "NSNumber" }
  /// Those between which `as` converts.
  static let bridgedTypes: Set<String> = ["NSNumber", "NSDecimalNumber", "Decimal"]
  private static let plainType = ValueType("NSNumber")
  private static let decimalType = ValueType("NSDecimalNumber")

  let real: NSNumber

  init(_ real: NSNumber) { self.real = real }
  init(decimal: Decimal) { real = NSDecimalNumber(decimal: decimal) }

  /// Any of Swift's numbers is bridged to one.
  static func from(_ value: Value) -> NumberObject? {
    switch value.initial {
    case .int(let number): NumberObject(NSNumber(value: number))
    case .double(let number): NumberObject(NSNumber(value: number))
    case .bool(let flag): NumberObject(NSNumber(value: flag))
    case .native(let native):
      switch native.value {
      case let object as NumberObject: object
      case let decimal as Decimal: NumberObject(decimal: decimal)
      case let number as Float: NumberObject(NSNumber(value: number))
      default: native.integer.map { NumberObject(NSNumber(value: $0)) }
      }
    default: nil
    }
  }

  var asValue: Value { .native(Native(self, type: type)) }
  var asOperand: Operand { Operand(asValue, type: type) }
  var asDouble: Double { real.doubleValue }
  var description: String { real.description }
  private var type: ValueType { real is NSDecimalNumber ? Self.decimalType : Self.plainType }

  /// The value with its numbers boxed or unboxed, as a cast to the type does it, where that can be done.
  static func bridging(_ value: Value, to type: ValueType) -> Value {
    switch value {
    case .array(let items):
      guard let element = type.element, element.info == nil, element.kind != .string else { return value }
      return .array(items.map { bridging($0, to: element) })
    case .dictionary(let entries):
      guard type.kind == .dictionary, let element = type.arguments[safe: 1]?.informative else { return value }
      return .dictionary(entries.map { (key: $0.key, value: bridging($0.value, to: element)) })
    case .unknown: return value
    default:
      if type.name == typeName { return from(value)?.asValue ?? value }
      guard let number = (value.native?.value as? NumberObject)?.cast(to: type), !number.isNull else { return value }
      return number
    }
  }

  /// What `as?` makes of it: any of Swift's numbers that holds it exactly, or `.null`. `nil` for other types.
  func cast(to type: ValueType) -> Value? {
    switch type.name {
    case "Int": Int(exactly: real).asValue
    case "Int32": Int32(exactly: real).asValue
    case "Int64": Int64(exactly: real).asValue
    case "UInt": UInt(exactly: real).asValue
    case "UInt64": UInt64(exactly: real).asValue
    case "Double", "CGFloat", "TimeInterval": Double(exactly: real).asValue
    case "Float": Float(exactly: real).asValue
    case "Bool": Bool(exactly: real).asValue
    case "Decimal": (real as? NSDecimalNumber)?.decimalValue.asValue
    default: nil
    }
  }
}
