import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoKit

/// A file that is open in the editor, with the last good result for it.
struct OpenDocument {
  /// What was found in one version of the text.
  struct Result {
    let lines: [Substring]
    /// With their ids and ranges.
    var findings: [Finding]
    /// Of the screens that have a stop from the file, its own first.
    var digests: [ScreenDigest]
  }

  let uri: String
  /// On disk.
  let path: String
  var text: String { didSet { lines = text.editorLines } }
  var version: JSONValue?
  private(set) var lines: [Substring]
  /// The last text that parsed, which is the one that the project is read with.
  var goodText: String?
  var result: Result?
  /// What the whole project last gave, with the ids of the findings that the file's views then gave alone.
  var whole: (result: Result, ownIDs: Set<String?>)?
  var published: JSONValue?

  /// `nil` unless the address is a file's.
  init?(uri: String, text: String) {
    guard let url = URL(string: uri), url.isFileURL else { return nil }
    self.uri = uri
    path = url.path
    self.text = text
    lines = text.editorLines
  }

  /// Where a line of an earlier version now is. One that has been changed counts as the first that has.
  func line(_ number: Int, of earlier: [Substring]) -> Int {
    let same = zip(earlier, lines).prefix { $0 == $1 }.count
    guard number > same else { return number }
    let sameAtEnd = zip(earlier.dropFirst(same).reversed(), lines.dropFirst(same).reversed()).prefix { $0 == $1 }.count
    if number > earlier.count - sameAtEnd { return number + lines.count - earlier.count }
    let moved = lines.dropFirst(same).firstIndex { $0 == earlier[number - 1] }
    return moved.map { $0 + 1 } ?? min(number, max(lines.count - sameAtEnd, same + 1), lines.count)
  }

  func range(_ range: CodeRange, of earlier: [Substring]) -> CodeRange {
    let start = CodeRange.Position(line: line(range.start.line, of: earlier), column: range.start.column)
    let end = CodeRange.Position(line: line(range.end.line, of: earlier), column: range.end.column)
    return CodeRange(in: range.file, from: start, to: max(start, end))
  }
}

extension String {
  /// As the protocol counts them.
  var editorLines: [Substring] { split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" } }
}

extension JSONValue {
  /// The protocol counts lines from 0, and columns in UTF-16.
  init(_ position: CodeRange.Position, onLine line: some StringProtocol) {
    let before = line.unicodeScalars.prefix(position.column - 1).reduce(0) { $0 + UTF16.width($1) }
    self = ["line": JSONValue(position.line - 1), "character": JSONValue(before)]
  }

  init(_ range: CodeRange, in line: (Int) -> String) {
    self = [
      "start": JSONValue(range.start, onLine: line(range.start.line)),
      "end": JSONValue(range.end, onLine: line(range.end.line)),
    ]
  }
}
