import SaysoKit

extension Rule {
  static let nestedControl: Rule = Rule(
    id: "nested-control",
    summary: "A control lies inside another, and VoiceOver gets only the outer one.",
    explanation: """
      A finger can hit the inner control, but a double tap cannot. It is left alone where the outer one has a named \
      action for each inner one or changes what it changes, or the inner one is hidden or takes no touches.
      """,
    wcag: ["2.1.1", "4.1.2"],
    harm: .blocksUse,
    bad: [ScreenElement.button("Receipt").changed { $0.children = [.button("Export")] }],
    good: [
      ScreenElement.button("Receipt").changed { ($0.children, $0.customActions) = ([.button("Export")], ["Export"]) }
    ],
    check: .stop { node in
      guard node.isControl, !node.children.isEmpty,
        !node.traits.containsAny(of: [.adjustable, .textEntry, .tabBarItem]),
        !node.traits.containsAny(of: .switches) || node.facts.kind == "Toggle",
        !["CombinedGroup", "Picker"].contains(node.facts.kind), node.facts.technology != nil || node.origin == nil
      else { return nil }
      func inner(_ parent: Node) -> [Node] {
        parent.children.filter { $0.isShown && !$0.hidesElements && $0.facts.takesTouches != false }.flatMap {
          $0.isControl && $0.isElement ? [$0] : inner($0)
        }
      }
      let controls = inner(node).filter { !$0.traits.contains(.notEnabled) }
      // A view that is made one button around one control is taken to stand for it.
      let isButton = ["Button", "NavigationLink", "Link", "Menu", "Toggle", "UIButton", nil].contains(node.facts.kind)
      // A style or a link may wrap a label in a second button that does the same.
      let distinct = controls.filter { !isButton || $0.label != node.label || $0.label.isEmpty }
      let lost = ActionCover(node.customActions).uncovered(distinct).filter { !node.writesAll(of: $0) }
      guard !lost.isEmpty, isButton || controls.count > 1 else { return nil }
      let names = lost.map { $0.element.called.replacing("This", with: "A", maxReplacements: 1) }.uniqued()
      var fault = Fault(
        node, isButton && node.customActions.count < distinct.count ? .error : .warning,
        "\(names[0])\(lost.count > 1 ? " and \((lost.count - 1).counting("more control")) are" : " is") inside this \(node.element.noun), where VoiceOver users cannot operate \(lost.count > 1 ? "them" : "it").",
        fix: Fix(
          uiKit: "Put them side by side, or offer each inner one in accessibilityCustomActions.",
          swiftUI: "Put them side by side, or offer each inner one with .accessibilityAction(named:_:)."),
        related: lost.map(\.origin))
      if node.facts.kind == "Button", lost.count == 1, lost[0].isOnOrOff {
        fault = fault.unproven(as: .review, because: "a row with one switch in it often does what the switch does")
      } else {
        fault.touchOnly = lost.compactMap(\.origin)
      }
      return fault.resting(on: .customActions, .isElement)
    })
}

extension Node {
  /// Whether it is a switch, or a button that only sets what SwiftUI's own switch calls `isOn`.
  fileprivate var isOnOrOff: Bool {
    element.traits.containsAny(of: .switches) || element.facts.response?.writes == ["isOn"]
  }

  fileprivate func writesAll(of other: Node) -> Bool {
    guard let writes = other.facts.response?.writes, !writes.isEmpty else { return false }
    return Set(writes).isSubset(of: element.facts.response?.writes ?? [])
  }
}
