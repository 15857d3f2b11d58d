import Foundation

extension UnsafeBufferPointer<UInt8> {
  /// Where the text first occurs. The standard library's search is many times slower on bytes.
  package func offset(of text: String, in range: Range<Int>) -> Int? {
    var text = text
    return text.withUTF8 { needle in
      guard let first = needle.first, let start = baseAddress, let wanted = needle.baseAddress else { return nil }
      var index = range.lowerBound
      while range.upperBound - index >= needle.count,
        let hit = memchr(start + index, Int32(first), range.upperBound - index - needle.count + 1)
      {
        index = UnsafeRawPointer(hit) - UnsafeRawPointer(start)
        if memcmp(hit, wanted, needle.count) == 0 { return index }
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
