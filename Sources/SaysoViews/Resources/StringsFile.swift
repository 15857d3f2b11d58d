import Foundation
import SaysoInput

/// Reads `.strings` files. Foundation's reader names no line for a fault, and gives up on the whole file.
package struct StringsFile {
  private let file: TextFile
  private var rest: Substring.UTF8View

  package static func entries(in file: TextFile) throws(Problem) -> [String: String] {
    if file.text.hasPrefix("<?xml") {
      let plist = try? PropertyListSerialization.propertyList(from: Data(file.text.utf8), format: nil)
      guard let entries = plist as? [String: String] else {
        throw file.problem("this property list holds no strings table")
      }
      return entries
    }
    var reader = StringsFile(file: file, rest: file.text[...].utf8)
    var entries: [String: String] = [:]
    while reader.skipBlanks() {
      if reader.take(";") { continue }
      let key = try reader.string()
      entries[key] = reader.take("=") ? try reader.string() : key
      guard reader.take(";") || !reader.skipBlanks() else { throw reader.failure("a semicolon is missing before this") }
    }
    return entries
  }

  private func failure(_ cause: String) -> Problem {
    let line = file.text.utf8[..<rest.startIndex].count { $0 == 0x0A } + 1
    return file.problem(line: line, "the strings file is not valid: \(cause)")
  }

  /// Passes over white space and comments. Returns whether anything is left.
  private mutating func skipBlanks() -> Bool {
    while true {
      rest = rest.drop { $0 <= 0x20 }
      if rest.starts(with: "//".utf8) {
        rest = rest.drop { $0 != 0x0A }
      } else if rest.starts(with: "/*".utf8) {
        rest = rest.dropFirst(2)
        while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest = rest.dropFirst().drop { $0 != UInt8(ascii: "*") } }
        rest = rest.dropFirst(2)
      } else {
        return !rest.isEmpty
      }
    }
  }

  private mutating func take(_ symbol: Unicode.Scalar) -> Bool {
    guard skipBlanks(), rest.first == UInt8(ascii: symbol) else { return false }
    rest = rest.dropFirst()
    return true
  }

  private mutating func string() throws(Problem) -> String {
    guard take("\"") else {
      let bare = rest.prefix { $0 > 0x20 && !"=;\"".utf8.contains($0) }
      guard !bare.isEmpty else { throw failure("a string in quotes should come here") }
      rest = rest[bare.endIndex...]
      return String(decoding: bare, as: UTF8.self)
    }
    let start = rest
    var bytes: [UInt8] = []
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "\"") { return String(decoding: bytes, as: UTF8.self) }
      if byte == UInt8(ascii: "\\") { bytes += escape() } else { bytes.append(byte) }
    }
    rest = start
    throw failure("this string is never closed")
  }

  private mutating func escape() -> [UInt8] {
    var units: [UInt16] = []
    while rest.first.map({ $0 | 0x20 }) == UInt8(ascii: "u"),
      let unit = UInt16(String(decoding: rest.dropFirst().prefix(4), as: UTF8.self), radix: 16)
    {
      units.append(unit)
      rest = rest.dropFirst(5)
      guard UTF16.isLeadSurrogate(unit), rest.first == UInt8(ascii: "\\") else { break }
      rest = rest.dropFirst()
    }
    guard units.isEmpty, let byte = rest.popFirst() else { return Array(String(decoding: units, as: UTF16.self).utf8) }
    return [[UInt8(ascii: "n"): 0x0A, UInt8(ascii: "t"): 0x09, UInt8(ascii: "r"): 0x0D][byte] ?? byte]
  }
}
