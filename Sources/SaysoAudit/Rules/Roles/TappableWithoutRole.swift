import SaysoKit

extension Rule {
  static let tappableWithoutRole: Rule = Rule(
    id: "tappable-without-role",
    summary: "Something responds to a tap, but is not announced as a control.",
    explanation: """
      VoiceOver reads it as plain text or passes over it, so a blind person does not learn that it can be tapped. A tap \
      on a whole screen or scroll view, which usually closes the keyboard, and a view with a real control inside are \
      left alone. Dumps do not show gestures.
      """,
    wcag: ["4.1.2"],
    bad: [ScreenElement(label: "Show all", traits: .staticText).tappable],
    good: [ScreenElement(label: "Show all", traits: .button).tappable],
    check: .screen { screen in
      screen.nodes.compactMap { node in
        guard node.element.facts.gestures?.contains(.tap) == true, case let element = node.element, !element.isControl,
          !element.isScrollable,
          !element.covers(screen.screen.root),
          !([node] + node.ancestors).contains(where: { $0.hidesElements || $0.isLeftOut || $0 !== node && $0.isElement }
          )
        else { return nil }
        let inside = screen.stops(in: node)
        // With nothing inside, a filled view is a backdrop that closes something.
        guard !inside.contains(where: { $0.isControl || !$0.customActions.isEmpty }), inside.count < 6,
          !inside.isEmpty || element.facts.kind != "Shape" || element.facts.fixedHeight != nil
        else { return nil }
        let consequence =
          inside.isEmpty
          ? "VoiceOver does not stop on it, so its users cannot reach it"
          : "has no button trait, so VoiceOver users hear no sign that it does"
        var fault = Fault(
          element, .warning, "This view responds to a tap, but \(consequence).",
          fix: Fix(
            interfaceBuilder:
              "Use a button, or in the Identity inspector turn Accessibility on, give it a Label and tick the Button trait.",
            uiKit: "Use a UIButton, or set isAccessibilityElement, an accessibilityLabel and the .button trait.",
            swiftUI: "Use a Button, or add .accessibilityAddTraits(.isButton)."), at: .gesture)
        // A caption may only widen the target of the switch beside it.
        if inside.count == 1, node.parent?.stops.contains(where: { $0.traits.containsAny(of: .switches) }) == true,
          node.parent?.stops.count ?? 0 <= 3
        {
          fault.severity = .review
        }
        if inside.contains(where: { $0.unknown.contains(.traits) }) { fault.severity = .review }
        return fault.resting(on: .traits)
      }
    })
}

extension ScreenElement {
  /// Whether this is a backdrop: most of a whole screen.
  fileprivate func covers(_ root: ScreenElement) -> Bool {
    guard let frame else { return false }
    let screen = root.frame ?? .phone
    return screen.height >= 320 && frame.width * frame.height >= 0.6 * screen.width * screen.height
  }

  fileprivate var tappable: ScreenElement {
    var element = self
    element.facts.gestures = [.tap]
    return element
  }
}
