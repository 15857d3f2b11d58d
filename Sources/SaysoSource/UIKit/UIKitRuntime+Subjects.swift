import SaysoEvaluator
import SaysoKit
import SaysoViews

extension SourceProject {
  /// Every scene and XIB view, and every view or controller class that has neither.
  var uiKitSubjects: [Subject] {
    let designed = placements.map { placement in
      let design = scenes[placement.content]
      let type = swiftClass(named: design.customClass, for: design.origin.file)
      // Of the views in a controller's XIB, one is its screen. The others are read alone.
      guard design.isLooseView, let type, !type.conformances.contains("UIView"),
        let main = design.connections.outlets.first(where: { $0.property == "view" })
      else { return Subject(kind: .scene(placement, type), name: design.name, origin: design.origin) }
      let isMain = main.destination == design.id
      return Subject(
        kind: .scene(placement, isMain ? type : nil), name: isMain ? type.name : design.name, origin: design.origin)
    }
    let taken = Set(designed.compactMap(\.type).map(ObjectIdentifier.init))
    let coded = index.types.filter { type in
      type.kind == .class && !type.conformances.isDisjoint(with: ["UIView", "UIViewController"])
        && !taken.contains(ObjectIdentifier(type))
    }
    return designed + coded.map { Subject(kind: .uiKit($0), name: $0.qualifiedName, origin: $0.site.origin) }
  }
}

/// Brings a class to the states in which people meet it.
extension UIKitRuntime {
  private static let configuring: [String] = [
    "config", "setup", "setUp", "update", "bind", "set", "apply", "populate", "render", "fill", "load",
  ]
  /// What a method has to touch for a state after it to be worth hearing.
  private static let visibleChanges: [String] = [
    "isHidden", ".text =", "attributedText =", "accessibility", "addSubview", "addArrangedSubview", ".alpha =",
    "setTitle(", "setImage(",
    "isSelected", "BarButtonItem", "UIAlertController", ".image =",
  ]

  func start(_ subject: Subject) throws -> () throws -> ScreenElement {
    let root: Instance
    switch subject.kind {
    case .scene(let placement, let type):
      let design = scenes[placement.content]
      if design.isLooseView, let view = design.view, type == nil {
        root = try instantiate(view, placement: placement, isSubject: true)
        if let name = design.customClass {
          session.notes.append("The code of \(name) is not read. It may add or change stops.")
        }
      } else {
        root = try type.flatMap { try instance(of: $0, from: placement, isSubject: true) } ?? controller(at: placement)
      }
    case .uiKit(let type), .app(let type), .swiftUI(let type):
      root = try prototype(of: type) ?? initialized(type, fromArchive: false, isSubject: true)
    }
    let isController = !root.isKind(of: "UIView")
    if isController {
      if !session.isLive { supplyModels(to: root) }
      trail = [Step(controller: root, isPushed: false)]
      try appear(root)
    }
    if !session.isLive { try configure(root, isController: isController) }
    let quiet = session.posted.count
    if session.isLive { session.posted = [] } else { try reachOtherStates(of: root) }
    return { [unowned self] in
      session.swiftUI.beginDrawing()
      var element = trail.isEmpty ? try drawAlone(root) : try drawFront()
      element.updateSubtree { if $0.isElement { session.text.annotate(&$0) } }
      element.facts.announces = session.posted.count > quiet
      if trail.isEmpty, let shown = transientAppearance(of: root) {
        (element.facts.isTransient, element.facts.technology, element.facts[placeOf: .appearance]) = (
          true, .uiKit, shown.origin
        )
      }
      lastDrawn = element
      return element
    }
  }

  /// Where a view that shows itself and leaves on a timer, as a toast does, appears without a word to VoiceOver.
  private func transientAppearance(of view: Instance) -> Span? {
    let bodies = (view.type?.declared ?? []).compactMap(\.body)
    guard bodies.contains(where: { $0.mentions("removeFromSuperview") }),
      !bodies.contains(where: { $0.mentions("UIAccessibility") || $0.mentions("Announcement") }),
      let body = bodies.first(where: {
        $0.mentions(".addSubview(") && ["asyncAfter", "scheduledTimer", "delay:"].contains(where: $0.mentions)
      })
    else { return nil }
    return body.site(of: "animate(") ?? body.site(of: ".addSubview(")
  }

  private func drawAlone(_ view: Instance) throws -> ScreenElement {
    let model = try laidOut(view, width: view.record.design?.frame?.width ?? ScreenRect.phone.width)
    let content = ViewElements().element(
      for: model, offset: ScreenPoint(x: -(model.frame?.x ?? 0), y: -(model.frame?.y ?? 0)))
    return ScreenElement(frame: .phone, children: [content])
  }

  private func ownMembers(of instance: Instance) -> [Member] {
    (instance.type?.declared ?? []).filter { !$0.isStatic && !interpreter.called.contains(ObjectIdentifier($0)) }
  }

