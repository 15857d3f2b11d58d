import SaysoKit

extension Rule {
  static let overlayLeaksFocus: Rule = Rule(
    id: "overlay-leaks-focus",
    summary: "A home-made pop-up leaves the screen behind it in reach.",
    explanation: """
      A blind person swipes out of the pop-up into content that others see covered, or never learns that it is there. \
      A pop-up is told by what it does: it comes up over other content under a flag that one of its own controls \
      changes. A dark, see-through backdrop also tells one. A small one with no backdrop may be a banner, and is for \
      review.
      """,
    wcag: ["1.3.2", "2.4.3"],
    harm: .hidesContent,
    bad: [.button("End rental"), popUp],
    good: [.button("End rental"), popUp.changed { ($0.isModal, $0.facts.handlesEscape) = (true, true) }],
    check: .several([.screen(overBackdrops), .change(closingThemselves)]))

  @Sendable private static func overBackdrops(on screen: AuditedScreen) -> [Fault] {
    screen.nodes.filter { $0.element.facts.isOverlay == true }.compactMap { node in
      let inside = screen.stops(in: node)
      guard inside.contains(where: \.isControl), !node.isInModal else { return nil }
      let isAlone = inside.count == screen.stops.count
      // A UIKit view that is read alone has yet to be put over something.
      guard !isAlone || node.facts.technology != .swiftUI && node.parent === screen.root else { return nil }
      return leak(of: node, .warning)
    }
  }

  @Sendable private static func closingThemselves(in change: StateChange) -> [Fault] {
    let old = Set(change.before.stops.map(\.element.id))
    guard !change.isReversed, change.after.stops.contains(where: { old.contains($0.element.id) && $0.isControl }),
      !change.after.nodes.contains(where: { $0.facts.isOverlay == true })
    else { return [] }
    let closers = change.after.nodes.filter { change.decision.isChanged(by: $0.facts.response) }
    let hasBackdrop = closers.contains { !$0.isControl && $0.stops.isEmpty && $0.facts.kind == "Shape" }
    return change.after.nodes.filter { $0.facts.isLayer == true && !$0.isInModal }.compactMap { layer in
      let inside = layer.stops
      guard inside.count > 1, !inside.contains(where: { old.contains($0.element.id) }),
        hasBackdrop || inside.contains(where: { stop in closers.contains { $0 === stop } }),
        hasBackdrop || !(layer.shown + layer.ancestors).contains(where: { $0.facts.handlesEscape == true })
      else { return nil }
      return leak(of: layer, hasBackdrop || inside.count(where: \.isControl) > 1 ? .warning : .review)
    }
  }

  private static func leak(of popUp: Node, _ severity: Severity) -> Fault {
    Fault(
      popUp, severity, "This pop-up is not modal, so VoiceOver users can swipe on into the screen behind it.",
      fix: Fix(
        uiKit: "Set accessibilityViewIsModal to true, and override accessibilityPerformEscape() to close it.",
        swiftUI:
          "Add .accessibilityElement(children: .contain), .accessibilityAddTraits(.isModal) and .accessibilityAction(.escape) to it."
      ).aiming(at: .modal), at: .appearance, related: [popUp.stops.first?.origin])
  }

  static let popUp: ScreenElement = ScreenElement(children: [.text("Is the bike in a dock?"), .button("Yes")]).changed {
    $0.facts.isOverlay = true
  }
}

extension Node {
  fileprivate var isInModal: Bool { (shown + ancestors).contains(where: \.isModal) }
}
