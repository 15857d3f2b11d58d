import SaysoKit

/// What actions, gestures and rotors change in the elements of a view.
enum BehaviorEffects {
  static func apply(_ behavior: NodeModifier.Behavior, to node: AccessibleNode) {
    switch behavior {
    case .defaultAction(let action, let isEnabled):
      SemanticEffects.change(.traits, of: node.targetsCreatingOne()) { target in
        target.handlers.activate = action
        guard target.element.isElement, !target.isControl else { return }
        target.element.traits.formUnion(isEnabled ? .button : [.button, .notEnabled])
      }
    case .namedAction(let name, let action):
      for target in node.targetsCreatingOne() { prependAction(named: name, action, to: target) }
    case .actions(let controls):
      let targets = node.targets
      for control in AccessibilityPass.nodes(of: controls).stops {
        for target in targets { prependAction(named: control.element.label, control.handlers.activate, to: target) }
      }
    case .swipeActions(let controls): addSwipeActions(AccessibilityPass.nodes(of: controls).stops, to: node)
    case .adjustable(let adjust):
      for target in node.targetsCreatingOne() {
        target.element.traits.insert(.adjustable)
        target.element.facts.handlesAdjustment = true
        target.handlers.adjust = adjust
      }
    case .scroll(let scroll):
      for target in node.targets { target.handlers.scroll = { direction in try handled { try scroll(direction) } } }
    case .escape(let action):
      node.handlers.escape = { try handled(action) }
      node.element.facts.handlesEscape = true
    case .dismissal(let action): node.handlers.escape = { try handled(action) }
    case .magicTap(let action): node.handlers.magicTap = { try handled(action) }
    case .gesture(let kind, let action, let response, let origin):
      let target = addGesture(kind, running: action, at: origin, to: node)
      target.element.facts.response = response ?? target.element.facts.response
    case .rotor(let name, let listsTag, let names):
      var entries: [ElementID] = []
      node.visit { part in
        let isListed = part.view.tag.map(listsTag) ?? (part.element.isElement && names.contains(part.element.label))
        if isListed, let stop = part.stops.first { entries.append(stop.element.id) }
      }
      node.element.customRotors.append(CustomRotor(name: name, entries: entries.uniqued()))
    case .closes(let close):
      for item in node.stops where item.isControl && !item.element.traits.contains(.textEntry) {
        item.element.facts.isSystemSized = true
        item.handlers.activate = { [chosen = item.handlers.activate] in
          try close()
          try chosen?()
        }
      }
    }
  }

  private static func handled(_ action: Handlers.Action) throws -> Bool {
    try action()
    return true
  }

  /// Snapshots from iOS 13 to 26 show that SwiftUI keeps named actions last first.
  private static func prependAction(named name: SpokenText, _ action: Handlers.Action?, to target: AccessibleNode) {
    target.element.customActions.insert(name, at: 0)
    target.handlers.custom.insert(action ?? {}, at: 0)
  }

  private static func addSwipeActions(_ controls: [AccessibleNode], to row: AccessibleNode) {
    for target in row.targets {
      for control in controls where !target.element.customActions.contains(control.element.label) {
        target.appendAction(named: control.element.label, control.handlers.activate)
        target.element.assumed.insert(.customActions)
      }
    }
  }

  /// Returns the node that has it.
  private static func addGesture(
    _ kind: ElementFacts.GestureKind, running action: Handlers.Action?, at origin: SourceOrigin, to node: AccessibleNode
  ) -> AccessibleNode {
    let stops = node.stops
    let target = stops.count == 1 && !stops[0].isControl ? stops[0] : node
    target.element.facts.gestures = (target.element.facts.gestures ?? []) + [kind]
    target.element.facts[placeOf: .gesture] = origin
    if target !== node { target.look = node.deepLook }
    if kind == .tap { target.handlers.tap = action }
    return target
  }
}
