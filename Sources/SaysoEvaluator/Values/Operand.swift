/// A value with the type that the expression has for the compiler, where that is known.
///
/// The type tells what the value cannot: that it is an optional, a protocol, or an array of `Double` with nothing in it.
package struct Operand {
  package var value: Value
  package var type: ValueType?

  static var void: Operand { Operand(.void) }

  package init(_ value: Value, type: ValueType? = nil) {
    self.value = value
    self.type = type
  }

  /// The compiler's type, or else the value's own.
  var bestType: ValueType? { type?.informative ?? value.staticType }

  var isOptional: Bool { type?.isOptional ?? (value.isNull || value.staticType?.isOptional == true) }
}

/// An argument of a call, or an element of a tuple.
package struct Argument {
  package var label: String?
  package var value: Value
  package var isTrailing: Bool = false
  /// Why its value is a guess.
  package var doubt: Doubt?
  var type: ValueType?
  /// What an expression such as `3 / 4` comes to where a `Double` is wanted.
  var fraction: Double?
  /// Whether it is made of literals, and so takes whichever type is wanted.
  var isLiteral: Bool = false
  /// Whether it goes to a function that is called as a value, and so without its labels.
  var fitsAnyLabel: Bool = false

  package init(_ label: String?, _ value: Value) {
    self.label = label
    self.value = value
  }

  @_disfavoredOverload init(_ label: String?, _ operand: Operand) {
    self.init(label, operand.value)
    type = operand.type
  }

  var operand: Operand { Operand(value, type: type) }
}

extension [Argument] {
  package subscript(label: String) -> Value? { first { $0.label == label }?.value }

  /// The arguments with no label, apart from a trailing closure.
  package var plain: [Value] { compactMap { $0.label == nil && !$0.isTrailing ? $0.value : nil } }
  package var trailing: Value? { first(where: \.isTrailing)?.value }
}
