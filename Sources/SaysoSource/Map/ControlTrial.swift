import SaysoKit

/// Activates each control of a screen in a run of its own, and notes what then shows.
package struct ControlTrial: Sendable {
  /// A control, as it was when it was activated.
  package struct Press: Hashable, Sendable {
    package let speech: String
    package let origin: SourceOrigin?
    package let id: ElementID
  }

  /// How to get to a screen: where to start, and what to activate.
  package struct Approach: Sendable {
    package let subject: Subject
    package fileprivate(set) var presses: [Press] = []
    /// The controls that have been tried on the way, such as a tab bar's.
    fileprivate var tried: Set<Press> = []

    /// Where the stops of the screens on the way are declared.
    fileprivate var passed: Set<SourceOrigin> = []
    /// Whether going this way again for each control would take too long.
    package fileprivate(set) var isCostly: Bool = false

    package init(startingAt subject: Subject) { self.subject = subject }
  }

  /// What a control, or an item of the menu that it opens, has led to.
  package struct Outcome<Destination: Sendable>: Sendable {
    package let destination: Destination
    package let presses: [Press]
    package let approach: Approach
  }

  /// Where the stops of a screen are declared, with the places that use their components: one list for each stop.
  package typealias Sources = [[SourceOrigin]]

  /// Each try runs the whole approach again, so these bound the time.
  private static let mostControls = 40
  private static let mostTries = 80
  private static let mostSteps = 400_000
  private static let mostStepsOfApproach = 15_000

  private let project: SourceProject
  private let approach: Approach

  package init(of approach: Approach, in project: SourceProject) {
    self.approach = approach
    self.project = project
  }

  /// `destination` tells which screen, if any, has come up between two drawings.
  package func outcomes<Destination>(
    destination: (_ before: Sources, _ after: Sources, _ isNewScreen: Bool) -> Destination?
  )
    -> [Outcome<Destination>]
  {
    var run = start(pressing: [])
    var isFresh = true
    let first = run.currentScreen()
    let before = first.sources
    let controls = Self.controls(of: first)
    var pending = controls.filter { !approach.tried.contains($0) }.prefix(Self.mostControls).map { [$0] }[...]
    var outcomes: [Outcome<Destination>] = []
    var spent = 0
    for _ in 0..<Self.mostTries where spent + run.steps < Self.mostSteps {
      guard let presses = pending.popFirst(), let last = presses.last else { break }
      if !isFresh || presses.count > 1 {
        spent += run.steps
        run = start(pressing: presses.dropLast())
      }
      run.doubleTap(last.id)
      let isNewScreen = run.takeNotifications().contains(where: \.isScreenChange)
      let screen = run.currentScreen()
      isFresh = presses.count == 1 && screen.root == first.root
      let after = screen.sources
      let hasGoneBack = isNewScreen && !after.isEmpty && after.allSatisfy(approach.passed.isSuperset)
      guard !isFresh, !hasGoneBack else { continue }
      if let found = destination(before, after, isNewScreen) {
        var further = approach
        further.passed.formUnion(before.joined())
        further.isCostly = run.steps > Self.mostStepsOfApproach
        further.presses += presses
        further.tried.formUnion(controls)
        outcomes.append(Outcome(destination: found, presses: presses, approach: further))
      } else if isNewScreen, presses.count == 1 {
        pending += Self.controls(of: screen).filter { !controls.contains($0) }.map { [last, $0] }
      }
    }
    return outcomes
  }

  private func start(pressing more: some Sequence<Press>) -> LiveRun {
    let run = LiveRun(project: project, subject: approach.subject)
    for press in approach.presses + more { run.doubleTap(press.id) }
    _ = run.takeNotifications()
    return run
  }

  private static func controls(of screen: Screen) -> [Press] {
    let stops = screen.stops().filter {
      $0.isPressable && !$0.traits.containsAny(of: [.notEnabled, .backButton, .switches])
    }
    return stops.map { stop in
      let name = stop.element.label.description + (stop.traits.contains(.button) ? " Button" : "")
      return Press(speech: name.collapsingWhitespace, origin: stop.element.origin, id: stop.element.id)
    }
  }
}

extension Stop {
  /// Whether a double tap on it may lead somewhere.
  var isPressable: Bool {
    traits.containsAny(of: [.button, .link]) || element.facts.gestures?.isEmpty == false
      || element.facts.kind?.hasSuffix("Cell") == true || element.facts.response?.isRowChoice == true
  }
}
