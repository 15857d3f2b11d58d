import SaysoEvaluator
import SaysoKit
import SaysoViews

/// The life of a view controller, and the ways between controllers.
extension UIKitRuntime {
  func view(of controller: Instance) throws -> Instance {
    let record = controller.record
    if !record.isLoaded {
      record.isLoaded = true
      if let placement = record.placement
        ?? controller.type.flatMap({ designs(of: $0).first { scenes[$0.content].isLooseView } })
      {
        try unarchive(controller, at: placement)
      }
      if controller.fields["view"] == nil { try send("loadView", to: controller) }
      _ = ownView(of: controller)
      try send("viewDidLoad", to: controller)
    }
    return ownView(of: controller)
  }

  private func ownView(of controller: Instance) -> Instance {
    if let known = controller.fields["view"]?.object {
      known.record.controller = controller
      return known
    }
    let className =
      controller.isKind(of: "UITableViewController")
      ? "UITableView" : controller.isKind(of: "UICollectionViewController") ? "UICollectionView" : "UIView"
    let view = new(
      className, at: controller.site,
      className == "UIView" ? [:] : ["dataSource": .object(controller), "delegate": .object(controller)])
    if let unknown = controller.fields["view"], unknown.term != nil { add(unknown, to: view) }
    (controller.fields["view"], view.record.controller) = (.object(view), controller)
    return view
  }

  func appear(_ controller: Instance) throws {
    _ = try view(of: controller)
    guard !controller.record.hasAppeared else { return }
    controller.record.hasAppeared = true
    for name in ["viewWillAppear", "viewIsAppearing"] { try send(name, to: controller, Argument(nil, .bool(false))) }
    for name in ["viewWillLayoutSubviews", "viewDidLayoutSubviews"] { try send(name, to: controller) }
    try send("viewDidAppear", to: controller, Argument(nil, .bool(false)))
  }

  /// Pushes, presents and closes. Returns whether the method is one of those.
  func navigate(_ name: String, from source: Instance, with arguments: [Argument]) throws -> Bool {
    switch name {
    case "present", "pushViewController", "show", "showDetailViewController":
      // Other controllers are read by themselves, but an alert exists only here.
      guard let next = arguments.first?.value.object,
        session.isLive
          || next.isKind(of: "UIAlertController") && trail.count == 1 && trail[0].controller.record.hasAppeared
      else { return true }
      let inner = next.isKind(of: "UINavigationController") ? next.fields["viewControllers"]?.array?.last?.object : nil
      trail.append(Step(controller: inner ?? next, isPushed: name != "present"))
    case "dismiss", "popViewController", "popToRootViewController":
      guard session.isLive else { return true }
      if name == "popToRootViewController" {
        while trail.count > 1, trail.last?.isPushed == true { trail.removeLast() }
      } else {
        _ = try goBack(outOfPresentation: name == "dismiss")
      }
      try arguments.last?.value.function?()
    case "performSegue":
      let segues = source.record.placement.map { scenes[$0.content].segues } ?? []
      if session.isLive, let segue = segues.first(where: { $0.identifier == arguments.first?.value.string }) {
        try follow(segue, sender: arguments["sender"] ?? .null)
      }
    default: return false
    }
    return true
  }

  func follow(_ segue: Segue, sender: Value) throws {
    guard let source = trail.last?.controller, let placement = source.record.placement, segue.kind != .embed else {
      return
    }
    if segue.kind == .unwind { return _ = try goBack(outOfPresentation: true) || goBack(outOfPresentation: false) }
    guard let target = scenes.follow(segue, from: placement, in: placement.content.document) else { return }
    let next = try controller(at: target)
    let described = Value.tuple([
      Argument("identifier", segue.identifier.map(Value.string) ?? .null), Argument("destination", .object(next)),
      Argument("source", .object(source)),
    ])
    try send("prepare", to: source, Argument("for", described), Argument("sender", sender))
    trail.append(Step(controller: next, isPushed: target.previous != nil))
  }

  func goBack(outOfPresentation: Bool) throws -> Bool {
    if let presented = trail.indices.dropFirst().last(where: { !trail[$0].isPushed }), outOfPresentation {
      trail.removeSubrange(presented...)
    } else if trail.count > 1, !outOfPresentation {
      trail.removeLast()
    } else if let own = trail.first?.controller.record.placement, (own.previous == nil) == outOfPresentation,
      let earlier = session.project.placements.first(where: { $0.content == own.cameFrom })
    {
      trail = [Step(controller: try controller(at: earlier), isPushed: false)]
    } else {
      return false
    }
    trail.last?.controller.record.hasAppeared = false
    return true
  }

