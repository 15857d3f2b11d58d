import SaysoKit

extension Rule {
  static let vagueLabel: Rule = Rule(
    id: "vague-label",
    summary: "A name says nothing about its control or image.",
    explanation: """
      "Click here" or "Button" gives no idea of the result, least of all in the rotor's list of links. "Learn more" is \
      for review, since the text before it may explain it. It knows English only.
      """,
    wcag: ["2.4.4", "2.4.6"],
    harm: .hidesContent,
    bad: [.button("Click here", traits: .link)],
    good: [.button("Privacy policy", traits: .link)],
    check: .stop { node in
      guard node.isControl || node.traits.contains(.image) || node.facts.labelSource == .explicit,
        [.explicit, .visibleText, nil].contains(node.facts.labelSource), !node.label.hasHoles,
        !node.traits.containsAny(of: [.textEntry, .tabBarItem])
      else { return nil }
      let name = node.label.words.joined(separator: " ")
      let isEmptyWord =
        (node.facts.labelSource != .visibleText || node.facts.imageName != nil && node.facts.visibleText == nil)
        && ["button", "link", "image", "icon", "label", "item", "action", "picture", "show image", "view"].contains(
          name)
      guard
        isEmptyWord
          || ["click here", "tap here", "here", "click", "this link", "read more", "learn more"].contains(name)
      else { return nil }
      return Fault(
        node, name.hasSuffix("more") ? .review : .warning,
        "\(node.label.quoted) does not tell VoiceOver users what this \(node.element.noun) is for.",
        fix: .label(saying: node.isControl ? "what it does or where it leads" : "what it shows"),
        related: [node.facts[placeOf: .label]])
    })
}
