import Foundation

/// A comment in a case's file that says what is expected, such as `// says: Porch, on`.
struct Marker: Sendable {
  enum Kind: String {
    case says, maybe, later, never, error, warning, review
    case maybeLater = "maybe later"

    var isFinding: Bool { [.error, .warning, .review].contains(self) }
  }

  let kind: Kind
  /// The speech, or the id of a rule.
  let text: String
  /// The stop's place in the reading order, from 1, where that is not its place in the file.
  let place: Int?
  let file: String
  let line: Int

  /// Splits a line into its code and its markers, so that no marker is part of what is read.
  static func taken(from line: Substring, file: String, number: Int) -> (code: Substring, markers: [Marker]) {
    guard line.utf8.contains(UInt8(ascii: ":")) else { return (line, []) }
    var code = ""
    var markers: [Marker] = []
    for (offset, part) in (" " + line).components(separatedBy: " // ").enumerated() {
      if offset == 0 {
        code = part
      } else if let marker = Marker(part, file: file, line: number) {
        markers.append(marker)
      } else {
        code += " // " + part
      }
    }
    guard markers.isEmpty || line.contains("<!-- ") else { return (code.dropFirst(), markers) }
    guard let opening = line.range(of: "<!-- "), let closing = line.range(of: " -->", options: .backwards),
      opening.upperBound <= closing.lowerBound
    else { return (line, []) }
    let parts = line[opening.upperBound..<closing.lowerBound].components(separatedBy: " // ")
    markers = parts.compactMap { Marker($0, file: file, line: number) }
    return markers.isEmpty ? (line, []) : (line[..<opening.lowerBound] + line[closing.upperBound...], markers)
  }

  private init?(_ comment: String, file: String, line: Int) {
    guard let colon = comment.firstIndex(of: ":") else { return nil }
    var words = comment[..<colon].split(separator: " ")
    place = words.last.flatMap { Int($0) }
    if place != nil { words.removeLast() }
    guard let kind = Kind(rawValue: words.joined(separator: " ")) else { return nil }
    self.kind = kind
    self.text = comment[colon...].dropFirst().trimmed
    self.file = file
    self.line = line
  }
}

extension String {
  /// Whether this is the speech, with or without the commas that text output puts between its parts.
  func describes(_ speech: String) -> Bool {
    var rest = speech[...]
    for (character, next) in zip(self, dropFirst() + "\n") {
      if rest.first == character {
        rest.removeFirst()
      } else if character != "," || next != " " {
        return false
      }
    }
    return rest.isEmpty
  }
}
