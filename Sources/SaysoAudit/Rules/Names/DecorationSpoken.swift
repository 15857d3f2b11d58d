import SaysoKit

extension Rule {
  static let decorationSpoken: Rule = Rule(
    id: "decoration-spoken",
    summary: "VoiceOver stops on what looks like an ornament.",
    explanation: """
      A symbol beside a text that says it all, or a button that takes no touches, costs a swipe and misleads. Only a \
      person can tell an ornament from an image with a meaning, so symbols are for review.
      """,
    wcag: ["1.1.1"],
    bad: [ScreenElement.button("Bulb").changed { $0.facts.takesTouches = false }, .text("Soak the beans overnight.")],
    good: [.text("Soak the beans overnight.")],
    check: .screen { screen in
      let hide = Fix(
        interfaceBuilder: "If it is decoration, turn Accessibility off in the Identity inspector.",
        uiKit: "If it is decoration, set isAccessibilityElement to false.",
        swiftUI: "If it is decoration, add .accessibilityHidden(true). If not, give it a label.")
      return screen.stops.enumerated().compactMap { position, node in
        if node.traits.contains(.button), node.facts.takesTouches == false, node.facts.visibleText == nil,
          screen.screen.isFirstState,
          !node.traits.contains(.notEnabled)
        {
          return Fault(
            node, .warning, "This button takes no touches, so VoiceOver users are offered a control that does nothing.",
            fix: hide
          ).resting(on: .isElement)
        }
        guard node.traits.contains(.image), !node.isControl, node.facts.gestures == nil,
          [.system, .symbolName].contains(node.facts.labelSource)
            || node.label.hasHoles && node.facts.labelSource == .imageName,
          [position + 1, position - 1].contains(where: {
            screen.stops[safe: $0].map { $0.facts.visibleText != nil || $0.traits.contains(.textEntry) } == true
          })
        else { return nil }
        return Fault(
          node, .review, "VoiceOver stops on this image beside a text, and its users hear only the image's own name.",
          fix: hide)
      }
    })
}
