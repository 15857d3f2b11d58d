import Foundation
import SaysoInput
import SaysoKit

/// Takes the marks for emphasis, links and inflection out of a literal, as SwiftUI does before it shows one.
enum Markdown {
  private static let inflectionMark: String = "](inflect: true)"
  private static let marks: String =
    #"\^?\[([^\]]*)\]\([^)]*\)|\*\*|(?<![\w*])\*(\w[^*]*(?<! ))\*(?!\w)|`|\^\[|\]\(inflect: true\)"#

  static func words(of text: SpokenText) -> SpokenText {
    inflected(text).mappingWords { words in
      guard words.utf8.contains(where: "*]`^".utf8.contains) else { return words }
      return TextPattern.cached(marks).replacing(in: words) { $0[1] + $0[2] }
    }
  }

  /// The system inflects `^[3 task](inflect: true)` by rules of its own, so the ending is a hole unless the number is 1.
  private static func inflected(_ text: SpokenText) -> SpokenText {
    let hasMark = text.runs.contains { run in
      if case .words(let words, _) = run { words.containsBytes(of: inflectionMark) } else { false }
    }
    guard hasMark, !text.description.containsBytes(of: "^[1 ") else { return text }
    return SpokenText(
      runs: text.runs.flatMap { run -> [SpokenText.Run] in
        guard case .words(let words, _) = run else { return [run] }
        let pieces = words.components(separatedBy: inflectionMark).map { [SpokenText.Run.words($0)] }
        return Array(pieces.joined(separator: [.hole("ending")]))
      })
  }
}
