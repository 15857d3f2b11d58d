import SaysoKit

extension Rule {
  static let ungroupedFragments: Rule = Rule(
    id: "ungrouped-fragments",
    summary: "The pieces of one tile or row are separate stops.",
    explanation:
      "Each costs a swipe, and a figure is heard apart from its caption. It looks at small groups of plain texts that repeat, and a person has to judge them.",
    wcag: ["1.3.1"],
    bad: [tile("12", "Hikes"), tile("3", "Summits")],
    good: [.text("12 hikes"), .text("3 summits")],
    check: .screen { screen in
      let groups = screen.nodes.filter { node in
        (2...4).contains(node.stops.count) && node.parent != nil
          && !node.children.contains { $0.stops.count == node.stops.count }
          && node.stops.allSatisfy { $0.isPlainText || $0.traits == .image }
          && !node.stops.contains { $0.facts.kind == "CombinedGroup" }
          && node.stops.count(where: \.isPlainText) >= 2
          // Two of one thing are items of a list, and not its parts.
          && (node.stops[0].origin != node.stops[1].origin || node.stops[0].facts.technology == nil)
      }
      let counts = Dictionary(grouping: groups, by: \.element.origin).mapValues(\.count)
      return groups.compactMap { node in
        let isCell =
          node.facts.kind == "UICollectionViewCell"
          || node.ancestors.prefix(3).contains { $0.element.facts.kind == "UICollectionViewCell" }
        let isRow =
          node.stops.allSatisfy(\.label.hasHoles) && node.stops.count == 2
          && node.stops.allSatisfy { $0.element.isCertain(about: .isElement) }
        guard counts[node.origin, default: 0] > 1 || isCell || isRow else { return nil }
        return Fault(
          node, .review,
          "\(node.stops.map(\.label.quoted).joined(separator: " and ")) belong together, but VoiceOver users have to swipe to each.",
          fix: Fix(
            uiKit: "Make their container one element, with a label that joins them.",
            swiftUI: "Add .accessibilityElement(children: .combine) to their stack."),
          related: node.stops.map { $0.facts[placeOf: .text] ?? $0.origin }
        )
      }
    })

  private static func tile(_ figure: SpokenText, _ caption: SpokenText) -> ScreenElement {
    ScreenElement(children: [.text(figure), .text(caption)])
  }
}
