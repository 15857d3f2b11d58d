import SaysoKit

/// How speech changes between two versions of a project.
package struct SpeechDiff: Sendable {
  /// What one edit does to a stop.
  package struct Change: Sendable {
    package enum Kind: String, Sendable { case added, removed, reworded, reordered }

    package let kind: Kind
    package let was: String?
    package let now: String?
    /// In the new version, or for a removed stop in the old one.
    package let origin: SourceOrigin?
    package let state: String
    package let basis: StateBasis
    package internal(set) var screens: [String]
    /// The other stops that the same edit changes.
    package internal(set) var alike: [Wording] = []
  }

  /// A stop before and after.
  package struct Wording: Sendable {
    package let was: String?
    package let now: String?
  }

  /// A text that has come to fit at larger sizes, or has stopped fitting.
  package struct LayoutChange: Sendable {
    package let isNew: Bool
    package let text: String
    package let origin: SourceOrigin?
  }

  /// One screen in one version.
  private struct Version {
    let screen: ScreenDigest
    let states: [HeardScreen.State]
    /// The first state that has each stop.
    let firsts: [String: HeardScreen.State]

    init(_ digest: ScreenDigest) {
      screen = digest
      states = digest.speech?.states ?? []
      firsts = Dictionary(states.flatMap { state in state.lines.map { ($0.key, state) } }) { first, _ in first }
    }
  }

  package private(set) var addedScreens: [String] = []
  package private(set) var removedScreens: [String] = []
  package private(set) var layout: [LayoutChange] = []
  private var list = ChangeList()
  /// Each stop of either version with its file, wherever it is heard.
  private let heard: (old: Set<[String?]>, new: Set<[String?]>)
  private let marks: (old: [UInt64: Set<Int>], new: [UInt64: Set<Int>])

  package init(from old: [ScreenDigest], to new: [ScreenDigest]) {
    let before = old.map(Version.init)
    let after = new.map(Version.init)
    heard = (Self.stops(in: before), Self.stops(in: after))
    marks = (Self.marks(in: old), Self.marks(in: new))
    var unmatched = Dictionary(grouping: before.indices) { before[$0].screen.name }
    let oldKeys = Set(before.flatMap(\.firsts.keys))
    let newKeys = Set(after.flatMap(\.firsts.keys))
    for current in after {
      let namesakes = unmatched[current.screen.name] ?? []
      if let index = namesakes.first(where: { before[$0].screen.origin?.file == current.screen.origin?.file })
        ?? namesakes.first
      {
        unmatched[current.screen.name]?.removeAll { $0 == index }
        compare(before[index], current)
      } else if !oldKeys.isSuperset(of: current.firsts.keys) {
        // A view that was only renamed or extracted says nothing new.
        if !current.screen.isComponent { addedScreens.append(current.screen.name) }
        addStops(of: current, besides: current.screen.isComponent ? oldKeys : [])
      }
    }
    for gone in unmatched.values.joined().sorted().map({ before[$0] })
    where !newKeys.isSuperset(of: gone.firsts.keys) && !gone.screen.isComponent {
      removedScreens.append(gone.screen.name)
    }
    layout = misfits(in: new, besides: old, isNew: true) + misfits(in: old, besides: new, isNew: false)
  }

  /// Each edit once, with every screen that it reaches.
  package var changes: [Change] { list.changes }
  package var isEmpty: Bool { changes.isEmpty && addedScreens.isEmpty && removedScreens.isEmpty }

  /// Whether both versions have such an element, and as many.
  package func isUnchanged(_ mark: UInt64?) -> Bool {
    mark.map { marks.old[$0] != nil && marks.old[$0]?.count == marks.new[$0]?.count } ?? false
  }

  private static func stops(in versions: [Version]) -> Set<[String?]> {
    Set(versions.flatMap(\.states).flatMap(\.lines).map { [$0.key, $0.origin?.file] })
  }

  private static func marks(in digests: [ScreenDigest]) -> [UInt64: Set<Int>] {
    digests.reduce(into: [:]) { $0.merge($1.speech?.marks ?? [:]) { $0.union($1) } }
  }

  /// Only of texts that both versions have, since the others are new or gone as stops.
  private func misfits(in digests: [ScreenDigest], besides others: [ScreenDigest], isNew: Bool) -> [LayoutChange] {
    let known = Set(others.flatMap { $0.speech?.misfits ?? [] }.map(\.key))
    let edited = Set(changes.compactMap(\.origin?.file))
    return digests.flatMap { $0.speech?.misfits ?? [] }.uniqued(by: \.key).filter {
      !known.contains($0.key) && (isNew || !edited.contains($0.origin?.file ?? ""))
    }.map { LayoutChange(isNew: isNew, text: $0.text, origin: $0.origin) }
  }

  private mutating func compare(_ old: Version, _ new: Version) {
    var oldCovered = Set(new.firsts.keys)
    var newCovered = Set(old.firsts.keys)
    for (earlier, state) in Self.pairs(old.states, new.states) {
      compare(earlier, state, of: old, new)
      oldCovered.formUnion(earlier.lines.map(\.key))
      newCovered.formUnion(state.lines.map(\.key))
    }
    // A state that has no partner is compared with all that was heard.
    var gone = old.states.flatMap { state in state.lines.map { (state: state, line: $0) } }
      .filter { !oldCovered.contains($0.line.key) && !heard.new.contains([$0.line.key, $0.line.origin?.file]) }
      .uniqued(by: \.line.key)
    for state in new.states {
      for line in state.lines
      where newCovered.insert(line.key).inserted && !heard.old.contains([line.key, line.origin?.file]) {
        let twin = gone.firstIndex { $0.line.id == line.id }.map { gone.remove(at: $0).line }
        list.add(twin == nil ? .added : .reworded, was: twin, now: line, on: new.screen.name, in: state)
      }
    }
    for (state, line) in gone { list.add(.removed, was: line, now: nil, on: new.screen.name, in: state) }
  }

  /// States are paired by the elements that they have, and among those alike by their conditions. Names may have changed.
  private static func pairs(_ old: [HeardScreen.State], _ new: [HeardScreen.State])
    -> [(old: HeardScreen.State, new: HeardScreen.State)]
  {
    guard let oldStart = old.first, let newStart = new.first else { return [] }
    var left = Array(old.dropFirst())
    var right = Array(new.dropFirst())
    var pairs = [(oldStart, newStart)]
    let identities: [(HeardScreen.State) -> [String]] = [
      { $0.lines.map(\.key) }, { [String($0.key)] + $0.lines.map(\.id.rawValue) }, { [String($0.key)] },
    ]
    for identity in identities {
      right.removeAll { state in
        let wanted = identity(state)
        guard let position = left.firstIndex(where: { identity($0) == wanted }) else { return false }
        pairs.append((left.remove(at: position), state))
        return true
      }
    }
    return pairs
  }

  private mutating func compare(
    _ earlier: HeardScreen.State, _ state: HeardScreen.State, of old: Version, _ new: Version
  ) {
    let screen = new.screen.name
    let isStart = state.key == new.states.first?.key
    for (from, to) in LineAlignment(earlier.lines, state.lines).differences {
      let was = from.map { earlier.lines[$0] }
      let now = to.map { state.lines[$0] }
      if let from, let to, let was, let now, was.key == now.key {
        let places = (was.adding(Self.place(from, in: earlier)), now.adding(Self.place(to, in: state)))
        list.add(.reordered, was: places.0, now: places.1, on: screen, in: state)
        continue
      }
      let stillIn = was.flatMap { new.firsts[$0.key] }
      let alreadyIn = now.flatMap { old.firsts[$0.key] }
      if was != nil, now != nil, stillIn == nil, alreadyIn == nil || was?.id == now?.id {
        list.add(.reworded, was: was, now: now, on: screen, in: state)
        continue
      }
      // A stop that another state has is neither added nor removed. That it comes to the start, or leaves it, is told.
      if let now, alreadyIn == nil {
        list.add(.added, was: nil, now: now, on: screen, in: state)
      } else if let now, let alreadyIn, isStart {
        let isCopy = alreadyIn.key == earlier.key
        list.add(
          isCopy ? .added : .reworded, was: isCopy ? nil : now.adding("only when \(alreadyIn.name)"), now: now,
          on: screen, in: state)
      }
      if let was, stillIn == nil {
        list.add(.removed, was: was, now: nil, on: screen, in: state)
      } else if let was, let stillIn, isStart {
        let remark = stillIn.key == state.key ? "one fewer" : "only when \(stillIn.name)"
        list.add(.reworded, was: was, now: was.adding(remark), on: screen, in: state)
      }
    }
  }

  private static func place(_ index: Int, in state: HeardScreen.State) -> String {
    index == 0 ? "first" : "after \(state.lines[index - 1].text)"
  }

  private mutating func addStops(of version: Version, besides known: Set<String>) {
    var known = known
    for state in version.states {
      for line in state.lines where known.insert(line.key).inserted {
        list.add(.added, was: nil, now: line, on: version.screen.name, in: state)
      }
    }
  }
}
