import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Initialisers, and the calls that have no modelled object as their receiver.
extension UIKitRuntime {
  func value(of term: Term) throws -> Value? {
    let arguments = term.arguments ?? []
    if term.root.name == "UIImage", !term.isTypeName, term.name != "size" { term.type = ValueType("UIImage") }
    guard term.arguments != nil else {
      return term.name == "none" && term.base?.term?.name == "UIAccessibilityTraits" ? .array([]) : nil
    }
    if term.kind == .global, UIKitClasses.superclasses[term.name] != nil {
      let instance = new(term.name, at: term.site)
      try initialize(instance, with: arguments)
      return .object(instance)
    }
    if let owner = term.base?.term, owner.isTypeName, owner.name.hasSuffix("Configuration"),
      owner.root.name.hasPrefix("UI"), owner.root.name != "UIImage"
    {
      return .object(configuration(at: term.site))
    }
    switch term.name {
    case "constraint": constrain(term)
    case Self.snapshotClass: return .object(new(term.name, at: term.site))
    case "IndexPath":
      guard let row = arguments["row"] ?? arguments["item"] else { return nil }
      return Self.indexPath(row: row, section: arguments["section"] ?? .int(0))
    case "animate", "transition", "animateKeyframes", "addKeyframe":
      guard term.base?.term?.isTypeName == true else { return nil }
      for (position, closure) in arguments.compactMap(\.value.function).enumerated()
      where position == 0 || session.isLive { try session.attempt { try closure(.bool(true)) } }
      return .void
    case "sink" where !session.isLive:
      // A subscription is how the view gets its content, so it is taken to deliver once.
      guard let closure = arguments.last?.value.function else { return nil }
      try session.attempt { try closure(published(named: closure.parameterNames.first)) }
    case "assign" where !session.isLive:
      if case .reference(let place)? = arguments["to"], case .reference(let property) = try place.get() {
        try property.set(published(named: property.get().term?.name))
        return .void
      }
      guard case .keyPath(let path)? = arguments["to"], let last = path.last, let object = arguments["on"],
        let site = term.site
      else { return nil }
      let owner = try path.dropLast().reduce(object) { try interpreter.member($1, of: $0, at: site) }
      try interpreter.setMember(last, of: owner, to: published(named: last), at: site)
      return .void
    case "addObserver":
      let call =
        arguments["selector"].flatMap { action(target: arguments.first?.value, selector: $0) }
        ?? arguments.last?.value.function
      if let call, let name = arguments["name"] ?? arguments["forName"] { observers.append((name.description, call)) }
      return .void
    case "loadNibNamed": return try loadNib(named: arguments.first?.value.string, owner: arguments["owner"]?.object)
    case "instantiate" where term.root.name == "UINib":
      return try loadNib(named: term.root.arguments?["nibName"]?.string, owner: arguments["withOwner"]?.object)
    case "instantiateViewController", "instantiateInitialViewController":
      let identifier = arguments.first?.value.string
      guard identifier != nil || term.name.contains("Initial"),
        let placement = scenes.scene(identifier, inStoryboard: term.root.arguments?["name"]?.string)
      else { return nil }
      return .object(try controller(at: placement))
    default: break
    }
    return nil
  }

  private func published(named name: String?) -> Value {
    .unknown(name.flatMap { $0.hasPrefix("$") || $0 == "_" ? nil : $0 } ?? "published value")
  }

  static func indexPath(row: Value, section: Value) -> Value {
    .tuple([Argument("section", section), Argument("row", row), Argument("item", row)])
  }

  func configuration(at site: Span?) -> Instance {
    interpreter.makeInstance(of: nil, external: "UIButton.Configuration", isReference: false, at: site)
  }

