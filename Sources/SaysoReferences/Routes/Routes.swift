import SaysoKit
import SaysoSyntax
import SaysoViews

/// An app's screens and the ways between them, as far as the code's references show.
package struct Routes: Sendable {
  /// Where the app starts, or `nil` if it has no entry point.
  package private(set) var start: Place?
  /// Every screen that was surveyed, in the order in which it was come to.
  package private(set) var places: [Place] = []
  package private(set) var routes: [Route] = []
  /// The types that each screen only wraps, or that only wrap it.
  package private(set) var aliases: [Place: [TypeInfo]] = [:]
  private var parts: Set<ObjectIdentifier> = []

  /// `others` are looked at too, if they turn out to be neither a part nor an alias of any screen.
  package init(in declarations: Declarations, liveness: Liveness, mainStoryboard: String?, others: [Place]) {
    var search = RouteSearch(declarations, liveness: liveness)
    let launchers = declarations.index.types.filter { TypeRole(of: $0) == .launcher && liveness.isUsed($0) }
    let main = launchers.first(where: EntryPoints.isMain) ?? launchers.first
    // A scene delegate, or an `App`'s delegate, takes its part in the same launch.
    let helpers = launchers.filter { $0 !== main && !EntryPoints.isMain($0) }
    let first = declarations.firstScenes(ofStoryboardsWhere: { $0 == mainStoryboard }).first
    start = search.launch(main: main, helpers: helpers, firstScene: first)
    search.finish()
    for place in others.map(search.canonical)
    where search.isUnknown(place) && ![.uiKitView, .viewPart].contains(place.type.map(TypeRole.init)) {
      search.survey(place)
    }
    search.finish()
    places = search.places
    routes = search.routes
    aliases = search.aliases
    parts = search.parts
  }

  /// Whether some screen has the type as a part.
  package func isPart(_ type: TypeInfo) -> Bool { parts.contains(ObjectIdentifier(type)) }
}

/// The work of finding routes: each screen that one leads to is surveyed in its turn.
private struct RouteSearch {
  /// A `switch` that more screens share is a router, whose cases belong to none of them.
  private static let mostOwnersOfSwitch = 3

  private(set) var places: [Place] = []
  private(set) var routes: [Route] = []
  private(set) var aliases: [Place: [TypeInfo]] = [:]
  private(set) var parts: Set<ObjectIdentifier> = []
  private var wrapped: Set<ObjectIdentifier> = []
  /// By an enum case, the screens that make it and the offers that wait for it.
  private var makers: [ObjectIdentifier: [(place: Place, origin: SourceOrigin)]] = [:]
  private var waiting: [ObjectIdentifier: [Route]] = [:]
  /// The cases that a screen makes once it is reached.
  private var later: [Place: [(ObjectIdentifier, SourceOrigin)]] = [:]
  private var keyed: [ScreenSurvey.Offer] = []
  /// Routes from a screen's callback, which count once that screen is reached.
  private var delegated: [(route: Route, owner: Place)] = []
  private var pending: ArraySlice<Place> = []
  private var pairs: Set<[Place]> = []
  private let declarations: Declarations
  private let finder: StepFinder

  init(_ declarations: Declarations, liveness: Liveness) {
    self.declarations = declarations
    finder = StepFinder(declarations, liveness: liveness)
  }

  func canonical(_ place: Place) -> Place { place.scene == nil ? place.type.map(finder.scenes.place) ?? place : place }

  func isUnknown(_ place: Place) -> Bool {
    let id = place.type.map(ObjectIdentifier.init)
    return aliases[place] == nil && id.map { parts.contains($0) || wrapped.contains($0) } != true
  }

