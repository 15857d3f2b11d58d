/// The protocols of Swift and Foundation, and what each of them refines.
package enum StandardProtocols {
  private static let refined: [String: [String]] = [
    "Equatable": [], "Hashable": ["Equatable"], "Comparable": ["Equatable"], "Identifiable": [], "Sendable": [],
    "AnyObject": [], "CaseIterable": [], "RawRepresentable": [], "Error": [], "LocalizedError": ["Error"],
    "CustomNSError": ["Error"], "Encodable": [], "Decodable": [], "Codable": ["Encodable", "Decodable"],
    "CodingKey": [],
    "CustomStringConvertible": [], "CustomDebugStringConvertible": [], "ObservableObject": [], "Observable": [],
    "LosslessStringConvertible": ["CustomStringConvertible"], "IteratorProtocol": [], "Sequence": [],
    "Collection": ["Sequence"], "BidirectionalCollection": ["Collection"], "MutableCollection": ["Collection"],
    "RandomAccessCollection": ["BidirectionalCollection"], "RangeReplaceableCollection": ["Collection"],
    "SetAlgebra": ["Equatable"], "OptionSet": ["SetAlgebra", "RawRepresentable"], "RandomNumberGenerator": [],
    "AdditiveArithmetic": ["Equatable"], "Numeric": ["AdditiveArithmetic"], "SignedNumeric": ["Numeric"],
    "Strideable": ["Comparable"], "CVarArg": [],
    "BinaryInteger": ["Numeric", "Strideable", "Hashable", "CustomStringConvertible"],
    "FixedWidthInteger": ["BinaryInteger", "LosslessStringConvertible"],
    "SignedInteger": ["BinaryInteger", "SignedNumeric"], "UnsignedInteger": ["BinaryInteger"],
    "FloatingPoint": ["SignedNumeric", "Strideable", "Hashable"], "BinaryFloatingPoint": ["FloatingPoint"],
    "StringProtocol": ["BidirectionalCollection", "Comparable", "Hashable", "LosslessStringConvertible"],
  ]

  private static let closures: [String: [String]] = refined.mapValues { direct in
    var all = direct
    var position = 0
    while position < all.count {
      all += (refined[all[position]] ?? []).filter { !all.contains($0) }
      position += 1
    }
    return all
  }

  package static func contains(_ name: String) -> Bool { refined[name] != nil }

  /// All that a conformance to the protocol brings with it, the nearest first.
  package static func implied(by name: String) -> [String] { closures[name] ?? [] }
}
