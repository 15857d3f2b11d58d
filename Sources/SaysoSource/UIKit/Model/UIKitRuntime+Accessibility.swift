import SaysoEvaluator
import SaysoKit
import SaysoViews

/// What the author has said about accessibility, by setting properties or by overriding them.
extension UIKitRuntime {
  /// An accessibility property, whether it is set or overridden.
  private func given(_ name: String, of instance: Instance) throws -> Value? {
    guard instance.overrides(name), let site = instance.type?.site else { return instance.fields[name] }
    return try session.attempt { try interpreter.member(name, of: .object(instance), at: site) }
  }

  func describeAccessibility(of instance: Instance, in view: inout UIKitView, depth: Int) throws {
    func value(_ name: String) throws -> Value? { try given(name, of: instance) }
    func place(_ name: String) -> SourceOrigin? {
      (instance.writes[name] ?? instance.type?.members(named: name).first?.site)?.origin
    }
    var said = view.accessibility
    if let label = text(try value("accessibilityLabel")) {
      (said.label, view.facts[placeOf: .label]) = (label, place("accessibilityLabel"))
    }
    if let hint = text(try value("accessibilityHint")) {
      (said.hint, view.facts[placeOf: .hint]) = (hint, place("accessibilityHint"))
    }
    said.value = try text(value("accessibilityValue")).flatMap { $0.isEmpty ? nil : $0 } ?? said.value
    said.identifier = try value("accessibilityIdentifier")?.string ?? said.identifier
    said.language = try value("accessibilityLanguage")?.string ?? said.language
    if let given = try value("accessibilityTraits") {
      let (traits, _, isKnown) = session.styles.traits(given)
      said.traits = isKnown || !traits.isEmpty ? traits : nil
      if !isKnown { view.assumed.append(([.traits], "its traits are chosen at run time")) }
    }
    for (name, path) in [
      ("accessibilityElementsHidden", \AccessibilityOverrides.hidesElements), ("accessibilityViewIsModal", \.isModal),
      ("shouldGroupAccessibilityChildren", \.groupsChildren),
    ] {
      said[keyPath: path] = try value(name).flatMap { flag(name, of: instance, $0) } ?? said[keyPath: path]
    }
    let isElement = try value("isAccessibilityElement")
    said.isElement = isElement.flatMap { flag("isAccessibilityElement", of: instance, $0) } ?? said.isElement
    if isElement != nil { view.facts[placeOf: .elements] = place("isAccessibilityElement") }
    if instance.isKind(of: "UIAccessibilityElement") { said.isElement = said.isElement ?? true }
    said.containerType =
      try value("accessibilityContainerType")?.symbolName.flatMap(ContainerType.init) ?? said.containerType
    said.isExpanded = try value("accessibilityExpandedStatus")?.symbolName.flatMap {
      ["expanded": true, "collapsed": false][$0]
    }
    said.inputLabels = try list(value("accessibilityUserInputLabels")).map(interpreter.spoken)
    said.customActions = try list(value("accessibilityCustomActions")).map {
      text($0.object?.fields["name"] ?? $0.object?.fields["attributedName"]) ?? .hole($0.description)
    }
    said.customRotors = try list(value("accessibilityCustomRotors")).map {
      CustomRotor(
        name: text($0.object?.fields["name"])?.description ?? $0.object?.fields["systemType"]?.symbolName?
          .capitalizedFirst ?? "‹rotor›")
    }
    said.customContent = try list(value("accessibilityCustomContent")).map {
      CustomContent(
        label: text($0.object?.fields["label"]) ?? .hole("label"),
        value: text($0.object?.fields["value"]) ?? .hole("value"),
        isImportant: $0.object?.fields["importance"]?.symbolName == "high")
    }
    if let listed = try value("accessibilityElements") ?? instance.record.controller?.fields["accessibilityElements"],
      !listed.initial.isNull
    {
      said.order = try order(of: listed, in: &view, depth: depth)
      view.facts[placeOf: .elements] = place("accessibilityElements")
    } else if instance.overrides("accessibilityElementCount") {
      view.hosted = .opaque("elements of \(instance.typeName)", because: "code supplies them one by one")
    }
    if said.traits?.contains(.adjustable) == true, view.kind != .slider, view.kind != .pageControl {
      view.facts.handlesAdjustment = instance.overrides("accessibilityIncrement")
    }
    if instance.overrides("accessibilityPerformEscape")
      || instance.record.controller?.overrides("accessibilityPerformEscape") == true
    {
      view.facts.handlesEscape = true
    }
    view.accessibility = said
  }

  private func list(_ value: Value?) throws -> [Value] {
    try value.map { try $0.array ?? ($0.initial.isNull ? [] : interpreter.elements(of: $0, at: nil).items) } ?? []
  }

  /// The ids of the listed objects. Those that are no subviews are added as such.
  private func order(of listed: Value, in view: inout UIKitView, depth: Int) throws -> [String] {
    let inside = Set(view.subtree.map(\.id))
    return try list(listed).flatMap { $0.array ?? [$0] }.enumerated().compactMap { position, item in
      // An override makes its elements anew each time, and focus has to stay on them.
      if let object = item.object, object.isKind(of: "UIAccessibilityElement"), object.record.id.isEmpty {
        object.record.id = "\(view.id).\(position)"
      }
      if let object = item.object, inside.contains(id(of: object)) { return id(of: object) }
      if inside.contains(item.key.description) { return item.key.description }
      guard depth < 24, let extra = try model(of: item, depth: depth + 8) else { return nil }
      view.subviews.append(extra)
      return extra.id
    }
  }
}
