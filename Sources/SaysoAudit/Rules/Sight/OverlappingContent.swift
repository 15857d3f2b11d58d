import SaysoKit

extension Rule {
  static let overlappingContent: Rule = Rule(
    id: "overlapping-content",
    summary: "Texts run into each other as they grow.",
    explanation: """
      People who use large text can read neither. It is a warning where the letters overlap by more than 8 points \
      even with the narrowest text that the estimate allows. What overlaps at the default size is taken to be meant, \
      and so are texts on different backgrounds.
      """,
    wcag: ["1.4.4"],
    harm: .hindersReading,
    bad: [.text("Departure", with: .overlaps, because: .unrelated)],
    good: [.text("Departure")],
    check: .screen { $0.layoutFaults(of: [.overlaps]) })
}
