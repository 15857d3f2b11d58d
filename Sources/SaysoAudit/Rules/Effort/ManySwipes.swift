import SaysoKit

extension Rule {
  static let manySwipes: Rule = Rule(
    id: "many-swipes",
    summary: "A screen takes more than 40 swipes with no heading to jump to.",
    explanation: "A blind person has to pass every stop to get to the last. The rows of one list count once.",
    wcag: ["2.4.1"],
    harm: .slowsDown,
    bad: (1...41).map { .text("Clause \($0)") },
    good: [ScreenElement(label: "Terms", traits: .header), .text("Clause 1")],
    check: .screen { screen in
      guard screen.stops.count > 40, screen.screen.isFirstState else { return [] }
      let stretches = screen.stops.uniqued { $0.origin?.description ?? $0.element.id.rawValue }.split {
        $0.traits.contains(.header)
      }
      guard let longest = stretches.max(by: { $0.count < $1.count }), longest.count > 40, let first = longest.first
      else { return [] }
      return [
        Fault(
          first, .review, "VoiceOver users have to swipe \(longest.count) times from here, with no heading to jump to.",
          fix: Fix("Add headings, and join what belongs together into one stop."))
      ]
    })
}
