import SaysoKit

/// The elements that `accessibilityElement(children:)` and `accessibilityRepresentation` make.
enum Grouping {
  /// The child, where a group adds no element of its own.
  static func reusedChild(of view: ViewNode, children: [AccessibleNode]) -> AccessibleNode? {
    guard case .group(let behavior) = view.kind, let content = children.first else { return nil }
    switch behavior {
    case .combine:
      guard content.isConcealed || content.stops.count == 1 else { return nil }
      for stop in content.stops where stop.isControl { doubtActions(of: stop) }
      return content
    case .contain: return content.element.containerType == .segmentedControl ? content : nil
    case .ignore: return nil
    }
  }

  /// No recording shows whether combining a button makes named actions of the buttons inside it.
  private static func doubtActions(of control: AccessibleNode) {
    var holdsButton = false
    control.visit { holdsButton = holdsButton || $0 !== control && $0.isControl && $0.element.isElement }
    if holdsButton {
      control.element.assume([.customActions], because: "combining may offer the buttons inside it as actions")
    }
  }

  static func describe(_ behavior: ViewNode.ChildBehavior, in node: AccessibleNode) {
    guard let content = node.children.first else { return }
    let parts = content.stops
    switch behavior {
    case .contain:
      node.element.containerType = .semanticGroup
      node.element.groupsChildren = true
    case .combine:
      Merging.combine(parts, into: node)
      node.element.isElement = !parts.isEmpty
    case .ignore:
      node.element.isElement = true
      let shown = parts.filter { !$0.isControl || parts.count == 1 }
      let visible = shown.compactMap(\.element.facts.visibleText).joined(separator: ", ")
      node.element.facts.visibleText = visible.isEmpty ? nil : visible
    }
    node.element.facts.gestures = content.element.facts.gestures
    node.element.facts[placeOf: .gesture] = content.element.facts[placeOf: .gesture]
    node.element.facts.response = content.element.facts.response
    node.handlers.tap = content.handlers.tap
  }

  static func describeRepresentation(_ node: AccessibleNode) {
    node.children.first?.element.hidesElements = true
    for standIn in node.children.dropFirst() {
      standIn.visit { part in
        part.element.facts.font = nil
        part.element.facts.visibleText = nil
        part.element.facts.isSystemSized = true
      }
    }
  }
}
