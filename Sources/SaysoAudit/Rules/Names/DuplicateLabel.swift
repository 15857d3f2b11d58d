import SaysoKit

extension Rule {
  static let duplicateLabel: Rule = Rule(
    id: "duplicate-label",
    summary: "Different controls on one screen have the same name.",
    explanation: """
      Blind people cannot tell them apart, and Voice Control has to ask which is meant. It is a warning where the \
      controls look different. Controls that look alike, such as those of a list's rows, may be told apart by what is \
      around them, and are left alone when one line of source makes them all.
      """,
    wcag: ["2.4.6"],
    harm: .hidesContent,
    bad: [icon("Clear", "xmark"), icon("Clear", "mic")],
    good: [icon("Clear", "xmark"), icon("Dictate", "mic")],
    check: .screen { screen in
      // A control that code shows later counts too.
      let hidden = screen.root.all.filter {
        !$0.isShown && $0.isControl && $0.element.facts.technology == .interfaceBuilder
          && $0.element.facts.labelSource == .explicit
      }
      let named = (screen.stops + hidden).filter {
        $0.isControl && !$0.label.isEmpty && !$0.label.hasHoles
          && !$0.traits.containsAny(of: [.backButton, .tabBarItem])
      }
      var first: [[SpokenText]: Node] = [:]
      return named.flatMap { node -> [Fault] in
        guard let twin = first[[node.label, node.value]] else {
          first[[node.label, node.value]] = node
          return []
        }
        guard twin.origin != node.origin || node.origin == nil,
          twin.facts[placeOf: .label] != node.facts[placeOf: .label] || node.facts[placeOf: .label] == nil,
          node.facts.labelSource != .imageName, node.facts.labelSource != .system
        else { return [] }
        let looksDifferent =
          twin.facts.imageName != node.facts.imageName && twin.facts.visibleText == nil && node.facts.visibleText == nil
        return [
          Fault(
            node, looksDifferent ? .warning : .review,
            "Two controls here are called \(node.label.quoted), so VoiceOver and Voice Control users cannot tell them apart.",
            fix: .label(saying: "what sets this one apart"), related: [twin.origin])
        ]
      }
    })

  static func icon(_ label: SpokenText, _ image: String) -> ScreenElement {
    ScreenElement.button(label).changed { $0.facts.imageName = image }
  }
}

extension Node {
  /// This node and all below it, shown or not.
  fileprivate var all: [Node] { [self] + children.flatMap(\.all) }
}
