import Foundation

extension UnsafeBufferPointer<UInt8> {
  /// Where the text first occurs. The standard library's search is many times slower on bytes.
  package func offset(of text: String, in range: Range<Int>) -> Int? {
    var text = text
    return text.withUTF8 { needle in
      guard let start = baseAddress, let wanted = needle.baseAddress, !needle.isEmpty else { return nil }
      // Capitals are rare, so a search for one of them stops less often.
      let anchor = needle.firstIndex { $0 &- 65 < 26 } ?? 0
      var index = range.lowerBound
      while range.upperBound - index >= needle.count,
        let hit = memchr(start + index + anchor, Int32(needle[anchor]), range.upperBound - index - needle.count + 1)
      {
        index = UnsafeRawPointer(hit) - UnsafeRawPointer(start) - anchor
        if memcmp(start + index, wanted, needle.count) == 0 { return index }
        index += 1
      }
      return nil
    }
  }
}

extension [UInt8] {
  package func offset(of text: String, in range: Range<Int>) -> Int? {
    withUnsafeBufferPointer { $0.offset(of: text, in: range) }
  }
}

extension String {
  package func containsBytes(of other: String) -> Bool {
    var text = self
    return text.withUTF8 { $0.offset(of: other, in: $0.indices) != nil }
  }
}
