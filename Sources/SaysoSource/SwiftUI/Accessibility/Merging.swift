import SaysoKit

/// Makes one stop of several, as a button does of its label and `.combine` does of a stack.
enum Merging {
  private static let keptTraits: ElementTraits = [.selected, .header, .updatesFrequently, .toggleButton, .link]

  static func isPlainButton(_ node: AccessibleNode) -> Bool {
    node.element.traits.intersection(.controls).subtracting(.link) == .button
  }

  /// Gives the node the name, value and actions of the stops that it replaces.
  static func absorb(_ stops: [AccessibleNode], into node: AccessibleNode) {
    let hasPriorities = stops.contains { $0.element.sortPriority != 0 }
    let parts = hasPriorities ? stops.sorted { $0.element.sortPriority > $1.element.sortPriority } : stops
    let worded = parts.filter { hasOwnWords($0) && !$0.element.label.isEmpty }
    let named = worded.isEmpty ? parts.filter { !$0.element.label.isEmpty } : worded
    node.element.label = named.joinedLabels
    node.element.value = parts.map(\.element.value).joined(separator: ", ")
    node.element.hint = parts.map(\.element.hint).joined(separator: ", ")
    for part in parts {
      node.element.traits.formUnion(part.element.traits.intersection(keptTraits))
      if part.isSelectionGuessed { node.isSelectionGuessed = true }
      node.element.customActions += part.element.customActions
      node.element.customContent += part.element.customContent
      node.handlers.custom += part.handlers.custom
    }
    describeName(of: node, named: named, among: parts, hasWords: !worded.isEmpty)
    carryDoubts(to: node, named: named, among: parts)
    if !worded.isEmpty { select(node, by: parts.compactMap(\.impliedSelection).max()) }
  }

  /// The first button becomes the default action and the later ones named actions. A switch, slider or field lends its role.
  static func combine(_ parts: [AccessibleNode], into node: AccessibleNode) {
    let buttons = parts.filter(isPlainButton)
    let others = parts.filter { !isPlainButton($0) }
    let hasText = others.contains { !$0.element.label.isEmpty }
    absorb(hasText ? others : parts, into: node)
    if !hasText, buttons.count > 1 {
      node.element.assume([.label], because: "no recording shows the name of buttons that are combined with no text")
    }
    guard let main = others.first(where: \.isControl) ?? buttons.first else {
      let isImage = !parts.isEmpty && parts.allSatisfy { $0.element.traits.contains(.image) }
      return node.element.traits.formUnion(isImage ? .image : .staticText)
    }
    node.element.traits.formUnion(main.element.traits.subtracting(.image))
    node.element.placeholder = main.element.placeholder
    node.element.facts.handlesAdjustment = main.element.facts.handlesAdjustment
    node.element.facts.response = main.element.facts.response
    node.handlers.activate = main.handlers.activate
    node.handlers.adjust = main.handlers.adjust
    node.handlers.insertText = main.handlers.insertText
    if !isPlainButton(main) {
      node.element.assume([.traits], because: "which traits a combined element keeps is not documented")
    } else if !main.element.isCertain(about: .traits) || main.element.facts.assumption != nil {
      node.element.assume([.traits], because: reason(for: main))
    }
    for button in buttons where button !== main {
      node.appendAction(named: button.element.label, button.handlers.activate)
    }
  }

  /// Whether its name is more than what the system calls an image, or a stand-in for what cannot be read.
  private static func hasOwnWords(_ part: AccessibleNode) -> Bool {
    part.element.facts.labelSource == .explicit || !part.element.traits.contains(.image) && !part.isOpaque
  }

  /// Snapshots from iOS 16 to 26 show that a symbol's name never joins a text. They show no asset.
  private static func isSymbol(_ part: AccessibleNode) -> Bool {
    guard case .image(let image) = part.view.kind else { return false }
    switch image.name {
    case .symbol, .unknownSymbol: return true
    default: return false
    }
  }

  private static func describeName(
    of node: AccessibleNode, named: [AccessibleNode], among parts: [AccessibleNode], hasWords: Bool
  ) {
    node.element.facts.labelSource =
      named.count == 1 || !hasWords ? named.first?.element.facts.labelSource : .visibleText
    node.element.facts.imageName = hasWords ? nil : parts.lazy.compactMap(\.element.facts.imageName).first
    node.element.facts.font = named.first?.element.facts.font
    if named.count == 1 {
      node.element.facts[placeOf: .label] = named[0].element.facts[placeOf: .label] ?? named[0].element.origin
    }
    let visible = parts.compactMap(\.element.facts.visibleText).joined(separator: ", ")
    node.element.facts.visibleText = visible.isEmpty ? nil : visible
  }

  private static func carryDoubts(to node: AccessibleNode, named: [AccessibleNode], among parts: [AccessibleNode]) {
    for part in parts {
      if named.contains(where: { $0 === part }) {
        if !part.element.isCertain(about: .label) || part.isOpaque || part.element.facts.assumption != nil {
          node.element.assume([.label], because: reason(for: part))
        }
      } else if part.isOpaque {
        node.element.assume([.label], because: reason(for: part))
      } else if !part.element.label.isEmpty, !isSymbol(part) {
        node.element.assume([.label], because: "an image's name may join the text")
      }
      if !part.element.value.isEmpty, !part.element.isCertain(about: .value) {
        node.element.assume([.value], because: reason(for: part))
      }
      if part.element.traits.containsAny(of: keptTraits), !part.element.isCertain(about: .traits) {
        node.element.assume([.traits], because: reason(for: part))
      }
    }
    // Whether such an image has no name or its file's, neither is proven.
    if node.element.label.isEmpty, let image = parts.first(where: { !$0.element.isCertain(about: .label) }) {
      node.element.assume([.isElement], because: reason(for: image))
    }
    if node.element.label.hasHoles, node.element.caveat == nil {
      node.element.caveat = named.lazy.compactMap(\.element.caveat).first
    }
  }

  private static func select(_ node: AccessibleNode, by symbol: AccessibleNode.Selection?) {
    guard let symbol, !node.element.traits.containsAny(of: [.selected, .switches]) else { return }
    if symbol >= .likely { node.element.traits.insert(.selected) }
    node.isSelectionGuessed = symbol != .recorded || !node.element.traits.contains(.button)
  }

  private static func reason(for part: AccessibleNode) -> String {
    part.element.caveat ?? part.element.facts.assumption ?? "a part of it is not certain"
  }
}
