import Foundation

/// A regular expression whose matches are replaced by a function of their groups.
package struct TextPattern: Sendable {
  private let expression: NSRegularExpression?

  package init(_ pattern: String) { expression = try? NSRegularExpression(pattern: pattern) }

  /// The pattern, compiled only the first time that it is asked for.
  package static func cached(_ pattern: String) -> TextPattern {
    compiled.update { compiled in
      if let known = compiled[pattern] { return known }
      let made = TextPattern(pattern)
      compiled[pattern] = made
      return made
    }
  }

  private static let compiled = Locked<[String: TextPattern]>([:])

  package func matches(_ text: String) -> Bool {
    expression?.firstMatch(in: text, range: NSRange(location: 0, length: text.utf16.count)) != nil
  }

  /// A group that took no part in the match is empty.
  package func replacing(in text: String, with replacement: ([String]) -> String) -> String {
    let source = NSString(string: text)
    var (result, position) = ("", 0)
    for match in expression?.matches(in: text, range: NSRange(location: 0, length: source.length)) ?? [] {
      let groups = (0..<match.numberOfRanges).map {
        match.range(at: $0).location == NSNotFound ? "" : source.substring(with: match.range(at: $0))
      }
      result += source.substring(with: NSRange(position..<match.range.location)) + replacement(groups)
      position = match.range.upperBound
    }
    return position == 0 ? text : result + source.substring(from: position)
  }
}
