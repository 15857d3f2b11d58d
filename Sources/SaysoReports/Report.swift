import Foundation
import SaysoAudit
import SaysoInput
import SaysoKit

/// What a command found, ready to be written in any format.
package struct Report: Sendable {
  package static let version: String = "0.2.0"

  package var reading: Reading
  /// The same project in other languages, and a picture of its first screen, for the HTML report.
  package var translations: [Report] = []
  package var screenshot: Data?
  package var options: SpeechOptions
  /// For an audit or a diff, which may not have the screens themselves.
  package var digests: [ScreenDigest] = []
  package var sources: SourceLines = SourceLines()
  /// What a script has heard.
  package var heard: [Utterance] = []
  /// For the formats that give verdicts.
  package var evidence: Evidence?
  /// For the HTML report.
  package var map: AppMap?
  /// How many findings a baseline has taken out.
  package var baselined: Int = 0
  /// The least severity that fails the command, or `nil` if none does.
  package var failingSeverity: Severity? = .error
  private let cached = Locked<[Transcript]?>(nil)
  /// The user's text size, which gives each stop its font size.
  package var textSize: TextSize = .large
  /// Whether text output gives digits, symbols and emoji as words.
  package var pronounces: Bool = false
  /// Whether text output gives font sizes.
  package var showsFontSizes: Bool = false
  /// Whether text output lists what it would otherwise only count.
  package var listsEverything: Bool = false
  /// Whether findings with one cause are each listed by themselves.
  package var listsEachPlace: Bool = false

  package init(reading: Reading, options: SpeechOptions) {
    self.reading = reading
    self.options = options
  }

  /// One for each screen of the reading.
  package var transcripts: [Transcript] {
    cached.update { cached in
      let made = cached ?? reading.screens.map { Transcript(of: $0, options: options) }
      cached = made
      return made
    }
  }

  /// How much was heard on each screen.
  var tallies: [(tally: Tally, isComponent: Bool)] {
    guard digests.isEmpty else { return digests.map { ($0.tally, $0.isComponent) } }
    var rest = transcripts[...]
    return reading.screens.groupedByScreen.map { states in
      defer { rest = rest.dropFirst(states.count) }
      return (Tally(of: rest.prefix(states.count).map { $0.entries.map(\.utterance) }), states[0].isComponent)
    }
  }

  /// What holds for the whole run.
  package var notes: [String] {
    let languages = Set(tallies.flatMap(\.tally.languagesLackingWords)).union(Tally(of: [heard]).languagesLackingWords)
    return reading.notes
      + languages.sorted().map {
        "Some of VoiceOver's own words are not known in \"\($0)\", so English stands in for them."
      }
  }
}

extension String {
  /// The text with nothing in it that a terminal would obey: no escape sequence, line break or change of direction.
  package var terminalSafe: String {
    unicodeScalars.reduce(into: "") { result, scalar in
      switch scalar.value {
      case 0x09, 0x0A, 0x0D, 0x85, 0x2028, 0x2029: result += " "
      // Icon fonts use the private areas, which a terminal shows as nothing.
      case 0..<0x20, 0x7F...0x9F, 0x202D, 0x202E, 0xE000...0xF8FF, 0xF0000...:
        result += "\\u{\(String(scalar.value, radix: 16))}"
      default: result.unicodeScalars.append(scalar)
      }
    }
  }
}
