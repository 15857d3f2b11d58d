import SaysoEvaluator
import SaysoKit

/// Data, and what a VoiceOver user does after launch.
package struct Journey: Sendable {
  /// One thing that is done.
  package enum Move: Hashable, Sendable {
    case activate(ElementID)
    /// One of an element's named actions, by its place.
    case action(ElementID, Int)
    /// Types into each of the fields.
    case fill([ElementID])
    case escape, wait
  }

  /// What a field is filled with.
  package static let typedText: String = "example"
  /// How long a wait is, in seconds.
  package static let patience: Double = 5

  /// Lines that hold from launch.
  package var givens: [String] = []
  package var moves: [Move] = []

  package init() {}
}

/// Where a journey ends, and what can be tried from there.
package struct JourneyEnd: Sendable {
  package let screen: Screen
  /// Each with the stop that it is made on, if any.
  package private(set) var moves: [(move: Journey.Move, stop: ScreenElement?)] = []
  /// The lines that might change what the last move, or the launch, has led to.
  package let givens: [Obstacles.Alternative]
  /// Those of them that settle what the last move's own code has guessed.
  package let deciding: Set<String>
  package let steps: Int

  /// `nil` if a given does not fit the project, or a move's stop is not there.
  package init?(of journey: Journey, from subject: Subject, in source: SourceProject) {
    var project = journey.givens.isEmpty ? source : source.afresh()
    for text in journey.givens {
      guard let line = try? GivenLine(text[...]),
        let given = try? Given(line, at: SourceOrigin(file: "", line: 1), in: source.index)
      else { return nil }
      project.givens.append(given)
    }
    let run = LiveRun(project: project, subject: subject)
    var timers: [(delay: Double, timer: Int)] = []
    if journey.moves.isEmpty { run.obstacles.beginLookingForAlternatives() }
    for (position, move) in journey.moves.enumerated() {
      let present = Set(run.currentScreen().stops().map(\.id))
      guard present.isSuperset(of: move.elements) else { return nil }
      if position == journey.moves.count - 1 { run.obstacles.beginLookingForAlternatives() }
      timers += run.takeTimers()
      Self.make(move, in: run, timers: &timers)
    }
    deciding = Set(run.obstacles.answersSoFar)
    screen = run.currentScreen()
    givens = run.obstacles.takeAlternatives()
    steps = run.steps
    listMoves(canWait: (timers + run.takeTimers()).contains { $0.delay <= Journey.patience })
  }

  private static func make(_ move: Journey.Move, in run: LiveRun, timers: inout [(delay: Double, timer: Int)]) {
    switch move {
    case .activate(let id): run.doubleTap(id)
    case .action(let id, let position): _ = run.perform(.customAction(position), on: id)
    case .escape: _ = run.perform(.escape, on: nil)
    case .fill(let fields):
      for field in fields {
        run.doubleTap(field)
        _ = run.perform(.insertText(Journey.typedText), on: field)
      }
    case .wait:
      for (_, timer) in timers.filter({ $0.delay <= Journey.patience }).sorted(by: <) { run.fire(timer) }
      timers = []
    }
  }

  private mutating func listMoves(canWait: Bool) {
    let stops = screen.stops().filter { !$0.traits.containsAny(of: [.notEnabled, .backButton]) }
    // A double tap on a text goes to the view around it that takes taps.
    let tapped = screen.root.subtree.filter { !$0.isElement && $0.facts.gestures?.contains(.tap) == true }
    let proxies = Set(
      tapped.compactMap { $0.subtree.first { $0.isElement && !$0.traits.containsAny(of: .controls) }?.id })
    for stop in stops {
      if stop.isPressable || proxies.contains(stop.id) || stop.traits.containsAny(of: .switches) {
        moves.append((.activate(stop.id), stop.element))
      }
      moves += stop.element.customActions.indices.map { (.action(stop.id, $0), stop.element) }
    }
    let fields = stops.filter { $0.traits.contains(.textEntry) && $0.element.value.isEmpty }
    if !fields.isEmpty { moves.append((.fill(fields.map(\.id)), nil)) }
    if canWait { moves.append((.wait, nil)) }
    moves.append((.escape, nil))
  }
}

extension Journey.Move {
  fileprivate var elements: [ElementID] {
    switch self {
    case .activate(let id), .action(let id, _): [id]
    case .fill(let fields): fields
    case .escape, .wait: []
    }
  }
}
