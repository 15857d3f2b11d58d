import SaysoKit

extension SceneGraph {
  /// The screen that a placement shows: navigation bar, content, toolbar and tab bar.
  package func screen(for placement: Placement) -> Screen {
    let controller = self[placement.content]
    let document = documents[placement.content.document]
    let size = controller.view?.frame ?? .phone
    var budget = 64
    var root = element(
      for: placement, in: ScreenRect(x: 0, y: 0, width: size.width, height: size.height), embedding: [], budget: &budget
    )
    if document.direction == .rightToLeft {
      root.updateSubtree { element in
        if let frame = element.frame { element.frame?.x = size.width - frame.maxX }
      }
    }
    var screen = Screen(name: controller.name, direction: document.direction, idiom: document.idiom, root: root)
    screen.origin = controller.origin
    screen.notes = document.notes + controller.notes.map(\.description)
    return screen
  }

  /// The budget bounds embedded scenes, which could otherwise double at each level.
  private func element(for placement: Placement, in bounds: ScreenRect, embedding outer: [Address], budget: inout Int)
    -> ScreenElement
  {
    let controller = self[placement.content]
    let corner = ScreenPoint(x: bounds.x, y: bounds.y)
    var remaining = budget - 1
    defer { budget = remaining }
    var views = ViewElements()
    views.embedded = { segue, frame in
      guard remaining > 0, let child = follow(segue, from: placement, in: placement.content.document),
        child.content != placement.content, !outer.contains(child.content)
      else { return nil }
      return element(for: child, in: frame ?? bounds, embedding: outer + [placement.content], budget: &remaining)
    }
    var view = controller.view
    view?.frame?.x = 0
    view?.frame?.y = 0
    var content =
      view.map { views.element(for: $0, offset: corner) }
      ?? .opaque(controller.foreignContent ?? controller.name, because: "its view is not in this file", frame: bounds)
    content.origin = content.origin ?? controller.origin

    let top = navigationBar(for: placement, width: bounds.width, isEmbedded: !outer.isEmpty)
    let bottom = [toolbar(for: placement, in: bounds), tabBar(for: placement, in: bounds)].compactMap { $0 }
    var root = ScreenElement(frame: bounds, children: [content])
    if top != nil || !bottom.isEmpty {
      root.children = []
      root.elements =
        [top.map { views.element(for: $0, offset: corner) }, content].compactMap { $0 }
        + bottom.map { views.element(for: $0, offset: corner) }
    }
    return root
  }

  private func navigationBar(for placement: Placement, width: Double, isEmbedded: Bool) -> UIKitView? {
    let owner = self[placement.barOwner ?? placement.content]
    let isShown =
      placement.navigation.map { !self[$0].hidesNavigationBar } ?? (owner.navigationItem != nil && !isEmbedded)
    guard isShown else { return nil }
    var item = owner.navigationItem ?? NavigationItem(id: owner.id, origin: owner.origin)
    if let name = owner.customClass { item.doubts.append(.other("\(name) may change its title")) }
    var items = item.views(
      fallbackTitle: owner.title, back: placement.previous.map { backButton(to: self[$0], on: owner) })
    if placement.navigation == nil {
      for index in items.indices {
        items[index].doubts.append(.other("shown only if code puts the screen in a navigation controller"))
      }
    }
    return .bar(.navigationBar, id: owner.id, items: items, frame: ScreenRect(x: 0, y: 0, width: width, height: 44))
  }

  private func backButton(to previous: UIKitController, on owner: UIKitController) -> UIKitView {
    var button = UIKitView(
      id: UIKitView.backButtonID, kind: .barItem, technology: .interfaceBuilder, origin: owner.origin)
    let titles = [previous.navigationItem?.backTitle, previous.navigationItem?.title, previous.title].compactMap { $0 }
    button.text = titles.first { !$0.isEmpty } ?? "Back"
    button.accessibility.traits = [.button, .backButton]
    if previous.customClass != nil { button.doubts.append(.other("code may change the previous screen's title")) }
    button.doubts += previous.navigationItem?.doubts ?? []
    return button
  }

  private func toolbar(for placement: Placement, in bounds: ScreenRect) -> UIKitView? {
    let owner = self[placement.barOwner ?? placement.content]
    var items = owner.toolbarItems
    guard !items.isEmpty else { return nil }
    if placement.navigation.map({ self[$0].showsToolbar }) != true {
      for index in items.indices { items[index].doubts.append(.other("shown only if code shows the toolbar")) }
    }
    let y = bounds.height - (placement.tabs == nil ? 44 : 93)
    return .bar(.toolbar, id: owner.id, items: items, frame: ScreenRect(x: 0, y: y, width: bounds.width, height: 44))
  }

  private func tabBar(for placement: Placement, in bounds: ScreenRect) -> UIKitView? {
    guard let tabs = placement.tabs else { return nil }
    var items = self[tabs].children.enumerated().map { index, id in
      var item = tabItem(of: address(of: id, in: tabs.document), in: self[tabs])
      item.id = UIKitView.tabID(index)
      item.isSelected = index == placement.tabIndex
      return item
    }
    // An iPhone shows five tabs at most, and puts the rest behind the last.
    if items.count > 5, documents[tabs.document].idiom == .phone {
      var more = UIKitView(
        id: UIKitView.tabID(4), kind: .tabItem, technology: .interfaceBuilder, origin: self[tabs].origin)
      more.systemItem = "more"
      more.isSelected = placement.tabIndex >= 4
      items = items.prefix(4) + [more]
    }
    return .bar(
      .tabBar, id: self[tabs].id, items: items,
      frame: ScreenRect(x: 0, y: bounds.height - 49, width: bounds.width, height: 49))
  }

  private func tabItem(of child: Address?, in tabs: UIKitController) -> UIKitView {
    let target = child.flatMap(resolved)
    let candidates = [target, child.flatMap { open($0)?.content }, child].compactMap { $0 }.map { self[$0] }
    var item =
      candidates.lazy.compactMap(\.tabItem).first
      ?? UIKitView(
        id: "", kind: .tabItem, technology: .interfaceBuilder, origin: candidates.first?.origin ?? tabs.origin)
    if item.text.isEmpty, item.image == nil { item.text = candidates.map(\.title).first { !$0.isEmpty } ?? "" }
    if target == nil {
      item.doubts = [.other("its storyboard is not in these files")]
    } else if item.text.isEmpty, item.systemItem == nil,
      let owner = (candidates + [tabs]).lazy.compactMap(\.customClass).first
    {
      item.doubts.append(.other("\(owner) may give the tab a title"))
    }
    return item
  }
}

extension UIKitView {
  package static let backButtonID: String = "navigation.back"

  package static func tabID(_ index: Int) -> String { "tab.\(index)" }

  /// A bar whose items share its width evenly, since a storyboard does not say where they go.
  package static func bar(_ kind: Kind, id: String, items: [UIKitView], frame: ScreenRect) -> UIKitView {
    var bar = UIKitView(id: "\(id).\(kind.rawValue)", kind: kind, technology: .interfaceBuilder)
    bar.frame = frame
    bar.subviews = items
    let width = frame.width / Double(max(items.count, 1))
    for index in items.indices {
      bar.subviews[index].frame = ScreenRect(x: width * Double(index), y: 0, width: width, height: frame.height)
    }
    return bar
  }
}
