/// Reads JSON and keeps each value's line, which Foundation's readers do not give.
package struct JSONParser {
  private let bytes: [UInt8]
  private let file: TextFile
  private var index = 0
  private var line: Int
  private let wants: (_ depth: Int, _ key: String) -> Bool

  /// Parses the value at the beginning of `text`, which is on `firstLine` of the file, and gives back what follows it.
  package static func parse(
    _ text: Substring, in file: TextFile, firstLine: Int = 1,
    wants: @escaping (_ depth: Int, _ key: String) -> Bool = { _, _ in true }
  ) throws(Problem) -> (node: JSONNode, rest: Substring) {
    var parser = JSONParser(bytes: Array(text.utf8), file: file, line: firstLine, wants: wants)
    let node = try parser.value(depth: 0)
    return (node, Substring(text.utf8.dropFirst(parser.index)))
  }

  private var current: UInt8? { index < bytes.count ? bytes[index] : nil }

  private mutating func skipSpace() {
    while let byte = current, byte <= 0x20 {
      if byte == 0x0A { line += 1 }
      index += 1
    }
  }

  private mutating func take(_ token: StaticString) -> Bool {
    skipSpace()
    let length = token.utf8CodeUnitCount
    guard token.withUTF8Buffer({ bytes[index...].starts(with: $0) }) else { return false }
    index += length
    return true
  }

  private func failure(expecting what: String) -> Problem {
    guard current != nil else {
      let blankLines = bytes.reversed().prefix { $0 <= 0x20 }.count { $0 == 0x0A }
      return file.problem(line: line - blankLines, "the JSON is cut off: \(what) should come next")
    }
    let found = String(decoding: bytes[index...].prefix(20).prefix { $0 != 0x0A }, as: UTF8.self)
    if found.hasPrefix("<<<<<<< ") { return file.problem(line: line, "the file holds an unresolved merge conflict") }
    return file.problem(line: line, "the JSON is not valid: expected \(what), but found \(found)")
  }

  private mutating func value(depth: Int) throws(Problem) -> JSONNode {
    guard depth <= Limits.nesting else {
      throw file.problem(line: line, "the JSON is nested more than \(Limits.nesting) levels deep")
    }
    skipSpace()
    let start = line
    return JSONNode(content: try content(depth: depth), line: start)
  }

  private mutating func content(depth: Int) throws(Problem) -> JSONNode.Content {
    if current == UInt8(ascii: "\"") { return .string(try string()) }
    if take("{") {
      var members: [String: JSONNode] = [:]
      while !take("}") {
        let key = try string()
        guard take(":") else { throw failure(expecting: "a colon") }
        if wants(depth, key) || !skipObject() { members[key] = try value(depth: depth + 1) }
        guard take(",") || current == UInt8(ascii: "}") else { throw failure(expecting: "a comma or }") }
      }
      return .object(members)
    }
    if take("[") {
      var items: [JSONNode] = []
      while !take("]") {
        items.append(try value(depth: depth + 1))
        guard take(",") || current == UInt8(ascii: "]") else { throw failure(expecting: "a comma or ]") }
      }
      return .array(items)
    }
    if take("true") { return .bool(true) }
    if take("false") { return .bool(false) }
    if take("null") { return .null }
    let digits = bytes[index...].prefix { "+-.0123456789eE".utf8.contains($0) }
    guard let number = Double(String(decoding: digits, as: UTF8.self)) else { throw failure(expecting: "a value") }
    index += digits.count
    return .number(number)
  }

  /// Passes over an object without building it. Returns false if something else comes next.
  private mutating func skipObject() -> Bool {
    guard take("{") else { return false }
    var (level, isInString) = (1, false)
    while level > 0, let byte = current {
      index += byte == UInt8(ascii: "\\") && index + 1 < bytes.count ? 2 : 1
      if byte == UInt8(ascii: "\"") { isInString.toggle() }
      if byte == 0x0A { line += 1 }
      if !isInString { level += byte == UInt8(ascii: "{") ? 1 : byte == UInt8(ascii: "}") ? -1 : 0 }
    }
    return true
  }

  private mutating func string() throws(Problem) -> String {
    guard take("\"") else { throw failure(expecting: "a key in quotes") }
    var result: [UInt8] = []
    while let byte = current, byte != 0x0A {
      index += 1
      if byte == UInt8(ascii: "\"") { return String(decoding: result, as: UTF8.self) }
      guard byte == UInt8(ascii: "\\"), let escape = current else {
        result.append(byte)
        continue
      }
      index += 1
      switch escape {
      case UInt8(ascii: "n"): result.append(0x0A)
      case UInt8(ascii: "t"): result.append(0x09)
      case UInt8(ascii: "r"): result.append(0x0D)
      case UInt8(ascii: "b"): result.append(0x08)
      case UInt8(ascii: "f"): result.append(0x0C)
      case UInt8(ascii: "u"): result += try escapedText().utf8
      default: result.append(escape)
      }
    }
    throw failure(expecting: "a closing quote")
  }

  /// Reads a run of `\u` escapes together, because one character can take two.
  private mutating func escapedText() throws(Problem) -> String {
    var units: [UInt16] = []
    while true {
      let digits = bytes[index...].prefix(4)
      guard digits.count == 4, let unit = UInt16(String(decoding: digits, as: UTF8.self), radix: 16) else {
        throw failure(expecting: "four hexadecimal digits")
      }
      units.append(unit)
      index += 4
      guard bytes[index...].starts(with: "\\u".utf8) else { return String(decoding: units, as: UTF16.self) }
      index += 2
    }
  }
}