  /// The screen of the controller that is in front, with its bars.
  func drawFront() throws -> ScreenElement {
    for _ in 0..<4 { if let front = trail.last?.controller { try appear(front) } }
    guard let step = trail.last else { return ScreenElement(children: []) }
    let (controller, tabBar) = try selected(in: step.controller)
    let record = controller.record
    let origin = controller.site?.origin ?? SourceOrigin(file: "", line: 1)
    let placement = record.placement.flatMap { scenes[$0.content].isLooseView ? nil : $0 }
    var model =
      placement.map { scenes[$0.content] }
      ?? UIKitController(id: id(of: controller), kind: .content, name: controller.typeName, origin: origin)
    let root = try view(of: controller)
    for extra in floating where extra.record.superview == nil && !extra.descendants.contains(where: { $0 === root }) {
      add(.object(extra), to: root)
    }
    if model.view != nil || placement == nil || !root.record.subviews.isEmpty || controller.fields["rootView"] != nil {
      model.view = try laidOut(
        root, width: model.view?.frame?.width ?? ScreenRect.phone.width, height: ScreenRect.phone.height, top: 100)
    }
    try describeBars(of: controller, in: &model)
    let before = step.isPushed ? try trail.dropLast().last.map { try title(of: $0.controller) } : nil
    var (graph, place) = SceneGraph.alone(model, after: before)
    if let placement, before == nil || placement.previous != nil {
      (graph, place) = (scenes, placement)
      graph[placement.content] = model
    }
    let screen = graph.screen(for: place)
    session.notes += screen.notes.filter { !$0.hasPrefix("Code makes the content") || controller.type == nil }
    var element = screen.root
    if let tabBar {
      element = ScreenElement(
        frame: element.frame, children: [element, ViewElements().element(for: tabBar, offset: ScreenPoint(x: 0, y: 0))])
    }
    if controller.isKind(of: "UIAlertController") { element.traits.insert(.alert) }
    if session.isLive { handleBars(of: element, step: step, placement: placement) }
    return element
  }

  private func title(of controller: Instance) throws -> SpokenText {
    text(controller.fields["navigationItem"]?.object?.fields["title"]) ?? text(controller.fields["title"]) ?? ""
  }

  /// The controller that a container made in code shows, and its tab bar if it has one.
  private func selected(in container: Instance, depth: Int = 0) throws -> (Instance, UIKitView?) {
    let children = container.fields["viewControllers"]?.array?.compactMap(\.object) ?? []
    let isTabs = container.isKind(of: "UITabBarController")
    let index = isTabs ? container.fields["selectedIndex"]?.int ?? 0 : children.count - 1
    guard depth < 8, let child = children[safe: index] else { return (container, nil) }
    try appear(child)
    let (shown, inner) = try selected(in: child, depth: depth + 1)
    guard isTabs else { return (shown, inner) }
    let items = try children.enumerated().map { position, tab in
      let owner = tab.fields["tabBarItem"] == nil ? tab.fields["viewControllers"]?.array?.first?.object ?? tab : tab
      var item = try content(of: property("tabBarItem", of: owner)?.object ?? owner)
      if item.text.isEmpty { item.text = try title(of: owner) }
      if item.text.isEmpty, item.accessibility.label == nil { item.doubt = "code may give the tab a title" }
      item.isSelected = position == index
      session.handlers[ElementID(rawValue: item.id)] = Handlers(activate: {
        container.fields["selectedIndex"] = .int(position)
      })
      return item
    }
    return (
      shown, .bar(.tabBar, id: id(of: container), items: items, frame: ScreenRect(x: 0, y: 825, width: 402, height: 49))
    )
  }

  private func describeBars(of controller: Instance, in model: inout UIKitController) throws {
    func items(_ value: Value?) throws -> [UIKitView] {
      try (value?.array ?? []).compactMap { try self.model(of: $0, depth: 0) }
    }
    if controller.type != nil { model.customClass = nil }
    guard !controller.isKind(of: "UIAlertController") else { return }
    model.title = text(controller.fields["title"]) ?? model.title
    model.toolbarItems = try items(controller.fields["toolbarItems"])
    guard let fields = controller.fields["navigationItem"]?.object?.fields else { return }
    var item =
      model.navigationItem
      ?? NavigationItem(
        id: model.id,
        origin: controller.fields["navigationItem"]?.object?.writes["title"]?.origin ?? controller.writes["title"]?
          .origin ?? model.origin)
    if controller.type != nil { item.doubt = nil }
    item.title = controller.writes["title"] == nil ? text(fields["title"]) ?? "" : model.title
    item.prompt = text(fields["prompt"]) ?? item.prompt
    (item.leading, item.trailing) = (try items(fields["leftBarButtonItems"]), try items(fields["rightBarButtonItems"]))
    item.titleView = try fields["titleView"].flatMap {
      $0.object == nil ? try self.model(of: $0, depth: 0) : try $0.object.map { try laidOut($0, width: 200) }
    }
    if let search = fields["searchController"]?.object,
      let bar = try property("searchBar", of: search).flatMap({ try self.model(of: $0, depth: 0) })
    {
      item.trailing.insert(bar, at: 0)
    }
    model.navigationItem = item
  }

  private func handleBars(of root: ScreenElement, step: Step, placement: SceneGraph.Placement?) {
    session.handlers[ElementID(rawValue: UIKitView.backButtonID)] = Handlers(activate: { [unowned self] in
      _ = try goBack(outOfPresentation: false)
    })
    for index in 0..<5 {
      guard let tab = placement.flatMap({ scenes.selecting(tab: index, from: $0) }) else { break }
      session.handlers[ElementID(rawValue: UIKitView.tabID(index))] = Handlers(activate: { [unowned self] in
        trail = [Step(controller: try controller(at: tab), isPushed: false)]
      })
    }
    var handlers = responderHandlers(of: step.controller)
    let (escape, magicTap) = (handlers.escape, handlers.magicTap)
    handlers.escape = { [unowned self] in try escape?() == true || goBack(outOfPresentation: false) }
    handlers.magicTap = { [unowned self] in
      if try magicTap?() == true { return true }
      guard let delegate = interpreter.index.types.first(where: { $0.conformances.contains("UIApplicationDelegate") })
      else { return false }
      return try send("accessibilityPerformMagicTap", to: interpreter.makeInstance(of: delegate, at: delegate.site))?
        .bool == true
    }
    session.handlers[root.id] = handlers
  }
}
