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
    let assumptions: Assumptions
    var parent: UInt64?
    /// How many of its decisions are its parent's.
    var inherited: Int = 0
  }

  private static let singleStates = 16
  /// Over all states. One large screen would otherwise take longer than the rest of its app.
  private static let mostSteps = 1_000_000

  let subject: Subject
  let project: SourceProject

  func run() -> Outcome {
    var outcome = Outcome()
    let log = BranchLog()
    var queue = [Pending(assumptions: Assumptions())][...]
    var states = StateList()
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
        id: assumptions.key, parent: pending.parent, decisions: Array(decisions.dropFirst(pending.inherited)),
        basis: assumptions.basis)
      let parent = states.add(draw(scenario, with: choices, into: &outcome))
      func next(_ assumptions: Assumptions) -> Pending {
        Pending(assumptions: assumptions, parent: parent, inherited: decisions.count)
      }
      if outcome.hitBudget { break }
      var batches: [Assumptions] = []
      for fork in choices.takeForks() {
        if fork.isInComponent, outcome.steps > Limits.componentSteps {
          leavesComponents = true
          continue
        }
        guard let single = assumptions.adding(fork), !queued.contains(single.key) else { continue }
        if fork.isOwn, singles < Self.singleStates {
          singles += 1
          queued.insert(single.key)
          queue.append(next(single))
        } else if batches.contains(where: { $0.implies(fork) }) {
          continue
        } else if let position = batches.firstIndex(where: { $0.admits(fork) }),
          let joined = batches[position].adding(fork)
        {
          batches[position] = joined
        } else {
          batches.append(single)
        }
      }
      queue += batches.filter { queued.insert($0.key).inserted }.map(next)
      if runs >= Limits.states || outcome.steps > Self.mostSteps { break }
    }
    outcome.screens = states.screens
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

  private func draw(_ scenario: Scenario, with choices: Choices, into outcome: inout Outcome) -> Screen {
    let drawing = Drawing(of: subject, in: project, with: choices)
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
