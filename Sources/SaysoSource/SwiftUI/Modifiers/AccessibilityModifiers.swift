import SaysoEvaluator
import SaysoKit

/// The modifiers that name, group and hide.
extension SwiftUIRenderer {
  static let accessibilityModifiers: [String: Meaning] = [
    "accessibilityLabel": { try $0.label(with: $0.first ?? $0["content"] ?? $0.arguments.trailing) },
    "accessibilityValue": { try $0.setText(\.value, .value, to: $0.first) },
    "accessibilityHint": { try $0.setText(\.hint, .hint, to: $0.first) },
    "help": { try $0.setText(\.hint, .hint, to: $0.first) },
    "accessibilityHidden": { try $0.hide(if: $0.first) },
    "accessibilityAddTraits": { try $0.changeTraits($0.first, adding: true) },
    "accessibilityRemoveTraits": { try $0.changeTraits($0.first, adding: false) },
    "accessibility": { call in
      guard let argument = call.arguments.first, let label = argument.label else { return try call.base() }
      let name = "accessibility" + label.capitalizedFirst
      return try call.render(
        .term(Term(.member, name, base: call.term.base, arguments: [Argument(nil, argument.value)], site: call.site)))
    },
    "accessibilityHeading": { call in
      try call.eachTarget { $0.element.headingLevel = call.first?.symbolName.flatMap { Int($0.dropFirst()) } }
    },
    "accessibilityIdentifier": { call in
      let boxes = try call.base()
      for stop in boxes.flatMap(\.stops) { stop.element.identifier = call.first?.string }
      return boxes
    },
    "accessibilityInputLabels": { call in
      try call.eachTarget { $0.element.inputLabels = call.first?.array?.map(call.words) ?? [.hole("input labels")] }
    },
    "accessibilityCustomContent": { call in
      let texts = call.arguments.plain.map(call.words)
      let content = CustomContent(
        label: texts.first ?? "", value: texts[safe: 1] ?? "", isImportant: call["importance"]?.symbolName == "high")
      return try call.eachTarget { $0.element.customContent.append(content) }
    },
    "accessibilitySortPriority": { call in
      let boxes = try call.base()
      for box in boxes { box.element.sortPriority = call.first?.number ?? 0 }
      return boxes
    },
    "accessibilityElement": { call in
      try call.base().map { call.group($0, as: call["children"]?.symbolName ?? "ignore") }
    },
    "accessibilityRepresentation": { call in
      let shown = call.column(try call.base())
      shown.element.hidesElements = true
      let stand = try call.content("representation")
      for box in stand {
        box.visit {
          ($0.element.facts.font, $0.element.facts.visibleText, $0.element.facts.isSystemSized) = (nil, nil, true)
        }
      }
      return [call.container("Representation", layout: .decorated(Box.Alignment()), [shown] + stand)]
    },
    "accessibilityChildren": { call in
      let shown = call.column(try call.base())
      shown.element.hidesElements = true
      let box = call.container(
        "Representation", layout: .decorated(Box.Alignment()),
        [shown, call.ordered(call.row(try call.content("children")))])
      return [call.group(box, as: "contain")]
    },
  ]
}

extension ViewCall {
  /// Changes each element of the view. A view with none, such as a shape, becomes one.
  func eachTarget(creates: Bool = false, guessing property: ElementProperty? = nil, _ change: (Box) throws -> Void)
    throws -> [Box]
  {
    let boxes = try base()
    guard self["isEnabled"].map({ holds($0) }) ?? true else { return boxes }
    for box in boxes {
      var targets = box.targets
      if targets.isEmpty, creates, !box.isConcealed, box.children.isEmpty || box.element.facts.kind == "Decoration" {
        (box.element.isElement, targets) = (true, [box])
      }
      for target in targets {
        try change(target)
        if term.name == "accessibilityLabel" { target.element.facts.sharesLabel = targets.count > 1 ? true : nil }
        if targets.count > 1, let property {
          target.element.assume([property], because: "a modifier on a stack is taken to reach each element in it")
        }
      }
    }
    return boxes
  }

  fileprivate func label(with value: Value?) throws -> [Box] {
    guard let value else { return try base() }
    return try eachTarget(creates: true) { box in
      var text = value.function == nil ? words(value) : ""
      if value.function != nil {
        let own = Value.term(
          Term(.global, "Text", arguments: [Argument("verbatim", .spoken(box.element.label))], site: site))
        text = try render(built(by: value, from: own)).flatMap(\.stops).map(\.element.label).joined(separator: ", ")
      }
      // A label on a menu picker silences its choice.
      if box.element.facts.kind == "Picker", box.element.traits.contains(.popUpButton),
        box.element.facts.labelSource != .explicit
      {
        box.element.value = ""
      }
      (box.element.label, box.element.facts.labelSource) = (text, .explicit)
      box.element.facts[placeOf: .label] = site.origin
      box.element.assumed.remove(.label)
      if box.element.traits.contains(.image) { box.element.assumed.remove(.value) }
      if !box.isOpaque, box.element.assumed.isEmpty { box.element.caveat = nil }
    }
  }

