import SaysoKit

extension Rule {
  static let nestedControl: Rule = Rule(
    id: "nested-control",
    summary: "A control lies inside another, and VoiceOver gets only the outer one.",
    explanation:
      "A finger can hit the inner control, but a double tap cannot. It is left alone where the outer one has named actions, or the inner one is hidden or takes no touches.",
    wcag: ["2.1.1", "4.1.2"],
    bad: [ScreenElement.button("Receipt").changed { $0.children = [.button("Export")] }],
    good: [
      ScreenElement.button("Receipt").changed { ($0.children, $0.customActions) = ([.button("Export")], ["Export"]) }
    ],
    check: .stop { node in
      guard node.isControl, node.customActions.isEmpty, !node.children.isEmpty,
        !node.traits.containsAny(of: [.adjustable, .switches, .textEntry, .tabBarItem]),
        !["CombinedGroup", "Picker"].contains(node.facts.kind), node.facts.technology != nil || node.origin == nil
      else { return nil }
      func inner(_ parent: Node) -> [Node] {
        parent.children.filter { $0.isShown && !$0.hidesElements }.flatMap {
          $0.isControl && $0.isElement ? [$0] : inner($0)
        }
      }
      let controls = inner(node).filter { $0.facts.takesTouches != false && !$0.traits.contains(.notEnabled) }
      // A view that is made one button around one control is taken to stand for it.
      let isButton = ["Button", "NavigationLink", "Link", "Menu", "UIButton", nil].contains(node.facts.kind)
      guard let lost = controls.last, isButton || controls.count > 1 else { return nil }
      // A style or a link may wrap a label in a second button that does the same.
      guard !isButton || lost.label != node.label || lost.label.isEmpty else { return nil }
      return Fault(
        node, isButton ? .error : .warning,
        "The \(lost.element.noun) \(lost.label.isEmpty ? "" : lost.label.quoted + " ")is inside this \(node.element.noun), so VoiceOver users cannot operate it.",
        fix: Fix(
          uiKit: "Put the two side by side, or offer the inner one in accessibilityCustomActions.",
          swiftUI: "Put the two side by side, or offer the inner one with .accessibilityAction(named:_:)."),
        related: [lost.origin]
      ).resting(on: .customActions, .isElement)
    })
}
