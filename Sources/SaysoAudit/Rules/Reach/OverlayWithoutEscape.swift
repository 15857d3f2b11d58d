import SaysoKit

extension Rule {
  static let overlayWithoutEscape: Rule = Rule(
    id: "overlay-without-escape",
    summary: "A modal view does not close on VoiceOver's escape gesture.",
    explanation:
      "A tap on the backdrop is no way out for a blind person. It is a warning where the view has no button either, and for review where a button may close it.",
    wcag: ["2.1.2"],
    harm: .blocksUse,
    bad: [ScreenElement(children: [.text("Saved")]).changed { ($0.isModal, $0.facts.technology) = (true, .uiKit) }],
    good: [
      ScreenElement(children: [.text("Saved")]).changed {
        ($0.isModal, $0.facts.technology, $0.facts.handlesEscape) = (true, .uiKit, true)
      }
    ],
    check: .screen { screen in
      screen.nodes.filter { $0.isModal && $0.element.facts.technology != nil }.compactMap { node in
        let inside = screen.stops(in: node)
        guard !inside.isEmpty,
          !(node.shown + node.ancestors).contains(where: { $0.element.facts.handlesEscape == true })
        else { return nil }
        return Fault(
          node,
          inside.contains { $0.isControl || $0.unknown.contains(.traits) || $0.traits.contains(.updatesFrequently) }
            ? .review : .warning,
          "This modal view has no escape action, so VoiceOver users' usual way out does nothing.",
          fix: Fix(
            uiKit: "Override accessibilityPerformEscape() to close it.",
            swiftUI: "Add .accessibilityAction(.escape) to close it."
          ).aiming(at: .escape))
      }
    })
}
