import SaysoAudit
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoReferences
import SaysoSource

/// Goes through an app from launch, activating controls, to find which of them leads to which screen.
///
/// A screen that running does not get to is started by itself, so that its own controls are still tried.
struct MapRun: Sendable {
  /// A screen to try, with the screens on the way to it.
  private struct Visit: Sendable {
    let place: Place
    let approach: ControlTrial.Approach
    var trail: [Place] = []
  }

  /// Each try repeats the whole way, so a screen further in is started by itself.
  private static let longestApproach = 3

  private let references: ProjectReferences
  private let names: ScreenNames
  private let leaving: [Place: [Route]]

  init(_ references: ProjectReferences, names: ScreenNames) {
    self.references = references
    self.names = names
    leaving = Dictionary(grouping: names.routes.routes, by: \.from)
  }

  func edges(jobs: Int) -> [AppMap.Edge] {
    let routed = Set(names.map().tree.map(\.node.id))
    let wanted = names.routes.places.filter { routed.isEmpty || names.nodes[$0].map { routed.contains($0.id) } == true }
    var level = routed.isEmpty ? wanted.compactMap(visitAlone) : [launch].compactMap { $0 }
    var seen = Set(level.map(\.place))
    var edges: [AppMap.Edge] = []
    repeat {
      let results = Workers.map(level, jobs: jobs, outcomes)
      var next: [Visit] = []
      for (visit, outcomes) in zip(level, results) {
        for outcome in outcomes {
          edges += [edge(from: visit.place, to: outcome)].compactMap { $0 }
          guard seen.insert(outcome.destination).inserted else { continue }
          let onward = Visit(place: outcome.destination, approach: outcome.approach, trail: visit.trail + [visit.place])
          let isFar = outcome.approach.presses.count > Self.longestApproach || outcome.approach.isCostly
          next.append(isFar ? visitAlone(onward.place) ?? onward : onward)
        }
      }
      level = next.isEmpty ? wanted.filter { seen.insert($0).inserted }.compactMap(visitAlone) : next
    } while !level.isEmpty
    return edges
  }

  /// The way from launch to the place or, if running finds none, to the screen that references put nearest to it.
  func way(to target: Place, jobs: Int) -> (end: Place, approach: ControlTrial.Approach)? {
    guard let launch else { return nil }
    let distances = distances(to: target)
    var nearest = launch
    var level = [launch]
    var seen: Set<Place> = [launch.place]
    while nearest.place != target, !level.isEmpty {
      if let visit = level.first(where: { shows(target, after: $0) }) { return (target, visit.approach) }
      var next: [Visit] = []
      for (visit, outcomes) in zip(level, Workers.map(level, jobs: jobs, outcomes)) {
        for outcome in outcomes where distances[outcome.destination] != nil && seen.insert(outcome.destination).inserted
        {
          next.append(Visit(place: outcome.destination, approach: outcome.approach, trail: visit.trail + [visit.place]))
        }
      }
      nearest = ([nearest] + next).min { distances[$0.place] ?? .max < distances[$1.place] ?? .max } ?? nearest
      level = next
    }
    return (nearest.place, nearest.approach)
  }

  /// Whether the place is there with no further control, as a first tab or a sheet that opens by itself is.
  private func shows(_ place: Place, after visit: Visit) -> Bool {
    let own = parts(of: place)
    let screens = Set(names.routes.places.flatMap(parts))
    // A sheet's stops also name the screen under it, further out.
    return ControlTrial(of: visit.approach, in: references.source).sources.contains { origins in
      origins.lazy.map(owners).first { !screens.isDisjoint(with: $0) }?.contains(where: own.contains) == true
    }
  }

  /// The screen's scene, its type, and the types that only wrap it or that it only wraps.
  private func parts(of place: Place) -> Set<Place> {
    let types = [place.type].compactMap { $0 } + (names.routes.aliases[place] ?? [])
    return Set(types.map { Place(type: $0) } + [Place(type: nil, scene: place.scene)])
  }

  /// The first reference on a shortest way from one place to the other.
  func nextRoute(from place: Place, to target: Place) -> Route? {
    let distances = distances(to: target)
    return leaving[place]?.filter { distances[$0.to] != nil }.min { distances[$0.to] ?? 0 < distances[$1.to] ?? 0 }
  }

