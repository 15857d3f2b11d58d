import SaysoKit

extension Rule {
  static let brokenWord: Rule = Rule(
    id: "broken-word",
    summary: "A column is too narrow for a word of large text.",
    explanation: """
      People who use large text get the word in pieces. It is a warning where that happens by 200% even with the \
      narrowest text that the estimate allows, and for review where it happens only later. A word that would break \
      in most of the screen's width is exempt, since no layout can help it.
      """,
    wcag: ["1.4.4"],
    harm: .hindersReading,
    bad: [.text("Subscription", with: .brokenWord, because: .row)],
    good: [.text("Subscription")],
    check: .screen { $0.layoutFaults(of: [.brokenWord]) })
}
