import SaysoKit

extension Rule {
  static let vanishingControl: Rule = Rule(
    id: "vanishing-control",
    summary: "Controls go away after a while, although VoiceOver is on.",
    explanation: """
      Getting to a control by swiping takes longer than touching it, so a blind person loses it on the way. It is a \
      warning where no control is left to bring them back, and otherwise for review.
      """,
    wcag: ["2.2.1"],
    harm: .blocksUse,
    earlier: [.text("Nest camera"), .button("Leave")],
    step: timePasses,
    bad: [.text("Nest camera"), ScreenElement.button("Leave").changed { $0.isHidden = true }],
    good: [.text("Nest camera"), .button("Leave")],
    check: .change { change in
      guard change.decision.isAboutClock, !change.isReversed else { return [] }
      let kept = Set(change.pairs.map(\.new.element.id))
      let gone = change.before.stops.filter { $0.isControl && !kept.contains($0.element.id) }
      // A screen that moves on to other content has not taken its controls away.
      guard let first = gone.first, kept.count == change.after.stops.count else { return [] }
      let hasOthers = change.after.stops.contains { $0.isControl && !$0.traits.contains(.backButton) }
      return [
        Fault(
          first, hasOthers ? .review : .warning,
          "\(first.element.called) goes away after a while, so VoiceOver and Switch Control users may lose it before they get to it.",
          fix: Fix("Keep it while UIAccessibility.isVoiceOverRunning or isSwitchControlRunning is true."),
          related: gone.dropFirst().map(\.origin))
      ]
    })

  private static let timePasses: Decision = {
    var decision = Decision(.event, subject: "timer", words: "time has passed")
    decision.isAboutClock = true
    return decision
  }()
}
