import SaysoKit

/// Two states of a screen that differ in one decision.
struct StateChange {
  let before: AuditedScreen
  let after: AuditedScreen
  let decision: Decision
  /// Whether the decision leads from `after` to `before`.
  var isReversed: Bool = false

  /// The stops that both states have.
  var pairs: [(old: Node, new: Node)] {
    let old = Dictionary(before.stops.map { ($0.element.id, $0) }) { first, _ in first }
    return after.stops.compactMap { new in old[new.element.id].map { ($0, new) } }
  }
}

/// How the states of one screen were reached from one another.
struct StateTree {
  private let first: AuditedScreen?
  private let states: [UInt64: AuditedScreen]
  private let children: [UInt64?: [AuditedScreen]]

  init(_ all: [AuditedScreen]) {
    children = Dictionary(grouping: all, by: \.screen.scenario?.parent)
    first = all.first(where: \.screen.isFirstState)
    states = Dictionary(all.compactMap { state in state.screen.scenario.map { ($0.id, state) } }) { first, _ in first }
  }

  /// The ways into the state by one decision. Where outside data tells two states apart, either may come first.
  func changes(into after: AuditedScreen) -> [StateChange] {
    let later = after.screen.scenario.flatMap { children[$0.id] } ?? []
    let reversed = later.compactMap(change).filter { !$0.decision.isChange && $0.decision.kind != .event }.map {
      StateChange(before: $0.after, after: after, decision: $0.decision, isReversed: true)
    }
    return [change(into: after)].compactMap { $0 } + reversed
  }

  /// Every decision from the first state to this one.
  func path(to state: AuditedScreen) -> [Decision] {
    // A stored document can name its states' parents in a circle.
    sequence(first: state, next: parent).prefix(states.count + 1).reversed().flatMap { Self.decisions(of: $0.screen) }
  }

  private func change(into after: AuditedScreen) -> StateChange? {
    guard case let decisions = Self.decisions(of: after.screen), decisions.count == 1, let before = parent(of: after)
    else { return nil }
    return StateChange(before: before, after: after, decision: decisions[0])
  }

  private func parent(of state: AuditedScreen) -> AuditedScreen? {
    guard let scenario = state.screen.scenario else { return state.screen.isFirstState ? nil : first }
    return scenario.parent.flatMap { states[$0] }
  }

  /// A state that has only a name is taken for one change of the first state.
  private static func decisions(of screen: Screen) -> [Decision] {
    if let scenario = screen.scenario { return scenario.decisions }
    return screen.isFirstState
      ? [] : [Decision(.flag(true), subject: screen.state, isChange: true, words: screen.state)]
  }
}
