import SaysoKit

extension Rule {
  static let screenWithoutTitle: Rule = Rule(
    id: "screen-without-title",
    summary: "A screen has a navigation bar, but no title or heading.",
    explanation: """
      A blind person who arrives cannot tell where they are. Whoever presents the screen may give it a title, so it is a \
      warning only where the way to the screen is known and all its code has been read.
      """,
    wcag: ["2.4.2"],
    harm: .slowsDown,
    bad: [.button("Inbox", traits: [.button, .backButton]), .text("No messages")],
    good: [
      .button("Inbox", traits: [.button, .backButton]), ScreenElement(label: "Drafts", traits: .header),
      .text("No messages"),
    ],
    check: .screen { screen in
      guard screen.screen.isFirstState, let back = screen.stops.first,
        back.traits.contains(.backButton),
        !screen.stops.contains(where: {
          $0.traits.contains(.header) || $0.unknown.contains(.traits)
            || $0.parent === back.parent && !$0.isControl && back.parent !== screen.root
        })
      else { return [] }
      return [
        Fault(
          back,
          back.facts.technology == nil || back.element.isCertain(about: .label) && screen.screen.notes.isEmpty
            ? .warning : .review, "This screen has no title, so VoiceOver users cannot tell where they are.",
          fix: Fix(
            interfaceBuilder: "Give its navigation item a Title.", uiKit: "Set the controller's title.",
            swiftUI: "Add .navigationTitle(_:)."))
      ]
    })
}
