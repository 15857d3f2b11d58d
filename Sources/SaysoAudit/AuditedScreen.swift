import SaysoKit

/// An element with its place in the tree, so that rules can look up, down and sideways without copying subtrees.
@dynamicMemberLookup
final class Node {
  /// Without its children.
  fileprivate(set) var element: ScreenElement
  private(set) weak var parent: Node?
  private(set) var children: [Node] = []
  /// Whether it is on the screen for those who see.
  let isShown: Bool
  /// Whether its container's list of elements leaves it out.
  let isLeftOut: Bool
  /// Its place in the reading order, if VoiceOver stops on it.
  fileprivate(set) var position: Int?
  /// The stops in and below it, in reading order.
  fileprivate(set) var stops: [Node] = []

  fileprivate init(_ source: ScreenElement, parent: Node?, isLeftOut: Bool, all: inout [Node]) {
    element = source
    (element.children, element.elements) = ([], nil)
    (self.parent, self.isLeftOut) = (parent, isLeftOut)
    isShown = !source.isHidden && parent?.isShown != false
    all.append(self)
    children =
      (source.elements ?? []).map { Node($0, parent: self, isLeftOut: false, all: &all) }
      + source.children.map { Node($0, parent: self, isLeftOut: source.elements != nil, all: &all) }
  }

  subscript<Value>(dynamicMember path: KeyPath<ScreenElement, Value>) -> Value { element[keyPath: path] }

  var isStop: Bool { position != nil }
  /// Whether the rules about single elements look at it.
  var isCheckedAlone: Bool { isStop || element.facts.visibleText != nil }
  var isControl: Bool { element.traits.containsAny(of: .controls) }
  var isPlainText: Bool {
    isStop && element.traits.subtracting(.staticText).isEmpty && element.facts.visibleText != nil
  }

  /// Whether it draws a text itself, or is a field that will.
  var drawsText: Bool {
    guard element.facts.font != nil, element.facts.visibleText != nil || element.traits.contains(.textEntry) else {
      return false
    }
    return !children.contains { $0.shown.contains { $0.element.facts.visibleText != nil } }
  }

  /// The text before a switch, a slider or a field in its row.
  var caption: SpokenText? {
    guard !element.traits.contains(.button) || element.traits.containsAny(of: .switches),
      let row = ancestors.first(where: { $0.stops.count > 1 }), row.stops.count(where: \.isControl) == 1
    else { return nil }
    return row.stops.prefix { $0 !== self }.first(where: \.isPlainText)?.label
  }

  /// This node or the nearest around it that cannot be seen.
  var veiled: Node? { ([self] + ancestors).first { $0.element.facts.veil != nil } }

  /// From the parent outwards.
  var ancestors: [Node] {
    var (result, next) = ([Node](), parent)
    while let node = next { (result, next) = (result + [node], node.parent) }
    return result
  }

  /// This node and all below it that are on the screen.
  var shown: [Node] { isShown ? [self] + children.flatMap(\.shown) : [] }
}

/// A screen with its reading order, worked out once for all rules.
final class AuditedScreen {
  let screen: Screen
  let root: Node
  /// Every element that is on the screen, in document order.
  let nodes: [Node]
  /// The elements that VoiceOver stops on, in order, with the traits that their surroundings give them.
  let stops: [Node]
  let order: [Stop]
  /// Of every element, shown or not.
  let origins: [SourceOrigin?]
  private let options: SpeechOptions
  private lazy var positions = Dictionary(order.enumerated().map { ($1.id, $0) }) { first, _ in first }

  init(_ screen: Screen, options: SpeechOptions) {
    (self.screen, self.options, order) = (screen, options, screen.stops())
    var all: [Node] = []
    root = Node(screen.root, parent: nil, isLeftOut: false, all: &all)
    (nodes, origins) = (all.filter(\.isShown), all.map(\.element.origin))
    let byID = Dictionary(all.lazy.filter(\.element.isElement).map { ($0.element.id, $0) }) { first, _ in first }
    stops = order.enumerated().compactMap { position, stop in
      guard let node = byID[stop.id] else { return nil }
      (node.position, node.element.traits) = (position, stop.traits)
      var holder: Node? = node.parent
      while let next = holder {
        next.stops.append(node)
        holder = next.parent
      }
      return node
    }
  }

  /// The stops in or at the node.
  func stops(in node: Node) -> [Node] { node.isStop ? [node] : node.stops }

  var utterances: [Utterance] {
    order.indices.map { order[$0].utterance(after: order[safe: $0 - 1], options: options) }
  }

  /// The words just before a stop that has none of the author's.
  func landmark(before element: ScreenElement) -> SpokenText? {
    guard element.label.isEmpty || [.imageName, .symbolName].contains(element.facts.labelSource),
      let earlier = positions[element.id].flatMap({ order[safe: $0 - 1]?.element }),
      [.visibleText, .explicit].contains(earlier.facts.labelSource), !earlier.label.isEmpty
    else { return nil }
    return earlier.label
  }

  func speech(of element: ScreenElement) -> String {
    guard let position = positions[element.id] else { return "" }
    return order[position].utterance(after: order[safe: position - 1], options: options).speech
  }
}
