import SaysoKit

/// The distinct states of one screen, in the order in which they were found.
struct StateList {
  /// What makes a stop the same one in two states.
  private struct Heard: Hashable {
    let origin: SourceOrigin?
    let texts: [SpokenText]
    let traits: ElementTraits

    init(_ element: ScreenElement) {
      origin = element.origin
      texts = [element.label, element.value, element.hint]
      traits = element.traits
    }
  }

  private var distinct: [Screen] = []
  /// Their trees as they were drawn.
  private var roots: [ScreenElement] = []

  /// The states, in which a stop that only assumed ones have says that it is there by a guess.
  var screens: [Screen] {
    guard distinct.contains(where: { $0.basis == .assumed }) else { return distinct }
    let founded = Set(distinct.filter { $0.basis != .assumed }.flatMap(\.root.subtree).map(Heard.init))
    return distinct.map { screen in
      guard screen.basis == .assumed else { return screen }
      var marked = screen
      marked.root.updateSubtree { element in
        guard element.isElement, element.facts.assumption == nil, !founded.contains(Heard(element)) else { return }
        element.facts.assumption = "it is there only if \(screen.state), which is assumed"
      }
      return marked
    }
  }

  /// Keeps the state unless an earlier one has the same tree. Returns the id of the one that stands for it.
  mutating func add(_ screen: Screen, completing complete: (Screen) -> Screen) -> UInt64? {
    guard let position = roots.firstIndex(of: screen.root) else {
      roots.append(screen.root)
      distinct.append(complete(screen))
      return screen.scenario?.id
    }
    guard let old = distinct[position].scenario, let new = screen.scenario else {
      return distinct[position].scenario?.id
    }
    if screen.basis < distinct[position].basis {
      distinct[position].state = screen.state
      distinct[position].scenario = Scenario(id: old.id, parent: new.parent, decisions: new.decisions, basis: new.basis)
    } else if old.parent == new.parent, old.decisions.count == 1, new.decisions.map(\.isAboutClock) == [true] {
      // The flag that names the state is one that a timer sets.
      var decision = old.decisions[0]
      decision.isAboutClock = true
      distinct[position].scenario = Scenario(id: old.id, parent: old.parent, decisions: [decision], basis: old.basis)
    }
    return old.id
  }
}
