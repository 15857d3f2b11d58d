import SaysoKit

extension Rule {
  static let clippedText: Rule = Rule(
    id: "clipped-text",
    summary: "A fixed height or a line limit cuts off text that grows.",
    explanation: """
      People who use large text lose a part of it. Each state is laid out at the default size, at 200% and at the \
      largest, and the finding gives the first size at which it happens. It is a warning where it happens by 200% \
      even with the narrowest text that the estimate allows. It is for review where it happens only later, where a \
      line limit already truncates at the default size, and in a list row, which Apple's criteria let truncate if \
      the rest can be read elsewhere. Bars are exempt. A screen that has no layout is judged by the text's length.
      """,
    wcag: ["1.4.4"],
    harm: .hindersReading,
    bad: [ScreenElement.text("Courts that you reserve are listed here.").changed { $0.facts.lineLimit = 1 }],
    good: [ScreenElement.text("Courts that you reserve are listed here.").changed { $0.facts.lineLimit = 0 }],
    check: .screen { screen in
      guard screen.root.facts.layoutFaults == nil else { return screen.layoutFaults(of: [.cutOff, .spills]) }
      return screen.nodes.compactMap { tooLow($0) ?? tooShort($0) }
    })

  /// The cause that its findings share where only long data would be cut off.
  package static let dataOnOneLine: String = "labels of one line that hold data"

  private static func grows(_ node: Node) -> Bool {
    node.element.facts.font?.style != nil && node.element.facts.shrinksToFit != true
      && node.element.facts.visibleText != nil && node.children.isEmpty && node.isReadText
  }

  private static func tooLow(_ node: Node) -> Fault? {
    guard let height = node.element.facts.fixedHeight, height >= 12, !node.shown.contains(where: \.isScrollable) else {
      return nil
    }
    let texts = node.shown.filter(grows)
    // Texts that stand side by side need the height of one.
    let lines = Dictionary(grouping: texts) { (($0.frame?.center.y ?? 0) / 12).rounded() }.values
    let first = TextSize.allCases.first { size in
      size >= .large
        && lines.reduce(0) { $0 + 1.2 * ($1.compactMap { $0.facts.font?.pointSize(at: size) }.max() ?? 0) } > height + 2
    }
    guard let first, first > .large else { return nil }
    return Fault(
      node, first <= .accessibility2 ? .warning : .review,
      "This view is fixed at \(height.shortDescription) points high, so from the text size \(first.rawValue) on its text no longer fits for people who need it large.",
      fix: Fix(
        interfaceBuilder: "Change the height constraint to Greater Than or Equal.",
        uiKit: "Use constraint(greaterThanOrEqualToConstant:) for its height.",
        swiftUI: "Use .frame(minHeight:) in place of a fixed height."),
      at: .height)
  }

  private static func tooShort(_ node: Node) -> Fault? {
    guard node.element.facts.lineLimit == 1, grows(node), let text = node.facts.visibleText?.known,
      node.facts.isSample != true
    else { return nil }
    let room = node.facts.technology == .interfaceBuilder && node.parent?.children.count ?? 1 > 1 ? 300.0 : 370
    let first = TextSize.allCases.first {
      $0 >= .large && Double(text.count) * 0.48 * (node.facts.font?.pointSize(at: $0) ?? 0) > room
    }
    guard let first, first <= .accessibility4 else { return nil }
    return Fault(
      node, first <= .accessibility2 ? .warning : .review,
      "\(SpokenText(text).quoted) is limited to one line, so from the text size \(first.rawValue) on people who need large text lose its end.",
      fix: Fix(
        interfaceBuilder: "In the Attributes inspector, set Lines to 0.", uiKit: "Set numberOfLines to 0.",
        swiftUI: "Remove .lineLimit(1), or lift it at accessibility sizes."),
      at: node.facts.fixedHeight == nil ? .height : nil
    ).resting(on: .font)
  }
}
