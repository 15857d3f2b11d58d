import SaysoKit

extension Rule {
  static let gestureOnly: Rule = Rule(
    id: "gesture-only",
    summary: "An action takes a long press, swipe or drag, and has no other way.",
    explanation: """
      VoiceOver and Switch Control take such gestures for themselves. The other way may be elsewhere on the screen, so it \
      is a warning only where the screen has no other control.
      """,
    wcag: ["2.1.1", "2.5.1", "2.5.7"],
    bad: [ScreenElement.text("Photo").changed { $0.facts.gestures = [.longPress] }],
    good: [ScreenElement.text("Photo").changed { ($0.facts.gestures, $0.customActions) = ([.longPress], ["Save"]) }],
    check: .screen { screen in
      screen.nodes.compactMap { node in
        guard let gesture = node.element.facts.gestures?.first(where: { $0 != .tap }), !node.isScrollable,
          node.facts.handlesEscape != true,
          !([node] + node.ancestors + node.stops).contains(where: {
            !$0.customActions.isEmpty || $0.traits.contains(.adjustable) || $0.hidesElements
          })
        else { return nil }
        let names: [ElementFacts.GestureKind: String] = [.multipleTap: "several taps", .longPress: "a long press"]
        let isAlone =
          !screen.stops.contains { $0.isControl || $0.unknown.contains(.traits) }
          && ![.pinch, .drag].contains(gesture) && !screen.stops.isEmpty
        return Fault(
          node, isAlone ? .warning : .review,
          "This view responds to \(names[gesture] ?? "a " + gesture.rawValue), which VoiceOver and Switch Control users cannot easily make.",
          fix: Fix(
            uiKit: "Offer the same in accessibilityCustomActions.",
            swiftUI: "Offer the same with .accessibilityAction(named:_:)."), at: .gesture)
      }
    })
}
