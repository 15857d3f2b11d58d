import SaysoKit

extension Rule {
  static let labelHidesText: Rule = Rule(
    id: "label-hides-text",
    summary: "A control's label leaves out the text that it shows.",
    explanation: """
      Voice Control users say what they see, and nothing happens. VoiceOver users miss the text. It is an error when \
      none of the words is in the label, the value or the input labels, and for review when some are. Numbers, single \
      letters and glyphs are left alone.
      """,
    wcag: ["2.5.3"],
    bad: [ScreenElement.button("Step 2").changed { $0.facts.visibleText = "Delivery" }],
    good: [ScreenElement.button("Delivery, step 2").changed { $0.facts.visibleText = "Delivery" }],
    check: .stop { node in
      guard node.isControl, node.facts.labelSource == .explicit,
        !node.traits.containsAny(of: [.textEntry, .adjustable]), let visible = node.facts.visibleText,
        !node.label.hasHoles || node.label.words.count > 1 && !visible.hasHoles
      else { return nil }
      let spoken = ([node.label, node.value] + node.inputLabels).flatMap(\.words).joined()
      let words = visible.words.filter { $0.count > 2 && $0.allSatisfy(\.isLetter) }
      let missing = words.filter { !spoken.contains($0) }
      guard !missing.isEmpty, missing.count * 2 > words.count else { return nil }
      let isProven = missing.count == words.count && !node.label.hasHoles && !node.value.hasHoles
      return Fault(
        node, isProven ? .error : .review,
        "This \(node.element.noun) shows \(visible.quoted) but is labelled \(node.label.quoted), so Voice Control users cannot call it by what they see, and VoiceOver users miss it.",
        fix: Fix("Start the label with the text that is shown, or move the extra words to the value or the hint."),
        related: [node.facts[placeOf: .label]]
      ).resting(on: .label)
    })
}
