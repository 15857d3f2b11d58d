import SaysoKit

/// A storyboard that runs without its code: segues lead on, tabs switch, and standard controls change.
@MainActor
package final class StoryboardApp: DrivableApp {
  package let device: SimulatedDevice = SimulatedDevice()
  private var graph: SceneGraph
  /// From the first screen to the one in front.
  private var trail: [SceneGraph.Placement]
  /// The trails of the tabs that are not showing, by tab controller and index.
  private var otherTabs: [SceneGraph.Address: [Int: [SceneGraph.Placement]]] = [:]
  private var notifications: [AppNotification] = []
  private var cached: Screen?
  private var revision = 0

  /// Starts at the scene, with the screens that lead to it behind it.
  package init(graph: SceneGraph, start: SceneGraph.Placement) {
    self.graph = graph
    let all = graph.placements
    let ancestors = sequence(first: start) { placement in
      placement.cameFrom.flatMap { source in all.first { $0.content == source } }
    }
    trail = ancestors.prefix(all.count + 1).reversed()
  }

  private var top: SceneGraph.Placement { trail[trail.count - 1] }

  package func currentScreen() -> Screen {
    var screen = cached ?? graph.screen(for: top)
    screen.revision = revision
    cached = screen
    return screen
  }

  package func takeNotifications() -> [AppNotification] {
    defer { notifications = [] }
    return notifications
  }

  package func perform(_ action: ElementAction, on element: ElementID?) -> Bool {
    cached = nil
    revision = revision + 1
    let id = element?.rawValue ?? ""
    switch action {
    case .escape: return goBack()
    case .activate: return activate(id)
    case .increment, .decrement: return change(id) { $0.adjust(upwards: action == .increment) }
    case .insertText(let text):
      return changeViews { view in
        if view.isEditing { view.text = view.text + SpokenText(text) }
        return view.isEditing
      }
    case .tap, .magicTap, .scroll, .customAction: return false
    }
  }

  private func activate(_ id: String) -> Bool {
    if id == UIKitView.backButtonID { return goBack() }
    if let tabs = top.tabs, let index = graph[tabs].children.indices.first(where: { UIKitView.tabID($0) == id }) {
      return select(tab: index, of: tabs)
    }
    let changed = changeViews { $0.activate(id) }
    if changed, graph.view(id, around: top)?.isEditing == true {
      _ = changeViews { view in
        view.isEditing = view.id == id
        return false
      }
    }
    guard let (segue, document) = graph.segue(from: id, around: top) else { return changed }
    if segue.kind == .unwind { return goBack(outOfPresentation: true) }
    guard let next = graph.follow(segue, from: top, in: document) else { return changed }
    trail.append(next)
    notifications.append(.screenChanged())
    return true
  }

  /// Only code knows where an unwind segue ends. It is taken to close a presented flow, or else to pop.
  private func goBack(outOfPresentation: Bool = false) -> Bool {
    guard trail.count > 1 else { return false }
    let presented = trail.indices.dropFirst().last { trail[$0].previous == nil }
    trail.removeSubrange((outOfPresentation ? presented ?? trail.count - 1 : trail.count - 1)...)
    notifications.append(.screenChanged())
    return true
  }

  private func select(tab index: Int, of tabs: SceneGraph.Address) -> Bool {
    guard let start = trail.firstIndex(where: { $0.tabs == tabs }),
      let root = graph.selecting(tab: index, from: trail[start])
    else { return false }
    // Choosing the tab that is showing goes back to its root.
    let restored = index == top.tabIndex ? nil : otherTabs[tabs]?[index]
    otherTabs[tabs, default: [:]][top.tabIndex] = Array(trail[start...])
    trail.replaceSubrange(start..., with: restored ?? [root])
    return true
  }

  private func change(_ id: String, _ body: (inout UIKitView) -> Bool) -> Bool {
    changeViews { $0.id == id && body(&$0) }
  }

  /// Runs the body on every view of the screen in front. Returns whether it said true for any.
  private func changeViews(_ body: (inout UIKitView) -> Bool) -> Bool {
    var changed = false
    for address in graph.controllers(around: top) { graph[address].updateViews { if body(&$0) { changed = true } } }
    return changed
  }
}

extension SceneGraph {
  /// The controllers that have views on the screen, embedded ones included.
  fileprivate func controllers(around placement: Placement) -> [Address] {
    var found = [placement.content, placement.barOwner].compactMap { $0 }.uniqued()
    var index = 0
    while let address = found[safe: index] {
      let embedded = self[address].segues.filter { $0.kind == .embed }.compactMap {
        follow($0, from: placement, in: address.document)?.content
      }
      found = (found + embedded).uniqued()
      index += 1
    }
    return found
  }

  fileprivate func view(_ id: String, around placement: Placement) -> UIKitView? {
    path(to: id, around: placement)?.views.last
  }

  /// A touch goes to the nearest view that takes it: the view itself, a control or a cell or tappable view around it.
  fileprivate func segue(from id: String, around placement: Placement) -> (Segue, document: Int)? {
    guard let (views, document) = path(to: id, around: placement),
      let taker = views.last(where: { $0.segue != nil || $0.isControl }), let segue = taker.segue, segue.kind != .embed
    else { return nil }
    return (segue, document)
  }

  private func path(to id: String, around placement: Placement) -> (views: [UIKitView], document: Int)? {
    func search(_ view: UIKitView) -> [UIKitView]? {
      view.id == id ? [view] : view.subviews.lazy.compactMap(search).first.map { [view] + $0 }
    }
    return controllers(around: placement).lazy.compactMap { address in
      self[address].rootViews.lazy.compactMap(search).first.map { ($0, address.document) }
    }.first
  }
}
