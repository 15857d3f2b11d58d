import SaysoKit
import SaysoLayout

/// Works out what VoiceOver finds in a view tree: each view's element, and then its modifiers from the inside out.
struct AccessibilityPass {
  /// A row that is taller than this may well have its stops on different lines.
  private static let tallestSingleLine: Double = 100
  /// How far an estimate can be off, in points.
  private static let slack: Double = 4

  /// That in which the boxes have been placed.
  private let context: LayoutContext?
  private var counts: [Fingerprint: Int] = [:]

  init(in context: LayoutContext?) { self.context = context }

  /// The nodes of views that are not on the screen themselves, such as the controls that give named actions.
  static func nodes(of views: [ViewNode]) -> [AccessibleNode] {
    var pass = AccessibilityPass(in: nil)
    return views.map { pass.node(for: $0, in: nil) }
  }

  /// What the views say, as one text.
  static func name(of views: [ViewNode]) -> SpokenText { nodes(of: views).stops.joinedLabels }

  /// The view's node. Its box learns the id of its element.
  mutating func node(for view: ViewNode, in box: NodeBox?) -> AccessibleNode {
    let children = shownChildren(of: view, in: box).map { self.node(for: view.children[$0], in: box?.children[$0]) }
    let node =
      Grouping.reusedChild(of: view, children: children) ?? makeNode(for: view, children: children, in: box?.own)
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

  /// Layout decides which view of a `ViewThatFits` is there.
  private func shownChildren(of view: ViewNode, in box: NodeBox?) -> [Int] {
    guard case .arranged(.firstFitting) = view.kind, !view.children.isEmpty else { return Array(view.children.indices) }
    return [context.flatMap { context in box?.children.firstIndex { $0.outer.isPlaced(in: context) } } ?? 0]
  }

  private mutating func makeNode(for view: ViewNode, children: [AccessibleNode], in box: Box?) -> AccessibleNode {
    let node = AccessibleNode(view, children: children)
    node.element.isElement = false
    node.element.origin = view.source.origin
    node.element.facts.technology = .swiftUI
    node.element.facts.kind = view.name
    if !view.source.usedAt.isEmpty { node.element.facts.usedAt = view.source.usedAt }
    describe(node, at: box?.frame)
    guard let box, node.element.id == .automatic else { return node }
    node.element.id = nextID(at: view.source.place)
    box.elements.append(node.element.id)
    if let context, box.isPlaced(in: context) { node.element.frame = box.frame }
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
    case .layers, .decoration:
      Layering.describe(node)
      node.keepsOrder = isOnePlace(node)
    case .hosted(let element, let handlers, _):
      node.element = element
      node.handlers = handlers
    case .opaque(let reason): ContentElements.describeOpaque(node, because: reason)
    case .shape(let color, let look, _):
      node.element.facts.background = color
      node.look = look
    case .stack(let stack):
      node.keepsOrder = stack.keepsOrder || stack.layout.axis == .horizontal && isOneLine(node, frame)
    case .arranged(.list):
      node.keepsOrder = true
      node.element.isScrollable = true
    case .arranged(.reader): Layering.describe(node)
    case .arranged(.firstFitting), .arranged(.grid): break
    case .section, .arranged: node.keepsOrder = node.children.count > 1
    case .scroll: node.element.isScrollable = true
    case .spacer, .divider, .rotorEntry, .unread: break
    }
  }

  /// VoiceOver goes by where things are, but an estimate of a few points must not reorder a row of single stops.
  private func isOneLine(_ row: AccessibleNode, _ frame: ScreenRect?) -> Bool {
    guard row.children.count > 1, let frame, frame.height <= Self.tallestSingleLine else { return false }
    return row.children.allSatisfy { $0.stops.count <= 1 && !hasSortPriority($0) }
  }

  /// Nor must it reorder layers that start at nearly the same point. A dump from iOS 16 has those from back to front.
  private func isOnePlace(_ layers: AccessibleNode) -> Bool {
    let stops = layers.children.count > 1 ? layers.stops : []
    guard stops.count > 1, let first = stops[0].element.frame else { return false }
    let near = ScreenRect(x: first.x, y: first.y, width: 0, height: 0)
    return !hasSortPriority(layers)
      && stops.allSatisfy { $0.element.frame.map { near.distance(to: $0.corner) < Self.slack } ?? false }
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
