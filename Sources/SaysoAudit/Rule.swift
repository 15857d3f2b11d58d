import SaysoKit

/// A check on the tree. Its text and examples are also its help, its page in the manual and its tests.
package struct Rule: Sendable {
  /// What a fault costs those whom it meets, from the worst to the least.
  package enum Harm: Int, Comparable, Sendable {
    case blocksUse, hidesContent, hindersReading, slowsDown

    package static func < (left: Harm, right: Harm) -> Bool { left.rawValue < right.rawValue }
  }

  /// What a rule looks at.
  enum Check: Sendable {
    /// Each stop by itself.
    case stop(@Sendable (Node) -> Fault?)
    /// Each text on the screen, whether or not VoiceOver stops on it.
    case text(@Sendable (Node) -> Fault?)
    case screen(@Sendable (AuditedScreen) -> [Fault])
    /// Two states of a screen that differ in one decision.
    case change(@Sendable (StateChange) -> [Fault])
    /// The controls with an image and a name of their own, on all screens.
    case icons(@Sendable ([NamedIcon]) -> [(icon: NamedIcon, fault: Fault)])
    case several([Check])
  }

  package let id: String
  package let summary: String
  /// Who is harmed, and what the rule cannot see.
  package let explanation: String
  package let wcag: [String]
  package let harm: Harm
  /// Whether it runs only when the configuration asks for it.
  package var isOptIn: Bool = false
  /// What the examples follow: the state before them, or another screen.
  var earlier: [ScreenElement] = []
  /// What leads from there to the examples, if that is not a person's choice.
  var step: Decision?
  /// Elements in which the rule finds a fault.
  package let bad: [ScreenElement]
  /// The same elements, mended.
  package let good: [ScreenElement]
  let check: Check

  package static let all: [Rule] = [
    .controlWithoutLabel, .imageWithoutLabel, .silentStop, .fileNameAsLabel, .rawLocalizationKey, .missingTranslation,
    .placeholderAsLabel, .labelRepeatsRole, .labelHidesText, .staleLabel, .duplicateLabel, .vagueLabel,
    .inconsistentLabel, .gestureInHint, .hintHoldsContent, .decorationSpoken, .unseenContent,
    .tappableWithoutRole, .conflictingTraits, .stateNotSpoken, .rawValue, .incompleteAdjustable, .unnamedPicker,
    .titleNotHeading, .headingLevelWithoutTrait, .screenWithoutTitle,
    .unreachableContent, .nestedControl, .labelOverwritesControls, .gestureOnly, .vanishingControl, .overlayLeaksFocus,
    .overlayWithoutEscape, .activationPointOutside, .silentChange, .silentToast,
    .ungroupedFragments, .captionsApart, .manySwipes, .numberReadBadly, .speechOverSound,
    .fixedFont, .fontDoesNotUpdate, .textSizeCapped, .clippedText, .overlappingContent, .contentOffScreen, .brokenWord,
    .lowContrast, .smallTarget, .motionNotReduced,
  ]

  /// What to say of an id that no rule has.
  package static func complaint(aboutID id: String) -> String {
    "there is no rule \(id).\(id.suggestion(among: all.map(\.id)))"
  }

  static let harms: [String: Harm] = Dictionary(uniqueKeysWithValues: all.map { ($0.id, $0.harm) })

  /// The rules that hold for a view whatever its user does with it, and so for code that no screen was seen to run.
  package static let selfContained: Set<String> = Set(
    [
      fileNameAsLabel, labelRepeatsRole, labelHidesText, vagueLabel, gestureInHint, tappableWithoutRole, nestedControl,
      fixedFont, silentToast,
    ].map(\.id))

  /// The screens that an example stands for.
  package func screens(showing example: [ScreenElement]) -> [Screen] {
    var screen = Screen(name: "Example", elements: example)
    screen.root.facts.announces = example.contains { $0.facts.announces == true }
    screen.root.facts.layoutFaults = example.lazy.compactMap(\.facts.layoutFaults).first
    guard !earlier.isEmpty else { return [screen] }
    var first = Screen(name: "Example", elements: earlier)
    screen.state = step?.words ?? "isSelected"
    first.scenario = step.map { _ in Scenario(id: 0, parent: nil, decisions: [], basis: .start) }
    screen.scenario = step.map { Scenario(id: 1, parent: 0, decisions: [$0], basis: .possible) }
    return [first, screen]
  }
}
