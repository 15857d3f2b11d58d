import SaysoKit

extension Rule {
  static let overlayLeaksFocus: Rule = Rule(
    id: "overlay-leaks-focus",
    summary: "A home-made pop-up leaves the screen behind it in reach.",
    explanation: """
      A blind person swipes out of the pop-up into content that others see dimmed, or never learns that it is there. A \
      pop-up is told by the dark, see-through backdrop under it.
      """,
    wcag: ["1.3.2", "2.4.3"],
    bad: [.button("End rental"), popUp],
    good: [.button("End rental"), popUp.changed { ($0.isModal, $0.facts.handlesEscape) = (true, true) }],
    check: .screen { screen in
      screen.nodes.filter { $0.element.facts.isOverlay == true }.compactMap { node in
        let inside = screen.stops(in: node)
        guard inside.contains(where: \.isControl), !(node.shown + node.ancestors).contains(where: \.isModal) else {
          return nil
        }
        let isAlone = inside.count == screen.stops.count
        // A UIKit view that is read alone has yet to be put over something.
        guard !isAlone || node.facts.technology != .swiftUI && node.parent === screen.root else { return nil }
        return Fault(
          node, .warning, "This pop-up is not modal, so VoiceOver users can swipe on into the screen behind it.",
          fix: Fix(
            uiKit: "Set accessibilityViewIsModal to true.",
            swiftUI: "Add .accessibilityElement(children: .contain) and .accessibilityAddTraits(.isModal) to it."),
          at: .appearance)
      }
    })

  static let popUp: ScreenElement = ScreenElement(children: [.text("Is the bike in a dock?"), .button("Yes")]).changed {
    $0.facts.isOverlay = true
  }
}
