import SaysoKit

/// What an audit or a diff needs of one screen. It is a small part of the screen's trees, and so is what gets cached.
package struct ScreenDigest: Codable, Sendable {
  package let name: String
  package let origin: SourceOrigin?
  package var isComponent: Bool
  package let tally: Tally
  let audit: ScreenAudit
  let speech: HeardScreen?
  /// Empty unless an edit is being tried.
  let rooms: [TextRoom]
  private let files: Set<UInt64>

  /// Takes the states of one screen, of which there is at least one.
  package init(of states: [Screen], options: SpeechOptions, rules: [Rule], keepsSpeech: Bool = false) {
    (name, origin, isComponent) = (states.first?.name ?? "", states.first?.origin, states.first?.isComponent == true)
    let audited = states.map { AuditedScreen($0, options: options) }
    audit = ScreenAudit(of: audited, rules: rules)
    tally = Tally(of: audited.map(\.utterances))
    speech = keepsSpeech ? HeardScreen(audited, options) : nil
    rooms = states.flatMap { $0.root.facts.textRooms ?? [] }.uniqued()
    files = Set(Set(([origin] + audited.flatMap(\.origins)).compactMap { $0?.file }).map { Fingerprint($0).value })
  }

  /// What is heard in each state, with where each stop is declared. Empty unless it keeps its speech.
  package var transcripts: [(state: String, stops: [(text: String, origin: SourceOrigin?)])] {
    speech?.states.map { ($0.name, $0.lines.map { ($0.text, $0.origin) }) } ?? []
  }

  /// Whether the screen or an element of it is declared in the file.
  package func isDeclared(in file: String) -> Bool { files.contains(Fingerprint(file).value) }
}

/// How much was heard on a screen, over all its states.
package struct Tally: Codable, Sendable {
  package let states: Int
  package let stops: Int
  package let uncertain: Int
  package let languagesLackingWords: Set<String>

  package init(of states: [[Utterance]]) {
    let all = states.joined()
    (self.states, stops, uncertain) = (states.count, all.count, all.count { !$0.isCertain })
    languagesLackingWords = Set(all.flatMap(\.languagesLackingWords))
  }
}
extension [Screen] {
  /// The states of each screen, which follow one another.
  package var groupedByScreen: [[Screen]] {
    reduce(into: []) { groups, screen in
      if !screen.isFirstState, let first = groups.last?.first, first.name == screen.name, first.origin == screen.origin
      {
        groups[groups.count - 1].append(screen)
      } else {
        groups.append([screen])
      }
    }
  }
}
