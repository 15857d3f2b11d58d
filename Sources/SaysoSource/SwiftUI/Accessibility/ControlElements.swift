import SaysoKit

/// The element of a control, which speaks for the views inside it.
enum ControlElements {
  static func describe(_ control: Control, in node: AccessibleNode) {
    node.element.isElement = true
    node.element.traits = control.traits
    node.handlers = control.handlers
    node.element.facts.response = control.response
    name(node, as: control)
    if let value = control.value { node.element.value = value }
    node.element.placeholder = control.placeholder
    node.element.isExpanded = control.isExpanded
    if control.handlers.adjust != nil { node.element.facts.handlesAdjustment = true }
    describeAppearance(of: control, in: node)
  }

  private static func name(_ node: AccessibleNode, as control: Control) {
    switch control.name {
    case .content: absorbContent(of: node, innerButtons: control.innerButtons)
    case .views(let views):
      let stops = AccessibilityPass.nodes(of: views).stops
      // A style may draw the only name that there is.
      Merging.absorb(stops.joinedLabels.isEmpty ? node.children.stops : stops, into: node)
      // The buttons that the style draws are the control itself.
      for drawn in node.children.stops where !stops.contains(where: { $0.element.origin == drawn.element.origin }) {
        drawn.element.facts.takesTouches = false
      }
    case .contentAndChoice(let choice):
      absorbContent(of: node, innerButtons: control.innerButtons)
      // With no title it sounds the same, but has only a value, and no name.
      guard !node.element.label.isEmpty else { return node.element.value = choice }
      node.element.label = [node.element.label, choice].joined(separator: ", ")
    case .given(let label): node.element.label = label
    case .system(let word, let isRecorded):
      node.element.label = SpokenText(word)
      node.element.facts.labelSource = .system
      if !isRecorded { node.element.nameByRecollection(word) }
    }
  }

  /// A button inside a control that has words of its own leaves the name.
  private static func absorbContent(of node: AccessibleNode, innerButtons: Control.InnerButtons) {
    let parts = node.children.stops
    let hasOwnWords = parts.contains { !$0.isControl && $0.element.facts.visibleText != nil }
    let buttons = hasOwnWords ? parts.filter(Merging.isPlainButton) : []
    Merging.absorb(parts.filter { part in !buttons.contains { $0 === part } }, into: node)
    guard innerButtons == .namedActions else { return }
    for button in buttons { node.appendAction(named: button.element.label, button.handlers.activate) }
  }

  private static func describeAppearance(of control: Control, in node: AccessibleNode) {
    if let text = control.text {
      ContentElements.describe(text, in: node)
      node.element.facts.lineLimit = nil
    }
    if control.isSystemSized { node.element.facts.isSystemSized = true }
    if !control.showsLabel { node.element.facts.visibleText = nil }
    if let look = control.styleLook {
      node.element.facts.background = AdaptiveColor(name: "button style")
      node.look = look
    }
    guard control.isOnlyItsLabel else { return }
    if node.children.allSatisfy(showsNothing) {
      node.element.assume([.label, .isElement], because: "it shows nothing, and so may have no size")
    }
    if node.children.count == 1, !node.children[0].isControl, hasFixedSize(node.children[0].view) {
      node.element.facts.hasFixedSize = true
    }
  }

  /// Whether it is only empty texts, stacks and spacers.
  private static func showsNothing(_ node: AccessibleNode) -> Bool {
    switch node.view.kind {
    case .text, .stack, .layers, .label, .spacer: !node.element.isElement && node.children.allSatisfy(showsNothing)
    default: false
    }
  }

  /// Whether the outermost word on its size fixes both sides.
  private static func hasFixedSize(_ view: ViewNode) -> Bool {
    for case .size(let size) in view.modifiers.reversed() where size.isPaddingOrFrame {
      guard case .frame(let rule) = size else { return false }
      return rule.fixesBothSides
    }
    return false
  }
}
