import SaysoKit

/// What modifiers of size and look change in an element: mostly the facts that rules compare with its speech.
enum AppearanceEffects {
  static func apply(_ size: NodeModifier.Size, to node: AccessibleNode) {
    // A view still draws outside a frame of no size, until it is clipped.
    if case .clip = size, let flat = node.flatFrame { veil(node, as: .flattened, at: flat.origin) }
    guard case .frame(let rule) = size else { return }
    node.flatFrame = [rule.limits.height, rule.limits.width].first { $0?.amount == 0 } ?? node.flatFrame
    guard let height = rule.limits.height?.amount, node.element.facts.fixedHeight == nil else { return }
    node.element.facts.fixedHeight = height
    node.element.facts[placeOf: .height] = rule.limits.height?.origin
  }

  static func apply(_ appearance: NodeModifier.Appearance, to node: AccessibleNode) {
    switch appearance {
    case .look(let look): add(look, to: node)
    case .fill(let color): node.element.facts.background = color
    case .background(let drawn):
      let layers = AccessibilityPass.nodes(of: drawn.views)
      add(layers, of: drawn, to: node)
      guard isSeeThrough(node.element.facts.background) else { return }
      let ofView = layers.count == 1 ? layers[0].element.facts.background : nil
      node.element.facts.background = drawn.color ?? ofView ?? AdaptiveColor(name: "view")
    case .overlay(let drawn): add(AccessibilityPass.nodes(of: drawn.views), of: drawn, to: node)
    case .faded(let color, _) where node.isShape: node.element.facts.background = color ?? AdaptiveColor(name: "faded")
    case .faded(_, let opacity): fade(node, to: opacity)
    case .moved(let origin): node.element.facts[placeOf: .veil] = origin
    case .veiled(let kind, let origin): veil(node, as: kind, at: origin)
    case .hidden: node.element.isHidden = true
    case .unseen: node.visit { $0.element.facts.visibleText = nil }
    case .placeholder(let origin): redact(node, at: origin)
    case .unredacted: node.visit { $0.isUnredacted = true }
    case .systemFont: node.visit { $0.element.facts.font = nil }
    case .ignoresTouches: for stop in node.stops { stop.element.facts.takesTouches = false }
    case .ignoresReduceMotion: node.element.facts.ignoresReduceMotion = true
    }
  }

  private static func veil(_ node: AccessibleNode, as kind: Veil, at origin: SourceOrigin?) {
    node.element.facts.veil = kind
    node.element.facts[placeOf: .veil] = origin
  }

  /// A text that fades together with its background has a colour that is not worked out.
  private static func fade(_ node: AccessibleNode, to opacity: Double?) {
    var hasBackground = false
    node.visit { if $0.element.facts.background != nil { hasBackground = true } }
    node.visit { part in
      guard part.element.facts.visibleText != nil else { return }
      let faded = opacity.flatMap { opacity in part.element.facts.foreground?.mappingAlpha { $0 * opacity } }
      part.element.facts.foreground = (hasBackground ? nil : faded) ?? AdaptiveColor(name: "faded")
    }
  }

  /// A snapshot shows that redacted texts and images leave no elements.
  private static func redact(_ node: AccessibleNode, at origin: SourceOrigin) {
    node.visit { if !$0.isUnredacted { $0.element.facts.visibleText = nil } }
    for stop in node.stops where !stop.isUnredacted {
      if stop.isControl || stop.isOpaque || stop.element.facts.labelSource == .explicit {
        stop.element.assume([.label, .isElement], because: "it is redacted, and so may not be spoken")
        if stop.isControl { veil(stop, as: .redacted, at: origin) }
      } else {
        stop.element.isHidden = true
      }
    }
  }

  private static func add(_ layers: [AccessibleNode], of drawn: NodeModifier.Layers, to node: AccessibleNode) {
    let look = layers.reduce(Fingerprint().adding(drawn.look)) { $0.adding($1.deepLook) }
    node.lookParts.append(LookPart(look, at: drawn.origin))
    add(look, to: node)
  }

  /// A view that a modifier wrapped still shows what is drawn around the wrapper.
  private static func add(_ look: Fingerprint, to node: AccessibleNode) {
    node.look = node.look.adding(look)
    switch node.view.kind {
    case .decoration, .group, .representation:
      if let main = node.children.first { main.look = main.look.adding(look) }
    default: break
    }
  }

  private static func isSeeThrough(_ color: AdaptiveColor?) -> Bool {
    guard let color else { return true }
    return color.light.map { $0.alpha == 0 } ?? (color.name == nil)
  }
}
