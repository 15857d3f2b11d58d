import SaysoAudit
import SaysoEvaluator
import SaysoKit
import SaysoReferences
import SaysoSource

/// Joins the places that references find to the subjects that can be run, and makes a map of them.
struct ScreenNames: Sendable {
  let references: ProjectReferences
  let routes: Routes
  private(set) var nodes: [Place: AppMap.Node] = [:]
  let subjects: [Place: Subject]

  init(_ references: ProjectReferences) {
    self.references = references
    let source = references.source
    let all = source.subjects
    routes = references.routes(among: all)
    subjects = Dictionary(all.map { ($0.place(in: source), $0) }) { first, _ in first }
    var counts: [String: Int] = [:]
    for place in routes.places {
      let scene = place.scene.map { source.scenes[$0] }
      guard let name = subjects[place]?.name ?? scene?.name ?? place.type?.qualifiedName,
        let origin = subjects[place]?.origin ?? scene?.origin ?? place.type?.site.origin
      else { continue }
      counts[name, default: 0] += 1
      let aliases = ([place.type].compactMap { $0 } + (routes.aliases[place] ?? [])).map(\.qualifiedName)
      nodes[place] = AppMap.Node(
        id: counts[name] == 1 ? name : "\(name)-\(counts[name] ?? 0)", name: name,
        aliases: aliases.uniqued().filter { $0 != name }, origin: origin, isUsed: references.liveness.isUsed(place))
    }
  }

  /// The screen's scene, its type, and the types that only wrap it or that it only wraps.
  func parts(of place: Place) -> Set<Place> {
    let types = [place.type].compactMap { $0 } + (routes.aliases[place] ?? [])
    return Set(types.map { Place(type: $0) } + [Place(type: nil, scene: place.scene)])
  }

  func edge(from: Place, to: Place, by transition: Transition, control: String?, at origin: SourceOrigin) -> AppMap
    .Edge?
  {
    guard let from = nodes[from], let to = nodes[to] else { return nil }
    return AppMap.Edge(from: from.id, to: to.id, kind: transition.rawValue, control: control, origin: origin)
  }

  /// An edge that was run takes the place of the reference that it bears out.
  func map(with run: [AppMap.Edge] = []) -> AppMap {
    let byEnds = Dictionary(run.map { ([$0.from, $0.to], $0) }) { first, _ in first }
    let referred = routes.routes.sorted { $0.transition.prominence > $1.transition.prominence }.compactMap {
      edge(from: $0.from, to: $0.to, by: $0.transition, control: nil, at: $0.origin)
    }
    let edges = (referred + run).uniqued { [$0.from, $0.to] }.map { byEnds[[$0.from, $0.to]] ?? $0 }
    return AppMap(
      nodes: routes.places.compactMap { nodes[$0] }, edges: edges, start: routes.start.flatMap { nodes[$0]?.id })
  }
}

extension Transition {
  /// The tree gives an app's main parts first, and its extra windows last.
  fileprivate var prominence: Int {
    switch self {
    case .launch, .tab: 1
    case .window: -1
    default: 0
    }
  }
}
