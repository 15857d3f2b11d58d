import SaysoInput
import SaysoKit
import SaysoReferences
import SaysoSource

/// The gestures and givens that lead from launch to a screen, or as far towards it as running gets.
package struct ScreenRoute: Sendable {
  /// Why there is nothing to look for.
  package enum Mistake: Error {
    case noLaunch
    case noScreen(among: [String])
  }

  /// The screen that it leads to.
  package let end: String
  /// Why that is not the one that was asked for.
  package let blockage: String?
  private let journey: Journey
  private let subject: Subject

  /// Call it through `Workers`. The name may be that of a type which only wraps the screen.
  package init(to name: String, in analysis: Analysis) throws(Mistake) {
    guard let names = analysis.names else { throw .noLaunch }
    let references = names.references
    let screens = names.routes.places.compactMap { place in names.nodes[place].map { (place: place, node: $0) } }
    guard
      let target = screens.first(where: { $0.node.id == name })
        ?? screens.first(where: { $0.node.aliases.contains(name) })
    else { throw .noScreen(among: screens.map(\.node.id)) }
    guard let search = RouteSearch(to: target.place, in: references, names: names) else { throw .noLaunch }
    let arrival = search.nearestArrival(jobs: analysis.settings.jobs)
    end = arrival.place.flatMap { names.nodes[$0]?.name } ?? ""
    journey = arrival.journey
    subject = search.subject
    if arrival.place == target.place {
      blockage = nil
    } else if let next = search.routes(from: arrival.place).first {
      blockage =
        "The way gets as far as \(end). The code at \(next.origin) leads on to \(names.nodes[next.to]?.name ?? name), but no control"
        + " and no data that Sayso tried did. If you know what it takes, supply that with --given."
    } else {
      blockage = "No code is known to lead from launch to \(name)."
    }
  }

  /// What the app starts as.
  package var start: String { subject.name }

  /// The app at its launch, with none of the givens that the way needs.
  @MainActor
  package func reader(with launcher: Launcher) -> ScreenReader { launcher.reader(for: launcher.app(running: subject)) }

  /// The lines of a script that takes the way, as it was heard when it was taken.
  @MainActor
  package func script(with launcher: Launcher) throws -> [String] {
    var writer = try ScriptWriter(on: reader(with: launcher), given: journey.givens)
    for move in journey.moves { try writer.make(move) }
    let heading =
      "# From launch to \(end): \(writer.swipes.counting("swipe")) and \(writer.taps.counting("double tap"))."
    return [heading] + launcher.givenLines + journey.givens + writer.lines
  }
}

/// Makes a journey's moves with the screen reader, and writes down the commands that they take.
@MainActor
private struct ScriptWriter {
  private(set) var swipes: Int = 0
  private(set) var taps: Int = 0
  private let reader: ScreenReader
  private var commands: [ScriptCommand] = []
  private var last: Feedback?

  init(on reader: ScreenReader, given givens: [String]) throws {
    self.reader = reader
    last = try ReaderScript(givens.joined(separator: "\n")).run(on: reader).steps.last?.feedback
  }

  var lines: [String] { (commands + [last.flatMap(ScriptCommand.expecting)].compactMap { $0 }).map(\.line) }

  mutating func make(_ move: Journey.Move) throws {
    switch move {
    case .activate(let id):
      try focus(on: id)
      try doubleTap()
    case .action(let id, let position):
      try focus(on: id)
      try perform(.rotor("actions"))
      for _ in 0...position { try perform(.plain(.down)) }
      swipes += position + 1
      try doubleTap()
    case .fill(let fields):
      for field in fields {
        try focus(on: field)
        try perform(.type(Journey.typedText))
        taps += 1
      }
    case .escape: try perform(.plain(.escape))
    case .wait: try perform(.wait(Journey.patience))
    }
  }

  private mutating func doubleTap() throws {
    taps += 1
    try perform(.plain(.activate))
  }

  /// By its words, unless an earlier stop has those too.
  private mutating func focus(on id: ElementID) throws {
    let stops = reader.stops
    guard let position = stops.firstIndex(where: { $0.id == id }) else {
      throw Problem(
        file: reader.screen.origin?.file ?? "", "the screen reader did not come the way that the search did")
    }
    swipes += abs(position - (stops.firstIndex { $0.id == reader.focus?.id } ?? 0))
    let element = stops[position].element
    let speech = stops[position].utterance(after: nil, options: SpeechOptions(speaksHints: false)).speech
    let names = [element.label.description, element.placeholder.description, speech].map(\.collapsingWhitespace)
    for name in names where !name.isEmpty {
      try reader.focus(on: name)
      if reader.focus?.id == id { return try perform(.focus(name)) }
    }
    try perform(.plain(.first))
    for _ in 0..<position { try perform(.plain(.next)) }
  }

  private mutating func perform(_ command: ScriptCommand) throws {
    last = try command.perform(on: reader)
    commands.append(command)
  }
}
