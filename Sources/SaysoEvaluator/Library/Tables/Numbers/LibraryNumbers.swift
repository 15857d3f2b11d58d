/// An integer type that the library works with.
protocol LibraryInteger: FixedWidthInteger, Bridged, Sendable {}

/// A floating-point type that the library works with.
protocol LibraryReal: BinaryFloatingPoint, LosslessStringConvertible, Bridged, Sendable where Stride == Self {}

/// An integer type other than `Int`.
protocol SizedInteger: LibraryInteger, NativeValue, NativeNumber {}

extension SizedInteger {
  var asDouble: Double { Double(self) }
}

extension Int: LibraryInteger {}
extension Int8: SizedInteger {}
extension Int16: SizedInteger {}
extension Int32: SizedInteger {}
extension Int64: SizedInteger {}
extension UInt: SizedInteger {}
extension UInt8: SizedInteger {}
extension UInt16: SizedInteger {}
extension UInt32: SizedInteger {}
extension UInt64: SizedInteger {}
extension Double: LibraryReal {}

extension Float: LibraryReal, NativeValue, NativeNumber {
  var asDouble: Double { Double(self) }
}

extension FloatingPointRoundingRule: NativeValue {}

extension Value {
  /// An integer of any type.
  var wholeNumber: (any LibraryInteger)? { Int.from(self) ?? native?.value as? any LibraryInteger }

  /// A `Double`, a `CGFloat` or a `Float`.
  var realNumber: Double? {
    if case .double(let number) = initial { number } else { Float.from(self).map(Double.init) }
  }
}

extension FixedWidthInteger {
  func addingOrTrapping(_ other: Self) throws -> Self { try Self.exact(addingReportingOverflow(other)) }
  func subtractingOrTrapping(_ other: Self) throws -> Self { try Self.exact(subtractingReportingOverflow(other)) }

  /// The result of an operation, or the app's crash if it overflows.
  static func exact(_ result: (partialValue: Self, overflow: Bool)) throws -> Self {
    guard !result.overflow else { throw Interpreter.Interruption.trap }
    return result.partialValue
  }
}
