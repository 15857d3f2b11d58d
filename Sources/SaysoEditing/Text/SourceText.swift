import Foundation
import SaysoAudit
import SaysoInput
import SaysoKit

/// A file's text exactly as it is saved, with its line endings, its byte-order mark and its encoding.
package struct SourceText: Sendable {
  private static let marks: [(bytes: [UInt8], encoding: String.Encoding)] = [
    ([0xEF, 0xBB, 0xBF], .utf8), ([0xFF, 0xFE], .utf16LittleEndian), ([0xFE, 0xFF], .utf16BigEndian),
  ]
  private static let lineFeed = UInt8(ascii: "\n")
  private static let carriageReturn = UInt8(ascii: "\r")

  package let path: String
  /// In UTF-8, without the mark.
  let bytes: [UInt8]
  private let lineStarts: [Int]
  private let mark: [UInt8]
  private let encoding: String.Encoding

  /// `nil` if it is no text.
  package init?(path: String, data: Data) {
    let marked = Self.marks.first { data.starts(with: $0.bytes) }
    let body = data.dropFirst(marked?.bytes.count ?? 0)
    let unicode = String(data: body, encoding: marked?.encoding ?? .utf8)
    guard let text = unicode ?? String(data: body, encoding: .windowsCP1252) else { return nil }
    self.init(
      path: path, bytes: Array(text.utf8), mark: marked?.bytes ?? [],
      encoding: unicode == nil ? .windowsCP1252 : marked?.encoding ?? .utf8)
  }

  private init(path: String, bytes: [UInt8], mark: [UInt8], encoding: String.Encoding) {
    self.path = path
    self.bytes = bytes
    self.mark = mark
    self.encoding = encoding
    let ends = bytes.indices.filter {
      bytes[$0] == Self.lineFeed || bytes[$0] == Self.carriageReturn && bytes[safe: $0 + 1] != Self.lineFeed
    }
    lineStarts = [0] + ends.map { $0 + 1 }
  }

  package var text: String { text(in: bytes.indices) }

  /// What to save. `nil` if its encoding lacks one of its characters.
  package var data: Data? { text.data(using: encoding).map { Data(mark) + $0 } }

  /// The text with the changes, of which no two overlap. Insertions at one place keep their order.
  package func applying(_ changes: [Edit.Change]) -> SourceText {
    var result: [UInt8] = []
    var done = 0
    for change in changes.uniqued().sorted(by: { ($0.range.start, $0.range.end) < ($1.range.start, $1.range.end) }) {
      let start = max(offset(of: change.range.start), done)
      result += bytes[done..<start] + change.text.utf8
      done = max(offset(of: change.range.end), start)
    }
    return SourceText(path: path, bytes: result + bytes[done...], mark: mark, encoding: encoding)
  }

  /// The line without its ending.
  package func text(ofLine line: Int) -> String { text(in: extent(ofLine: line)) }

  func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  func line(at offset: Int) -> Int {
    var lines = lineStarts.indices
    while lines.count > 1 {
      let middle = lines.lowerBound + lines.count / 2
      lines = lineStarts[middle] <= offset ? middle..<lines.upperBound : lines.lowerBound..<middle
    }
    return lines.lowerBound + 1
  }

  /// Without its ending. A line past the last is empty.
  func extent(ofLine line: Int) -> Range<Int> {
    let start = lineStarts[safe: line - 1] ?? bytes.count
    return start..<(bytes[start...].firstIndex { $0 == Self.lineFeed || $0 == Self.carriageReturn } ?? bytes.count)
  }

  /// From its first to its last visible character.
  func code(onLine line: Int) -> Range<Int> {
    let whole = extent(ofLine: line)
    let start = bytes[whole].firstIndex { !$0.isBlank } ?? whole.lowerBound
    return start..<(bytes[start..<whole.upperBound].lastIndex { !$0.isBlank }.map { $0 + 1 } ?? start)
  }

  /// That of the line which has the offset.
  func indentation(at offset: Int) -> String {
    String(decoding: bytes[extent(ofLine: line(at: offset))].prefix(while: \.isBlank), as: UTF8.self)
  }

  /// What one level of indentation is: the commonest step from a line to the next.
  var indentationStep: String {
    let indents = lineStarts.indices.filter { !code(onLine: $0 + 1).isEmpty }.map { indentation(at: lineStarts[$0]) }
    let steps = zip(indents, indents.dropFirst()).filter { $1.count > $0.count }.map { String($1.dropFirst($0.count)) }
    let counts = Dictionary(steps.map { ($0, 1) }, uniquingKeysWith: +)
    return steps.max { counts[$0] ?? 0 < counts[$1] ?? 0 } ?? "    "
  }

  func range(_ offsets: Range<Int>) -> CodeRange {
    CodeRange(in: path, from: position(at: offsets.lowerBound), to: position(at: offsets.upperBound))
  }

  /// Each `\n` of the text becomes the ending that the line has.
  func change(_ offsets: Range<Int>, to text: String) -> Edit.Change {
    let number = min(line(at: offsets.lowerBound), lineStarts.count - 1)
    let ending = number > 0 ? self.text(in: extent(ofLine: number).upperBound..<lineStarts[number]) : "\n"
    return Edit.Change(range(offsets), to: text.replacing("\n", with: ending))
  }

  func insertion(of text: String, at offset: Int) -> Edit.Change { change(offset..<offset, to: text) }

  private func position(at offset: Int) -> CodeRange.Position {
    let line = line(at: offset)
    return CodeRange.Position(line: line, column: text(in: lineStarts[line - 1]..<offset).unicodeScalars.count + 1)
  }

  private func offset(of position: CodeRange.Position) -> Int {
    let line = extent(ofLine: position.line)
    return line.lowerBound
      + text(in: line).unicodeScalars.prefix(max(position.column - 1, 0)).reduce(0) { $0 + UTF8.width($1) }
  }
}

extension UInt8 {
  var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
}
