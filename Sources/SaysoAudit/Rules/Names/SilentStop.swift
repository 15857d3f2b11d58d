import SaysoKit

extension Rule {
  static let silentStop: Rule = Rule(
    id: "silent-stop",
    summary: "VoiceOver stops on something and says nothing.",
    explanation: """
      A view that is made one element, as by accessibilityElement(children: .ignore), no longer speaks what is inside \
      it. With no label of its own, a blind person gets silence where others see content.
      """,
    wcag: ["1.1.1", "1.3.1"],
    harm: .hidesContent,
    bad: [ScreenElement().changed { $0.children = [.text("3 new messages")] }],
    good: [ScreenElement(label: "3 new messages").changed { $0.children = [.text("3 new messages")] }],
    check: .stop { node in
      guard !node.isControl, node.element.lacksLabel, node.value.isEmpty, node.hint.isEmpty,
        !node.traits.contains(.image), node.facts.technology != nil || !node.children.isEmpty,
        node.unknown.isDisjoint(with: [.value, .children])
      else { return nil }
      guard let lost = node.shown.lazy.compactMap(\.element.facts.visibleText).first else {
        guard !node.customActions.isEmpty else { return nil }
        let message = "This element has actions and no label, so VoiceOver users cannot tell what they act on."
        return Fault(node, .error, message, fix: .label(saying: "what it is")).resting(on: .label)
      }
      // Making one silent stop of a screen is a way to keep VoiceOver out of it while a pop-up shows.
      let isCovered = node.ancestors.contains { $0.children.contains { $0.facts.isLayer == true && $0 !== node } }
      // UIKit may gather the labels inside a view by itself.
      return Fault(
        node,
        isCovered || node.facts.technology == .uiKit || node.facts.technology == .interfaceBuilder ? .review : .error,
        "This element has no label, so VoiceOver users hear nothing of \(lost.quoted) inside it.",
        fix: Fix(
          uiKit: "Set accessibilityLabel to the texts inside it.",
          swiftUI: "Use .accessibilityElement(children: .combine), or add .accessibilityLabel(_:)."
        ).aiming(at: .label)
      ).resting(on: .label)
    })
}
