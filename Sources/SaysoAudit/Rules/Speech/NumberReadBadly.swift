import SaysoKit

extension Rule {
  static let numberReadBadly: Rule = Rule(
    id: "number-read-badly",
    summary: "A number, amount or short unit will be spoken wrongly.",
    explanation: """
      "5m" is read as metres, "3d" as a letter, and a long amount with no separators digit by digit. Where "m" does mean \
      metres the text is right, so a lone "m" after a known number is for review. It knows English only.
      """,
    wcag: ["3.1.4"],
    bad: [.text("2h 5m left")],
    good: [.text("2 hours 5 minutes left")],
    check: .stop { node in
      guard node.facts.isSample != true, !node.traits.contains(.textEntry) else { return nil }
      let text = (node.label + " " + node.value).description
      guard text.utf8.count < 200, text.contains(where: { $0 == "›" || $0.isNumber }) else { return nil }
      let (problem, isSure): (String, Bool)
      if text.matches(#"(?:(?<![\w.])[0-9]{1,3}|›)(?:[mhdwsy]|mo|hr|yr)(?![\w'’‹/-])"#),
        !text.matches(#"›s\b"#) || text.matches("(?i)(sec|time|duration|interval|delay)[^‹]*›s")
      {
        problem = "a unit cut to a letter, which VoiceOver users hear as that letter or as another unit"
        isSure =
          !text.matches(#"(?i)(dist|met[er]|height|length|radius|alti|elev)[^‹]*›m\b"#)
          && (!text.matches(#"[0-9]m\b"#) || text.matches(#"[0-9][hsd]\b|ago|left"#))
      } else if text.matches(#"\b(?:Rp|Rs|IDR|USD|EUR)\.? ?(?:[0-9]{5,}|‹)|\b(?:Rp|Rs)\.[0-9]|[$€£¥] ?[0-9]{5,}"#) {
        (problem, isSure) = ("an amount that VoiceOver users hear letter by letter or digit by digit", true)
      } else {
        return nil
      }
      return Fault(
        node, isSure ? .warning : .review, "\((node.label + " " + node.value).quoted) has \(problem).",
        fix: Fix(
          uiKit: "Set accessibilityLabel to the same with units in full, from a formatter.",
          swiftUI: "Add .accessibilityLabel(_:) with units in full, from a format style."),
        related: [node.facts[placeOf: .label]]
          + node.shown.filter { $0.element.facts.visibleText != nil }.suffix(3).map(\.origin))
    })
}
