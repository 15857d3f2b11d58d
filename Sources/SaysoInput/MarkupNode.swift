import Foundation

#if canImport(FoundationXML)
  import FoundationXML
#endif

/// An XML element with the line that it starts on.
package struct MarkupNode: Sendable {
  package let name: String
  package var attributes: [String: String]
  package let line: Int
  package var children: [MarkupNode] = []
  package var text: String = ""

  package subscript(attribute: String) -> String? { attributes[attribute] }

  package func number(_ attribute: String) -> Double? {
    attributes[attribute].flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil }
  }

  package func child(named name: String) -> MarkupNode? { children.first { $0.name == name } }

  /// The children of the child with this name.
  package func items(of name: String) -> [MarkupNode] { child(named: name)?.children ?? [] }

  /// This element and all below it, in document order.
  package var subtree: [MarkupNode] {
    var result: [MarkupNode] = []
    var pending = [self]
    while let next = pending.popLast() {
      result.append(next)
      pending += next.children.reversed()
    }
    return result
  }

  /// Parses XML that starts at the beginning of `text`, which is on `firstLine` of the file.
  package static func parse(_ text: Substring, in file: TextFile, firstLine: Int = 1) throws(Problem) -> MarkupNode {
    var body = text
    // The text is already decoded, so a declaration that names another encoding would mislead the parser.
    if body.hasPrefix("<?xml"), let end = body.firstIndex(of: ">") { body = body[body.index(after: end)...] }
    let builder = TreeBuilder(bytes: Array(body.utf8), firstLine: firstLine)
    if let line = builder.entityLine {
      throw file.problem(line: line, "the XML declares entities, which are never expanded")
    }
    let parser = XMLParser(data: Data(body.utf8))
    parser.shouldResolveExternalEntities = false
    parser.delegate = builder
    _ = parser.parse()
    // What follows the root, such as the rest of a log, does not matter.
    if let root = builder.root { return root }
    if builder.open.count > Limits.nesting {
      throw file.problem(
        line: builder.open.last?.line ?? 1, "the XML is nested more than \(Limits.nesting) levels deep")
    }
    throw builder.failure(in: file)
  }
}

private final class TreeBuilder: NSObject, XMLParserDelegate {
  private(set) var root: MarkupNode?
  private(set) var open: [MarkupNode] = []
  private(set) var entityLine: Int?
  /// The line of each start tag. The parser reports where a tag ends, which differs when attributes span lines.
  private var tagLines: [Int] = []
  private var started = 0
  private var error: (line: Int, message: String)?
  private let firstLine: Int
  private var lastLine: Int

  init(bytes: [UInt8], firstLine: Int) {
    self.firstLine = firstLine
    lastLine = firstLine
    var line = firstLine
    var closer: [UInt8] = []
    for (index, byte) in bytes.enumerated() {
      if byte == 0x0A { line += 1 } else if byte > 0x20 { lastLine = line }
      if !closer.isEmpty {
        if byte == closer[0], bytes[index...].starts(with: closer) { closer = [] }
      } else if byte == UInt8(ascii: "<"), index + 1 < bytes.count {
        let rest = bytes[(index + 1)...]
        switch bytes[index + 1] {
        case UInt8(ascii: "!") where rest.starts(with: "!--".utf8): closer = Array("-->".utf8)
        case UInt8(ascii: "!") where rest.starts(with: "![CDATA[".utf8): closer = Array("]]>".utf8)
        case UInt8(ascii: "!") where rest.starts(with: "!ENTITY".utf8): entityLine = entityLine ?? line
        case UInt8(ascii: "!"), UInt8(ascii: "?"), UInt8(ascii: "/"): break
        default: tagLines.append(line)
        }
      }
    }
  }

  func failure(in file: TextFile) -> Problem {
    let line = min(error?.line ?? lastLine, lastLine)
    let text = file.text.split(separator: "\n", omittingEmptySubsequences: false)
    if let marker = text.firstIndex(where: { $0.hasPrefix("<<<<<<< ") }) {
      return file.problem(line: marker + 1, "the file holds an unresolved merge conflict")
    }
    if let unclosed = open.last, line == lastLine, !file.mentions("</\(open[0].name)>") {
      return file.problem(
        line: line, "the XML is cut off: <\(unclosed.name)> from line \(unclosed.line) is never closed")
    }
    return file.problem(line: line, "the XML is not well formed: \(error?.message ?? "it ends too early")")
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    guard error == nil, open.count <= Limits.nesting else { return parser.abortParsing() }
    open.append(MarkupNode(name: name, attributes: attributes, line: tagLines[safe: started] ?? lastLine))
    started += 1
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    guard error == nil, open.count <= Limits.nesting, let node = open.popLast() else { return }
    if open.isEmpty { root = root ?? node } else { open[open.count - 1].children.append(node) }
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) {
    if !open.isEmpty, open[open.count - 1].children.isEmpty { open[open.count - 1].text += text }
  }

  func parser(_ parser: XMLParser, parseErrorOccurred problem: any Error) {
    let detail = (problem as NSError).userInfo[NSLocalizedDescriptionKey] as? String
    let message = detail?.trimmingCharacters(in: .whitespacesAndNewlines) ?? "a tag or an attribute is malformed"
    error = error ?? (parser.lineNumber + firstLine - 1, message)
  }
}
