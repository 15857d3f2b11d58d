import SaysoAudit
import SaysoKit
import SaysoReferences
import SaysoSource

/// Weighs findings by the app's map: how near launch they are, and whether they shut people out of whole screens.
struct WaysThroughApp: Sendable {
  private let cache: ResultCache?
  private let names: ScreenNames
  private let run: MapRun
  private let depths: [String: Int]
  private let places: [String: Place]

  init(_ names: ScreenNames, cache: ResultCache?) {
    self.cache = cache
    self.names = names
    run = MapRun(names)
    let named = names.map().tree.flatMap { branch in
      ([branch.node.name] + branch.node.aliases).map { ($0, branch.depth) }
    }
    depths = Dictionary(named, uniquingKeysWith: min)
    let screens = names.routes.places.compactMap { [names] place in names.subjects[place].map { ($0.name, place) } }
    places = Dictionary(screens) { first, _ in first }
  }

  /// Of those that are equally near, the one on more screens comes first.
  func nearestFirst(_ findings: [Finding]) -> [Finding] {
    findings.map { (depth: $0.screens.compactMap { depths[$0] }.min() ?? .max, finding: $0) }
      .sorted { ($0.depth, $1.finding.screens.count) < ($1.depth, $0.finding.screens.count) }.map(\.finding)
  }

  /// The finding as an error, if its control is the only way to a screen.
  func notingLockOut(_ finding: Finding) -> Finding {
    guard let controls = finding.touchOnly else { return finding }
    let from = finding.screens.compactMap { places[$0] }
    let locked = from.flatMap { screens(behind: controls, on: $0, apartFrom: from) }.uniqued()
    guard !locked.isEmpty else { return finding }
    var raised = finding.noting(
      "It is the only way to \(locked.joined(separator: " and ")), which touch can reach and VoiceOver cannot.")
    raised.severity = .error
    raised.locksOut = locked
    return raised
  }

  /// What a touch on the controls leads to, if no reference and no stop leads there as well.
  private func screens(behind controls: [SourceOrigin], on place: Place, apartFrom others: [Place]) -> [String] {
    let touched = run.destinations(ofTouchesOn: controls, from: place, cache: cache).filter { destination in
      names.routes.start != destination
        && names.routes.routes.allSatisfy { $0.to != destination || others.contains($0.from) }
    }
    guard !touched.isEmpty, let heard = run.destinations(ofStopsOn: place) else { return [] }
    return touched.filter { !heard.contains($0) }.compactMap { names.nodes[$0]?.name }
  }
}
