import SaysoKit

extension Rule {
  static let rawLocalizationKey: Rule = Rule(
    id: "raw-localization-key",
    summary: "A localization key is spoken in place of its text.",
    explanation: """
      A key that no strings table has, or that is never looked up, is spoken as it is written. In a label that only \
      VoiceOver users get, nobody else notices. A table that is made at build time is not seen.
      """,
    wcag: ["2.4.6", "4.1.2"],
    harm: .hidesContent,
    bad: [ScreenElement(label: "toolbar.share.label", traits: .button).changed { $0.facts.labelSource = .missingKey }],
    good: [.button("Share")],
    check: .stop { node in
      guard node.facts.labelSource == .missingKey else { return nil }
      return Fault(
        node, .warning, "VoiceOver users hear the key \(node.label.quoted), and not a text for it.",
        fix: Fix("Add the key to the strings table, and make sure that it is looked up there."), at: .label)
    })
}
