import SaysoInput
import SaysoKit

/// What tells a finding from others, and stays the same when lines move.
package struct FindingKey: Hashable, Sendable {
  static let mostCharacters: Int = 200
  /// How many lines one line of code can be spread over.
  package static let reach: Int = 20
  /// What a formatter adds or drops, and what stands between `id` and its value in Interface Builder's XML.
  private static let punctuation = Set(",;=\"".utf8)

  package let file: String
  package let rule: String
  /// The finding's line.
  package let source: String
  /// The lines that close what that one opens. Only they tell one `Button {` from another.
  package let rest: String?

  package init(file: String, rule: String, source: String, rest: String?) {
    self.file = file
    self.rule = rule
    self.source = source
    self.rest = rest
  }

  var digest: Fingerprint { Fingerprint(file).adding(rule).adding(source) }

  /// The code, however it is wrapped.
  package var code: [UInt8] { Self.squeezed([source[...], (rest ?? "")[...]]) }

  /// Whether the key holds enough code to be known again in another file. Early baselines have only the line.
  package var isWhole: Bool { rest != nil || Self.depth(after: source[...], from: 0) == 0 }

  /// The bytes that no formatter changes.
  package static func squeezed(_ lines: some Sequence<Substring>) -> [UInt8] {
    lines.flatMap(\.utf8).filter { $0 > UInt8(ascii: " ") && !punctuation.contains($0) }
  }

  static func rest(of line: String, in following: ArraySlice<Substring>) -> String? {
    var depth = depth(after: line[...], from: 0)
    var taken: [Substring] = []
    for next in following.prefix(reach) where depth > 0 {
      taken.append(next)
      depth = Self.depth(after: next, from: depth)
    }
    let rest = taken.joined(separator: " ").collapsingWhitespace.prefix(mostCharacters)
    return rest.isEmpty || line.count > mostCharacters ? nil : String(rest)
  }

  /// How many brackets are open after the line.
  private static func depth(after line: Substring, from start: Int) -> Int {
    line.reduce(start) { "([{".contains($1) ? $0 + 1 : ")]}".contains($1) ? max($0 - 1, 0) : $0 }
  }
}