  /// Most of an initialiser's labels are the names of properties.
  func initialize(_ instance: Instance, with arguments: [Argument]) throws {
    guard instance.externalClass.flatMap({ UIKitClasses.superclasses[$0] }) != nil, let site = instance.site else {
      return
    }
    for argument in arguments where !argument.value.isNull {
      switch argument.label {
      case "action":
        instance.record.actions += [action(target: arguments["target"], selector: argument.value)].compactMap { $0 }
      case "selector":
        instance.record.actions += [action(target: arguments["target"], selector: argument.value)].compactMap { $0 }
      case "primaryAction":
        for name in ["title", "image"] where instance.fields[name] == nil {
          instance.fields[name] = argument.value.object?.fields[name]
        }
        instance.record.actions += argument.value.object?.record.actions ?? []
      case nil where argument.value.function != nil, "handler", "actionHandler", "cellProvider", "itemSearch":
        instance.record.actions += [argument.value.function].compactMap { $0 }
      case "arrangedSubviews":
        for view in try interpreter.elements(of: argument.value, at: site).items { add(view, to: instance) }
      case "rootViewController": instance.fields["viewControllers"] = .array([argument.value])
      case "barButtonSystemItem", "tabBarSystemItem": instance.fields["systemItem"] = argument.value
      case "tableView", "collectionView": argument.value.object?.fields["dataSource"] = .object(instance)
      case "target", "coder", "bundle", nil: break
      case let name?: try setProperty(name, of: instance, to: argument.value, at: site)
      }
    }
  }

  /// Notes what `a.topAnchor.constraint(equalTo: b.bottomAnchor)` says about order and size.
  private func constrain(_ term: Term) {
    guard let anchor = term.base?.term, let view = anchor.root.base?.object, let first = term.arguments?.first else {
      return
    }
    let record = view.record
    if first.label == "equalToConstant", first.value.term == nil, let length = first.value.number,
      (0..<1e5).contains(length)
    {
      if anchor.name == "widthAnchor" { record.size.width = length }
      if anchor.name == "heightAnchor" { (record.size.height, record.heightSite) = (length, term.site) }
    }
    guard let other = first.value.term, let neighbour = other.root.base?.object, neighbour !== view else { return }
    switch (anchor.name, other.name) {
    case ("topAnchor", "bottomAnchor"): record.above.append(neighbour)
    case ("bottomAnchor", "topAnchor"): neighbour.record.above.append(view)
    case ("leadingAnchor", "trailingAnchor"), ("leftAnchor", "rightAnchor"): record.before.append(neighbour)
    case ("trailingAnchor", "leadingAnchor"), ("rightAnchor", "leftAnchor"): neighbour.record.before.append(view)
    default:
      if record.superview === neighbour || record.superview == nil { record.pinnedEdges.insert(anchor.name) }
      if neighbour.record.superview === view { neighbour.record.pinnedEdges.insert(other.name) }
    }
  }

  /// An instance of a view or controller class, made as an app would make it, with stand-ins for what it is given.
  func make(_ type: TypeInfo, isSubject: Bool = false) throws -> Instance {
    guard nestedLoads < 12 else { throw Interpreter.Interruption.trap }
    nestedLoads += 1
    defer { nestedLoads -= 1 }
    if let design = designs(of: type).first, let made = try instance(of: type, from: design, isSubject: isSubject) {
      return made
    }
    return try initialized(type, fromArchive: false, isSubject: isSubject)
  }

  /// Runs the initialiser that code, or else a storyboard, would call.
  func initialized(
    _ type: TypeInfo, fromArchive: Bool, isSubject: Bool = false, design: UIKitView? = nil,
    prepare: (Instance) throws -> Void = { _ in }
  ) throws -> Instance {
    let instance = interpreter.makeInstance(
      of: type, external: UIKitClasses.superclasses[type.externalSuperclass ?? ""] == nil ? design?.kind.rawValue : nil,
      at: type.site)
    instance.record.design = design
    if isSubject { subject = instance }
    try prepare(instance)
    let usable =
      type.classChain.lazy.map {
        $0.members["init"]?.filter { $0.body?.mentions("fatalError") == false || $0.body?.mentions(".init(") == true }
          ?? []
      }.first { !$0.isEmpty } ?? []
    let ranked = usable.filter { ($0.parameters.first?.label == "coder") == fromArchive } + (fromArchive ? [] : usable)
    guard let initializer = ranked.max(by: { $0.parameters.count < $1.parameters.count }) else { return instance }
    let arguments = initializer.parameters.filter(\.isRequired).map {
      Argument($0.label, interpreter.standIn(named: $0.name, type: $0.type, for: initializer))
    }
    try session.attempt { try interpreter.initialize(instance, using: initializer, with: arguments) }
    return instance
  }
}
