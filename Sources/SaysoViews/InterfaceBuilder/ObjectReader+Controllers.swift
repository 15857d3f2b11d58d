import SaysoInput
import SaysoKit

extension ObjectReader {
  /// A storyboard's scenes, or a XIB's top-level views and controllers.
  func controllers(in root: MarkupNode) -> [UIKitController] {
    let scenes = root.items(of: "scenes").flatMap { $0.items(of: "objects") }
    let loose = root.items(of: "objects")
    var controllers = (scenes + loose).filter(\.isController).map(controller)
    let owner = loose.first { $0["placeholderIdentifier"] == "IBFilesOwner" }
    let views = loose.filter(\.isView)
    controllers += views.map {
      holder(of: $0, name: views.count == 1 ? file.stem : $0["customClass"] ?? file.stem, owner: owner)
    }
    // Views docked beside a scene are shown by code, so they are screens of their own.
    controllers += scenes.filter { $0.isView && $0.child(named: "subviews") != nil }.map {
      holder(of: $0, name: $0["customClass"] ?? $0["id"].flatMap { outlets[$0] } ?? file.stem, owner: nil)
    }
    let counts = Dictionary(grouping: controllers.filter(\.isContent), by: \.name).mapValues(\.count)
    for index in controllers.indices where counts[controllers[index].name, default: 0] > 1 {
      let twin = controllers[index]
      let title = twin.navigationItem?.title.known ?? ""
      let isTelling =
        !title.isEmpty && title != twin.name && controllers.count { $0.navigationItem?.title.known == title } == 1
      controllers[index].name +=
        " (\(twin.storyboardIdentifier.flatMap { $0 == twin.name ? nil : $0 } ?? (isTelling ? title : twin.id)))"
    }
    return controllers.map(Self.namingViews)
  }

  private static func namingViews(of original: UIKitController) -> UIKitController {
    var scene = original
    scene.updateViews { view in
      let outlet = view.outlet.map { " with the outlet \($0)" } ?? ""
      view.facts.designObject = "the object \(view.id)\(outlet) in \(original.name)"
    }
    return scene
  }

  private func holder(of node: MarkupNode, name: String, owner: MarkupNode?) -> UIKitController {
    var holder = UIKitController(id: node["id"] ?? "", kind: .content, name: name, origin: file.origin(node.line))
    holder.customClass = owner?["customClass"] ?? node["customClass"]
    holder.isLooseView = true
    holder.connections = owner.map(connections) ?? Connections()
    holder.view = view(node)
    return holder
  }

  private func controller(_ node: MarkupNode) -> UIKitController {
    let id = node["id"] ?? "line \(node.line)"
    // The name comes from the base language, so that it is the same in every locale.
    let names = [
      node["customClass"], node["storyboardIdentifier"], node["title"], node.keyed("navigationItem")?["title"],
      node["userLabel"],
    ]
    let name = names.lazy.compactMap { $0 }.first { !$0.allSatisfy(\.isWhitespace) } ?? "\(file.stem) \(id)"
    var controller = UIKitController(id: id, kind: kind(of: node), name: name, origin: file.origin(node.line))
    controller.customClass = node["customClass"]
    controller.storyboardIdentifier = node["storyboardIdentifier"]
    controller.title = text("title", of: node) ?? ""
    controller.view = node.keyed("view").map { view($0) }
    controller.foreignContent =
      [
        "hostingController": "SwiftUI content", "pageViewController": "pages", "avPlayerViewController": "video player",
      ][node.name]
    controller.navigationItem = node.keyed("navigationItem").map(navigationItem)
    // The scene was drawn under a bar, which shows its title.
    if controller.navigationItem == nil, node.keyed("simulatedTopBarMetrics")?.name == "simulatedNavigationBarMetrics" {
      controller.navigationItem = NavigationItem(id: id, origin: controller.origin)
    }
    controller.tabItem = node.keyed("tabBarItem").map { view($0) }
    controller.toolbarItems = node.items(of: "toolbarItems").map { view($0) }
    controller.hidesNavigationBar = node.flag("navigationBarHidden") ?? false
    controller.showsToolbar = node.flag("toolbarHidden") == false
    controller.hidesBottomBar = node.flag("hidesBottomBarWhenPushed") ?? false
    let relationships = node.items(of: "connections").filter { $0["kind"] == "relationship" }
    let isPrimary = { (segue: MarkupNode) in segue["relationship"] == "masterViewController" }
    controller.children = (relationships.filter(isPrimary) + relationships.filter { !isPrimary($0) }).compactMap {
      $0["destination"]
    }
    controller.segues = node.subtree.flatMap(segues)
    controller.connections = connections(of: node)
    return controller
  }

  private func kind(of node: MarkupNode) -> UIKitController.Kind {
    switch node.name {
    case "navigationController": .navigation
    case "tabBarController": .tabs
    case "splitViewController": .split
    case "viewControllerPlaceholder":
      .reference(storyboard: node["storyboardName"], identifier: node["referencedIdentifier"])
    default: .content
    }
  }

  func navigationItem(_ node: MarkupNode) -> NavigationItem {
    func items(_ side: String) -> [UIKitView] {
      (node.keyed("\(side)BarButtonItem").map { [$0] } ?? node.items(of: "\(side)BarButtonItems")).map { view($0) }
    }
    var item = NavigationItem(id: node["id"] ?? "line \(node.line)", origin: file.origin(node.line))
    item.title = text("title", of: node) ?? ""
    item.prompt = text("prompt", of: node) ?? ""
    item.leading = items("left")
    item.trailing = items("right")
    item.titleView = node.keyed("titleView").flatMap { $0.name == "nil" ? nil : view($0) }
    item.backTitle = node.keyed("backBarButtonItem").flatMap { text("title", of: $0) }
    item.keepsBackButton = node.flag("leftItemsSupplementBackButton") ?? false
    item.doubts = doubts(about: node)
    return item
  }
}

extension UIKitController {
  var isContent: Bool {
    if case .content = kind { true } else { false }
  }
}

extension MarkupNode {
  fileprivate var isController: Bool {
    name.hasSuffix("Controller") && name != "searchDisplayController" || name == "viewControllerPlaceholder"
  }

  fileprivate var isView: Bool {
    !isController && (keyed("frame") != nil || ObjectReader.kinds[name] != nil && !name.hasSuffix("Item"))
  }
}
