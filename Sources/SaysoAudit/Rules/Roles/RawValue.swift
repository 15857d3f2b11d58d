import SaysoKit

extension Rule {
  static let rawValue: Rule = Rule(
    id: "raw-value",
    summary: "A control speaks a programmer's value, such as \"true\" or \"1\".",
    explanation:
      "Only a switch turns 1 and 0 into \"on\" and \"off\". On a button a digit may be a count, so digits are for review.",
    wcag: ["4.1.2"],
    harm: .hidesContent,
    bad: [ScreenElement(label: "Repeat", value: "true", traits: .button)],
    good: [ScreenElement(label: "Repeat", value: "On", traits: .button)],
    check: .stop { node in
      guard node.isControl, !node.traits.containsAny(of: [.switches, .textEntry]),
        let value = node.value.known?.lowercased()
      else { return nil }
      let isRaw = ["true", "false", "nil", "nan", "nan%", "inf%"].contains(value) || value.hasPrefix("optional(")
      guard
        isRaw || (value == "1" || value == "0") && node.facts.technology == nil && !node.traits.contains(.adjustable)
      else { return nil }
      return Fault(
        node, isRaw ? .warning : .review,
        "VoiceOver users hear the value \(node.value.quoted), which does not say what state this is.",
        fix: Fix("Give the value in words, or use the toggle or selected trait.")
      ).resting(on: .traits)
    })
}
