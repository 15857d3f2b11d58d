import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoSource

/// Runs a subject again and again, until each branch that it has met is heard in some state.
///
/// A branch in the subject's own file gets a state of its own, which differs from an earlier one in that alone. The
/// branches of its components, and its own beyond a limit, are flipped together. Each component is also
/// searched by itself, so a large screen leaves its components' branches to that.
struct StateSearch {
  struct Outcome: Sendable {
    var screens: [Screen] = []
    var problems: [Problem] = []
    var usage: Usage = Usage()
    var hitBudget: Bool = false
    var steps: Int = 0
    var inputs: Inputs = .nothing
  }

  /// A state that has yet to be run.
  private struct Pending {
    var assumptions: Assumptions
    var parent: UInt64?
    /// What its parent assumes.
    var inherited: Assumptions = Assumptions()
    /// The branches that it flips together.
    var forks: [Fork] = []

    /// A child of the same parent that takes the fork.
    func sibling(taking fork: Fork) -> Pending? {
      inherited.adding(fork).map { Pending(assumptions: $0, parent: parent, inherited: inherited, forks: [fork]) }
    }

    /// Takes the fork too, if that hides none of the others.
    mutating func join(_ fork: Fork) -> Bool {
      guard assumptions.admits(fork), let joined = assumptions.adding(fork) else { return false }
      assumptions = joined
      forks.append(fork)
      return true
    }
  }

  private static let singleStates = 16
  /// A function that is run by itself only has to get past its guards.
  private static let statesOfBuilder = 4
  /// Over all states. One large screen would otherwise take longer than the rest of its app.
  private static let mostSteps = 1_000_000

  let subject: Subject
  let project: SourceProject

  func run() -> Outcome {
    var outcome = Outcome()
    let log = BranchLog()
    var queue = [Pending(assumptions: Assumptions())][...]
    var states = StateList()
    var sizes = OtherSizes(of: subject, in: project)
    var runs = 0
    var singles = 0
    var leavesComponents = false
    // One condition is often tested in several places, and each of them asks for the same state.
    var queued: Set<UInt64> = []
    while let pending = queue.popFirst() {
      let assumptions = pending.assumptions
      runs += 1
      let choices = Choices(assumptions, log: log)
      let decisions = assumptions.decisions
      let scenario = Scenario(
        id: assumptions.key, parent: pending.parent,
        decisions: Array(decisions.dropFirst(pending.inherited.decisions.count)),
        basis: assumptions.basis)
      let drawing = Drawing(of: subject, in: project, with: choices)
      let screen = state(scenario, from: drawing, with: choices, into: &outcome)
      let parent = states.add(screen) { sizes.completing($0, from: drawing, assuming: assumptions) }
      let family = Pending(assumptions: assumptions, parent: parent, inherited: assumptions)
      if outcome.hitBudget { break }
      var batches: [Pending] = []
      for fork in choices.takeForks() {
        if fork.isInComponent, outcome.steps > Limits.componentSteps {
          leavesComponents = true
          continue
        }
        guard let single = family.sibling(taking: fork), !queued.contains(single.assumptions.key) else { continue }
        if fork.isOwn, singles < Self.singleStates {
          singles += 1
          queued.insert(single.assumptions.key)
          queue.append(single)
        } else {
          add(fork, to: &batches, orAlone: single)
        }
      }
      batches += retries(of: pending, after: choices)
      queue += batches.filter { queued.insert($0.assumptions.key).inserted }
      if subject.builderName != nil, runs >= Self.statesOfBuilder { break }
      if runs >= Limits.states || outcome.steps > Self.mostSteps { break }
    }
    outcome.screens = states.screens
    outcome.inputs.formUnion(sizes.inputs)
    if !queue.isEmpty, !outcome.hitBudget {
      let cause =
        runs >= Limits.states ? "It has more than \(Limits.states) states" : "Its states take too long to read"
      outcome.screens[0].notes.append(
        "\(cause), so \(queue.count.counting("more was", "more were")) not read.")
    }
    if subject.isClass, outcome.screens.count == 1, outcome.screens[0].stops().isEmpty {
      outcome.screens[0].notes.append("Its set-up code adds nothing that speaks. Code that runs later may.")
    }
    if leavesComponents {
      outcome.screens[0].notes.append("Its components have more states, which --components reads.")
    }
    return outcome
  }

  private func add(_ fork: Fork, to batches: inout [Pending], orAlone single: Pending) {
    guard !batches.contains(where: { $0.assumptions.implies(fork) }) else { return }
    for position in batches.indices where batches[position].join(fork) { return }
    batches.append(single)
  }

  /// States for the subject's own branches that others in a batch have kept from being reached, as `if` does `else if`.
  private func retries(of pending: Pending, after choices: Choices) -> [Pending] {
    let missed = pending.forks.filter { $0.isOwn && !choices.hasReached($0) }
    guard missed.count < pending.forks.count else { return [] }
    var batches: [Pending] = []
    for fork in missed {
      if let single = pending.sibling(taking: fork) { add(fork, to: &batches, orAlone: single) }
    }
    return batches
  }

  private func state(_ scenario: Scenario, from drawing: Drawing, with choices: Choices, into outcome: inout Outcome)
    -> Screen
  {
    outcome.hitBudget = drawing.hitBudget
    outcome.inputs.formUnion(drawing.inputs)
    outcome.steps += drawing.steps
    outcome.problems += drawing.problems
    outcome.usage.formUnion(drawing.usage)
    var screen = drawing.screen
    screen.state = choices.assumptions.name
    screen.scenario = scenario
    if screen.isFirstState, !choices.guesses.isEmpty {
      screen.notes.append("Taken to be so at first: \(choices.guesses.uniqued().joined(separator: "; ")).")
    }
    return screen
  }
}
