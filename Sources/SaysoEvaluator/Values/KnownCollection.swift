/// Known items that are no plain array.
package final class KnownCollection {
  enum Kind: Equatable {
    case set
    /// Its indices start where it does in its array.
    case slice(start: Int)
    /// An array that was made from a set or a dictionary, and so has another order in each launch.
    case unordered
  }

  static let arrayType: ValueType = ValueType("Array")
  static let dictionaryType: ValueType = ValueType("Dictionary")
  private static let setType = ValueType("Set")
  private static let sliceType = ValueType("ArraySlice")

  let kind: Kind
  let items: [Value]

  init(_ kind: Kind, _ items: [Value]) {
    self.kind = kind
    self.items = items
  }

  var type: ValueType {
    switch kind {
    case .set: Self.setType
    case .slice: Self.sliceType
    case .unordered: Self.arrayType
    }
  }
}

/// A range of any comparable values. Either end may be missing or unknown.
package final class RangeValue {
  private static let closedType = ValueType("ClosedRange")
  private static let openType = ValueType("Range")

  let low: Value?
  let high: Value?
  /// Whether the high end is a part of it.
  let isClosed: Bool

  init(from low: Value?, to high: Value?, isClosed: Bool) {
    self.low = low
    self.high = high
    self.isClosed = isClosed
  }

  var type: ValueType { isClosed ? Self.closedType : Self.openType }
}
