import SaysoKit

/// The ways between screens that one version of an app has and the other lacks.
package struct RouteDiff: Sendable {
  /// One way.
  package struct Change: Sendable {
    package let isNew: Bool
    package let from: String
    package let to: String
    package let origin: SourceOrigin
    /// Whether no way from launch to its destination is left.
    package let cutsOff: Bool
  }

  package private(set) var changes: [Change] = []

  /// Only ways between screens that both versions have count, since a screen may have been renamed. A way to a new
  /// screen is told too.
  package init(from old: AppMap?, to new: AppMap?, addedScreens: [String]) {
    guard let old, let new else { return }
    let shared = old.ids.intersection(new.ids)
    let cutOff = Set(new.unrouted.map(\.id)).intersection(old.tree.map(\.node.id))
    func edges(of map: AppMap, notIn other: AppMap, isNew: Bool) -> [Change] {
      let known = Set(other.edges.map { [$0.from, $0.to] })
      return map.edges.filter { edge in
        !known.contains([edge.from, edge.to]) && shared.contains(edge.from)
          && (shared.contains(edge.to) || isNew && addedScreens.contains(edge.to))
      }.map {
        Change(isNew: isNew, from: $0.from, to: $0.to, origin: $0.origin, cutsOff: !isNew && cutOff.contains($0.to))
      }
    }
    changes = edges(of: new, notIn: old, isNew: true) + edges(of: old, notIn: new, isNew: false)
  }
}

extension AppMap {
  fileprivate var ids: Set<String> { Set(tree.map(\.node.id) + unrouted.map(\.id)) }
}
