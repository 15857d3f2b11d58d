import SaysoKit

extension Rule {
  static let gestureOnly: Rule = Rule(
    id: "gesture-only",
    summary: "An action takes a long press, swipe or drag, and has no other way.",
    explanation: """
      VoiceOver and Switch Control take such gestures for themselves. A drag that sets a value by where the finger \
      is, as on a seek bar, is an error where VoiceOver has no stop for it and no adjustable control beside it. For \
      any other gesture the other way may be elsewhere on the screen, so it is a warning only where the screen has no \
      other control.
      """,
    wcag: ["2.1.1", "2.5.1", "2.5.7"],
    harm: .blocksUse,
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
        if gesture == .drag, node.facts.response?.followsFinger == true, !node.stops.contains(where: \.isControl) {
          return scrubber(node, on: screen)
        }
        let names: [ElementFacts.GestureKind: String] = [.multipleTap: "several taps", .longPress: "a long press"]
        let isAlone =
          !screen.stops.contains { $0.isControl || $0.unknown.contains(.traits) }
          && ![.pinch, .drag].contains(gesture) && !screen.stops.isEmpty
        return Fault(
          node, isAlone ? .warning : .review,
          "\(node.element.called) responds to \(names[gesture] ?? "a " + gesture.rawValue), which VoiceOver and Switch Control users cannot easily make.",
          fix: Fix(
            uiKit: "Offer the same in accessibilityCustomActions.",
            swiftUI: "Offer the same with .accessibilityAction(named:_:)."), at: .gesture)
      }
    })

  private static func scrubber(_ node: Node, on screen: AuditedScreen) -> Fault {
    let around = node.ancestors.first { $0.stops.count > node.stops.count }?.stops ?? []
    let hasOtherWay = around.contains { $0.traits.contains(.adjustable) || $0.unknown.contains(.traits) }
    let hasStop = !screen.stops(in: node).isEmpty
    return Fault(
      node, hasOtherWay ? .review : hasStop ? .warning : .error,
      "Dragging along this view sets a value, and \(hasStop ? "it is not adjustable" : "VoiceOver has no stop for it"), so VoiceOver and Switch Control users cannot set it.",
      fix: Fix(
        uiKit:
          "Make it an adjustable element: set isAccessibilityElement, a label, a value and the .adjustable trait, and override accessibilityIncrement() and accessibilityDecrement().",
        swiftUI:
          "Make it an adjustable element, with .accessibilityLabel(_:), .accessibilityValue(_:) and .accessibilityAdjustableAction(_:)."
      ), at: .gesture
    ).resting(on: .traits)
  }
}
