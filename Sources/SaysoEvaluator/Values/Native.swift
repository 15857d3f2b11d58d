import SaysoKit

/// A real value of Swift's or Foundation's own, such as a `Date`, a `UInt8` or a `NumberFormatter`.
package final class Native {
  package let value: Any
  let type: ValueType
  /// Whether it is an object that calls can change.
  let isMutableObject: Bool
  /// Set on such an object once something that is not modelled has been done to it. Nothing is known of it from then on.
  var spoiled: Doubt?

  init(_ value: Any, type: ValueType, isMutableObject: Bool = false) {
    self.value = value
    self.type = type
    self.isMutableObject = isMutableObject
  }

  var integer: Int? { (value as? any BinaryInteger).flatMap { Int(exactly: $0) } }

  var number: Double? {
    guard let number = value as? any NativeNumber else { return nil }
    return number.asDouble
  }
}

/// A number that is neither an `Int` nor a `Double`.
protocol NativeNumber {
  var asDouble: Double { get }
}

/// A value that is heard as its words, such as an attributed string.
protocol NativeText {
  var words: SpokenText { get }
}
