import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Makes the objects of storyboards and XIBs.
final class ArchiveLoader {
  /// XIBs can load each other in a circle, and so can embedded scenes, which also multiply.
  private static let deepestLoad = 12
  private static let deepestEmbedding = 4
  /// The id of File's Owner in every XIB.
  private static let ownerID = "-1"

  let factory: ObjectFactory
  private let ids: ElementIDs
  private var loadedDocuments: Set<Int> = []
  private var depth: Int = 0
  private var archives: Int = 0
  /// The container views that have been made, and have yet to get their scenes.
  private var embeddings: [(segue: Segue, scene: SceneGraph.Placement, container: Instance)] = []

  init(factory: ObjectFactory, ids: ElementIDs) {
    self.factory = factory
    self.ids = ids
  }

  private var session: Session { factory.code.session }
  private var scenes: SceneGraph { session.project.scenes }
  private var connector: OutletConnector { OutletConnector(code: factory.code) }

  private func design(at placement: SceneGraph.Placement) -> UIKitController {
    session.inputs.designs.insert(placement.content.document)
    return scenes[placement.content]
  }

  /// An instance of a view or controller class, from its scene or XIB if it has one.
  func make(_ type: TypeInfo) throws -> Instance {
    guard depth < Self.deepestLoad else { throw Interpreter.Interruption.trap }
    return try nested {
      try session.project.designs(of: type).first.map { try instance(of: type, from: $0) }
        ?? factory.instance(of: type, madeBy: .code)
    }
  }

  func instance(of type: TypeInfo, from placement: SceneGraph.Placement, isSubject: Bool = false) throws -> Instance {
    let design = design(at: placement)
    guard design.isLooseView else { return try controller(at: placement, isSubject: isSubject) }
    if let view = design.view, view.customClass == type.name, design.connections.outlets.isEmpty {
      return try instantiate(view, placement: placement, isSubject: isSubject)
    }
    let owner = try factory.instance(of: type, madeBy: .code, isSubject: isSubject) { $0.record.placement = placement }
    // A view that owns a XIB loads it itself, often through a helper that cannot be followed.
    if owner.isKind(of: "UIView"), !loadedDocuments.contains(placement.content.document),
      let content = try load(placement.content.document, owner: owner).first
    {
      owner.addSubview(content)
    }
    return owner
  }

  /// The top-level views of the XIB with the name, or else with the name of its owner's class.
  func loadNib(named name: String?, owner: Instance?) throws -> [Value]? {
    let wanted = name ?? owner?.typeName
    let named = scenes.documents.indices.filter {
      scenes.documents[$0].name == wanted && scenes.documents[$0].controllers.contains(where: \.isLooseView)
    }
    let home = owner?.type?.site.file.path ?? ""
    guard depth < Self.deepestLoad, let document = named.nearest(to: home, path: { scenes.documents[$0].path })
    else { return nil }
    session.inputs.designs.insert(document)
    return try nested { try load(document, owner: owner) }
  }

  func instantiate(_ design: UIKitView, placement: SceneGraph.Placement?, isSubject: Bool = false) throws -> Instance {
    session.inputs.designs.formUnion([placement?.content.document].compactMap { $0 })
    let archive = nextArchive()
    var objects: [String: Instance] = [:]
    let view = try build(design, placement: placement, in: archive, into: &objects)
    if isSubject { factory.stage.subject = view }
    try connector.awaken(objects, roots: [view])
    return view
  }

  /// The controller of a scene. Its views are made when they are first asked for.
  func controller(at placement: SceneGraph.Placement, isSubject: Bool = false) throws -> Instance {
    let design = design(at: placement)
    let made: Instance
    if let type = session.project.swiftClass(named: design.customClass, for: design.origin.file),
      !type.conformances.contains("UIView")
    {
      made = try factory.instance(of: type, madeBy: .archive(className: "UIViewController"), isSubject: isSubject)
    } else {
      made = factory.new("UIViewController", at: nil)
    }
    made.record.placement = placement
    ids.assign(design.id, to: made)
    if !design.title.isEmpty, made[.title] == nil { made[.title] = .spoken(design.title) }
    return made
  }

  /// The controller of a scene, inside the navigation controller whose root it is, if there is one.
  func entrance(at placement: SceneGraph.Placement) throws -> Instance {
    let content = try controller(at: placement)
    guard let design = placement.navigation.map({ scenes[$0] }), placement.previous == nil, placement.tabs == nil
    else { return content }
    let className = "UINavigationController"
    let type = session.project.swiftClass(named: design.customClass, for: design.origin.file)
    let stack =
      try type.map { try factory.instance(of: $0, madeBy: .archive(className: className)) }
      ?? factory.new(className, at: nil)
    if design.hidesNavigationBar { stack[.isNavigationBarHidden] = .bool(true) }
    stack.setViewControllers([.object(content)])
    return stack
  }

