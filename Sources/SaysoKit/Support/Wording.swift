extension Int {
  /// The number with a noun in the right form: "1 stop", "2 stops".
  package func counting(_ singular: String, _ plural: String? = nil) -> String {
    "\(self) \(self == 1 ? singular : plural ?? singular + "s")"
  }
}

extension Double {
  /// The number to two decimal places at most, with no trailing zeros.
  package var shortDescription: String {
    let rounded = (self * 100).rounded() / 100
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}

extension Sequence {
  /// The elements in order, without those whose key came before.
  @inlinable package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    var seen: Set<Key> = []
    return filter { seen.insert(key($0)).inserted }
  }
}

extension Sequence where Element: Hashable {
  @inlinable package func uniqued() -> [Element] { uniqued { $0 } }
}

extension Array {
  @inlinable package subscript(safe index: Int) -> Element? { indices.contains(index) ? self[index] : nil }
}
