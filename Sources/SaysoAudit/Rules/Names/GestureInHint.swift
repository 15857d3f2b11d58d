import SaysoKit

extension Rule {
  static let gestureInHint: Rule = Rule(
    id: "gesture-in-hint",
    summary: "A hint or label names a gesture instead of the result.",
    explanation: """
      People who use a keyboard, a switch or a braille display make no such gesture, and a single tap does not \
      activate anything under VoiceOver. Instructions on the screen are left alone. It knows English only.
      """,
    wcag: ["3.3.2"],
    harm: .slowsDown,
    bad: [ScreenElement(label: "Inbox", hint: "Double tap to open", traits: .button)],
    good: [ScreenElement(label: "Inbox", hint: "Opens your messages", traits: .button)],
    check: .stop { node in
      let texts =
        [(node.hint, ElementFacts.Part.hint)]
        + (node.facts.labelSource == .explicit && node.facts.visibleText == nil ? [(node.label, .label)] : [])
      let found = texts.first { text, _ in
        let words = text.words
        return zip(words, words.dropFirst()).contains {
          $0 == "double" && $1 == "tap"
            || ["tap", "click"].contains($0) && ["to", "here", "for", "and", "then"].contains($1)
        }
      }
      guard let (text, part) = found else { return nil }
      return Fault(
        node, .warning,
        "The \(part.rawValue) \(text.quoted) names a gesture, which is wrong for people who use a keyboard, switch or braille display.",
        fix: Fix("Say only what happens, as in \"Opens your messages\"."), at: part)
    })
}
