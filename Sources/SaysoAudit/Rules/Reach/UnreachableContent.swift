import SaysoKit

extension Rule {
  static let unreachableContent: Rule = Rule(
    id: "unreachable-content",
    summary: "VoiceOver cannot get to a control or text that is on the screen.",
    explanation: """
      It is left out of accessibilityElements, swallowed by a parent that is one element, or switched off. Or it is a \
      UIKit image that has a label and was never made an element. It is left alone where another stop says the same, \
      or an action may do its job. Hiding a control can be deliberate, so that is for review.
      """,
    wcag: ["1.3.1", "2.1.1", "4.1.2"],
    harm: .blocksUse,
    bad: [ScreenElement(children: [.button("Decline")]).changed { $0.elements = [.button("Accept")] }],
    good: [ScreenElement(children: []).changed { $0.elements = [.button("Accept"), .button("Decline")] }],
    check: .screen { screen in
      // A hidden control is there to be shown, and a list that is written by hand will leave it out then too.
      let waiting = screen.nodes.filter(\.isLeftOut).flatMap(\.children).filter {
        !$0.isShown && $0.isControl && $0.facts[placeOf: .elements] != nil
      }
      let lost =
        waiting
        + screen.nodes.filter {
          !$0.isStop
            && ($0.isControl && $0.facts.takesTouches != false && !$0.traits.contains(.notEnabled)
              || $0.element.facts.visibleText != nil && $0.element.facts.technology != .swiftUI || $0.isLabelledInVain)
        }
      guard !lost.isEmpty, !screen.nodes.contains(where: { $0.isModal || $0.element.facts.isOverlay == true }) else {
        return []
      }
      let heard = screen.stops.flatMap { [$0.label, $0.value, $0.hint] + $0.customActions }.map(\.description).joined(
        separator: "\n")
      return lost.compactMap { node in
        let name = node.label.isEmpty ? node.facts.visibleText ?? "" : node.label
        guard name.isEmpty || !heard.contains(name.description), node.stops.isEmpty,
          !node.ancestors.contains(where: { $0.element.facts.kind == "Representation" })
        else { return nil }
        let called = name.isEmpty ? "This \(node.element.noun)" : "The \(node.element.noun) \(name.quoted)"
        return fault(about: node, called: called)?.with {
          $0.touchOnly = node.isControl ? [node.origin].compactMap { $0 } : []
        }
      }
    })

  private static func fault(about node: Node, called name: String) -> Fault? {
    let line = [node] + node.ancestors
    let hasActions = line.contains { !$0.customActions.isEmpty || $0.isStop && $0.traits.contains(.adjustable) }
    if let stop = line.first(where: \.isStop) {
      // A control inside a control has a rule of its own.
      guard node.isControl, node.isElement, !hasActions, !stop.isControl, stop.facts.kind != "CombinedGroup",
        !line.contains(where: \.hidesElements)
      else { return nil }
      return Fault(
        stop,
        stop.facts.kind == "UITableViewCell"
          ? .review : stop.facts.technology == .swiftUI && stop.facts.gestures == nil ? .error : .warning,
        "\(name) is inside this element, so VoiceOver users cannot operate it.",
        fix: Fix(
          uiKit: "Offer it in accessibilityCustomActions, or let the parent be a container.",
          swiftUI: "Use .accessibilityElement(children: .combine), or add .accessibilityAction(named:_:)."),
        related: [node.origin]
      ).resting(on: .isElement, .customActions)
    }
    if node.isLabelledInVain {
      guard !line.contains(where: { $0.hidesElements || $0.isLeftOut }) else { return nil }
      return Fault(
        node, .warning, "\(name) has a label, but is no element, so VoiceOver users never hear it.",
        fix: Fix(
          interfaceBuilder: "In the Identity inspector, turn Accessibility on.",
          uiKit: "Set isAccessibilityElement to true.", swiftUI: "Set isAccessibilityElement to true."), at: .label
      ).resting(on: .isElement)
    }
    if let owner = line.first(where: \.isLeftOut)?.parent, node.isElement, !line.contains(where: \.hidesElements) {
      guard !hasActions || !node.isControl, owner.facts[placeOf: .elements] != nil || owner.facts.technology == nil
      else { return nil }
      // An empty list is a way to hide a view on purpose.
      guard owner.children.contains(where: { !$0.isLeftOut }),
        node.isControl || !owner.stops.contains(where: { $0.facts.labelSource == .explicit })
      else { return nil }
      let isReplaced = owner.stops.contains {
        $0.label.hasHoles && $0.facts.labelSource == .explicit || !$0.customActions.isEmpty
          || $0.unknown.contains(.traits)
      }
      return Fault(
        owner, node.isControl ? (isReplaced || !node.isShown ? .warning : .error) : isReplaced ? .review : .warning,
        "\(name) is left out of this list of elements, so VoiceOver users cannot get to it.",
        fix: Fix(uiKit: "Add it to accessibilityElements.", swiftUI: "Add it to the list."), at: .elements,
        related: [node.origin])
    }
    guard !hasActions, node.isControl || node.facts.kind == "UITextView",
      !node.isElement && node.facts[placeOf: .elements] != nil || node.hidesElements
    else { return nil }
    return Fault(
      node, node.facts.kind == "UITextView" ? .warning : .review,
      "\(name) is hidden from VoiceOver, so its users need another way to it.",
      fix: Fix(
        uiKit: "Leave isAccessibilityElement on, unless another stop does its job.",
        swiftUI: "Remove .accessibilityHidden(true), unless another stop does its job."), at: .elements)
  }
}

extension Node {
  /// Whether it is an image view that the author has described, and has neither made an element nor switched off.
  fileprivate var isLabelledInVain: Bool {
    element.facts.kind == "UIImageView" && !element.isElement && element.facts.labelSource == .explicit
      && !element.label.isEmpty && element.facts[placeOf: .elements] == nil
  }
}
