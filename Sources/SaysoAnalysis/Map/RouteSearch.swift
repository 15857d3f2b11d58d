import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoReferences
import SaysoSource

/// Looks for gestures and givens that lead from launch to a screen. What references put nearest to it is tried first.
struct RouteSearch: Sendable {
  /// A journey that has been run.
  struct Arrival: Sendable {
    var journey: Journey
    /// Of the screens that show, the one with the fewest references between it and the target.
    let place: Place?
    let distance: Int
  }

  /// A journey that has yet to be run. The cheapest goes first.
  private struct Candidate: Sendable {
    let journey: Journey
    /// That of the journey which it adds to.
    let distance: Int
    /// What has been spent since the distance last fell.
    let effort: Int
    /// The screen that has made most of the stops before it.
    var main: Place?
    /// The givens that were on offer there.
    var earlierGivens: Set<String> = []
    var isAfterGiven: Bool = false

    var cost: Int { distance * Effort.ofReference + effort }
  }

  /// What makes two tries the same one.
  private enum Try: Hashable {
    case onStop(Journey.Move, label: SpokenText)
    case onScreen(Journey.Move, stops: [ElementID])
    case given(String, distance: Int, after: Journey.Move?)
  }

  private enum Effort {
    static let ofLikelyTry = 1
    static let ofControl = 3
    static let ofFarGiven = 10
    static let ofOtherMove = 5
    static let ofDetour = 6
    static let ofChoice = 3
    static let ofReference = 8
  }

  /// The same with any number of threads, so that the route is too.
  private static let triesAtOnce = 2
  /// A control this near to the line that leads on is likely to be the one.
  private static let nearLines = 12
  /// Enough of a word to know it again, whatever its ending.
  private static let stemLength = 6

  let subject: Subject
  private let references: ProjectReferences
  private let names: ScreenNames
  private let target: Place
  /// How many references lead from each place to the target, for those from which any do.
  private let distances: [Place: Int]
  /// By a scene or a type, the screens that it is a part of.
  private let screens: [Place: [Place]]

  /// `nil` for a project that has no launch.
  init?(to target: Place, in references: ProjectReferences, names: ScreenNames) {
    guard let start = names.routes.start,
      let subject = references.source.subjects.first(where: \.isApp) ?? names.subjects[start]
    else { return nil }
    self.subject = subject
    self.references = references
    self.names = names
    self.target = target
    let arriving = Dictionary(grouping: names.routes.routes, by: \.to)
    var distances = [target: 0]
    var queue = [target][...]
    while let place = queue.popFirst() {
      for route in arriving[place] ?? [] where distances[route.from] == nil {
        distances[route.from] = distances[place, default: 0] + 1
        queue.append(route.from)
      }
    }
    self.distances = distances
    let parts = names.routes.places.flatMap { place in names.parts(of: place).map { ($0, [place]) } }
    screens = Dictionary(parts, uniquingKeysWith: +)
  }

  /// The journey to the target or, if none is found, to the screen nearest to it.
  func nearestArrival(jobs: Int) -> Arrival {
    let farthest = names.routes.start.flatMap { distances[$0] }
    var nearest = Arrival(journey: Journey(), place: names.routes.start, distance: (farthest ?? 0) + 1)
    var queue = [Candidate(journey: Journey(), distance: nearest.distance, effort: 0)]
    var tried: Set<Try> = []
    var runs = 0
    var steps = 0
    while !queue.isEmpty, farthest != nil, nearest.distance > 0, runs < Limits.routeRuns, steps < Limits.routeSteps {
      let batch = Array(queue.prefix(Self.triesAtOnce))
      queue.removeFirst(batch.count)
      runs += batch.count
      for case (let candidate, let end?) in zip(batch, Workers.map(batch.map(\.journey), jobs: jobs, end)) {
        steps += end.steps
        let place = nearestPlace(on: end.screen)
        let distance = place.flatMap { distances[$0] } ?? candidate.distance + 1
        let arrival = Arrival(journey: candidate.journey, place: place, distance: distance)
        if distance < nearest.distance { nearest = arrival }
        queue += candidates(after: candidate, at: end, arrival: arrival, tried: &tried)
      }
      queue.sort { $0.cost < $1.cost }
    }
    return shortened(nearest)
  }

  /// Of the screens that show, the one that references put nearest to the target.
  private func nearestPlace(on screen: Screen) -> Place? {
    shownScreens(on: screen).filter { distances[$0] != nil }.min { distances[$0] ?? 0 < distances[$1] ?? 0 }
  }

  /// Once for each stop that it has made.
  private func shownScreens(on screen: Screen) -> [Place] {
    // A sheet's stops also name the screen under it, further out.
    screen.sources.flatMap { origins in
      origins.lazy.map { references.owners(at: $0).flatMap { screens[$0] ?? [] } }.first { !$0.isEmpty } ?? []
    }
  }

