import SaysoKit

extension Rule {
  static let silentToast: Rule = Rule(
    id: "silent-toast",
    summary: "A message is laid over the screen, and is never announced.",
    explanation: """
      A blind person does not learn of it, and one that goes on a timer is gone before they can find it. Whoever \
      shows it may announce it instead, so this is for review.
      """,
    wcag: ["2.2.1", "4.1.3"],
    harm: .hidesContent,
    bad: [ScreenElement(children: [.text("Link copied")]).changed { $0.facts.isTransient = true }],
    good: [.text("Link copied")],
    check: .screen { screen in
      screen.nodes.filter { !$0.stops.isEmpty && ($0.facts.isTransient == true || $0.isSilentBanner) }.map {
        node in
        Fault(
          node, .review,
          "This view \(node.facts.isTransient == true ? "shows for a moment" : "is added over the screen"), and VoiceOver users are not told.",
          fix: Fix(
            uiKit: "Call UIAccessibility.post(notification: .announcement, argument:) with its text.",
            swiftUI: "Post an AccessibilityNotification.Announcement with its text."),
          at: node.facts.isTransient == true ? .appearance : .placement)
      }
    })
}

extension Node {
  /// Whether code adds it over another object's view, with nothing in it to operate and no word to VoiceOver.
  fileprivate var isSilentBanner: Bool {
    element.facts.isLayer == true && element.facts[placeOf: .placement] != nil && parent?.facts.announces == false
      && stops.allSatisfy(\.isPlainText)
  }
}
