import SaysoKit

extension Rule {
  static let textSizeCapped: Rule = Rule(
    id: "text-size-capped",
    summary: "A text stops growing before it is twice its size.",
    explanation:
      "People with low vision need 200%, which body text reaches at the third accessibility size. Items of bars are left alone.",
    wcag: ["1.4.4"],
    harm: .hindersReading,
    bad: [.text("Terms apply", font: FontDescription(style: .body, maximumSize: 22))],
    good: [.text("Terms apply")],
    check: .text { node in
      guard let font = node.facts.font, font.style != nil,
        font.maximumSize != nil || font.largestTextSize ?? .accessibility5 < .accessibility3, node.isReadText,
        let normal = font.pointSize(), let most = font.pointSize(at: .accessibility5), normal > 0,
        most < min(2 * normal, 34)
      else { return nil }
      return Fault(
        node, .warning,
        "\(node.element.called) grows only to \((most / normal * 100).rounded().shortDescription)% of its size, and people with low vision need 200%.",
        fix: Fix(
          uiKit: "Remove maximumPointSize, and let the layout grow.",
          swiftUI: "Remove the limit from .dynamicTypeSize(_:), and let the layout grow."
        ), at: .font
      ).resting(on: .font)
    })
}
