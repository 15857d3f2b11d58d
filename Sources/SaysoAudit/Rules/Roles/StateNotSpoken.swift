import SaysoKit

extension Rule {
  static let stateNotSpoken: Rule = Rule(
    id: "state-not-spoken",
    summary: "Two states of a control look different and sound the same.",
    explanation: """
      A colour, border or filled icon shows what is chosen, and a blind person cannot find out. It is a warning where the \
      condition reads like a choice, such as isSelected, and for review where it may be a matter of style.
      """,
    wcag: ["1.4.1", "4.1.2"],
    earlier: [ScreenElement.button("Economy").changed { $0.facts.look = "plain" }],
    bad: [ScreenElement.button("Economy").changed { $0.facts.look = "outlined" }],
    good: [ScreenElement.button("Economy", traits: [.button, .selected]).changed { $0.facts.look = "outlined" }],
    check: .change { before, after in
      let condition = after.screen.state.split(separator: " and ").last.map(String.init) ?? ""
      // The word has to be in the property that is tested, and not in the name of its owner.
      let isChoice = condition.matches(
        #"(?i)(select|chos|pick|check|(?<!in)activ|current|favou?rit|star(?!t)|like|bookmark|toggle|\bisOn\b|expand|mute|follow|notif|pinned|unread|\.state is)\w*+(?!\.(?!id\b|contains|rawValue))"#
      )
      guard
        !condition.matches(
          #"(?i)has run|hide|show|press|highlight|hover|focus|theme|dark|light|scheme|SizeClass|compact|AccessibilitySize|landscape|orientation|reduce|animat|appear|drag|style|iPad|load"#
        )
      else { return [] }
      let old = Dictionary(before.stops.map { ($0.element.id, $0) }) { first, _ in first }
      func sound(_ node: Node) -> [SpokenText] {
        [node.label, node.value, node.hint, SpokenText(node.traits.names.joined() + "\(node.isExpanded == true)")]
      }
      return after.stops.compactMap { node in
        guard
          node.isControl || node.facts.gestures?.contains(.tap) == true
            || node.facts.labelSource == .explicit && node.facts.technology != .swiftUI, let twin = old[node.id],
          let look = node.facts.look, look != twin.facts.look,
          sound(node) == sound(twin)
            || node.facts.labelSource == .symbolName && twin.facts.labelSource == .symbolName
              && node.facts.imageName?.replacing(".fill", with: "")
                == twin.facts.imageName?.replacing(".fill", with: "")
              && node.traits == twin.traits && node.value == twin.value,
          !node.traits.containsAny(of: [.textEntry, .switches, .adjustable]), !node.value.hasHoles
        else { return nil }
        return Fault(
          node, isChoice ? .warning : .review,
          "This \(node.element.noun) looks different when \(condition), but sounds the same, so VoiceOver users cannot tell its state.",
          fix: Fix(
            uiKit: "Add .selected to accessibilityTraits in that state, or set accessibilityValue.",
            swiftUI: "Add .accessibilityAddTraits(_:) with .isSelected in that state, or .accessibilityValue(_:)."),
          at: .look, related: [node.facts[placeOf: .label]]
        ).resting(on: .traits)
      }
    })
}