  /// The references that lead from the place towards the target.
  func routes(from place: Place?) -> [Route] {
    guard let place, let distance = distances[place] else { return [] }
    return names.routes.routes.filter { $0.from == place && distances[$0.to] == distance - 1 }
  }

  @Sendable private func end(of journey: Journey) -> JourneyEnd? {
    JourneyEnd(of: journey, from: subject, in: references.source)
  }

  private func candidates(after parent: Candidate, at end: JourneyEnd, arrival: Arrival, tried: inout Set<Try>)
    -> [Candidate]
  {
    let main = shownScreens(on: end.screen).mostFrequent
    let isDetour = main != parent.main && main.map { distances[$0] ?? .max > arrival.distance } == true
    let spent = arrival.distance < parent.distance ? 0 : parent.effort + (isDetour ? Effort.ofDetour : 0)
    let onward = routes(from: arrival.place) + routes(from: main)
    let stops = end.screen.stops().map(\.id)
    let lines = Set(end.givens.map(\.line))
    var found: [Candidate] = []
    var rows: [SourceOrigin?: Int] = [:]
    for (move, stop) in end.moves {
      guard tried.insert(stop.map { .onStop(move, label: $0.label) } ?? .onScreen(move, stops: stops)).inserted else {
        continue
      }
      var effort = Effort.ofOtherMove
      if let stop {
        // A control that a given has just brought up is what that was for. The rows of a list mostly lead to one screen.
        let isLikely = parent.isAfterGiven || isLikely(stop, toTake: onward)
        effort = (isLikely ? Effort.ofLikelyTry : Effort.ofControl) + rows[stop.origin, default: 0]
        rows[stop.origin, default: 0] += 1
      }
      var journey = parent.journey
      journey.moves.append(move)
      found.append(
        Candidate(
          journey: journey, distance: arrival.distance, effort: spent + effort, main: main, earlierGivens: lines))
    }
    let files = Set(onward.map(\.origin.file))
    let own = [arrival.place, main].compactMap { $0 }.reduce(into: Set<Place>()) { $0.formUnion(names.parts(of: $1)) }
    let near = end.givens.filter {
      files.contains($0.origin.file) || !own.isDisjoint(with: references.owners(at: $0.origin))
    }
    let nearLines = Set(near.map(\.line))
    for given in (near + end.givens).uniqued(by: \.line) where parent.journey.givens.count < Limits.routeGivens {
      let isNew = !parent.earlierGivens.contains(given.line)
      let isDeciding = end.deciding.contains(given.line)
      let cause = isDeciding || isNew && main == parent.main ? parent.journey.moves.last : nil
      guard tried.insert(.given(given.line, distance: arrival.distance, after: cause)).inserted else { continue }
      var journey = parent.journey
      journey.givens.append(given.line)
      // A move that has gone astray by a guess is no detour.
      let effort =
        isDeciding
        ? min(spent, parent.effort) + Effort.ofControl
        : spent + (nearLines.contains(given.line) ? Effort.ofControl : Effort.ofFarGiven)
          + (given.kind == .choice ? Effort.ofChoice : 0)
      found.append(
        Candidate(
          journey: journey, distance: arrival.distance, effort: effort, main: main, earlierGivens: lines,
          isAfterGiven: true))
    }
    return found
  }

  /// Names only decide what is tried first.
  private func isLikely(_ stop: ScreenElement, toTake routes: [Route]) -> Bool {
    let words = stop.label.description.matchableWords.filter { $0.count > 2 }.map { $0.prefix(Self.stemLength) }
    return routes.contains { route in
      let wanted = [route.to, target].compactMap { names.nodes[$0]?.name.lowercased() }.joined(separator: " ")
      return words.contains(where: wanted.contains)
        || ([stop.origin].compactMap { $0 } + (stop.facts.usedAt ?? [])).contains {
          $0.file == route.origin.file && abs($0.line - route.origin.line) <= Self.nearLines
        }
    }
  }

  /// The same arrival, without the givens and the moves that it does not need.
  private func shortened(_ arrival: Arrival) -> Arrival {
    var result = arrival
    func drop<Part>(from parts: WritableKeyPath<Journey, [Part]>) {
      for position in result.journey[keyPath: parts].indices.reversed() {
        var shorter = result.journey
        shorter[keyPath: parts].remove(at: position)
        if let end = end(of: shorter), nearestPlace(on: end.screen) == arrival.place { result.journey = shorter }
      }
    }
    drop(from: \.moves)
    drop(from: \.givens)
    return result
  }
}

extension [Place] {
  /// Of those that are equally frequent, the first.
  fileprivate var mostFrequent: Place? {
    let counts = Dictionary(map { ($0, 1) }, uniquingKeysWith: +)
    return self.max { counts[$0] ?? 0 < counts[$1] ?? 0 }
  }
}
