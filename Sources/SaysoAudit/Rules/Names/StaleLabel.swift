import SaysoKit

extension Rule {
  static let staleLabel: Rule = Rule(
    id: "stale-label",
    summary: "A cell that is used again keeps words of the row that it showed before.",
    explanation: """
      After some scrolling a blind person hears one row and gets another. It finds a label that is made before the \
      cell has its row's data, and a label, value or selected trait that is set for some rows and never taken back.
      """,
    wcag: ["4.1.2"],
    harm: .hidesContent,
    bad: [ScreenElement.button("Plums").changed { $0.facts.reuse = .lagsBehind }],
    good: [.button("Plums")],
    check: .several([.screen { $0.stops.compactMap(lagging) }, .change(unreset)]))

  private static func lagging(_ cell: Node) -> Fault? {
    guard cell.facts.reuse == .lagsBehind else { return nil }
    return Fault(
      cell, .warning,
      "This cell's label is made before the cell has its row's data, so VoiceOver users hear the row that it showed before.",
      fix: Fix("Set accessibilityLabel after all the data, or work it out in an override of that property."), at: .label
    )
  }

  @Sendable private static func unreset(in change: StateChange) -> [Fault] {
    guard change.decision.kind != .event, !change.decision.isAboutDevice, !change.decision.isChange else { return [] }
    return change.pairs.compactMap { old, new in
      let differing: [(part: ElementFacts.Part, differs: Bool)] = [
        (.label, old.label != new.label), (.value, old.value != new.value),
        (.traits, new.traits.contains(.selected) && !old.traits.contains(.selected)),
      ]
      guard old.facts.reuse != nil, new.facts.reuse != nil,
        let part = differing.first(where: { $1 && old.facts[placeOf: $0] == nil && new.facts[placeOf: $0] != nil })?
          .part
      else { return nil }
      return Fault(
        new, .warning,
        "This cell's \(part.rawValue) is set for some rows and never for the others, so VoiceOver users hear it on the wrong row once the cell is used again.",
        fix: Fix("Set it for every row, or reset it in prepareForReuse()."), at: part)
    }
  }
}
