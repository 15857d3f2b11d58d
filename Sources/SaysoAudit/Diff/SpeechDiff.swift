import SaysoKit

/// How speech changes between two versions of a project.
package struct SpeechDiff: Sendable {
  package struct Change: Sendable {
    package enum Kind: String, Sendable { case added, removed, reworded, reordered }

    package let kind: Kind
    package let was: String?
    package let now: String?
    /// In the new version, or for a removed stop in the old one.
    package let origin: SourceOrigin?
    package let state: String
    package let basis: StateBasis
    package fileprivate(set) var screens: [String]
  }

  struct Line: Codable {
    let id: ElementID
    let text: String
    /// The text without the names of its holes, which a refactoring may change.
    let key: String
    let origin: SourceOrigin?
  }

  /// What is heard in each state of a screen.
  struct Heard: Codable {
    struct State: Codable {
      let name: String
      let basis: StateBasis
      /// Stands for all the decisions that lead to it, of which its name gives only the first few.
      let key: UInt64
      let lines: [Line]
    }

    let states: [State]
  }

  private struct Version {
    let screen: ScreenDigest
    let states: [Heard.State]
    let keys: Set<String>

    init(_ digest: ScreenDigest) {
      (screen, states) = (digest, digest.speech?.states ?? [])
      keys = Set(states.flatMap(\.lines).map(\.key))
    }
  }

  /// Each change once, with every screen that it reaches.
  package private(set) var changes: [Change] = []
  package private(set) var addedScreens: [String] = []
  package private(set) var removedScreens: [String] = []
  private var places: [[String?]: Int] = [:]

  package init(from old: [ScreenDigest], to new: [ScreenDigest]) {
    let (before, after) = (old.map(Version.init), new.map(Version.init))
    var unmatched = Dictionary(grouping: before.indices) { before[$0].screen.name }
    let (oldKeys, newKeys) = (Set(before.flatMap(\.keys)), Set(after.flatMap(\.keys)))
    for current in after {
      let namesakes = unmatched[current.screen.name] ?? []
      if let index = namesakes.first(where: { before[$0].screen.origin?.file == current.screen.origin?.file })
        ?? namesakes.first
      {
        unmatched[current.screen.name]?.removeAll { $0 == index }
        compare(before[index], current)
      } else if !current.keys.isSubset(of: oldKeys) {
        // A view that was only renamed or extracted says nothing new.
        if !current.screen.isComponent { addedScreens.append(current.screen.name) }
        addUnheard(.added, in: current, known: current.screen.isComponent ? oldKeys : [])
      }
    }
    for index in unmatched.values.joined().sorted()
    where !before[index].keys.isSubset(of: newKeys) && !before[index].screen.isComponent {
      removedScreens.append(before[index].screen.name)
    }
  }

  package var isEmpty: Bool { changes.isEmpty && addedScreens.isEmpty && removedScreens.isEmpty }

  private mutating func compare(_ old: Version, _ new: Version) {
    // A state goes by its condition, which may have been renamed. Such a state is compared with all that was heard.
    var (oldCovered, newCovered) = (new.keys, old.keys)
    // Long conditions can come to the same words. Those states are paired in their order.
    let before = Dictionary(grouping: old.states, by: \.key)
    let after = Dictionary(grouping: new.states, by: \.key)
    var counts: [UInt64: Int] = [:]
    for state in new.states {
      let position = counts[state.key, default: 0]
      counts[state.key] = position + 1
      guard let twins = before[state.key], twins.count == after[state.key]?.count else { continue }
      let earlier = twins[position].lines
      compare(earlier, state.lines, on: new.screen.name, state: state)
      oldCovered.formUnion(earlier.map(\.key))
      newCovered.formUnion(state.lines.map(\.key))
    }
    var gone = old.states.flatMap { state in state.lines.map { (state: state, line: $0) } }.filter {
      !oldCovered.contains($0.line.key)
    }.uniqued(by: \.line.key)
    for (state, line) in new.states.flatMap({ state in state.lines.map { (state, $0) } })
    where newCovered.insert(line.key).inserted {
      let twin = gone.firstIndex { $0.line.id == line.id }.map { gone.remove(at: $0).line }
      add(twin == nil ? .added : .reworded, was: twin, now: line, on: new.screen.name, state: state)
    }
    for (state, line) in gone { add(.removed, was: line, now: nil, on: new.screen.name, state: state) }
  }

  private mutating func compare(_ old: [Line], _ new: [Line], on screen: String, state: Heard.State) {
    let difference = new.map(\.key).difference(from: old.map(\.key))
    var removed = difference.removals.compactMap { if case .remove(let offset, _, _) = $0 { offset } else { nil } }
    let inserted = difference.insertions.compactMap { if case .insert(let offset, _, _) = $0 { offset } else { nil } }
    // How many unchanged stops come before each changed one, which tells a replacement from an unrelated removal.
    let gaps = Dictionary(uniqueKeysWithValues: removed.enumerated().map { ($1, $1 - $0) })
    var partners: [Int: Int] = [:]
    let tests: [(Int, Int, Int) -> Bool] = [
      { old[$0].key == new[$1].key && $2 >= 0 }, { old[$0].id == new[$1].id && $2 >= 0 }, { gaps[$0] == $1 - $2 },
    ]
    for test in tests {
      for (rank, offset) in inserted.enumerated() where partners[offset] == nil {
        partners[offset] = removed.firstIndex { test($0, offset, rank) }.map { removed.remove(at: $0) }
      }
    }
    for offset in inserted {
      let twin = partners[offset].map { old[$0] }
      guard let twin, twin.key == new[offset].key else {
        add(twin == nil ? .added : .reworded, was: twin, now: new[offset], on: screen, state: state)
        continue
      }
      func place(_ index: Int, in lines: [Line]) -> Line {
        let line = lines[index]
        return Line(
          id: line.id, text: line.text + (index == 0 ? " (first)" : " (after \(lines[index - 1].text))"), key: line.key,
          origin: line.origin)
      }
      add(.reordered, was: place(partners[offset] ?? 0, in: old), now: place(offset, in: new), on: screen, state: state)
    }
    for offset in removed { add(.removed, was: old[offset], now: nil, on: screen, state: state) }
  }

  private mutating func addUnheard(_ kind: Change.Kind, in heard: Version, known: Set<String>) {
    var known = known
    for state in heard.states {
      for line in state.lines where known.insert(line.key).inserted {
        add(kind, was: nil, now: line, on: heard.screen.name, state: state)
      }
    }
  }

  private mutating func add(_ kind: Change.Kind, was: Line?, now: Line?, on screen: String, state: Heard.State) {
    let origin = (now ?? was)?.origin
    // One edit to a translation rewords stops on many lines.
    let key = [kind.rawValue, was?.key, now?.key, kind == .reworded ? nil : origin?.description]
    if let index = places[key] {
      if !changes[index].screens.contains(screen) { changes[index].screens.append(screen) }
      return
    }
    places[key] = changes.count
    changes.append(
      Change(
        kind: kind, was: was?.text, now: now?.text, origin: origin, state: state.name, basis: state.basis,
        screens: [screen]))
  }
}

extension SpeechDiff.Heard {
  init(_ screens: [AuditedScreen], _ options: SpeechOptions) {
    let tree = StateTree(screens)
    states = screens.map { screen in
      let lines = screen.order.map { stop in
        // Each stop is heard by itself, so that a change does not spill over into its neighbour's words.
        let utterance = stop.utterance(after: stop, options: options)
        let actions = stop.element.customActions
        let text =
          (utterance.parts.isEmpty ? "(silent)" : utterance.description)
          + (actions.isEmpty ? "" : " (actions: \(actions.joined(separator: ", ")))")
        let key = text.utf8.contains(0xE2) ? TextPattern.cached("‹[^›]*›").replacing(in: text) { _ in "‹›" } : text
        return SpeechDiff.Line(id: stop.id, text: text, key: key, origin: stop.element.origin)
      }
      let key = tree.path(to: screen).reduce(Fingerprint()) { $0.adding($1.words) }
      return State(name: screen.screen.state, basis: screen.screen.basis, key: key.value, lines: lines)
    }
  }
}
