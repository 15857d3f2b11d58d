import SaysoKit
import SaysoReferences
import SaysoSource

/// The controls that lead from launch to a screen, or as far towards it as running gets.
package struct ScreenRoute: Sendable {
  /// Why there is nothing to look for.
  package enum Mistake: Error {
    case noLaunch
    case noScreen(among: [String])
  }

  /// The screen that the controls lead to.
  package let end: String
  /// Why that is not the one that was asked for.
  package let blockage: String?
  private let approach: ControlTrial.Approach
  private let source: SourceProject
  private let givens: [String]

  /// Call it through `Workers`. The name may be that of a type which only wraps the screen.
  package init(to name: String, in analysis: Analysis) throws(Mistake) {
    guard let references = ProjectReferences(of: analysis) else { throw .noLaunch }
    let names = ScreenNames(references)
    let screens = names.routes.places.compactMap { place in names.nodes[place].map { (place: place, node: $0) } }
    guard
      let target = screens.first(where: { $0.node.id == name })
        ?? screens.first(where: { $0.node.aliases.contains(name) })
    else { throw .noScreen(among: screens.map(\.node.id)) }
    let run = MapRun(references, names: names)
    guard let way = run.way(to: target.place, jobs: analysis.settings.jobs) else { throw .noLaunch }
    let end = names.nodes[way.end]?.name ?? ""
    self.end = end
    approach = way.approach
    source = references.source
    givens = analysis.settings.givens.map(\.line.text)
    if way.end == target.place {
      blockage = nil
    } else if let next = run.nextRoute(from: way.end, to: target.place) {
      blockage =
        "The way gets as far as \(end). The code at \(next.origin) leads on to \(names.nodes[next.to]?.name ?? name), but no control"
        + " that Sayso tried did. If that takes data, supply it with --given."
    } else {
      blockage = "No code is known to lead from launch to \(name)."
    }
  }

  /// The lines of a script that takes the way, as it was heard when it was taken.
  @MainActor
  package func script(with launcher: Launcher) throws -> [String] {
    let reader = launcher.reader(for: SourceApp(project: source, start: approach.subject))
    var last = try reader.start()
    var commands: [ScriptCommand] = []
    var swipes = 0
    for press in approach.presses {
      let stops = reader.screen.stops()
      guard let wanted = stops.firstIndex(where: { $0.id == press.id }) else { break }
      swipes += abs(wanted - (stops.firstIndex { $0.id == reader.focus?.id } ?? 0))
      for command in try Self.moves(to: stops[wanted], at: wanted, with: reader) + [.plain(.activate)] {
        last = try command.perform(on: reader)
        commands.append(command)
      }
    }
    if let expectation = ScriptCommand.expecting(last) { commands.append(expectation) }
    let taps = approach.presses.count.counting("double tap")
    var lines = ["# From launch to \(end): \(swipes.counting("swipe")) and \(taps)."]
    lines += givens
    lines += commands.map(\.line)
    return lines
  }

  /// By its name, unless an earlier stop has those words too.
  @MainActor
  private static func moves(to stop: Stop, at position: Int, with reader: ScreenReader) throws -> [ScriptCommand] {
    let name = stop.element.label.description.collapsingWhitespace
    if !name.isEmpty {
      try reader.focus(on: name)
      if reader.focus?.id == stop.id { return [.focus(name)] }
    }
    return [.plain(.first)] + Array(repeating: .plain(.next), count: position)
  }
}
