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
