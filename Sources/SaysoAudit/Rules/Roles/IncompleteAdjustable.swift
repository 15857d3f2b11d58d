import SaysoKit

extension Rule {
  static let incompleteAdjustable: Rule = Rule(
    id: "incomplete-adjustable",
    summary: "An adjustable element has no actions or no value.",
    explanation: """
      With no actions a swipe up or down does nothing. With no value a blind person hears nothing change. A swipe \
      sends a slider no touch, so one that takes its value only when the finger lifts moves and sets nothing.
      """,
    wcag: ["4.1.2"],
    harm: .blocksUse,
    bad: [ScreenElement(label: "Guests", traits: .adjustable)],
    good: [ScreenElement(label: "Guests", value: "2", traits: .adjustable)],
    check: .stop { node in
      guard node.traits.contains(.adjustable), !node.traits.contains(.pickerItem) else { return nil }
      if node.facts.handlesAdjustment == false {
        return Fault(
          node, .error, "This element says that it is adjustable, but VoiceOver users' swipes do nothing.",
          fix: Fix(
            uiKit: "Override accessibilityIncrement() and accessibilityDecrement().",
            swiftUI: "Add .accessibilityAdjustableAction(_:).")
        ).resting(on: .traits, .isElement)
      }
      if node.facts.response?.waitsForLift == true {
        return Fault(
          node, .warning,
          "\(node.element.called) takes its value when a finger lifts, so VoiceOver users' swipes move it and set nothing.",
          fix: Fix("Take the value on .valueChanged too, when the slider's isTracking is false."),
          related: [node.facts[placeOf: .gesture]])
      }
      guard node.value.isEmpty, !node.unknown.contains(.value), !node.label.hasHoles,
        !node.label.description.contains(where: \.isNumber)
      else { return nil }
      return Fault(
        node, .warning, "This adjustable element has no value, so VoiceOver users hear nothing change.",
        fix: Fix(uiKit: "Set accessibilityValue, and keep it current.", swiftUI: "Add .accessibilityValue(_:).")
      ).resting(on: .value)
    })
}
