import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Makes objects of storyboards and XIBs, and joins them to code.
extension UIKitRuntime {
  func swiftClass(named name: String?, for path: String) -> TypeInfo? {
    session.project.swiftClass(named: name, for: path)
  }

  /// The scenes and XIB views that have the class.
  func designs(of type: TypeInfo) -> [SceneGraph.Placement] {
    session.project.placements.filter {
      scenes[$0.content].customClass == type.name
        && swiftClass(named: type.name, for: scenes[$0.content].origin.file) === type
    }
  }

  /// The prototype cell that has the class, in a list of some scene.
  func prototype(of type: TypeInfo) throws -> Instance? {
    guard type.declared.contains(where: { $0.has(attribute: "IBOutlet") }),
      let (design, placement) = session.project.prototypes[type.name],
      swiftClass(named: type.name, for: design.origin?.file ?? "") === type
    else { return nil }
    return try instantiate(design, placement: placement, isSubject: true)
  }

  func instance(of type: TypeInfo, from placement: SceneGraph.Placement, isSubject: Bool) throws -> Instance? {
    let design = scenes[placement.content]
    guard design.isLooseView else { return try controller(at: placement, isSubject: isSubject) }
    if let view = design.view, view.customClass == type.name, design.connections.outlets.isEmpty {
      return try instantiate(view, placement: placement, isSubject: isSubject)
    }
    let owner = try initialized(type, fromArchive: false, isSubject: isSubject) { $0.record.placement = placement }
    // A view that owns a XIB loads it itself, often through a helper that cannot be followed.
    if owner.isKind(of: "UIView"), !loadedDocuments.contains(placement.content.document) {
      for view in try load(placement.content.document, owner: owner).prefix(1) { add(view, to: owner) }
    }
    return owner
  }

  func loadNib(named name: String?, owner: Instance?) throws -> Value? {
    let wanted = name ?? owner?.typeName
    guard nestedLoads < 12,
      let document = scenes.documents.firstIndex(where: {
        $0.name == wanted && $0.controllers.contains(where: \.isLooseView)
      })
    else { return nil }
    nestedLoads += 1
    defer { nestedLoads -= 1 }
    return .array(try load(document, owner: owner))
  }

  func load(_ document: Int, owner: Instance?) throws -> [Value] {
    loadedDocuments.insert(document)
    let holders = scenes.documents[document].controllers.filter(\.isLooseView)
    var objects = ["-1": owner].compactMapValues { $0 }
    let views = try holders.compactMap(\.view).map { try build($0, placement: nil, into: &objects) }
    if let owner, let connections = holders.first?.connections { try connect(connections, of: owner, among: objects) }
    try awaken(objects, roots: views)
    return views.map(Value.object)
  }

  func instantiate(_ design: UIKitView, placement: SceneGraph.Placement?, isSubject: Bool = false) throws -> Instance {
    var objects: [String: Instance] = [:]
    let view = try build(design, placement: placement, into: &objects)
    if isSubject { subject = view }
    try awaken(objects, roots: [view])
    return view
  }

  /// The controller of a scene. Its views are made when they are first asked for.
  func controller(at placement: SceneGraph.Placement, isSubject: Bool = false) throws -> Instance {
    let design = scenes[placement.content]
    let type = swiftClass(named: design.customClass, for: design.origin.file).flatMap {
      $0.conformances.contains("UIView") ? nil : $0
    }
    let made =
      try type.map { try initialized($0, fromArchive: true, isSubject: isSubject) } ?? new("UIViewController", at: nil)
    (made.record.placement, made.record.id) = (placement, design.id)
    if !design.title.isEmpty, made.fields["title"] == nil { made.fields["title"] = .spoken(design.title) }
    return made
  }

