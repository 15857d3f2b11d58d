import SaysoKit

extension Rule {
  static let stateNotSpoken: Rule = Rule(
    id: "state-not-spoken",
    summary: "Two states of a control look different and sound the same.",
    explanation: """
      A colour, border or icon shows what is chosen, and a blind person cannot find out. It is a warning where \
      touching the control changes what its look depends on, where the look moves from one control to another, where \
      a symbol is filled or data brings an icon, or where a name such as isSelected suggests a choice. Otherwise it may \
      be a matter of style, and is for review. Text that only shows with the choice does not say that it is made. \
      Settings of the device, presses, keyboard focus and what restyles three controls or more at once are left \
      alone. It cites 1.4.1 only where a colour is all that is seen to change.
      """,
    wcag: ["1.4.1", "4.1.2"],
    harm: .hidesContent,
    earlier: [ScreenElement.button("Economy").changed { $0.facts.look = "plain" }],
    bad: [ScreenElement.button("Economy").changed { $0.facts.look = "outlined" }],
    good: [ScreenElement.button("Economy", traits: [.button, .selected]).changed { $0.facts.look = "outlined" }],
    check: .change { change in
      guard !change.isReversed, change.decision.mayBeChoice else { return [] }
      let changed = change.pairs.compactMap { LookChange(from: $0, to: $1, by: change.decision) }
      guard changed.count <= mostControlsOfChoice else { return [] }
      // A picture that is there or not is content, and no state, unless it can be operated.
      let isAboutPresence = if case .presence = change.decision.kind { true } else { false }
      return changed.filter { $0.isSilent && !(isAboutPresence && $0.isPlainImage) }.map { look in
        let node = look.after
        let isShownToBeChoice =
          look.isOwnDoing || look.fillsSymbol || look.showsIconOfData || changed.contains(where: look.isReverse)
        var fault = Fault(
          node, isShownToBeChoice ? .warning : .review,
          "\(node.element.called) looks different when \(change.decision.words), but sounds the same, so VoiceOver users cannot tell its state.",
          fix: Fix(
            uiKit: "Add .selected to accessibilityTraits in that state, or set accessibilityValue.",
            swiftUI: "Add .accessibilityAddTraits(_:) with .isSelected in that state, or .accessibilityValue(_:)."
          ).aiming(at: .selected(by: change.decision.names)),
          at: .look, related: [node.facts[placeOf: .label]] + look.changedParts.map(\.origin))
        if !look.isOnlyInColor { fault.wcag = ["4.1.2"] }
        if look.mayBeRenamedByCaller {
          fault = fault.unproven(as: .review, because: "its label is given from outside, and may change with the state")
        } else if !isShownToBeChoice, node.element.isCertain(about: .traits),
          let name = NameHints.choice(in: change.decision.subject)
        {
          fault = fault.graded(asWarning: true, byName: name, suggesting: "a choice")
        }
        return fault.resting(on: .traits)
      }
    })

  /// The one that is chosen, and the one that was. What restyles more is a theme, or a state of the whole screen.
  private static let mostControlsOfChoice = 2
}

extension Decision {
  /// Apple's own names for what a finger, a keyboard or the device does to a view.
  private static let passingProperties: Set<Substring> = [
    "isPressed", "isHighlighted", "isFocused", "isFirstResponder", "isHidden", "colorScheme", "userInterfaceStyle",
    "userInterfaceIdiom", "horizontalSizeClass", "verticalSizeClass", "isAccessibilitySize", "isAccessibilityCategory",
  ]
  private static let passingTypes: Set<String?> = ["ColorScheme", "UserInterfaceSizeClass", "DynamicTypeSize"]

  fileprivate var mayBeChoice: Bool {
    kind != .event && !isAboutDevice && !Self.passingTypes.contains(subjectType)
      && Self.passingProperties.isDisjoint(with: subject.split { !$0.isLetter })
  }
}