  /// How many references lead from each place to the target, for those from which any do.
  private func distances(to target: Place) -> [Place: Int] {
    let arriving = Dictionary(grouping: names.routes.routes, by: \.to)
    var distances = [target: 0]
    var queue = [target][...]
    while let place = queue.popFirst() {
      for route in arriving[place] ?? [] where distances[route.from] == nil {
        distances[route.from] = distances[place, default: 0] + 1
        queue.append(route.from)
      }
    }
    return distances
  }

  /// Where a finger on the controls that are declared at the places leads.
  func destinations(ofTouchesOn controls: [SourceOrigin], from place: Place) -> [Place] {
    guard let visit = visitAlone(place) else { return [] }
    let trial = TouchTrial(of: visit.approach, in: references.source)
    return controls.compactMap { control in
      trial.touching(control).flatMap {
        destination(from: visit, before: $0.before, after: $0.after, isNewScreen: $0.isNewScreen)
      }
    }
  }

  /// Where all that VoiceOver can do on the screen leads. `nil` if that is too much to try.
  func destinations(ofStopsOn place: Place) -> Set<Place>? {
    guard let visit = visitAlone(place),
      let results = TouchTrial(of: visit.approach, in: references.source).actingOnEachStop()
    else { return nil }
    let direct = results.compactMap {
      destination(from: visit, before: $0.before, after: $0.after, isNewScreen: $0.isNewScreen)
    }
    return Set(direct + outcomes(of: visit).map(\.destination))
  }

  private var launch: Visit? {
    guard let start = names.routes.start else { return nil }
    let app = references.source.subjects.first(where: \.isApp)
    return app.map { Visit(place: start, approach: ControlTrial.Approach(startingAt: $0)) } ?? visitAlone(start)
  }

  private func visitAlone(_ place: Place) -> Visit? {
    names.subjects[place].map { Visit(place: place, approach: ControlTrial.Approach(startingAt: $0)) }
  }

  @Sendable private func outcomes(of visit: Visit) -> [ControlTrial.Outcome<Place>] {
    ControlTrial(of: visit.approach, in: references.source).outcomes { before, after, isNewScreen in
      destination(from: visit, before: before, after: after, isNewScreen: isNewScreen)
    }
  }

  private func edge(from place: Place, to outcome: ControlTrial.Outcome<Place>) -> AppMap.Edge? {
    let route = leaving[place]?.first { $0.to == outcome.destination }
    guard let origin = outcome.presses.last?.origin ?? route?.origin else { return nil }
    let control = outcome.presses.map(\.speech).joined(separator: ", then ")
    return names.edge(
      from: place, to: outcome.destination, by: route?.transition ?? .show, control: control, at: origin)
  }

  /// The screen whose own code has newly made most stops. With no reference to bear it out, it has to have made most of all.
  private func destination(
    from visit: Visit, before: ControlTrial.Sources, after: ControlTrial.Sources, isNewScreen: Bool
  )
    -> Place?
  {
    let earlier = Set(before.joined().uniqued().flatMap(owners))
    let shown = after.map { Set($0.flatMap(owners)).subtracting(earlier) }
    func stops(of place: Place) -> Int {
      let own = parts(of: place)
      return shown.count { !$0.isDisjoint(with: own) }
    }
    func best(of places: [Place], withAtLeast least: Int) -> Place? {
      places.filter { $0 != visit.place && !visit.trail.contains($0) }.map { ($0, stops(of: $0)) }
        .filter { $0.1 >= least }.max { $0.1 < $1.1 }?.0
    }
    return best(of: leaving[visit.place]?.map(\.to) ?? [], withAtLeast: 1)
      ?? (isNewScreen ? best(of: names.routes.places, withAtLeast: after.count / 2 + 1) : nil)
  }

  private func owners(at origin: SourceOrigin) -> [Place] {
    if let scene = references.declarations.scene(at: origin) {
      return [Place(type: nil, scene: scene), Place(type: references.declarations.swiftClass(of: scene))].filter {
        $0.type != nil || $0.scene != nil
      }
    }
    return references.declarations.members(at: origin).compactMap(\.owner).map { Place(type: $0) }
  }
}
