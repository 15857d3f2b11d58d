import SaysoKit

/// What views that lie over each other mean for the rules: what a text is drawn on, and which layer is a pop-up.
enum Layering {
  /// A backdrop's red, green and blue add up to less than this.
  private static let darkness: Double = 0.9
  private static let dimmingOpacity: ClosedRange<Double> = 0.15...0.9

  static func describe(_ node: AccessibleNode) {
    let layers = node.children
    for (position, layer) in layers.enumerated().dropFirst() where layer.element.facts.background == nil {
      let plainColor = position == 1 && layers[0].isShape ? layers[0].element.facts.background : nil
      layer.element.facts.background = plainColor ?? AdaptiveColor(name: "layer")
    }
    if case .decoration(_, isOver: false) = node.view.kind {
      return
    }
    for layer in layers.drop(while: { !$0.hasContent }).dropFirst() where layer.hasContent {
      layer.element.facts.isLayer = true
    }
    // A see-through colour between content and more content is the backdrop of a home-made pop-up.
    if let backdrop = layers.firstIndex(where: isBackdrop), layers[..<backdrop].contains(where: \.hasContent),
      layers[backdrop...].contains(where: \.hasContent)
    {
      for layer in layers[backdrop...] where layer.hasContent {
        layer.element.facts.isOverlay = true
        layer.element.facts[placeOf: .appearance] = layers[backdrop].element.origin
      }
      return
    }
    node.startsWithBackdrop = layers.first.map(isBackdrop) == true && node.hasContent
    for layer in layers.drop(while: { !$0.hasContent }).dropFirst() where layer.startsWithBackdrop {
      layer.element.facts.isOverlay = true
    }
  }

  private static func isBackdrop(_ layer: AccessibleNode) -> Bool {
    guard layer.isShape, let color = layer.element.facts.background?.light else { return false }
    for case .size(let size) in layer.view.modifiers where size.isPaddingOrFrame { return false }
    return color.red + color.green + color.blue < darkness && dimmingOpacity.contains(color.alpha)
  }
}
