import Foundation
import SaysoKit

/// Foundation's edits of a text, done on the words around its holes.
extension PartialText {
  func capitalized(with locale: Locale?) -> PartialText {
    mappingRuns { words, position in
      // What follows a hole with no space between is taken to be the rest of its word.
      position == 0 ? words.capitalized(with: locale) : String(("a" + words).capitalized(with: locale).dropFirst())
    }
  }

  func trimming(_ set: CharacterSet) -> PartialText {
    guard spoken.runs.count > 1 else { return mappingWords { $0.trimmingCharacters(in: set) } }
    return mappingRuns { words, position in
      var scalars = words.unicodeScalars[...]
      if position == 0 { scalars = scalars.drop(while: set.contains) }
      while position == spoken.runs.count - 1, scalars.last.map(set.contains) == true { scalars.removeLast() }
      return String(scalars)
    }
  }

  func replacing(_ target: String, with replacement: Value, _ call: LibraryCall) throws -> PartialText {
    let pieces = spoken.runs.flatMap { run -> [Value] in
      guard case .words(let words, let language) = run else { return [with([run]).asValue] }
      let parts = words.components(separatedBy: target).map { [Value.spoken(SpokenText($0, language: language))] }
      return Array(parts.joined(separator: [replacement]))
    }
    return try PartialText(joining: pieces, in: call)
  }

  private func mappingRuns(_ change: (_ words: String, _ position: Int) -> String) -> PartialText {
    let runs = spoken.runs.enumerated().map { position, run -> SpokenText.Run in
      guard case .words(let words, let language) = run else { return run }
      return .words(change(words, position), language: language)
    }
    return with(runs)
  }
}
