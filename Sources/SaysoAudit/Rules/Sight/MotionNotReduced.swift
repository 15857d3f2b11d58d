import SaysoKit

extension Rule {
  static let motionNotReduced: Rule = Rule(
    id: "motion-not-reduced",
    summary: "An endless animation does not ask about Reduce Motion.",
    explanation:
      "Motion makes some people dizzy or sick. A fade is harmless, and the source does not show which this is, so the rule runs only when the configuration turns it on.",
    wcag: ["2.2.2", "2.3.3"],
    harm: .hindersReading,
    isOptIn: true,
    bad: [ScreenElement.text("Live").changed { $0.facts.ignoresReduceMotion = true }],
    good: [.text("Live")],
    check: .screen { screen in
      screen.nodes.filter { $0.element.facts.ignoresReduceMotion == true }.map { node in
        Fault(
          node, .warning, "This view moves without end, even for people who have asked for less motion.",
          fix: Fix(
            uiKit: "Check UIAccessibility.isReduceMotionEnabled first.",
            swiftUI: "Check the accessibilityReduceMotion environment value first."))
      }
    })
}
