import SaysoKit

extension Rule {
  static let labelOverwritesControls: Rule = Rule(
    id: "label-overwrites-controls",
    summary: "A label on a stack replaces the names of all that is in it.",
    explanation:
      "SwiftUI hands the label to each element inside, so a blind person hears the same words at every stop and none of their own.",
    wcag: ["2.5.3", "4.1.2"],
    harm: .blocksUse,
    bad: [overwritten("Play", line: 1), overwritten("Skip", line: 2)],
    good: [
      ScreenElement(label: "Player", containerType: .semanticGroup, children: [.button("Play"), .button("Skip")])
    ],
    check: .screen { screen in
      zip(screen.stops, screen.stops.dropFirst()).compactMap { first, second in
        guard let place = first.facts[placeOf: .label], first.facts.sharesLabel == true,
          place == second.facts[placeOf: .label], first.label == second.label,
          first.origin != second.origin, first.element.isCertain(about: .isElement),
          second.element.isCertain(about: .isElement), first.facts.labelSource == .explicit
        else { return nil }
        return Fault(
          first, first.isControl && second.isControl ? .error : .warning,
          "The label \(first.label.quoted) goes to each element inside, so VoiceOver users hear it at every stop and none of their own names.",
          fix: Fix("Put .accessibilityElement(children: .contain) before it, or .combine for one stop."), at: .label)
      }
    })

  private static func overwritten(_ title: SpokenText, line: Int) -> ScreenElement {
    ScreenElement.button("Player").changed {
      ($0.origin, $0.facts.sharesLabel) = (SourceOrigin(file: "Player.swift", line: line), true)
      $0.facts[placeOf: .label] = SourceOrigin(file: "Player.swift", line: 4)
    }
  }
}
