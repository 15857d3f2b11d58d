import SaysoKit

extension Rule {
  static let missingTranslation: Rule = Rule(
    id: "missing-translation",
    summary: "A label for VoiceOver is missing in one language.",
    explanation: """
      The voice of that language then reads words of the development language, which can be hard to recognise. Text on \
      the screen is left alone, since everyone can see that it is untranslated. It runs for --locale, and for the \
      locales in the configuration.
      """,
    wcag: ["3.1.2"],
    harm: .hidesContent,
    bad: [ScreenElement.button("Share").changed { $0.facts.isUntranslated = true }],
    good: [.button("Teilen")],
    check: .stop { node in
      guard node.facts.isUntranslated == true, node.facts.labelSource == .explicit else { return nil }
      return Fault(
        node, .warning,
        "The label \(node.label.quoted) has no translation, so VoiceOver users hear it in another language.",
        fix: Fix("Translate it in the strings table."), at: .label)
    })
}
