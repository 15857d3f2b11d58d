import Foundation
import SaysoInput
import SaysoKit

/// The text of XCUITest's `debugDescription`. Apple publishes no grammar; this follows real dumps.
enum DebugDescription {
  private struct Record {
    var column: Int
    var type: String
    var fields: String
    var line: Int
  }

  /// One tree for each dump in the text.
  static func trees(in file: TextFile) -> [CapturedNode] {
    let hasHeaders = file.mentions("Element subtree:")
    guard hasHeaders || file.mentions(" 0x") || file.mentions(", label: '") else { return [] }
    let blocks = records(in: file, hasHeaders: hasHeaders).filter { !$0.isEmpty }
    guard hasHeaders || blocks.joined().count >= 2 else { return [] }
    var trees: [CapturedNode] = []
    for block in blocks {
      let roots = CapturedNode.nest(block.map { ($0.column, node($0)) })
      // WebDriverAgent prints one block for each window of the same screen.
      if roots.first?.type == "Window", trees.last?.children.first?.type == "Window" {
        trees[trees.count - 1].children += roots
      } else {
        trees.append(CapturedNode(type: "Application", line: block[0].line, children: roots))
      }
    }
    for index in trees.indices {
      let nodes = trees[index].children
      trees[index].frame = (nodes + nodes.flatMap(\.children)).lazy.compactMap(\.frame).first
    }
    return trees
  }

  private static func records(in file: TextFile, hasHeaders: Bool) -> [[Record]] {
    var blocks: [[Record]] = [[]]
    var isInSubtree = !hasHeaders
    for (number, line) in lines(of: file) {
      let last = blocks.count - 1
      if line.contains("Element subtree:") {
        blocks.append([])
        isInSubtree = true
      } else if line.contains("Path to element:") || line.contains("Query chain:") {
        isInSubtree = false
      } else if !isInSubtree || line.hasPrefix("Attributes:") {
        continue
      } else if let record = record(in: line, number: number) {
        blocks[last].append(record)
      } else if let open = blocks[last].last, number - open.line < 200, endsInsideQuotes(open.fields) {
        // Line breaks in labels are printed as they are.
        blocks[last][blocks[last].count - 1].fields += "\n" + line
      }
    }
    return blocks
  }

  private static func lines(of file: TextFile) -> [(number: Int, text: String)] {
    file.text.components(separatedBy: "\n").enumerated().flatMap { offset, line -> [(number: Int, text: String)] in
      // A debugger prints the whole description as one escaped string.
      guard line.contains("\\n "), line.contains("\\n →") || line.contains("subtree:\\n") else {
        return [(offset + 1, line)]
      }
      return line.replacingOccurrences(of: "\\'", with: "'").components(separatedBy: "\\n").map { (offset + 1, $0) }
    }
  }

  private static let withAddress = try? NSRegularExpression(
    pattern: #"\b([A-Z][A-Za-z]+)( \(Main\))?,? 0x[0-9a-f]+[,:]?"#)
  private static let withoutAddress = try? NSRegularExpression(
    pattern:
      #"^[\s→#/]*([A-Z][A-Za-z]+)( \(Main\))?(?=$|, (\{\{|pid: |identifier: |label: |value: |placeholderValue: ))"#)
  private static let field = try? NSRegularExpression(
    pattern:
      #"(?:^|, )(identifier|label|title|placeholderValue): '(.*?)'(?=, (?:identifier|label|title|placeholderValue|value): |(?:, (?:Disabled|Selected|Focused|Keyboard Focused))*$)"#,
    options: .dotMatchesLineSeparators)

  private static func record(in line: String, number: Int) -> Record? {
    let text = NSString(string: line)
    let head = NSRange(location: 0, length: min(text.length, 2000))
    let bare = withoutAddress?.firstMatch(in: line, range: head).flatMap {
      ElementTypes.all.contains(text.substring(with: $0.range(at: 1))) ? $0 : nil
    }
    guard let match = bare ?? withAddress?.firstMatch(in: line, range: head) else { return nil }
    let type = text.substring(with: match.range(at: 1))
    var fields = text.substring(from: match.range.upperBound).trimmingCharacters(in: .whitespaces)
    guard ElementTypes.all.contains(type) || fields.contains("{{") else { return nil }
    if let suffix = fields.range(of: " <AX element pid:") { fields = String(fields[..<suffix.lowerBound]) }
    return Record(column: match.range(at: 1).location, type: type, fields: fields, line: number)
  }

  private static func endsInsideQuotes(_ fields: String) -> Bool {
    let rest = split(fields).rest
    return !rest.contains("value: ") && rest.contains(": '")
  }

  /// The quoted fields, and what is left without them. Quotes inside a field are not escaped.
  private static func split(_ fields: String) -> (quoted: [String: String], rest: String) {
    let text = NSString(string: fields)
    var quoted: [String: String] = [:]
    var (rest, position) = ("", 0)
    for match in field?.matches(in: fields, range: NSRange(location: 0, length: text.length)) ?? [] {
      quoted[text.substring(with: match.range(at: 1))] = text.substring(with: match.range(at: 2))
      rest += text.substring(with: NSRange(position..<match.range.location))
      position = match.range.upperBound
    }
    return (quoted, rest + text.substring(from: position))
  }

  private static func node(_ record: Record) -> CapturedNode {
    var (quoted, rest) = split(record.fields)
    var node = CapturedNode(type: record.type, line: record.line)
    node.label = quoted["label"] ?? quoted["title"] ?? ""
    node.identifier = quoted["identifier"]
    node.placeholder = quoted["placeholderValue"] ?? ""
    let flags: [(String, ElementTraits)] = [
      (", Disabled", .notEnabled), (", Selected", .selected), (", Keyboard Focused", .isEditing), (", Focused", []),
    ]
    while let (text, trait) = flags.first(where: { rest.hasSuffix($0.0) }) {
      rest.removeLast(text.count)
      node.flags.formUnion(trait)
    }
    if let start = rest.range(of: "value: ") {
      node.value = String(rest[start.upperBound...])
      node.isValueCut = node.value.hasSuffix("...") && node.value.count > 15
      if node.isValueCut { node.value.removeLast(3) }
      if node.isValueCut, let placeholder = node.placeholder, placeholder.hasPrefix(node.value) {
        (node.value, node.isValueCut) = (placeholder, false)
      }
      rest = String(rest[..<start.lowerBound])
    }
    node.frame = rest.range(of: "{{").flatMap { ScreenRect(describedBy: rest[$0.lowerBound...]) }
    if let mask = rest.range(of: "traits: ").flatMap({ UInt64(rest[$0.upperBound...].prefix(while: \.isNumber)) }) {
      node.traits = ElementTraits(uiKitMask: mask)
      node.isStatusBarItem = mask & (1 << 23) != 0
    }
    return node
  }
}
