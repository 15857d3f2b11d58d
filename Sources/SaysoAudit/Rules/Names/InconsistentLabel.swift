import SaysoKit

extension Rule {
  static let inconsistentLabel: Rule = Rule(
    id: "inconsistent-label",
    summary: "One icon has different names on different screens.",
    explanation: """
      Sighted people know the action again by its icon, and blind people by its name. An icon can stand for different \
      actions, so this is for review, and only where the names share no word.
      """,
    wcag: ["3.2.4"],
    harm: .slowsDown,
    earlier: [icon("Share", "square.and.arrow.up")],
    bad: [icon("Send elsewhere", "square.and.arrow.up")],
    good: [icon("Share", "square.and.arrow.up")],
    check: .icons { icons in
      Dictionary(grouping: icons.filter { !$0.element.label.hasHoles }, by: \.element.facts.imageName).sorted {
        $0.key ?? "" < $1.key ?? ""
      }.compactMap { image, uses in
        let names = uses.uniqued(by: \.element.label)
        guard names.count == 2, Set(names[0].element.label.words).isDisjoint(with: names[1].element.label.words),
          names[0].element.origin != names[1].element.origin || names[0].element.origin == nil
        else { return nil }
        let message =
          "The icon \(image ?? "") is called \(names[1].element.label.quoted) here and \(names[0].element.label.quoted) on \(names[0].screen), so VoiceOver users may not know it again."
        return (
          names[1],
          Fault(
            names[1].element, .review, message, fix: Fix("If it is the same action, give both the same label."),
            related: [names[0].element.origin])
        )
      }
    })
}
