import SaysoKit

/// A view's element while the accessibility pass works on it. It is a class because an element is costly to copy.
final class AccessibleNode {
  /// How sure it is that a symbol in the view makes the control around it selected.
  enum Selection: Comparable {
    case possible, likely, recorded
  }

  let view: ViewNode
  var element: ScreenElement = ScreenElement()
  var children: [AccessibleNode]
  var handlers: Handlers = Handlers()
  /// A digest of what the view itself draws.
  var look: Fingerprint = Fingerprint()
  /// The backgrounds and overlays in that, from the innermost outwards.
  var lookParts: [LookPart] = []
  /// Whether the children are read in their order here, and not by their places.
  var keepsOrder: Bool = false
  /// What the author took away, which a section does not give back.
  var removedTraits: ElementTraits = []
  var impliedSelection: Selection?
  /// Whether its being selected, or not, rests on a guess about such a symbol.
  var isSelectionGuessed: Bool = false
  /// The frame that gives it no height or no width.
  var flatFrame: LayoutFault.Cause?
  var isUnredacted: Bool = false
  var takesFocus: Bool = false
  /// Whether it is layers that begin with a dimming colour.
  var startsWithBackdrop: Bool = false

  init(_ view: ViewNode, children: [AccessibleNode]) {
    self.view = view
    self.children = children
  }

  var isConcealed: Bool { element.isHidden || element.hidesElements }
  var isControl: Bool { element.traits.containsAny(of: .controls) }
  var isOpaque: Bool { element.unknown.contains(.children) }
  var isShape: Bool { if case .shape = view.kind { true } else { false } }
  var hasContent: Bool { element.isElement || children.contains(where: \.hasContent) }

  var hasHandlers: Bool {
    handlers.activate != nil || handlers.tap != nil || handlers.adjust != nil || handlers.escape != nil
      || handlers.magicTap != nil || handlers.scroll != nil || handlers.insertText != nil || !handlers.custom.isEmpty
  }

  /// Where VoiceOver would stop, in source order.
  var stops: [AccessibleNode] {
    var found: [AccessibleNode] = []
    collect(into: &found) { $0.element.isElement }
    return found
  }

  /// The outermost nodes that an accessibility modifier on this one reaches: its stops, and containers.
  var targets: [AccessibleNode] {
    var found: [AccessibleNode] = []
    collect(into: &found) { $0.element.isElement || $0.element.containerType != nil || $0.element.isScrollable }
    return found
  }

  /// A digest of all that it draws.
  var deepLook: Fingerprint { element.isHidden ? Fingerprint() : children.reduce(look) { $0.adding($1.deepLook) } }

  /// The backgrounds and overlays of all that it draws, from the outermost inwards.
  var deepLookParts: [LookPart] { lookParts.reversed() + children.flatMap(\.deepLookParts) }

  /// The targets of a modifier that needs one. A view with none, such as a shape, becomes an element.
  func targetsCreatingOne() -> [AccessibleNode] {
    let found = targets
    guard found.isEmpty, !isConcealed else { return found }
    element.isElement = true
    return [self]
  }

  /// Adds a named action after those that it has.
  func appendAction(named name: SpokenText, _ action: Handlers.Action?) {
    element.customActions.append(name)
    handlers.custom.append(action ?? {})
  }

  func visit(_ body: (AccessibleNode) -> Void) {
    body(self)
    for child in children { child.visit(body) }
  }

  private func collect(into found: inout [AccessibleNode], where matches: (AccessibleNode) -> Bool) {
    if isConcealed { return }
    if matches(self) { return found.append(self) }
    for child in children { child.collect(into: &found, where: matches) }
  }
}

extension [AccessibleNode] {
  var stops: [AccessibleNode] { flatMap(\.stops) }

  /// Their names as one, as SwiftUI joins them.
  var joinedLabels: SpokenText { map(\.element.label).joined(separator: ", ") }
}
