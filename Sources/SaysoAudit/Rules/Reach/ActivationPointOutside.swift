import SaysoKit

extension Rule {
  static let activationPointOutside: Rule = Rule(
    id: "activation-point-outside",
    summary: "A double tap lands outside its control.",
    explanation:
      "It then hits something else, or nothing. A point on another control may be meant, as when a row stands for its switch. It needs measured frames, as dumps and screen documents have.",
    wcag: ["2.1.1"],
    harm: .blocksUse,
    bad: [pay(at: ScreenPoint(x: 300, y: 700))],
    good: [pay(at: ScreenPoint(x: 50, y: 20))],
    check: .screen { screen in
      screen.stops.compactMap { node in
        guard node.isControl, let point = node.activationPoint, let frame = node.frame, frame.distance(to: point) > 1
        else { return nil }
        let hitsControl = screen.nodes.contains { $0.isControl && $0.frame?.contains(point) == true }
        return Fault(
          node, hitsControl ? .review : .error,
          "A double tap on this \(node.element.noun) lands outside it, so VoiceOver users cannot operate it.",
          fix: Fix(
            uiKit: "Give accessibilityActivationPoint in screen coordinates, or remove it.",
            swiftUI: "Correct or remove .accessibilityActivationPoint(_:).")
        ).resting(on: .frame, .activationPoint)
      }
    })

  private static func pay(at point: ScreenPoint) -> ScreenElement {
    ScreenElement(label: "Pay", traits: .button, frame: ScreenRect(x: 0, y: 0, width: 100, height: 44)).changed {
      $0.activationPoint = point
    }
  }
}
