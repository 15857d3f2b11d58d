import SaysoKit

extension Rule {
  static let silentToast: Rule = Rule(
    id: "silent-toast",
    summary: "A view comes and goes on a timer, and is never announced.",
    explanation:
      "It is gone before a blind person can find it. Whoever shows it may announce it instead, so this is for review.",
    wcag: ["2.2.1", "4.1.3"],
    bad: [ScreenElement(children: [.text("Link copied")]).changed { $0.facts.isTransient = true }],
    good: [.text("Link copied")],
    check: .screen { screen in
      screen.nodes.filter { $0.element.facts.isTransient == true && !$0.stops.isEmpty }.map { node in
        Fault(
          node, .review, "This view shows for a moment, and VoiceOver users are not told.",
          fix: Fix(
            uiKit: "Call UIAccessibility.post(notification: .announcement, argument:) with its text.",
            swiftUI: "Post an AccessibilityNotification.Announcement with its text."), at: .appearance)
      }
    })
}
