import SaysoKit

extension Rule {
  static let headingLevelWithoutTrait: Rule = Rule(
    id: "heading-level-without-trait",
    summary: "A text has a heading level, but not the header trait.",
    explanation:
      "The level alone does nothing, so blind people do not get the heading that the author meant to give them.",
    wcag: ["1.3.1"],
    harm: .slowsDown,
    bad: [ScreenElement.text("Opening hours").changed { $0.headingLevel = 2 }],
    good: [ScreenElement.text("Opening hours").changed { ($0.headingLevel, $0.traits) = (2, .header) }],
    check: .stop { node in
      guard node.headingLevel != nil, !node.traits.contains(.header) else { return nil }
      return Fault(
        node, .warning, "\(node.label.quoted) has a heading level, but VoiceOver users do not hear it as a heading.",
        fix: Fix(uiKit: "Add .header to accessibilityTraits.", swiftUI: "Add .accessibilityAddTraits(.isHeader).")
      ).resting(on: .traits)
    })
}
