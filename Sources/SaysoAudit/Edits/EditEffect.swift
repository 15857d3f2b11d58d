import SaysoKit

/// What some edits do to the screens that they touch. Every place in it is as it was before them.
package struct EditEffect: Sendable {
  /// A stop that is no longer heard, or one that is new.
  package struct SpeechChange: Sendable {
    package let screen: String
    package let origin: SourceOrigin?
    package let text: String
    package let isNew: Bool
    fileprivate let sources: [UInt64]

    /// Whether it is a stop that was heard, and that had some of its words from the element at the place.
    package func hadWords(from place: SourceOrigin) -> Bool { !isNew && sources.contains(place.key) }
  }

  /// A finding that the edits have brought about, or made worse.
  package struct Harm: Sendable {
    /// As it is in the edited files.
    package let finding: Finding
    /// Where it, its element and its first other part were.
    package let places: [SourceOrigin]
  }

  /// The digests of some screens, and of the view code that no screen runs.
  package struct Version: Sendable {
    let screens: [ScreenDigest]
    let builders: [ScreenDigest]

    package init(screens: [ScreenDigest], builders: [ScreenDigest]) {
      self.screens = screens
      self.builders = builders
    }
  }

  private struct Key: Hashable {
    let name: String
    let origin: SourceOrigin?
  }

  /// Small text that is whole is better than large text that is cut off, even where that is only for review.
  private static let aboutFitting = Set(
    [Rule.clippedText, .overlappingContent, .contentOffScreen, .brokenWord].map(\.id))

  /// The errors and warnings that are new, or worse than they were, and the text that may no longer fit.
  package private(set) var harms: [Harm] = []
  package private(set) var speechChanges: [SpeechChange] = []
  private var hasRoom: [SourceOrigin: Bool] = [:]
  /// What was heard of each stop that has words from a place, by that place's key.
  private var heard: [UInt64: String] = [:]
  private var remaining: [Key: Severity] = [:]

  /// `earlier` gives the place that a place in the edited files had before.
  package init(from old: Version, to new: Version, rules: [Rule], earlier: (SourceOrigin) -> SourceOrigin) {
    let before = Audit.merge(old.screens, builders: old.builders, rules: rules)
    let known = Dictionary(before.map { (Key(name: $0.rule, origin: $0.origin), $0.severity) }, uniquingKeysWith: max)
    for finding in Audit.merge(new.screens, builders: new.builders, rules: rules) {
      let key = Key(name: finding.rule, origin: finding.origin.map(earlier))
      remaining[key] = max(finding.severity, remaining[key] ?? .review)
      let isHarm = finding.severity > .review || Self.aboutFitting.contains(finding.rule)
      guard known[key].map({ finding.severity > $0 }) ?? isHarm else { continue }
      let places = [finding.origin, finding.declaration, finding.related.first].compactMap { $0.map(earlier) }
      harms.append(Harm(finding: finding, places: places))
    }
    hasRoom = Dictionary(new.screens.flatMap(\.rooms).map { (earlier($0.origin), $0.isEnough) }) { $0 && $1 }
    let later = Dictionary(grouping: new.screens + new.builders, by: \.name)
    for (name, digests) in Dictionary(grouping: old.screens + old.builders, by: \.name).sorted(by: { $0.key < $1.key })
    {
      let was = Self.lines(of: digests) { $0 }
      let now = Self.lines(of: later[name] ?? [], earlier: earlier)
      heard.merge(was.flatMap { _, line in line.sources.map { ($0, line.text) } }) { first, _ in first }
      add(was, missingFrom: now, on: name, isNew: false)
      add(now, missingFrom: was, on: name, isNew: true)
    }
  }

  /// What is left of it may only be for review, unless it was that already.
  package func mends(_ finding: Finding) -> Bool {
    remaining[Key(name: finding.rule, origin: finding.origin)].map { $0 == .review && finding.severity > .review }
      ?? true
  }

  /// Whether the finding's text has room at the largest size wherever it is laid out, and is laid out somewhere.
  package func leavesRoom(for finding: Finding) -> Bool {
    let rooms = ([finding.remedy?.declaration].compactMap { $0 } + finding.related).compactMap { hasRoom[$0] }
    return !rooms.isEmpty && !rooms.contains(false)
  }

  /// What was heard of the finding's element, or of the stop that it is a part of.
  package func speech(of finding: Finding) -> String {
    finding.speech.isEmpty ? finding.remedy?.declaration.flatMap { heard[$0.key] } ?? "" : finding.speech
  }

  private static func lines(of digests: [ScreenDigest], earlier: (SourceOrigin) -> SourceOrigin) -> [(
    key: Key, line: HeardScreen.Line
  )] {
    let lines = digests.lazy.compactMap(\.speech).flatMap(\.states).flatMap(\.lines)
    return lines.uniqued { Key(name: $0.key, origin: $0.origin) }.map {
      (Key(name: $0.key, origin: $0.origin.map(earlier)), $0)
    }
  }

  private mutating func add(
    _ lines: [(key: Key, line: HeardScreen.Line)], missingFrom others: [(key: Key, line: HeardScreen.Line)],
    on screen: String,
    isNew: Bool
  ) {
    let keys = Set(others.map(\.key))
    for (key, line) in lines where !keys.contains(key) {
      speechChanges.append(
        SpeechChange(screen: screen, origin: key.origin, text: line.text, isNew: isNew, sources: line.sources))
    }
  }
}