  /// Whoever shows a controller first gives it the models that its own code never sets.
  private func supplyModels(to controller: Instance) {
    let members = ownMembers(of: controller)
    for member in members
    where member.isStored && member.type?.isOptional == true && !member.hasInitialValue && member.attributes.isEmpty
      && !member.modifiers.contains(.private) && controller.fields[member.name] == nil
    {
      let value = interpreter.standIn(named: member.name, type: member.type, for: member)
      guard let type = value.term?.type?.info, !session.isInterface(.type(type)),
        !members.contains(where: { other in
          [" ", "\t", "self."].contains { other.body?.mentions($0 + member.name + " = ") == true }
        })
      else { continue }
      controller.fields[member.name] = value
    }
  }

  /// A view is never shown before it has its content, so the methods and properties that give it are run first.
  private func configure(_ view: Instance, isController: Bool) throws {
    guard !isController else { return }
    for member in ownMembers(of: view)
    where !member.modifiers.contains(.private) && !member.modifiers.contains(.override) {
      if member.kind == .function, !member.parameters.isEmpty, member.type == nil,
        Self.configuring.contains(where: member.name.hasPrefix),
        !interpreter.called.contains(ObjectIdentifier(member))
      {
        try run(member, on: view)
      } else if member.didSet != nil || member.isSettable, !member.has(attribute: "IBOutlet"),
        view.writes[member.name] == nil, try flag(member, of: view) == nil
      {
        var value = interpreter.standIn(named: member.name, type: member.type, for: member)
        if let term = value.term { value = interpreter.unwrapped(term) }
        try session.attempt { try interpreter.setMember(member.name, of: .object(view), to: value, at: member.site) }
      }
    }
  }

  /// The value of a `Bool` property.
  private func flag(_ member: Member, of instance: Instance) throws -> Bool? {
    guard member.kind == .property, member.isStored else { return nil }
    return member.modifiers.contains(.override)
      ? (member.type?.name == "Bool" ? false : nil) : try interpreter.storage(of: member, in: instance).bool
  }

  /// Each flag with an observer, and each method that changes what is shown and has not run, gives a state.
  private func reachOtherStates(of instance: Instance) throws {
    func isChosen(_ name: String, _ member: Member) -> Bool {
      interpreter.truth(
        of: interpreter.varying(.bool(false), named: name, of: "event", at: member.site), at: member.site)
    }
    let members = ownMembers(of: instance)
    let helpers = members.filter { helper in
      helper.modifiers.contains(.private)
        && helper.body.map { Self.visibleChanges.contains(where: $0.mentions) } == true
    }.map { $0.name + "(" }
    // A private helper runs as a part of the methods that call it.
    func isEntry(_ member: Member) -> Bool {
      let call = member.name + "("
      return !member.modifiers.contains(.private) || !member.attributes.isEmpty
        || !members.contains {
          $0 !== member && $0.kind == .function && $0.type == nil && $0.body?.mentions(call) == true
        }
    }
    func isVisible(_ body: Code) -> Bool {
      Self.visibleChanges.contains(where: body.mentions)
        || helpers.contains(where: body.mentions)
    }
    for member in members {
      if member.didSet != nil, member.name != "isHighlighted", let current = try flag(member, of: instance) {
        // The observer runs in both states, as it does once the flag has been set either way.
        let value = isChosen(current ? "not " + member.name : member.name, member) != current
        try session.attempt {
          try interpreter.setMember(member.name, of: .object(instance), to: .bool(value), at: member.site)
        }
      } else if member.kind == .function, member.type == nil, !member.modifiers.contains(.override),
        let body = member.body,
        isVisible(body), isEntry(member), isChosen("\(member.name)() has run", member)
      {
        try run(member, on: instance)
      }
    }
  }

  private func run(_ member: Member, on instance: Instance) throws {
    let arguments = member.parameters.filter(\.isRequired).map {
      Argument($0.label, interpreter.standIn(named: $0.name, type: $0.type, for: member))
    }
    try session.attempt { try interpreter.invoke(member, on: .object(instance), with: arguments, at: member.site) }
  }

  /// The UIKit view or controller that a representable wraps, or `nil` if the view is no representable.
  func content(ofRepresentable view: Instance, address: Fingerprint) throws -> ScreenElement? {
    let kind =
      view.overrides("makeUIView") ? "UIView" : view.overrides("makeUIViewController") ? "UIViewController" : ""
    guard !kind.isEmpty else { return nil }
    let coordinator = try session.swiftUI.state(at: address.adding("coordinator")) {
      Reference(holding: try send("makeCoordinator", to: view) ?? .void)
    }
    let context = Argument("context", .tuple([Argument("coordinator", try coordinator.get())]))
    let made = try session.swiftUI.state(at: address) {
      Reference(holding: try send("make" + kind, to: view, context) ?? .void)
    }.get()
    guard let object = (made.object?.fields["viewControllers"]?.array?.last ?? made).object, object.isKind(of: kind)
    else {
      return .opaque(view.typeName, because: "it wraps a UIKit view that cannot be followed")
    }
    try send("update" + kind, to: view, Argument(nil, made), context)
    if kind == "UIViewController" { try appear(object) }
    return ViewElements().element(
      for: try laidOut(kind == "UIView" ? object : self.view(of: object), width: 360), offset: ScreenPoint(x: 0, y: 0))
  }
}
