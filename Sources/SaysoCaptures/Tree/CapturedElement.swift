import SaysoKit

extension ScreenElement {
  /// The node's own properties, with what XCTest did to them undone. It is not a stop yet, and has no children.
  init(_ node: CapturedNode, in surroundings: CapturedTree.Surroundings, origin: SourceOrigin) {
    self.init(label: SpokenText(node.label), frame: node.frame, children: [])
    self.origin = origin
    identifier = node.identifier.flatMap { $0.isEmpty ? nil : $0 }
    hint = SpokenText(node.hint?.withoutDefaultHints ?? "")
    placeholder = SpokenText(node.placeholder ?? "")
    customActions = (node.customActions ?? []).map { SpokenText($0) }
    isExpanded = node.isExpanded
    facts.kind = node.type.isEmpty ? nil : node.type
    facts.isSystemSized = surroundings.isInSystemBar || ElementTypes.systemSized.contains(node.type) ? true : nil
    unknown = [.gestures]
    if node.hint == nil { unknown.insert(.hint) }
    if node.customActions == nil { unknown.insert(.customActions) }
    // The keyboard labels a key with the character that it types.
    if node.label == "\n" || node.type == "Key" && node.label == " " { label = .hole("name of the key") }
    takeTraits(of: node, in: surroundings)
    takeValue(of: node)

    // Rows that are off the screen all report one false frame for their parts.
    if let row = surroundings.row, let frame, !row.intersects(frame) { self.frame = nil }
    if node.isVisible == false, surroundings.isScrolled { assumed.insert(.frame) }
    if node.isVisible == false, !surroundings.isScrolled, node.isAccessible == true {
      assume([.isElement, .frame], because: "the dump says that it is not visible")
    }
  }

  private mutating func takeTraits(of node: CapturedNode, in surroundings: CapturedTree.Surroundings) {
    var implied = ElementTypes.stops[node.type] ?? (node.type == "Image" ? .image : [])
    if node.type == "TextView", !node.label.isEmpty, node.value.isEmpty { implied = [] }
    traits = node.flags.union(node.traits?.union(implied.intersection(ElementTypes.privateTraits)) ?? implied)
    if node.traits == nil {
      unknown.insert(.traits)
      caveat = node.type.isEmpty ? "the dump gives no roles" : "the dump gives no traits"
    }
    if surroundings.isInNavigationBar {
      if node.traits == nil, node.type == "StaticText" || node.type == "Other" { traits.insert(.header) }
      if node.type == "Button", identifier == "BackButton" { traits.insert(.backButton) }
    }
    if !traits.contains(.textEntry) { traits.remove(.isEditing) }
  }

  private mutating func takeValue(of node: CapturedNode) {
    value = node.isValueCut ? SpokenText(node.value) + .hole("rest of value") : SpokenText(node.value)
    if traits.contains(.textEntry) {
      // An empty field reports its placeholder as its value.
      if node.value == node.placeholder { value = "" }
      if node.placeholder == nil, !node.value.isEmpty { unknown.insert(.placeholder) }
    } else if node.value == node.label, !traits.containsAny(of: [.switches, .adjustable]) {
      value = ""
    } else if node.type == "Button", node.value == "1", !traits.containsAny(of: .switches),
      node.traits?.contains(.selected) ?? true
    {
      value = ""
      traits.insert(.selected)
    }
  }

  mutating func becomeContainer(ofType type: String) {
    // A container's label is its children's joined, or the app's name, and is not spoken.
    (label, value, traits, unknown, caveat) = ("", "", [], [], nil)
    isScrollable = ElementTypes.scrolling.contains(type)
    groupsChildren = type == "Cell" || ElementTypes.bars.contains(type)
    // Content scrolls under the bars, so its frames do not tell that it comes between them.
    sortPriority = ["NavigationBar": 1, "Toolbar": -1, "TabBar": -2, "Keyboard": -3][type] ?? 0
    switch type {
    case "TabBar": containerType = .tabBar
    case "SegmentedControl": containerType = .segmentedControl
    case "Alert": traits = .alert
    case "Table": (elements, children) = (children, [])
    case "NavigationBar":
      // Bar items are taller than the title, so by their top edges they would not share its row.
      let top = frame?.y ?? 0
      func place(_ item: ScreenElement) -> (Int, Double) {
        item.frame.map { ($0.y - top > 44 ? 1 : 0, $0.x) } ?? (0, 0)
      }
      (elements, children) = (children.flatMap(\.subtree).filter(\.isElement).sorted { place($0) < place($1) }, [])
    default: break
    }
  }
}
