import SaysoKit

extension Rule {
  static let fixedFont: Rule = Rule(
    id: "fixed-font",
    summary: "A text does not grow with the user's text size.",
    explanation: """
      People with low vision cannot make it large enough to read. Glyphs, items of bars and text of 34 points or more, \
      which is twice the body size already, are left alone. A size that the source does not give is taken to be scaled.
      """,
    wcag: ["1.4.4"],
    harm: .hindersReading,
    bad: [.text("Terms apply", font: FontDescription(size: 13))],
    good: [.text("Terms apply", font: FontDescription(style: .footnote))],
    check: .text { node in
      guard let font = node.facts.font, font.style == nil, let size = font.size, size < 34, node.isReadText else {
        return nil
      }
      let style = TextStyle.nearest(to: size)
      var fault = Fault(
        node, .warning,
        "\(node.element.called) is fixed at \(size.shortDescription) points, so people who need larger text do not get it.",
        fix: Fix(
          interfaceBuilder:
            "In the Attributes inspector, choose a text style such as \(style.rawValue) as its Font and tick Automatically Adjusts Font.",
          uiKit:
            "Use UIFont.preferredFont(forTextStyle: .\(style.rawValue)) or UIFontMetrics, and set adjustsFontForContentSizeCategory.",
          swiftUI: "Use a text style such as .\(style.swiftUIName), or a size from @ScaledMetric."
        ).aiming(at: .scale(font, like: style)), at: .font,
        related: [node.facts[placeOf: .fontUse]])
      fault.sharedCause = "a fixed font for which the text style \(style.rawValue) can stand"
      fault.isInElement = true
      return fault.resting(on: .font)
    })
}

extension Node {
  /// Whether this is text for reading, and not a glyph or the item of a bar.
  var isReadText: Bool {
    let text = element.facts.visibleText ?? ""
    guard text.hasHoles || text.words.contains(where: { $0.count > 1 }) || element.traits.contains(.textEntry) else {
      return false
    }
    return !ancestors.contains {
      ["Toolbar", "UINavigationBar", "UIToolbar", "UITabBar"].contains($0.element.facts.kind)
    }
  }
}

extension TextStyle {
  /// Of the styles with a regular weight, the one whose default size is nearest.
  fileprivate static func nearest(to points: Double) -> TextStyle {
    allCases.filter { $0 != .headline }.min { abs($0.pointSize() - points) < abs($1.pointSize() - points) } ?? .body
  }

  /// What `Font` calls it.
  package var swiftUIName: String { rawValue.hasSuffix("1") ? String(rawValue.dropLast()) : rawValue }
}