  /// With one first screen, that is the start. With several, the launch is a place of its own.
  mutating func launch(main: TypeInfo?, helpers: [TypeInfo], firstScene: SceneGraph.Address?) -> Place? {
    let scene = firstScene.flatMap(finder.scenes.place(opening:))
    guard let main else {
      pending += [scene].compactMap { $0 }
      return scene
    }
    let surveys = ([main] + helpers).map {
      ScreenSurvey(of: Place(type: $0), in: declarations, finder: finder)
    }
    let offers = surveys.flatMap(\.offers)
    // If every window has an id, the first is the one that opens.
    let launches = offers.filter { $0.route.transition == .launch }
    let window = offers.filter { $0.route.transition == .window }.prefix(1)
    let firsts = (launches.isEmpty ? Array(window) : launches).map(\.route.to).uniqued()
    let all = offers.map(\.route.to).uniqued()
    let only = scene ?? (firsts.count == 1 ? firsts.first : all.count == 1 ? all.first : nil)
    let start = only ?? Place(type: main)
    if only == nil {
      places.append(start)
      aliases[start] = []
    } else {
      survey(start)
      aliases[start]?.append(main)
    }
    aliases[start]?.append(contentsOf: helpers)
    wrapped.formUnion(([main] + helpers).map(ObjectIdentifier.init))
    for survey in surveys { absorb(survey, as: start) { TypeRole(of: $0) == .launcher } }
    return start
  }

  mutating func survey(_ place: Place) {
    guard aliases[place] == nil else { return }
    places.append(place)
    aliases[place] = []
    absorb(ScreenSurvey(of: place, in: declarations, finder: finder), as: place) { _ in false }
  }

  /// An offer that no screen has asked for by its case is left to the screen that has the `switch`.
  mutating func finish() {
    repeat {
      while let place = pending.popFirst() { survey(place) }
      let ready = delegated.filter { aliases[$0.route.from] != nil }
      delegated.removeAll { aliases[$0.route.from] != nil }
      for (route, _) in ready { add(route) }
      guard pending.isEmpty else { continue }
      for (route, owner) in delegated { add(route, from: owner) }
      delegated = []
      guard pending.isEmpty else { continue }
      let unasked = keyed.filter { !$0.cases.contains { makers[ObjectIdentifier($0)] != nil } }.map(\.route)
      let owners = Dictionary(grouping: unasked, by: \.origin).mapValues { Set($0.map(\.from)).count }
      for route in unasked where owners[route.origin, default: 0] <= Self.mostOwnersOfSwitch { add(route) }
      keyed = []
    } while !pending.isEmpty
  }

  private mutating func absorb(_ survey: ScreenSurvey, as place: Place, standingFor isMerged: (TypeInfo) -> Bool) {
    aliases[place]?.append(contentsOf: survey.wrapped)
    wrapped.formUnion(survey.wrapped.map(ObjectIdentifier.init))
    parts.formUnion(survey.parts)
    for offer in survey.offers {
      let isOwn = offer.route.from == place || offer.route.from.type.map(isMerged) == true
      let route = Route(from: place, to: offer.route.to, transition: offer.route.transition, origin: offer.route.origin)
      let isListed = route.transition == .tab || route.transition == .launch
      if !isOwn {
        delegated.append((offer.route, place))
      } else if offer.cases.isEmpty || isListed {
        add(route)
      } else {
        keyed.append(ScreenSurvey.Offer(route: route, cases: offer.cases))
        for id in offer.cases.map(ObjectIdentifier.init)
        where waiting[id]?.contains(where: { $0.to == route.to }) != true {
          waiting[id, default: []].append(route)
          for maker in makers[id] ?? [] { add(route, from: maker.place, at: maker.origin) }
        }
      }
    }
    for (id, other, origin) in survey.makers {
      if let other, aliases[other] == nil {
        later[other, default: []].append((id, origin))
      } else {
        note(id, madeBy: other ?? place, at: origin)
      }
    }
    for (id, origin) in later.removeValue(forKey: place) ?? [] { note(id, madeBy: place, at: origin) }
  }

  private mutating func note(_ id: ObjectIdentifier, madeBy place: Place, at origin: SourceOrigin) {
    guard makers[id]?.contains(where: { $0.place == place }) != true else { return }
    makers[id, default: []].append((place, origin))
    for route in waiting[id] ?? [] { add(route, from: place, at: origin) }
  }

  private mutating func add(_ route: Route, from other: Place? = nil, at origin: SourceOrigin? = nil) {
    let from = other ?? route.from
    guard from != route.to, pairs.insert([from, route.to]).inserted else { return }
    routes.append(Route(from: from, to: route.to, transition: route.transition, origin: origin ?? route.origin))
    pending.append(route.to)
  }
}