  fileprivate func setText(
    _ path: WritableKeyPath<ScreenElement, SpokenText>, _ property: ElementProperty, to value: Value?
  ) throws -> [Box] {
    try eachTarget(creates: term.name != "help", guessing: property) { box in
      // Mutable text that starts out empty is no value and no hint at first.
      box.element[keyPath: path] = value.map { $0.string == "" ? "" : words($0) } ?? ""
      box.element.assumed.remove(property)
      if property == .hint { box.element.facts[placeOf: .hint] = site.origin }
    }
  }

  fileprivate func hide(if condition: Value?) throws -> [Box] {
    let boxes = try base()
    guard holds(condition), self["isEnabled"].map({ holds($0) }) ?? true else { return boxes }
    for box in boxes { box.element.hidesElements = true }
    return boxes
  }

  fileprivate func changeTraits(_ value: Value?, adding: Bool) throws -> [Box] {
    let (traits, isModal, isKnown) = session.styles.traits(value ?? .array([]))
    let boxes = try eachTarget(creates: adding && !traits.isEmpty, guessing: traits.isEmpty ? nil : .traits) { box in
      if adding { box.element.traits.formUnion(traits) } else { box.element.traits.subtract(traits) }
      if !environment.isEnabled, box.isControl { box.element.traits.insert(.notEnabled) }
      if !isKnown { box.element.assume([.traits], because: "its traits are chosen at run time") }
    }
    for box in boxes where isModal { box.element.isModal = adding }
    return boxes
  }

  /// `accessibilityElement(children:)`.
  func group(_ content: Box, as behavior: String) -> Box {
    let parts = content.stops
    if behavior == "combine", parts.count == 1 || content.isConcealed { return content }
    if behavior == "contain", content.element.containerType == .segmentedControl { return content }
    let box = Box(
      element("Group", isStop: behavior != "contain"), layout: .decorated(Box.Alignment()), children: [content])
    (box.tag, box.tabItem) = (content.tag, content.tabItem)
    switch behavior {
    case "contain": (box.element.containerType, box.element.groupsChildren) = (.semanticGroup, true)
    case "combine":
      box.combine(parts)
      box.element.isElement = !parts.isEmpty
    default:
      box.element.facts.kind = "IgnoredGroup"
      let visible = parts.filter { !$0.isControl || parts.count == 1 }.compactMap(\.element.facts.visibleText).joined(
        separator: ", ")
      box.element.facts.visibleText = visible.isEmpty ? nil : visible
    }
    box.element.facts.gestures = content.element.facts.gestures
    box.handlers.tap = content.handlers.tap
    box.element.facts[placeOf: .gesture] = content.element.facts[placeOf: .gesture]
    return box
  }
}

extension Box {
  /// Buttons become named actions and leave the name. A switch, slider or field lends the whole its role.
  fileprivate func combine(_ parts: [Box]) {
    let buttons = parts.filter { $0.element.traits.intersection(.controls).subtracting(.link) == .button }
    let others = parts.filter { part in !buttons.contains { $0 === part } }
    let hasText = others.contains { !$0.element.label.isEmpty }
    absorb(hasText ? others : parts)
    element.facts.kind = "CombinedGroup"
    if let main = others.first(where: \.isControl) ?? buttons.first {
      element.traits.formUnion(main.element.traits.subtracting(.image))
      element.placeholder = main.element.placeholder
      element.facts.handlesAdjustment = main.element.facts.handlesAdjustment
      (handlers.activate, handlers.adjust, handlers.insertText) = (
        main.handlers.activate, main.handlers.adjust, main.handlers.insertText
      )
      if !buttons.contains(where: { $0 === main }) {
        element.assume([.traits], because: "which traits a combined element keeps is not documented")
      }
    } else {
      element.traits.formUnion(
        parts.allSatisfy { $0.element.traits.contains(.image) } && !parts.isEmpty ? .image : .staticText)
    }
    for button in buttons where hasText || buttons.count > 1 {
      element.customActions.append(button.element.label)
      handlers.custom.append(button.handlers.activate ?? {})
    }
  }
}
