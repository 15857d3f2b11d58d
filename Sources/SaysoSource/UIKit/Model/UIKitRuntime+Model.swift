import SaysoEvaluator
import SaysoKit
import SaysoViews

extension UIKitRuntime {
  /// The view model of a view and all below it. A value that is no modelled view gives a gap that says so.
  func model(of value: Value, depth: Int) throws -> UIKitView? {
    try interpreter.spend(4)
    guard !value.initial.isNull, !value.isVoid, value.symbolName?.hasSuffix("Space") != true else { return nil }
    guard let instance = value.object, depth < 100, UIKitClasses.superclasses[instance.externalClass ?? ""] != nil
    else { return gap(for: value) }
    if let type = instance.type, instance !== subject { session.usage.parts.insert(type.identity) }
    let isBorrowed = instance.type != nil && instance !== subject
    if isBorrowed { interpreter.choices.nesting += 1 }
    defer { if isBorrowed { interpreter.choices.nesting -= 1 } }
    try prepare(instance)
    var view = try content(of: instance)
    view.subviews = try children(of: instance, view: &view).compactMap { try model(of: $0, depth: depth + 1) }
    try describeAccessibility(of: instance, in: &view, depth: depth)
    describeGestures(of: instance, in: &view)
    qualify(&view, of: instance)
    let owner = sequence(first: instance, next: \.record.superview).first { $0.type != nil }
    if let owner, owner !== subject, let place = owner.record.superview?.record.holder?.type.site ?? subject?.type?.site
    {
      view.facts.usedAt = [owner.record.design?.origin ?? owner.site?.origin ?? place.origin]
    }
    if instance === subject, view.accessibility.label?.isEmpty != false, view.text.isEmpty {
      view.assumed.append(([.label, .font, .colors], "whoever uses this view may set it"))
      if view.image == nil { view.takeUnknownName(from: "its user") }
    }
    if session.isLive { handle(instance, as: view) }
    return view
  }

  private func gap(for value: Value) -> UIKitView {
    let name = value.object?.typeName ?? value.term.flatMap { $0.isUnknown ? nil : $0.root.name } ?? value.description
    let origin = (value.term?.root.site ?? value.object?.site)?.origin
    var view = UIKitView(id: value.key.description, kind: .view, technology: .uiKit, origin: origin)
    view.hosted = .opaque(
      name,
      because: value.isUnknown
        ? "the view is chosen at run time" : "the source of \(value.object?.externalClass ?? name) is not here")
    view.hosted?.origin = origin
    view.hosted?.facts.technology = .uiKit
    return view
  }

  /// Runs the layout callbacks once, and lets the views that a class holds know their names.
  private func prepare(_ instance: Instance) throws {
    if let controller = instance.record.controller { try appear(controller) }
    if !instance.record.hasAppeared, instance.type != nil {
      instance.record.hasAppeared = true
      for name in ["didMoveToSuperview", "didMoveToWindow", "updateConstraints", "layoutSubviews"] {
        try send(name, to: instance)
      }
      try send("updateConfiguration", to: instance, Argument("using", .unknown("state")))
    }
    if let handler = instance.fields["configurationUpdateHandler"]?.function {
      try session.attempt { try handler(.object(instance), .unknown("state")) }
    }
    for owner in [instance, instance.record.controller].compactMap({ $0 }) {
      guard let type = owner.type else { continue }
      for (name, value) in owner.fields.sorted(by: { $0.key < $1.key }) {
        guard let held = value.object, held.isReference, held.record.holder == nil,
          let property = type.members(named: name).first
        else { continue }
        held.record.holder = (name, property.owner ?? type, property.modifiers.contains(.private))
      }
    }
  }

