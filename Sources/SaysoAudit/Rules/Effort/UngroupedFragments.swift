import SaysoKit

extension Rule {
  static let ungroupedFragments: Rule = Rule(
    id: "ungrouped-fragments",
    summary: "The pieces of one tile or row are separate stops.",
    explanation: """
      Each costs a swipe, and a figure is heard apart from its caption. It looks at small groups of plain texts that \
      repeat, and at two icon buttons that step one value. A person has to judge them.
      """,
    wcag: ["1.3.1"],
    harm: .slowsDown,
    bad: [tile("12", "Hikes"), tile("3", "Summits")],
    good: [.text("12 hikes"), .text("3 summits")],
    check: .several([.screen(texts), .screen { $0.nodes.compactMap(steps) }]))

  @Sendable private static func texts(on screen: AuditedScreen) -> [Fault] {
    let groups = screen.nodes.filter { node in
      (2...4).contains(node.stops.count) && node.parent != nil
        && !node.children.contains { $0.stops.count == node.stops.count }
        && node.stops.allSatisfy { $0.isFragment || $0.traits == .image }
        && !node.stops.contains { $0.facts.kind == "CombinedGroup" }
        && node.stops.count(where: \.isFragment) >= 2 && !node.stops[0].isListed(with: node.stops[1])
    }
    let counts = Dictionary(grouping: groups, by: \.element.origin).mapValues(\.count)
    return groups.compactMap { node in
      let isCell =
        node.facts.kind == "UICollectionViewCell"
        || node.ancestors.prefix(3).contains { $0.element.facts.kind == "UICollectionViewCell" }
      let isRow =
        node.stops.allSatisfy(\.label.hasHoles) && node.stops.count == 2
        && node.stops.allSatisfy { $0.element.isCertain(about: .isElement) }
      let hasHeading = node.stops.contains { $0.traits.contains(.header) }
      // A heading goes with its count, and not with the text under it.
      let isCount = node.facts.kind == "HStack" && node.stops.count == 2 && node.stops[1].label.isFigure
      guard isCount || !hasHeading && (counts[node.origin, default: 0] > 1 || isCell || isRow) else { return nil }
      return Fault(
        node, .review,
        "\(node.stops.map(\.label.quoted).joined(separator: " and ")) belong together, but VoiceOver users have to swipe to each.",
        fix: Fix(
          uiKit: "Make their container one element, with a label that joins them.",
          swiftUI: "Add .accessibilityElement(children: .combine) to their stack."
        ).aiming(at: .group),
        related: node.stops.map { $0.facts[placeOf: .text] ?? $0.origin }
      )
    }
  }

  private static func steps(in node: Node) -> Fault? {
    guard node.children.count <= 3, case let buttons = node.children.filter(\.isStop).filter(\.isControl),
      buttons.count == 2,
      node.stops.count <= 3, buttons.allSatisfy({ $0.traits.contains(.button) && $0.facts.visibleText == nil }),
      let writes = buttons[0].facts.response?.writes, !writes.isEmpty, writes == buttons[1].facts.response?.writes
    else { return nil }
    return Fault(
      buttons[0], .review,
      "This button and the next change one value, which VoiceOver users could set and hear at one stop.",
      fix: Fix("Make the pair one adjustable element, with a label and a value."),
      related: [buttons[1].origin])
  }

  private static func tile(_ figure: SpokenText, _ caption: SpokenText) -> ScreenElement {
    ScreenElement(children: [.text(figure), .text(caption)])
  }
}

extension Node {
  fileprivate var isFragment: Bool {
    element.traits.subtracting([.staticText, .header]).isEmpty && element.facts.visibleText != nil
  }

  /// Two of one thing are items of a list. One helper can also make a tile's parts, in different styles.
  fileprivate func isListed(with other: Node) -> Bool {
    element.facts.technology != nil && element.origin == other.origin && element.facts.font == other.facts.font
      && (element.facts.usedAt == other.facts.usedAt || element.label == other.label)
  }
}

extension SpokenText {
  fileprivate var isFigure: Bool { words.allSatisfy { $0.allSatisfy(\.isNumber) } && (hasHoles || !words.isEmpty) }
}
