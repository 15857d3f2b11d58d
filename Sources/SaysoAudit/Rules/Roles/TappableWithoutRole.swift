import SaysoKit

extension Rule {
  static let tappableWithoutRole: Rule = Rule(
    id: "tappable-without-role",
    summary: "Something responds to a tap, but is not announced as a control.",
    explanation: """
      VoiceOver reads it as plain text or passes over it, so a blind person does not learn that it can be tapped. \
      That goes for a view with a tap gesture, a row that leads to another screen, and a text whose hint promises an \
      action. A tap on a whole screen or scroll view, which usually closes the keyboard, and a view with a control \
      inside that does the same, are left alone. Dumps do not show gestures.
      """,
    wcag: ["4.1.2"],
    harm: .blocksUse,
    bad: [ScreenElement(label: "Show all", traits: .staticText).tappable],
    good: [ScreenElement(label: "Show all", traits: .button).tappable],
    check: .several([
      .screen { screen in screen.nodes.compactMap { tapped($0, on: screen) ?? chosenRow($0, on: screen) } },
      .stop(promised),
    ]))

  /// More than this make a screen, and not a control.
  private static let mostStopsOfControl = 5
  private static let mostStopsOfCard = 10
  private static let promises: Set<Substring> = [
    "open", "opens", "navigate", "navigates", "goes", "starts", "launches", "presents", "prompts", "selects", "copies",
  ]
  private static let addRole = Fix(
    interfaceBuilder:
      "Use a button, or in the Identity inspector turn Accessibility on, give it a Label and tick the Button trait.",
    uiKit: "Use a UIButton, or set isAccessibilityElement, an accessibilityLabel and the .button trait.",
    swiftUI: "Use a Button, or add .accessibilityAddTraits(.isButton)."
  ).aiming(at: .button)
  private static let noRole = "has no button trait, so VoiceOver users hear no sign that it does"

  private static func tapped(_ node: Node, on screen: AuditedScreen) -> Fault? {
    guard node.facts.gestures?.contains(.tap) == true, !node.isControl, !node.isScrollable,
      !([node] + node.ancestors).contains(where: { $0.hidesElements || $0.isLeftOut || $0 !== node && $0.isElement })
    else { return nil }
    let inside = screen.stops(in: node)
    let controls = inside.filter { $0.isControl || !$0.customActions.isEmpty }
    let isCard = !controls.isEmpty && inside.count <= mostStopsOfCard && controls.allSatisfy(node.doesOtherThan)
    // With nothing inside, a filled view is a backdrop that closes something.
    let isBackdrop = inside.isEmpty && node.facts.kind == "Shape" && node.facts.fixedHeight == nil
    guard isCard || controls.isEmpty && inside.count <= mostStopsOfControl, !isBackdrop,
      !node.element.covers(screen.screen.root)
    else { return nil }
    let name = inside.first { !$0.label.isEmpty && $0.facts.visibleText != nil }.map {
      "The view with \($0.label.quoted)"
    }
    let consequence = inside.isEmpty ? "VoiceOver does not stop on it, so its users cannot reach it" : noRole
    var fault = Fault(
      node, .warning, "\(name ?? "This view") responds to a tap, but \(consequence).", fix: addRole, at: .gesture,
      related: [isCard ? inside.first?.origin : nil])
    if inside.isEmpty {
      fault.touchOnly = [node.origin].compactMap { $0 }
      fault.fix.swiftUI =
        "Use a Button with a label, or add .accessibilityLabel(_:) and .accessibilityAddTraits(.isButton)."
    }
    // A caption may only widen the target of the switch beside it.
    let around = node.parent?.stops ?? []
    let widensSwitch =
      inside.count == 1 && around.count <= 3 && around.contains { $0.traits.containsAny(of: .switches) }
    if widensSwitch || inside.contains(where: { $0.unknown.contains(.traits) }) { fault.severity = .review }
    return fault.resting(on: .traits)
  }

  private static func chosenRow(_ node: Node, on screen: AuditedScreen) -> Fault? {
    guard let response = node.facts.response, response.isRowChoice == true, case let inside = screen.stops(in: node),
      !inside.isEmpty, !inside.contains(where: { $0.isControl || $0.unknown.contains(.traits) })
    else { return nil }
    return Fault(
      node, response.leadsOn == true ? .warning : .review,
      "This row \(response.leadsOn == true ? "opens another screen" : "responds to a tap"), but \(noRole).",
      fix: Fix("Add .button to the cell's accessibilityTraits, or give it a disclosure indicator.").aiming(at: .button)
    ).resting(on: .traits)
  }

  @Sendable private static func promised(_ node: Node) -> Fault? {
    guard !node.isControl, node.customActions.isEmpty, node.facts.gestures == nil, node.facts.response == nil,
      let verb = node.hint.words.first, promises.contains(verb)
    else { return nil }
    return Fault(
      node, .warning, "The hint \(node.hint.quoted) says that this does something, but it \(noRole).",
      fix: Fix(uiKit: "Give it the .button trait.", swiftUI: "Add .accessibilityAddTraits(.isButton).").aiming(
        at: .button), at: .hint
    ).resting(on: .traits)
  }
}

extension Node {
  /// Whether both are known to change something, and nothing that the other does.
  fileprivate func doesOtherThan(_ control: Node) -> Bool {
    guard let own = element.facts.response?.writes, let others = control.facts.response?.writes else { return false }
    return !own.isEmpty && !others.isEmpty && Set(own).isDisjoint(with: others)
  }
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
