import SaysoKit

extension Rule {
  static let decorationSpoken: Rule = Rule(
    id: "decoration-spoken",
    summary: "VoiceOver stops on what looks like an ornament.",
    explanation: """
      A symbol beside a text that says it all, a button that takes no touches, or a figure that the slider beside it \
      says again, costs a swipe and misleads. Only a person can tell an ornament from an image with a meaning, so \
      symbols are for review.
      """,
    wcag: ["1.1.1"],
    harm: .slowsDown,
    bad: [ScreenElement.button("Bulb").changed { $0.facts.takesTouches = false }, .text("Soak the beans overnight.")],
    good: [.text("Soak the beans overnight.")],
    check: .screen { screen in
      screen.stops.enumerated().compactMap { position, node in
        if node.traits.contains(.button), node.facts.takesTouches == false, node.facts.visibleText == nil,
          screen.screen.isFirstState,
          !node.traits.contains(.notEnabled)
        {
          return Fault(
            node, .warning, "This button takes no touches, so VoiceOver users are offered a control that does nothing.",
            fix: .hideDecoration
          ).resting(on: .isElement)
        }
        let neighbours = [position + 1, position - 1].compactMap { screen.stops[safe: $0] }
        if node.isPlainText, neighbours.contains(where: node.isRepeated) {
          return Fault(
            node, .review,
            "\(node.element.called) is the value of the control beside it, so VoiceOver users hear it twice.",
            fix: Fix(
              uiKit: "Set its isAccessibilityElement to false, and give the control the same words as its value.",
              swiftUI: "Add .accessibilityHidden(true), and give the control the same words as its value."))
        }
        guard node.traits.contains(.image), !node.isControl, node.facts.gestures == nil,
          [.system, .symbolName].contains(node.facts.labelSource)
            || node.label.hasHoles && node.facts.labelSource == .imageName,
          neighbours.contains(where: { $0.facts.visibleText != nil || $0.traits.contains(.textEntry) })
        else { return nil }
        return Fault(
          node, .review, "VoiceOver stops on this image beside a text, and its users hear only the image's own name.",
          fix: .hideDecoration
        ).with { $0.isInElement = true }
      }
    })
}

extension Node {
  /// Whether it shows no more than the data that the slider or stepper speaks, and a unit.
  fileprivate func isRepeated(by control: Node) -> Bool {
    guard control.traits.contains(.adjustable), !control.value.isEmpty else { return false }
    let label = element.label
    return label == control.value
      || label.hasHoles && label.words.count <= 1 && label.holes.isSubset(of: control.value.holes)
  }
}