  private func children(of instance: Instance, view: inout UIKitView) throws -> [Value] {
    let (fields, record) = (instance.fields, instance.record)
    func made(_ className: String, _ part: String, _ fields: [String: Value?]) -> [Value] {
      guard fields.values.contains(where: { $0?.isNull == false }) else { return [] }
      let object = new(className, at: instance.site, fields.compactMapValues { $0 })
      (object.record.id, object.fields["font"], object.fields["numberOfLines"]) = (
        "\(view.id).\(part)", .unknown("font"), .int(0)
      )
      return [.object(object)]
    }
    let configuration = fields["contentConfiguration"]?.initial
    let hosted =
      configuration?.term.flatMap { $0.root.name == "UIHostingConfiguration" ? $0.root.arguments?.last?.value : nil }
      ?? configuration?.object.flatMap { $0.typeName.hasPrefix("UIHosting") ? $0.fields["content"] : nil }
    // A subclass of the hosting controller names its view's type, even where nothing here gives it one.
    let named = record.controller.flatMap { $0.isKind(of: "UIHostingController") ? $0.type : nil }.flatMap(
      interpreter.index.superclassArgument)
    if let root = try hosted ?? record.controller?.fields["rootView"] ?? named.map(session.standInView),
      let site = root.term?.site ?? root.object?.site ?? instance.site
    {
      view.hosted = try session.swiftUI.hostedElement(showing: root, path: Fingerprint(view.id), at: site)
    } else if record.controller?.isKind(of: "UIHostingController") == true
      || record.controller?.isKind(of: "UIPageViewController") == true
    {
      view.hosted = .opaque(record.controller?.typeName ?? "content", because: "its content is chosen at run time")
    } else if let configuration, configuration.term != nil || configuration.object?.type != nil {
      view.hosted = .opaque(
        configuration.description, because: "a content configuration of the app's own makes the view")
    }
    if let alert = record.controller, alert.isKind(of: "UIAlertController") {
      let buttons = (alert.fields["actions"]?.array ?? []).map { choice -> Value in
        guard let action = choice.object else { return choice }
        let button = new("UIBarButtonItem", at: action.site, action.fields.filter { $0.key == "title" })
        button.record.actions =
          [Function { [unowned self] _ in .bool(try goBack(outOfPresentation: true)) }] + action.record.actions
        button.record.id = id(of: action)
        return .object(button)
      }
      return made("UILabel", "title", ["text": alert.fields["title"]])
        + made("UILabel", "message", ["text": alert.fields["message"]]) + (alert.fields["textFields"]?.array ?? [])
        + buttons
    }
    switch view.kind {
    case .barItem: return fields["customView"].map { [$0] } ?? record.subviews
    case .toolbar, .tabBar: return fields["items"]?.array ?? record.subviews
    case .tableView, .collectionView: return try rows(of: instance)
    case .segmentedControl:
      let segments =
        fields["items"]?.array?.enumerated().flatMap {
          made("UIButton", "\($0)", [$1.term?.type?.name == "UIImage" ? "image" : "title": $1])
        } ?? record.subviews
      for (position, segment) in segments.enumerated() where fields["selectedSegmentIndex"]?.int != nil {
        segment.object?.fields["isSelected"] = .bool(position == fields["selectedSegmentIndex"]?.int)
      }
      return segments
    default:
      let texts =
        (fields["contentConfiguration"] ?? record.controller?.fields["contentUnavailableConfiguration"])?.object?.fields
        ?? [:]
      return ["text", "secondaryText"].flatMap {
        made("UILabel", $0, ["text": texts[$0] ?? texts[$0 == "text" ? "attributedText" : "secondaryAttributedText"]])
      }
        + record.subviews + [fields["accessoryView"]].compactMap { $0 }
    }
  }

  private func describeGestures(of instance: Instance, in view: inout UIKitView) {
    let kinds: [String: ElementFacts.GestureKind] = [
      "UITapGestureRecognizer": .tap, "UILongPressGestureRecognizer": .longPress, "UIPanGestureRecognizer": .drag,
      "UISwipeGestureRecognizer": .swipe, "UIPinchGestureRecognizer": .pinch, "UIRotationGestureRecognizer": .rotation,
    ]
    for (value, site) in instance.record.recognizers {
      guard let recognizer = value.object, let kind = kinds[recognizer.externalClass ?? ""],
        recognizer.fields["isEnabled"]?.bool != false,
        recognizer.fields["cancelsTouchesInView"]?.bool != false
      else { continue }
      let isSingle = ["numberOfTapsRequired", "numberOfTouchesRequired"].allSatisfy {
        recognizer.fields[$0]?.int ?? 1 == 1
      }
      view.gestures.append(kind == .tap && !isSingle ? .multipleTap : kind)
      view.facts[placeOf: .gesture] = site.origin
    }
    // A control of the app's own making takes taps, and has no role until it is given one.
    if view.kind == .view, instance.isKind(of: "UIControl"), !instance.record.actions.isEmpty {
      view.gestures.append(.tap)
    }
    let layer = instance.fields["layer"]?.object
    let looks = [instance, layer, instance.fields["configuration"]?.object].compactMap { $0 }.flatMap { object in
      [
        "backgroundColor", "tintColor", "textColor", "borderWidth", "borderColor", "image", "font",
        "baseBackgroundColor", "baseForegroundColor", "transform",
      ]
      .compactMap { name in object.fields[name].map { (value: $0, site: object.writes[name]) } }
    }
    let own = looks.reduce(Fingerprint()) { $0.adding(interpreter.decided($1.value).key) }
    view.facts.look = view.isHidden ? "" : view.subviews.reduce(own) { $0.adding($1.facts.look ?? "") }.description
    view.facts[placeOf: .look] =
      (instance.type?.declared.first { $0.didSet != nil && instance.writes[$0.name] != nil }?.site ?? looks.last?.site)?
      .origin
    if let color = view.backgroundColor?.light, color.red + color.green + color.blue < 0.9,
      (0.15...0.9).contains(color.alpha), instance.record.controller == nil,
      view.subtree.contains(where: { $0.kind == .button }),
      instance.fields["frame"]?.term?.name == "bounds"
        || instance.record.pinnedEdges.count >= 4 && instance.record.superview?.record.controller != nil
    {
      (view.facts.isOverlay, view.facts[placeOf: .appearance]) = (true, instance.writes["backgroundColor"]?.origin)
    } else if let shown = instance.writes["isHidden"] {
      view.facts[placeOf: .appearance] = shown.origin
    }
  }
}
