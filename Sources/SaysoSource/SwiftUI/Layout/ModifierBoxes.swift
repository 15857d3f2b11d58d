import SaysoKit
import SaysoLayout

/// Wraps a view's box in those of its modifiers, from the inside out.
struct ModifierBoxes {
  private(set) var outer: Box
  /// Snapshots show that an element's frame takes in a background, and the frames inside a modifier that makes it one.
  private(set) var own: Box
  private(set) var isRow: Bool = false
  private let node: ViewNode

  init(_ content: Box, of node: ViewNode) {
    outer = content
    own = content
    self.node = node
  }

  /// A shape, with what `fill` and `stroke` say of it.
  static func shape(_ outline: ShapeOutline, color: AdaptiveColor?, of node: ViewNode) -> Box {
    var look = ShapeLook(fill: color ?? outline.color, cornerRadius: outline.cornerRadius)
    for modifier in node.modifiers {
      switch modifier {
      case .appearance(.fill(let color)): look.fill = color
      case .appearance(.faded(let color?, _)): look.fill = color
      case .size(.stroke(let color, let width)):
        look.stroke = color ?? outline.color
        look.lineWidth = width
        if look.fill == outline.color { look.fill = nil }
      default: break
      }
    }
    let box = StockBoxes.shape(look)
    return outline.isCircle ? Box(LeafLayout.filling, [Box(AspectLayout(ratio: 1, fills: false), around: box)]) : box
  }

  mutating func apply(_ modifier: NodeModifier, boxOf: (ViewNode) -> Box) {
    switch modifier {
    case .size(let size): apply(size)
    case .appearance(.hidden): outer.isHidden = true
    case .appearance(.background(let layers)): decorate(with: layers, isOver: false, boxOf: boxOf)
    case .appearance(.overlay(let layers)): decorate(with: layers, isOver: true, boxOf: boxOf)
    case .role(.listRow): enclose(in: ListBoxes.row(outer, of: node))
    case .role(.listHeading(let isFooter)): enclose(in: ListBoxes.heading(outer, isFooter: isFooter))
    case .doubt(let uncertainty) where uncertainty.hidesLayout: outer.doubt = max(outer.doubt ?? .estimate, .estimate)
    default: if modifier.createsElement, node.isShape { own = outer }
    }
  }

  private mutating func enclose(in row: Box) {
    outer = row
    own = row
    isRow = true
  }

  private mutating func apply(_ size: NodeModifier.Size) {
    switch size {
    case .padding(let edges): outer = outer.padded(edges)
    case .frame(let rule):
      outer = Box(rule.layout, around: outer)
      outer.limits = rule.limits
      if rule.isEstimate { outer.doubt = .estimate }
      if rule.layout.height.most != nil { outer.edgeFonts = (nil, nil) }
    case .layout(let layout, let limit):
      outer = Box(layout, around: outer)
      outer.limits.width = limit
    case .priority(let priority): outer.priority = priority
    case .clip(let radius):
      outer = Box(PassingLayout(), around: outer)
      outer.clip = radius
    case .uncertain(let doubt):
      outer = Box(PassingLayout(), around: outer)
      outer.doubt = doubt
    case .resizable, .stroke, .rowInsets: break
    }
  }

  /// Views with content of their own are children of a decoration, and get their boxes there.
  private mutating func decorate(with layers: NodeModifier.Layers, isOver: Bool, boxOf: (ViewNode) -> Box) {
    guard !layers.views.contains(where: \.hasContent) else { return }
    if let color = layers.color, layers.views.isEmpty {
      let look = ShapeLook(fill: color, cornerRadius: layers.cornerRadius ?? 0)
      let fill = StockBoxes.shape(look)
      let layer = layers.cornerRadius == nil ? Box(EdgeToEdgeLayout(), around: fill) : fill
      outer = DecorationLayout.box(outer, with: [layer], isOver: false, at: .center)
    } else if !isOver, layers.views.count == 1, case .shape(_?, _, _) = layers.views[0].kind {
      // A colour is a style too, and so reaches under the bars.
      outer = DecorationLayout.box(
        outer, with: [Box(EdgeToEdgeLayout(), around: boxOf(layers.views[0]))], isOver: false, at: layers.alignment)
    } else {
      outer = DecorationLayout.box(outer, with: layers.views.map(boxOf), isOver: isOver, at: layers.alignment)
    }
    if !isOver { own = outer }
  }
}

extension ViewNode {
  fileprivate var isShape: Bool {
    switch kind {
    case .shape, .image, .decoration: true
    default: false
    }
  }
}
