import SaysoAudit
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReferences
import SaysoSource

extension Analysis {
  /// With only the edges that references show.
  package func mapByReferences() -> AppMap? { names?.map() }

  package func mapByRunning() throws(Failure) -> AppMap? {
    guard let names else { return nil }
    guard names.nodes.count <= Limits.mappedScreens else {
      throw Failure(
        "the app has \(names.nodes.count) screens, and at most \(Limits.mappedScreens) are run. --no-run maps them by references."
      )
    }
    return names.map(with: MapRun(names).edges(jobs: settings.jobs))
  }

  /// Puts the screens in the order of the map, and those with no known route after them. A project that has no launch
  /// keeps the order of its files.
  mutating func orderScreensFromLaunch() {
    let isFocused = !unreadNames.isEmpty
    guard !reading.screens.isEmpty, let references, references.liveness.hasEntryPoint || isFocused, let names else {
      return
    }
    let tree = names.map().tree
    let ranks = Dictionary(uniqueKeysWithValues: tree.enumerated().map { ($1.node.id, $0) })
    var rankOfPlace: [Place: Int] = [:]
    var rankOfAlias: [Place: Int] = [:]
    for place in names.routes.places {
      guard let rank = names.nodes[place].flatMap({ ranks[$0.id] }) else { continue }
      rankOfPlace[place] = rank
      for type in names.routes.aliases[place] ?? [] {
        rankOfAlias[Place(type: type)] = min(rank, rankOfAlias[Place(type: type)] ?? rank)
      }
    }
    let places = Dictionary(
      references.source.subjects.map { ([$0.name, $0.origin.description], $0.place(in: references.source)) }
    ) {
      first, _ in first
    }
    let ranked = reading.screens.groupedByScreen.map { states -> (rank: Int, states: [Screen]) in
      var states = states
      guard let place = places[[states[0].name, states[0].origin?.description ?? ""]] else { return (.max, states) }
      let rank = rankOfPlace[place] ?? rankOfAlias[Place(type: place.type)]
      let isOnMap = names.nodes[place] != nil
      let isPart = isFocused ? !isOnMap || place.type.map(names.routes.isPart) == true : states[0].isComponent
      let isComponent = rankOfPlace[place] == nil && (isPart || !isOnMap && rank == nil)
      for index in states.indices { states[index].isComponent = isComponent }
      if rank == nil, !isComponent, references.liveness.hasEntryPoint {
        let isUsed = !isWhole || references.liveness.isUsed(place)
        states[0].notes.append(isUsed ? "No route to it from launch is known." : "Nothing in the app refers to it.")
      }
      return (rank ?? .max, states)
    }
    reading.screens = ranked.sorted { $0.rank < $1.rank }.flatMap(\.states)
  }
}
