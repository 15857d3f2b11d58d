import SaysoKit

/// Two states of a screen that differ in one decision.
struct StateChange {
  let before: AuditedScreen
  let after: AuditedScreen
  let decision: Decision
}

/// How the states of one screen were reached from one another.
struct StateTree {
  private let first: AuditedScreen?
  private let states: [UInt64: AuditedScreen]

  init(_ all: [AuditedScreen]) {
    first = all.first(where: \.screen.isFirstState)
    states = Dictionary(all.compactMap { state in state.screen.scenario.map { ($0.id, state) } }) { first, _ in first }
  }

  /// The one decision that leads to the state, if it is only one.
  func change(into after: AuditedScreen) -> StateChange? {
    guard case let decisions = Self.decisions(of: after.screen), decisions.count == 1, let before = parent(of: after)
    else { return nil }
    return StateChange(before: before, after: after, decision: decisions[0])
  }

  /// Every decision from the first state to this one.
  func path(to state: AuditedScreen) -> [Decision] {
    // A stored document can name its states' parents in a circle.
    sequence(first: state, next: parent).prefix(states.count + 1).reversed().flatMap { Self.decisions(of: $0.screen) }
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
