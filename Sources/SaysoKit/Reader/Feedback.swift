/// One of VoiceOver's sound effects.
public enum ReaderSound: String, Sendable {
  /// There is nothing further in that direction.
  case boundary
  /// There is nothing under the finger.
  case emptySpace
  /// The rotor found nothing, or nothing handled the gesture.
  case notFound
  case activation, screenChange, pageScroll, playPause
}

/// What is heard in answer to one gesture.
public struct Feedback: Equatable, Sendable {
  /// The utterances that began, in order. A later one may have cut an earlier one off.
  public internal(set) var utterances: [Utterance] = []
  /// The sound effects, in order.
  public internal(set) var sounds: [ReaderSound] = []

  /// Why the gesture led nowhere, if it did.
  package internal(set) var remarks: [Remark] = []

  /// One line for each utterance, with commas between the parts.
  public var lines: [String] { utterances.map(\.description) }

  /// The lines, after the sounds in words. It is never empty.
  package var captions: [String] {
    let sounds = sounds.map {
      "[\($0.rawValue.flatMap { $0.isUppercase ? " " + $0.lowercased() : String($0) }.map(String.init).joined()) sound]"
    }
    let lines = utterances.map {
      ($0.parts.isEmpty ? "(silent)" : $0.description) + ($0.isCertain ? "" : "  [uncertain]")
    }
    return (sounds.isEmpty && lines.isEmpty ? ["(nothing)"] : sounds + lines) + remarks.map { "Note: " + $0.text }
  }

  /// Whether an utterance has these whole words in a row, ignoring case and punctuation.
  public func says(_ words: String) -> Bool { utterances.map(\.speech).joined(separator: " ").containsWords(words) }
}

extension String {
  /// Whether the text has these whole words in a row, ignoring case and punctuation.
  package func containsWords(_ wanted: String) -> Bool {
    let words = wanted.matchableWords
    // Text such as "•" has no words at all, and can only be looked for as it is.
    return words.isEmpty ? !wanted.isEmpty && contains(wanted) : matchableWords.firstRange(of: words) != nil
  }

  package var matchableWords: [String] {
    var words = [""]
    for character in lowercased() where !"'’".contains(character) {
      // Chinese, Japanese and Thai put no spaces between words, so each character stands alone.
      let scalar = character.unicodeScalars.first?.value ?? 0
      if (0x3040...0x9FFF).contains(scalar) || (0x0E00...0x0E7F).contains(scalar) {
        words += [String(character), ""]
      } else if character.isLetter || character.isNumber {
        words[words.count - 1].append(character)
      } else {
        words.append("")
      }
    }
    return words.filter { !$0.isEmpty }
  }
}