  /// Makes the views and bar items of a controller's scene or XIB.
  func unarchive(_ controller: Instance, at placement: SceneGraph.Placement) throws {
    let design = design(at: placement)
    guard !design.isLooseView else {
      let views = try load(placement.content.document, owner: controller)
      if controller[.view] == nil { controller[.view] = views.first }
      return
    }
    let archive = nextArchive()
    var objects = [design.id: controller]
    func made(_ views: [UIKitView?]) throws -> [Value] {
      try views.compactMap { $0 }.map { .object(try build($0, placement: placement, in: archive, into: &objects)) }
    }
    let earlier = embeddings.count
    controller[.view] = try made([design.view]).first
    let own = Array(embeddings.dropFirst(earlier))
    embeddings.removeLast(own.count)
    if !design.toolbarItems.isEmpty { controller[.toolbarItems] = .array(try made(design.toolbarItems)) }
    if let bar = design.navigationItem {
      let item = controller[.navigationItem]?.object ?? factory.new("UINavigationItem", at: controller.site)
      controller[.navigationItem] = .object(item)
      objects[bar.id] = item
      let archived: [UIKitProperty: Value?] = [
        .leftBarButtonItems: .array(try made(bar.leading)), .rightBarButtonItems: .array(try made(bar.trailing)),
        .titleView: try made([bar.titleView]).first, .title: bar.title.isEmpty ? nil : .spoken(bar.title),
      ]
      for (property, value) in archived where item[property] == nil { item[property] = value }
    }
    // Views that are docked beside the scene have outlets too.
    for docked in scenes.documents[placement.content.document].controllers
    where docked.isLooseView && design.connections.outlets.contains(where: { $0.destination == docked.id }) {
      _ = try made([docked.view])
    }
    try connector.connect(design.connections, of: controller, among: objects)
    let all = objects.sorted { $0.key < $1.key }.map(\.value)
    try connector.awaken(objects, roots: all.filter { $0.record.superview == nil && $0 !== controller })
    try factory.code.send(.awakeFromNib, to: controller)
    for (segue, placement, container) in own {
      try nested {
        let child = try self.controller(at: placement)
        child.record.controller = controller
        try prepare(segue, from: controller, to: child, sender: .object(controller))
        container.addSubview(.object(try ControllerLifecycle(archives: self).view(of: child)))
      }
    }
  }

  /// Lets the source of a segue give the destination what it needs. Returns the segue as code sees it.
  @discardableResult
  func prepare(_ segue: Segue, from source: Instance, to destination: Instance, sender: Value) throws -> Value {
    let described = Value.tuple([
      Argument("identifier", segue.identifier.map(Value.string) ?? .null),
      Argument("destination", .object(destination)),
      Argument("source", .object(source)),
    ])
    try factory.code.send(.prepare, to: source, Argument("for", described), Argument("sender", sender))
    return described
  }

  private func load(_ document: Int, owner: Instance?) throws -> [Value] {
    loadedDocuments.insert(document)
    let holders = scenes.documents[document].controllers.filter(\.isLooseView)
    let archive = nextArchive()
    var objects: [String: Instance] = [:]
    objects[Self.ownerID] = owner
    let views = try holders.compactMap(\.view).map { try build($0, placement: nil, in: archive, into: &objects) }
    if let owner, let connections = holders.first?.connections {
      try connector.connect(connections, of: owner, among: objects)
    }
    try connector.awaken(objects, roots: views)
    return views.map(Value.object)
  }

  private func build(
    _ original: UIKitView, placement: SceneGraph.Placement?, in archive: Int, into objects: inout [String: Instance]
  )
    throws -> Instance
  {
    try session.interpreter.spend()
    var design = original
    design.subviews = []
    let children = try original.subviews.filter { !(design.isList && $0.isTemplate) }.map {
      try build($0, placement: placement, in: archive, into: &objects)
    }
    let view = try object(for: design) { view in
      view.record.design = design
      view.record.layout.archive = archive
      view.record.placement = placement
      if design.isList { view.record.list.prototypes = original.subviews.filter(\.isTemplate) }
      for child in children { view.addSubview(.object(child)) }
    }
    if let segue = design.segue, segue.kind == .embed, let placement, depth < Self.deepestEmbedding,
      let child = scenes.follow(segue, from: placement, in: placement.content.document)
    {
      embeddings.append((segue, child, view))
    }
    for constraint in design.rules.constraints {
      guard let id = constraint.id else { continue }
      objects[id] = Constraints(factory: factory).add(constraint.inArchive(archive), to: view, at: nil, isActive: true)
    }
    objects[design.id] = view
    return view
  }

  private func object(for design: UIKitView, prepare: (Instance) -> Void) throws -> Instance {
    guard depth < Self.deepestLoad,
      let type = session.project.swiftClass(named: design.customClass, for: design.origin?.file ?? "")
    else {
      let view = factory.new(design.kind.rawValue, at: nil)
      prepare(view)
      return view
    }
    session.usage.parts.insert(type.identity)
    return try nested {
      try factory.instance(of: type, madeBy: .archive(className: design.kind.rawValue), prepare: prepare)
    }
  }

  private func nextArchive() -> Int {
    archives += 1
    return archives
  }

  private func nested<Result>(_ body: () throws -> Result) rethrows -> Result {
    depth += 1
    defer { depth -= 1 }
    return try body()
  }
}

extension SourceProject {
  /// The Swift class that an Interface Builder file means: of several with the name, the nearest in the folder tree.
  func swiftClass(named name: String?, for path: String) -> TypeInfo? {
    guard let name else { return nil }
    return index.types(named: name).filter { $0.kind == .class }.nearest(to: path) { $0.site.file.path }
  }

  /// The scenes and XIB views that have the class.
  func designs(of type: TypeInfo) -> [SceneGraph.Placement] {
    placements.filter {
      scenes[$0.content].customClass == type.name
        && swiftClass(named: type.name, for: scenes[$0.content].origin.file) === type
    }
  }
}
