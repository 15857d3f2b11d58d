import SaysoEvaluator
import SaysoKit

/// A rendered SwiftUI view: its accessibility, what it does, and enough about its size to estimate a frame.
final class Box {
  enum Axis { case horizontal, vertical }

  /// From 0 at the leading or top edge to 1 at the other.
  struct Alignment {
    var x: Double = 0.5
    var y: Double = 0.5
  }

  enum Layout {
    case fixed(width: Double, height: Double)
    case text
    case spacer
    /// A shape or colour, which takes the room that it is offered.
    case filling
    case stack(Axis, spacing: Double, Alignment)
    case layers(Alignment)
    /// The first child decides the size, and the others lie over or under it.
    case decorated(Alignment)
    case scroll(Axis)
  }

  enum SizeStep {
    case padding(horizontal: Double, vertical: Double)
    case frame(width: ClosedRange<Double>?, height: ClosedRange<Double>?, Alignment)
  }

  var element: ScreenElement
  var layout: Layout
  var children: [Box]
  /// From the innermost modifier outwards.
  var steps: [SizeStep] = []
  /// How many of the steps there were when the author fixed both width and height.
  var sizedStep: Int?
  var handlers: Handlers = Handlers()
  var look: Fingerprint = Fingerprint()
  /// Whether the children are read in their order here, and not by their places.
  var isOrdered: Bool = false
  /// Whether it is layers that begin with a dimming colour.
  var startsWithBackdrop: Bool = false
  var tag: Value?
  var tabItem: [Box]?
  /// Whether the element already has its children, which come from UIKit.
  var isForeign: Bool = false
  /// Worked out by the layout: the content's frame inside the box, and the box's place in its parent.
  var content: ScreenRect = ScreenRect(x: 0, y: 0, width: 0, height: 0)
  var offset: ScreenPoint = ScreenPoint(x: 0, y: 0)
  var ideal: (width: Double, isFlexible: Bool)?

  init(_ element: ScreenElement, layout: Layout, children: [Box] = []) {
    self.element = element
    self.layout = layout
    self.children = children
  }

  var isConcealed: Bool { element.isHidden || element.hidesElements }
  var isOpaque: Bool { element.unknown.contains(.children) }
  var isControl: Bool { element.traits.containsAny(of: .controls) }

  /// The boxes that VoiceOver would stop on, in source order.
  var stops: [Box] {
    if isConcealed { return [] }
    return element.isElement ? [self] : children.flatMap(\.stops)
  }

  /// The outermost boxes that an accessibility modifier on this one reaches: its stops, and containers.
  var targets: [Box] {
    if isConcealed { return [] }
    return element.isElement || element.containerType != nil || element.isScrollable
      ? [self] : children.flatMap(\.targets)
  }

  /// Whether it is only empty texts and stacks.
  var showsNothing: Bool {
    !element.isElement && ["Text", "VStack", "HStack", "ZStack"].contains(element.facts.kind)
      && children.allSatisfy(\.showsNothing)
  }

  var deepLook: Fingerprint { element.isHidden ? Fingerprint() : children.reduce(look) { $0.adding($1.deepLook) } }

  /// The same again, before layout, with ids of its own.
  func copy(numbered number: Int) -> Box {
    let copy = Box(element, layout: layout, children: children.map { $0.copy(numbered: number) })
    copy.element.updateSubtree { $0.id = ElementID(rawValue: Fingerprint($0.id.rawValue).adding(number).description) }
    (copy.steps, copy.sizedStep, copy.look, copy.isOrdered) = (steps, sizedStep, look, isOrdered)
    (copy.startsWithBackdrop, copy.tag, copy.tabItem, copy.isForeign) = (startsWithBackdrop, tag, tabItem, isForeign)
    return copy
  }

  func visit(_ body: (Box) -> Void) {
    body(self)
    for child in children { child.visit(body) }
  }
}

extension Box.Alignment {
  init(_ value: Value?) {
    let name = value?.symbolName?.lowercased() ?? ""
    self.init(
      x: name.hasSuffix("leading") ? 0 : name.hasSuffix("trailing") ? 1 : 0.5,
      y: name.hasPrefix("top") || name == "firsttextbaseline"
        ? 0 : name.hasPrefix("bottom") || name == "lasttextbaseline" ? 1 : 0.5)
  }
}
