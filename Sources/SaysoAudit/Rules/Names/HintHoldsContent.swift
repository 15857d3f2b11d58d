import SaysoKit

extension Rule {
  static let hintHoldsContent: Rule = Rule(
    id: "hint-holds-content",
    summary: "Text on the screen is spoken only as a hint.",
    explanation:
      "Many people turn hints off, and then never hear it. Whether they need it is for a person to judge, unless it is an error message.",
    wcag: ["1.3.1", "3.3.2"],
    harm: .hidesContent,
    bad: [
      ScreenElement(label: "Password", hint: "Error: too short", traits: .textEntry),
      ScreenElement.text("Error: too short").changed { $0.hidesElements = true },
    ],
    good: [ScreenElement(label: "Password", traits: .textEntry), .text("Error: too short")],
    check: .screen { screen in
      screen.stops.filter { !$0.hint.isEmpty }.compactMap { node in
        guard screen.nodes.contains(where: { !$0.isStop && $0.element.facts.visibleText == node.hint }),
          !screen.stops.contains(where: { ($0.label + $0.value).description.contains(node.hint.description) })
        else { return nil }
        return Fault(
          node, node.hint.words.contains("error") ? .warning : .review,
          "\(node.hint.quoted) is on the screen, but VoiceOver users who have hints off never hear it.",
          fix: Fix("Put it in the label or the value, or let VoiceOver stop on the text."), at: .hint)
      }
    })
}
