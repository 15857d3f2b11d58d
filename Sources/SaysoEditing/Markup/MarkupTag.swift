import SaysoAudit
import SaysoInput
import SaysoKit

/// An element of a storyboard or a XIB as it is written, with where each part of it is.
struct MarkupTag {
  let source: SourceText
  let name: String
  /// Its start tag.
  let offsets: Range<Int>
  /// Where each value is, without its quotes.
  private var values: [String: Range<Int>] = [:]
  private let isEmpty: Bool

  /// The first that starts on the line.
  init?(onLine line: Int, in source: SourceText) {
    guard let start = source.bytes[source.extent(ofLine: line)].firstIndex(of: UInt8(ascii: "<")) else { return nil }
    self.init(at: start, in: source)
  }

  private init?(at start: Int, in source: SourceText) {
    var rest = source.bytes[(start + 1)...]
    func word() -> String {
      rest = rest.drop { $0 <= UInt8(ascii: " ") }
      let word = rest.prefix { $0 > UInt8(ascii: " ") && !"=/>".utf8.contains($0) }
      rest = rest.dropFirst(word.count).drop { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: "=") }
      return String(decoding: word, as: UTF8.self)
    }
    name = word()
    while case let key = word(), !key.isEmpty, let quote = rest.popFirst() {
      let value = rest.prefix { $0 != quote }
      values[key] = value.indices
      rest = rest.dropFirst(value.count + 1)
    }
    guard name.first?.isLetter == true, let end = rest.firstIndex(of: UInt8(ascii: ">")) else { return nil }
    self.source = source
    isEmpty = rest.first == UInt8(ascii: "/")
    offsets = start..<end + 1
  }

  subscript(attribute: String) -> String? { values[attribute].map(source.text) }

  /// Its children, and where it ends.
  var content: (children: [MarkupTag], end: Int) {
    var children: [MarkupTag] = []
    var depth = isEmpty ? 0 : 1
    var position = offsets.upperBound
    while depth > 0, let next = source.bytes[position...].firstIndex(of: UInt8(ascii: "<")) {
      position = source.bytes[next...].firstIndex(of: UInt8(ascii: ">")).map { $0 + 1 } ?? source.bytes.count
      if source.bytes[safe: next + 1] == UInt8(ascii: "/") { depth -= 1 }
      guard let tag = MarkupTag(at: next, in: source) else { continue }
      position = tag.offsets.upperBound
      if depth == 1 { children.append(tag) }
      if !tag.isEmpty { depth += 1 }
    }
    return (children, position)
  }

  /// The child with the key, or else with the name.
  func child(_ key: String) -> MarkupTag? { content.children.first { ($0["key"] ?? $0.name) == key } }

  /// The elements around it, the nearest first.
  var ancestors: [MarkupTag] {
    var open: [MarkupTag] = []
    for start in source.bytes[..<offsets.lowerBound].indices where source.bytes[start] == UInt8(ascii: "<") {
      if source.bytes[start + 1] == UInt8(ascii: "/") { _ = open.popLast() }
      if let tag = MarkupTag(at: start, in: source), !tag.isEmpty { open.append(tag) }
    }
    return open.reversed()
  }

  /// Whether it lies in a cell of a table or a collection.
  var isInCell: Bool { ancestors.contains { ["tableViewCell", "collectionViewCell"].contains($0.name) } }

  var range: CodeRange { source.range(offsets.lowerBound..<content.end) }

  /// A new attribute goes before the first of those that Xcode writes after it.
  func setting(_ attribute: String, to value: String) -> Edit.Change {
    if let known = values[attribute] { return source.change(known, to: value.markupSafe) }
    let written = " \(attribute)=\"\(value.markupSafe)\""
    let followers = attribute == "relation" ? ["constant", "id"] : ["translatesAutoresizingMaskIntoConstraints", "id"]
    let next = followers.lazy.compactMap { name in values[name].map { $0.lowerBound - " \(name)=\"".utf8.count } }.first
    return source.insertion(of: written, at: next ?? offsets.upperBound - (isEmpty ? "/>" : ">").utf8.count)
  }

  /// For an element with no children.
  func replacing(with text: String) -> Edit.Change { source.change(offsets.lowerBound..<content.end, to: text) }

  /// Adds a child, of which a deeper line starts with a tab. It goes after those that give the frame and the colours.
  func adding(_ lines: [String]) -> Edit.Change {
    let outer = source.indentation(at: offsets.lowerBound)
    let children = content.children
    let step =
      children.first.map { String(source.indentation(at: $0.offsets.lowerBound).dropFirst(outer.count)) } ?? "    "
    let text = lines.map { "\n" + outer + step + $0.replacing("\t", with: step) }.joined()
    guard !isEmpty else {
      return source.change(
        offsets.upperBound - "/>".utf8.count..<offsets.upperBound, to: ">\(text)\n\(outer)</\(name)>")
    }
    let before = children.prefix { ["rect", "autoresizingMask", "subviews", "color"].contains($0.name) }.last
    return source.insertion(of: text, at: before?.content.end ?? offsets.upperBound)
  }
}

extension String {
  /// For an attribute's value. XML has no way to hold most control characters.
  var markupSafe: String {
    let entities: [Unicode.Scalar: String] = [
      "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&apos;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;",
    ]
    return unicodeScalars.map { entities[$0] ?? ($0 < " " || (0xFFFE...0xFFFF).contains($0.value) ? " " : String($0)) }
      .joined()
  }
}
