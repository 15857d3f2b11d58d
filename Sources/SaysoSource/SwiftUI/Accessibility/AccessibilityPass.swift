import SaysoKit

/// Works out what VoiceOver finds in a view tree: each view's element, and then its modifiers from the inside out.
struct AccessibilityPass {
  /// A row that is taller than this may well have its stops on different lines.
  private static let tallestSingleLine: Double = 100

  private var counts: [Fingerprint: Int] = [:]

  /// The nodes of views that are not on the screen themselves, such as the controls that give named actions.
  static func nodes(of views: [ViewNode]) -> [AccessibleNode] {
    var pass = AccessibilityPass()
    return views.map { pass.node(for: $0, layout: nil, from: ScreenPoint(x: 0, y: 0)) }
  }

  /// What the views say, as one text.
  static func name(of views: [ViewNode]) -> SpokenText { nodes(of: views).stops.joinedLabels }

  /// The node for a view whose parent's frame starts at the corner.
  mutating func node(for view: ViewNode, layout: LayoutEstimate?, from corner: ScreenPoint) -> AccessibleNode {
    let frame = layout?.frame.offsetBy(dx: corner.x, dy: corner.y)
    let inner = frame.map { ScreenPoint(x: $0.x, y: $0.y) } ?? corner
    let children = view.children.indices.map {
      self.node(for: view.children[$0], layout: layout?.children[$0], from: inner)
    }
    let node =
      Grouping.reusedChild(of: view, children: children) ?? makeNode(for: view, children: children, frame: frame)
    for modifier in view.modifiers {
      switch modifier {
      case .size(let size): AppearanceEffects.apply(size, to: node)
      case .appearance(let appearance): AppearanceEffects.apply(appearance, to: node)
      case .semantics(let semantics): SemanticEffects.apply(semantics, to: node)
      case .behavior(let behavior): BehaviorEffects.apply(behavior, to: node)
      case .role(let role): SemanticEffects.apply(role, to: node)
      case .doubt(let uncertainty): SemanticEffects.apply(uncertainty, to: node)
      }
    }
    return node
  }

  private mutating func makeNode(for view: ViewNode, children: [AccessibleNode], frame: ScreenRect?) -> AccessibleNode {
    let node = AccessibleNode(view, children: children)
    node.element.isElement = false
    node.element.origin = view.source.origin
    node.element.facts.technology = .swiftUI
    node.element.facts.kind = view.name
    if !view.source.usedAt.isEmpty { node.element.facts.usedAt = view.source.usedAt }
    describe(node, at: frame)
    guard let frame else { return node }
    if node.element.id == .automatic { node.element.id = nextID(at: view.source.place) }
    node.element.frame = ScreenRect(numbers: [frame.x, frame.y, frame.width, frame.height].map { $0.rounded() })
    node.element.assumed.insert(.frame)
    return node
  }

  private func describe(_ node: AccessibleNode, at frame: ScreenRect?) {
    switch node.view.kind {
    case .text(let words, let appearance): ContentElements.describeText(words, appearance, in: node)
    case .image(let image): ContentElements.describe(image, in: node)
    case .label: ContentElements.describeLabel(node)
    case .control(let control): ControlElements.describe(control, in: node)
    case .group(let behavior): Grouping.describe(behavior, in: node)
    case .representation: Grouping.describeRepresentation(node)
    case .layers, .decoration: Layering.describe(node)
    case .hosted(let element, let handlers): ContentElements.host(element, handlers, in: node, at: frame)
    case .opaque(let reason): ContentElements.describeOpaque(node, because: reason)
    case .shape(let color, let look):
      node.element.facts.background = color
      node.look = look
    case .stack(let stack): node.keepsOrder = stack.keepsOrder || stack.axis == .horizontal && isOneLine(node, frame)
    case .section: node.keepsOrder = true
    case .scroll: node.element.isScrollable = true
    case .spacer, .divider, .rotorEntry, .unread: break
    }
  }

  /// VoiceOver goes by where things are, but an estimate of a few points must not reorder a row of single stops.
  private func isOneLine(_ row: AccessibleNode, _ frame: ScreenRect?) -> Bool {
    guard row.children.count > 1, let frame, frame.height <= Self.tallestSingleLine else { return false }
    return row.children.allSatisfy { $0.stops.count <= 1 && !hasSortPriority($0) }
  }

  /// A priority reaches across stacks, so a row that has one cannot be read as a unit.
  private func hasSortPriority(_ node: AccessibleNode) -> Bool {
    node.element.sortPriority != 0 || !node.element.isElement && node.children.contains(where: hasSortPriority)
  }

  private mutating func nextID(at place: Fingerprint) -> ElementID {
    let count = counts[place, default: 0] + 1
    counts[place] = count
    return ElementID(rawValue: place.adding(count).description)
  }
}
