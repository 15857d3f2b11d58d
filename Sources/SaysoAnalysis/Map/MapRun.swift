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

  init(_ names: ScreenNames) {
    references = names.references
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

  /// Where a finger on the controls that are declared at the places leads.
  func destinations(ofTouchesOn controls: [SourceOrigin], from place: Place, cache: ResultCache?) -> [Place] {
    guard let visit = visitAlone(place) else { return [] }
    let trial = TouchTrial(of: visit.approach, in: references.source)
    return controls.compactMap { control in
      result(of: trial, touching: control, cache: cache).flatMap {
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

  private func result(of trial: TouchTrial, touching control: SourceOrigin, cache: ResultCache?) -> TouchTrial.Result? {
    let key = Fingerprint(control.description).adding(Int(truncatingIfNeeded: trial.subject.cacheKey)).value
    if let known: [TouchTrial.Result] = cache?.value(for: key) { return known.first }
    let (result, inputs) = trial.touching(control)
    cache?.store([result].compactMap { $0 }, for: key, restingOn: inputs)
    return result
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
    let earlier = Set(before.joined().uniqued().flatMap(references.owners))
    let shown = after.map { Set($0.flatMap(references.owners)).subtracting(earlier) }
    func stops(of place: Place) -> Int {
      let own = names.parts(of: place)
      return shown.count { !$0.isDisjoint(with: own) }
    }
    func best(of places: [Place], withAtLeast least: Int) -> Place? {
      places.filter { $0 != visit.place && !visit.trail.contains($0) }.map { ($0, stops(of: $0)) }
        .filter { $0.1 >= least }.max { $0.1 < $1.1 }?.0
    }
    return best(of: leaving[visit.place]?.map(\.to) ?? [], withAtLeast: 1)
      ?? (isNewScreen ? best(of: names.routes.places, withAtLeast: after.count / 2 + 1) : nil)
  }
}
