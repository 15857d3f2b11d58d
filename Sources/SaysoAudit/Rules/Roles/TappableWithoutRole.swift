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
    good: [ScreenElement(label: "Show all", traits: .button).tappable]
  ) { screen in
    screen.screen.root.reachableSubtree.compactMap { element in
      guard element.facts.gestures?.contains(.tap) == true, !element.isControl, !element.isScrollable,
        !element.covers(screen.screen.root)
      else { return nil }
      let inside = element.reachableSubtree.filter(\.isElement)
      guard !inside.contains(where: \.isControl) else { return nil }
      let consequence =
        inside.isEmpty
        ? "VoiceOver does not stop on it, so its users cannot reach it"
        : "has no button trait, so VoiceOver users hear no sign that it does"
      var fault = Fault(
        element: element, severity: .warning, message: "This view responds to a tap, but \(consequence).",
        fix: Fix(
          interfaceBuilder:
            "Use a button, or in the Identity inspector turn Accessibility on, give it a Label and tick the Button trait.",
          uiKit: "Use a UIButton, or set isAccessibilityElement, an accessibilityLabel and the .button trait.",
          swiftUI: "Use a Button, or add .accessibilityAddTraits(.isButton)."))
      if inside.contains(where: { $0.unknown.contains(.traits) }) { fault.severity = .review }
      return fault.resting(on: .traits)
    }
  }
}

extension ScreenElement {
  /// This element and all below it that VoiceOver stops on or passes through.
  var reachableSubtree: [ScreenElement] {
    switch reach {
    case .unreachable: []
    case .stop: [self]
    case .container(let inside, _): [self] + inside.flatMap(\.reachableSubtree)
    }
  }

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
