import SaysoKit

/// Turns views into the tree that UIKit would give VoiceOver.
struct ViewElements {
  /// They have been laid out.
  let boxes: ViewBoxes
  /// What each container view shows, by its id.
  var embedded: [String: ScreenElement] = [:]

  func element(for view: UIKitView) -> ScreenElement {
    let frame = boxes.frame(of: view)
    var element = ScreenElement(frame: frame, children: [])
    element.id = ElementID(rawValue: view.id)
    element.origin = view.origin
    if let doubt = view.doubts.first {
      element.assume([.label, .value, .hint, .traits, .isElement, .font, .colors], because: doubt.reason)
    }
    element.assumed.insert(.frame)
    element.facts = view.allFacts
    view.applyDefaults(to: &element)
    element.children = view.subviews.map(self.element)
    addParts(of: view, to: &element)
    view.applyOverrides(to: &element)
    for (properties, reason) in view.assumed { element.assume(properties, because: reason) }
    if let order = view.accessibility.order {
      element.elements = order.compactMap { element.remove(descendant: ElementID(rawValue: $0)) }
      return element
    }
    if view.kind == .tableCell || view.joinsTexts { TableCells.merge(view, into: &element) }
    if [.tableView, .collectionView, .navigationBar, .toolbar, .tabBar, .segmentedControl].contains(view.kind) {
      element.elements = element.children
      element.children = []
    }
    return element
  }

  /// Adds what the view shows beyond its subviews.
  private func addParts(of view: UIKitView, to element: inout ScreenElement) {
    func gap(_ name: String, because caveat: String) -> ScreenElement {
      var gap = ScreenElement.opaque(name, because: caveat, frame: element.frame)
      gap.origin = view.origin
      gap.assumed.insert(.frame)
      return gap
    }
    if let hosted = view.hosted { return element.children.insert(hosted, at: 0) }
    switch view.kind {
    case .stepper:
      element.children = [false, true].map { stepperButton(of: view, in: element, increments: $0) }
    case .webView, .mapView:
      element.children = [gap(view.kind == .webView ? "web content" : "map", because: "made at run time")]
    case .containerView where view.subviews.isEmpty:
      let content = embedded[view.id]
      element.children = [
        content ?? gap(view.outlet ?? "embedded screen", because: "its controller is not in these files")
      ]
    case .tableView where view.isEmptyList, .collectionView where view.isEmptyList: break
    case .tableView where !view.subviews.contains { $0.kind == .tableCell },
      .collectionView where !view.subviews.contains { $0.kind == .collectionCell }:
      element.children.append(gap("rows", because: "code supplies them"))
    case .barItem where !view.subviews.isEmpty && view.accessibility.label?.isEmpty == false:
      element.isElement = true
      element.assume([.label], because: "a bar item is taken to give its label to its custom view")
    case .collectionCell:
      element.groupsChildren = true
    default: break
    }
  }

  private func stepperButton(of view: UIKitView, in stepper: ScreenElement, increments: Bool) -> ScreenElement {
    let isAtLimit = increments ? view.level.value >= view.level.maximum : view.level.value <= view.level.minimum
    var button = ScreenElement(label: increments ? "Increment" : "Decrement", traits: .button)
    if isAtLimit || !view.isEnabled { button.traits.insert(.notEnabled) }
    button.id = ElementID(rawValue: view.id + (increments ? ".increment" : ".decrement"))
    button.frame = stepper.frame.map {
      ScreenRect(x: $0.x + (increments ? $0.width / 2 : 0), y: $0.y, width: $0.width / 2, height: $0.height)
    }
    button.origin = view.origin
    button.assumed = stepper.assumed
    button.caveat = stepper.caveat
    button.facts = view.allFacts
    button.facts.isSystemSized = true
    button.facts.labelSource = .system
    return button
  }
}

extension UIKitView {
  private static let widestIconButton: Double = 50

  fileprivate var allFacts: ElementFacts {
    var facts = facts
    facts.technology = technology
    facts.kind = kind.rawValue
    facts.imageName = image?.name
    facts.font = font
    facts.foreground = textColor
    facts.background = backgroundColor
    facts.lineLimit = lineLimit
    facts.visibleText = text.isEmpty || isSecure || isFilledByImage ? nil : text
    if facts.fixedHeight == 0, look.clips || kind == .label { facts.veil = .flattened }
    if look.rowHeight?.length.constant == 0 { facts.veil = .flattened }
    if kind == .button || kind == .view || kind == .stackView, !isInteractive { facts.takesTouches = false }
    facts.gestures = gestures.isEmpty || !isInteractive ? nil : gestures
    return facts
  }

  /// Whether it has no room for a title beside its image. Xcode leaves the title "Button" in many such buttons.
  private var isFilledByImage: Bool {
    guard image != nil else { return false }
    let isNarrow = technology == .interfaceBuilder && frame.map { $0.width <= Self.widestIconButton } == true
    return kind == .barItem || kind == .button && isNarrow
  }

  fileprivate func applyOverrides(to element: inout ScreenElement) {
    // A label of one space replaces a title, as a dump from iOS 16 shows. One with no characters does not.
    if let label = accessibility.label, !label.runs.isEmpty {
      element.label = label
      element.facts.labelSource = .explicit
    }
    // A UISwitch speaks its state, whatever value it is given.
    if let value = accessibility.value, kind != .toggle { element.value = value }
    if let traits = accessibility.traits {
      // UIKit adds a control's state and private traits to whatever the author has set.
      let kept: ElementTraits = [.textEntry, .secureText, .textArea, .isEditing, .notEnabled, .selected]
      element.traits = traits.union(
        element.traits.intersection(kind == .toggle ? kept.union([.switchButton, .button]) : kept))
    }
    element.hint = accessibility.hint ?? ""
    element.isElement = accessibility.isElement ?? element.isElement
    element.identifier = accessibility.identifier
    element.language = accessibility.language
    element.isHidden = isHidden
    element.hidesElements = accessibility.hidesElements
    element.isModal = accessibility.isModal
    element.groupsChildren = element.groupsChildren || accessibility.groupsChildren
    element.containerType = accessibility.containerType ?? element.containerType
    element.isExpanded = accessibility.isExpanded
    element.customActions = accessibility.customActions
    element.customRotors = accessibility.customRotors
    element.customContent = accessibility.customContent
    element.inputLabels = accessibility.inputLabels
    element.frame = accessibility.frame ?? element.frame
    if let point = accessibility.activationPoint, let frame = element.frame {
      element.activationPoint = ScreenPoint(x: frame.x + point.x, y: frame.y + point.y)
    }
  }
}

extension ScreenElement {
  /// Takes an element out of the tree below this one. What was around it still hides it.
  fileprivate mutating func remove(descendant id: ElementID) -> ScreenElement? {
    if let index = children.firstIndex(where: { $0.id == id }) { return children.remove(at: index) }
    if let index = elements?.firstIndex(where: { $0.id == id }) { return elements?.remove(at: index) }
    for index in children.indices {
      guard var found = children[index].remove(descendant: id) else { continue }
      found.isHidden = found.isHidden || children[index].isHidden
      return found
    }
    return nil
  }
}
