import Foundation

/// Reads ranges in a text, and checks them before Foundation sees them.
enum TextRange {
  /// From a range of indices with either end open, or from an `NSRange`.
  static func range(_ value: Value, in text: Substring, _ call: LibraryCall) throws -> Range<String.Index> {
    if let offsets = NSRange.from(value) { return try range(offsets, in: text) }
    guard case .range(let ends) = value.initial else { throw value.isUnknown ? LibraryMiss.unknown : .otherOverload }
    let low: String.Index = try ends.low.map { try call.bridged(Argument(nil, $0)) } ?? text.startIndex
    var high: String.Index = try ends.high.map { try call.bridged(Argument(nil, $0)) } ?? text.endIndex
    try call.require(text.startIndex <= low && low <= high && high <= text.endIndex)
    try ensureWhole([low, high], in: text)
    if ends.isClosed, ends.high != nil {
      try call.require(high < text.endIndex)
      high = text.index(after: high)
    }
    return low..<high
  }

  /// The call's `range:`, or else the whole text.
  static func labelled(in text: Substring, _ call: LibraryCall) throws -> Range<String.Index> {
    guard let value: Value = try call.optional("range") else { return text.startIndex..<text.endIndex }
    return try range(value, in: text, call)
  }

  static func range(_ offsets: NSRange, in text: Substring) throws -> Range<String.Index> {
    guard offsets.fits(length: text.utf16.count) else { throw Interpreter.Interruption.trap }
    let low = text.utf16.index(text.startIndex, offsetBy: offsets.location)
    let high = text.utf16.index(low, offsetBy: offsets.length)
    try ensureWhole([low, high], in: text)
    return low..<high
  }

  /// An index from another text, or an offset, can be in the middle of a character's bytes.
  private static func ensureWhole(_ indices: [String.Index], in text: Substring) throws {
    let isWhole = indices.allSatisfy { index in
      index == text.endIndex
        || !UTF8.isContinuation(text.utf8[index]) && index.samePosition(in: text.base.unicodeScalars) != nil
    }
    try ensure(isWhole, else: "the range splits a character")
  }

  static func offsets(of range: Range<String.Index>?, in text: Substring) -> NSRange {
    guard let range else { return NSRange(location: NSNotFound, length: 0) }
    let units = text.utf16
    return NSRange(
      location: units.distance(from: text.startIndex, to: range.lowerBound),
      length: units.distance(from: range.lowerBound, to: range.upperBound))
  }
}

extension NSRange: NativeValue {
  static var typeName: String { "NSRange" }

  func fits(length available: Int) -> Bool {
    (0...available).contains(location) && (0...available - location).contains(length)
  }
}
