import SaysoEvaluator
import SaysoInput
import SaysoKit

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
    var inputs: Inputs = Inputs()
  }

  /// What the outcome rests on.
  struct Inputs: Sendable {
    var files: [ObjectIdentifier: SourceFile] = [:]
    var usesChanges: Bool = false
  }

  /// A state that has yet to be run.
  private struct Pending {
    let assumptions: Assumptions
    var parent: UInt64?
    /// How many of its decisions are its parent's.
    var inherited: Int = 0
  }

  private static let singleStates = 16

  let subject: Subject
  let project: SourceProject

  func run() -> Outcome {
    var outcome = Outcome()
    let log = BranchLog()
    var queue = [Pending(assumptions: Assumptions())][...]
    var states = StateList()
    var (runs, singles, leavesComponents) = (0, 0, false)
    // One condition is often tested in several places, and each of them asks for the same state.
    var queued: Set<UInt64> = []
    while let pending = queue.popFirst() {
      let assumptions = pending.assumptions
      runs += 1
      let choices = Choices(assumptions, log: log)
      choices.home = subject.type?.site.file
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
      for fork in choices.forks {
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
      if runs >= Limits.states { break }
    }
    outcome.screens = states.screens
    if !queue.isEmpty, !outcome.hitBudget {
      outcome.screens[0].notes.append(
        "It has more than \(Limits.states) states, so \(queue.count.counting("more was", "more were")) not read.")
    }
    if subject.type?.isReference == true, outcome.screens.count == 1, outcome.screens[0].stops().isEmpty {
      outcome.screens[0].notes.append("Its set-up code adds nothing that speaks. Code that runs later may.")
    }
    if leavesComponents {
      outcome.screens[0].notes.append("Its components have more states, which --components reads.")
    }
    return outcome
  }

  private func draw(_ scenario: Scenario, with choices: Choices, into outcome: inout Outcome) -> Screen {
    let session = Session(project: project, choices: choices, isLive: false)
    var root: ScreenElement
    do {
      root = try session.start(subject)()
    } catch {
      var gap = ScreenElement.opaque(subject.name, because: "evaluation stopped before it was drawn")
      gap.origin = subject.origin
      root = ScreenElement(frame: .phone, children: [gap])
      if case Interpreter.Interruption.budget = error { outcome.hitBudget = true }
    }
    outcome.inputs.files.merge(session.interpreter.files) { first, _ in first }
    outcome.inputs.usesChanges = outcome.inputs.usesChanges || session.usesChanges
    outcome.steps += session.interpreter.steps
    outcome.problems += session.interpreter.problems
    outcome.usage.formUnion(session.usage)
    var screen = session.screen(of: subject, root: root)
    screen.state = choices.assumptions.name
    screen.scenario = scenario
    if subject.design != nil { screen.codeFile = subject.type?.site.file.path }
    if screen.isFirstState, !choices.guesses.isEmpty {
      screen.notes.append("Taken to be so at first: \(choices.guesses.uniqued().joined(separator: "; ")).")
    }
    return screen
  }
}

extension Session {
  func screen(of subject: Subject, root: ScreenElement) -> Screen {
    var root = root
    let isMirrored = project.strings.locale.isRightToLeft && subject.design == nil
    if !hiddenViews.isEmpty {
      notes.append("Hidden at first: \(hiddenViews.uniqued().joined(separator: ", ")).")
    }
    if isMirrored, let width = root.frame?.width {
      root.updateSubtree { element in if let frame = element.frame { element.frame?.x = width - frame.maxX } }
    }
    var screen = Screen(name: subject.name, direction: isMirrored ? .rightToLeft : .leftToRight, root: root)
    if let document = subject.design.map({ project.scenes.documents[$0.content.document] }) {
      (screen.direction, screen.idiom) = (document.direction, document.idiom)
    }
    (screen.origin, screen.notes) = (subject.origin, notes.uniqued())
    return screen
  }
}