  /// Makes the views and bar items of a controller's scene.
  func unarchive(_ controller: Instance, at placement: SceneGraph.Placement) throws {
    let design = scenes[placement.content]
    guard !design.isLooseView else {
      let views = try load(placement.content.document, owner: controller)
      return controller.fields["view"] = controller.fields["view"] ?? views.first
    }
    var objects = [design.id: controller]
    func items(_ views: [UIKitView]) throws -> Value {
      .array(try views.map { .object(try build($0, placement: placement, into: &objects)) })
    }
    controller.fields["view"] = try items([design.view].compactMap { $0 }).array?.first
    if !design.toolbarItems.isEmpty { controller.fields["toolbarItems"] = try items(design.toolbarItems) }
    if let bar = design.navigationItem, let item = try property("navigationItem", of: controller)?.object {
      objects[bar.id] = item
      let given = [
        "leftBarButtonItems": try items(bar.leading), "rightBarButtonItems": try items(bar.trailing),
        "titleView": try items([bar.titleView].compactMap { $0 }).array?.first,
        "title": bar.title.isEmpty ? nil : .spoken(bar.title),
      ]
      item.fields.merge(given.compactMapValues { $0 }) { own, _ in own }
    }
    // Views that are docked beside the scene have outlets too.
    for docked in scenes.documents[placement.content.document].controllers
    where docked.isLooseView && design.connections.outlets.contains(where: { $0.destination == docked.id }) {
      _ = try items([docked.view].compactMap { $0 })
    }
    try connect(design.connections, of: controller, among: objects)
    try awaken(
      objects,
      roots: objects.sorted { $0.key < $1.key }.map(\.value).filter { $0.record.superview == nil && $0 !== controller })
    try send("awakeFromNib", to: controller)
  }

  private func build(_ original: UIKitView, placement: SceneGraph.Placement?, into objects: inout [String: Instance])
    throws -> Instance
  {
    try interpreter.spend()
    var design = original
    design.subviews = []
    let isList = design.kind == .tableView || design.kind == .collectionView
    var children: [Value] = []
    for child in original.subviews where !(isList && child.isTemplate) {
      children.append(.object(try build(child, placement: placement, into: &objects)))
    }
    func fill(_ view: Instance) {
      (view.record.design, view.record.placement) = (design, placement)
      if isList { view.record.prototypes = original.subviews.filter(\.isTemplate) }
      for child in children { add(child, to: view) }
    }
    let view: Instance
    if let type = swiftClass(named: design.customClass, for: design.origin?.file ?? ""), nestedLoads < 12 {
      nestedLoads += 1
      defer { nestedLoads -= 1 }
      session.usage.parts.insert(type.identity)
      view = try initialized(type, fromArchive: true, design: design, prepare: fill)
    } else {
      view = new(design.kind.rawValue, at: nil)
      fill(view)
    }
    if let segue = design.segue, segue.kind == .embed, let placement, nestedLoads < 4,
      let child = scenes.follow(segue, from: placement, in: placement.content.document)
    {
      nestedLoads += 1
      defer { nestedLoads -= 1 }
      add(.object(try self.view(of: controller(at: child))), to: view)
    }
    objects[design.id] = view
    return view
  }

  private func awaken(_ objects: [String: Instance], roots: [Instance]) throws {
    let all = roots.flatMap(\.descendants).filter { $0.record.design.flatMap { objects[$0.id] } === $0 }
    for object in all {
      if let design = object.record.design { try connect(design.connections, of: object, among: objects) }
    }
    for object in all.reversed() { try send("awakeFromNib", to: object) }
  }

  private func connect(_ connections: Connections, of object: Instance, among objects: [String: Instance]) throws {
    object.record.knowsAttributes = try connections.attributes.map { key, text in
      guard let property = interpreter.property(named: key, of: .object(object)) else { return false }
      return try session.attempt {
        try interpreter.setMember(
          key, of: .object(object), to: text.isEmpty ? .unknown(key) : .string(text), at: property.site)
      } != nil
    }.allSatisfy { $0 }
    for (selector, destination) in connections.actions {
      object.record.actions += [action(target: objects[destination].map(Value.object), selector: .string(selector))]
        .compactMap { $0 }
    }
    for (name, outlets) in Dictionary(grouping: connections.outlets, by: \.property).sorted(by: { $0.key < $1.key }) {
      let targets = outlets.compactMap { objects[$0.destination] }
      guard let first = targets.first else { continue }
      let value = outlets[0].isCollection ? Value.array(targets.map(Value.object)) : .object(first)
      guard let type = object.type, let property = type.members(named: name).first(where: \.isStored) else {
        object.fields[name] = value
        continue
      }
      for target in targets where target.record.holder == nil {
        target.record.holder = (name, type, property.modifiers.contains(.private))
      }
      try session.attempt { try interpreter.setMember(name, of: .object(object), to: value, at: property.site) }
    }
  }
}

extension SourceProject {
  /// The Swift class that an Interface Builder file means: of several with the name, the nearest in the folder tree.
  func swiftClass(named name: String?, for path: String) -> TypeInfo? {
    guard let name else { return nil }
    func nearness(_ type: TypeInfo) -> Int { zip(type.site.file.path.utf8, path.utf8).prefix { $0 == $1 }.count }
    return index.types(named: name).filter { $0.kind == .class }.max { nearness($0) < nearness($1) }
  }
}
