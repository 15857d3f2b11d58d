/// An FNV-1a hash. The standard library's hashes differ from run to run, and these must not.
package struct Fingerprint: Hashable, Sendable, CustomStringConvertible {
  package private(set) var value: UInt64 = 0xcbf2_9ce4_8422_2325

  package init() {}
  package init(_ text: String) { self = Fingerprint().adding(text) }

  package init(bytes: ArraySlice<UInt8>) {
    bytes.withUnsafeBufferPointer { for byte in $0 { value = (value ^ UInt64(byte)) &* 0x100_0000_01b3 } }
  }

  /// A hash of the bytes apart from white space.
  package init(visibleIn bytes: UnsafeBufferPointer<UInt8>) {
    for byte in bytes where byte > 0x20 { value = (value ^ UInt64(byte)) &* 0x100_0000_01b3 }
  }

  package func adding(_ text: String) -> Fingerprint {
    var result = self
    var text = text
    text.withUTF8 { for byte in $0 { result.value = (result.value ^ UInt64(byte)) &* 0x100_0000_01b3 } }
    return result.adding(0xFF)
  }

  package func adding(_ other: Fingerprint) -> Fingerprint { adding(Int(truncatingIfNeeded: other.value)) }

  package func adding(_ number: Int) -> Fingerprint {
    var result = self
    result.value = (value ^ UInt64(truncatingIfNeeded: number)) &* 0x9E37_79B9_7F4A_7C15
    result.value ^= result.value >> 29
    return result
  }

  // Sets and dictionaries ask for this. Hashing a hash again took a twentieth of a run.
  // swift-format-ignore: NoLeadingUnderscores, AlwaysUseLowerCamelCase
  package func _rawHashValue(seed: Int) -> Int { Int(truncatingIfNeeded: adding(seed).value) }

  package var description: String { String(value, radix: 36) }
}
