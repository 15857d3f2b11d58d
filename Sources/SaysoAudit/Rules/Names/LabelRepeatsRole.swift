import SaysoKit

extension Rule {
  static let labelRepeatsRole: Rule = Rule(
    id: "label-repeats-role",
    summary: "A label holds a role, such as \"button\" or \"heading\".",
    explanation: """
      VoiceOver adds the role from the traits, so it is heard twice or contradicted, and Voice Control users have to say \
      it. A role that is only typed does not reach the rotor. Words that are on the screen are left alone. It knows \
      English, German, French and Spanish.
      """,
    wcag: ["4.1.2"],
    harm: .slowsDown,
    bad: [.button("Dark mode switch", traits: [.button, .switchButton])],
    good: [.button("Dark mode", traits: [.button, .switchButton])],
    check: .stop { node in
      guard node.facts.labelSource == .explicit || node.facts.labelSource == nil && node.isControl else { return nil }
      let words = node.label.words
      guard words.count > 1, let last = words.last, node.facts.visibleText?.words.contains(last) != true else {
        return nil
      }
      let roles: [(Set<Substring>, Bool)] = [
        (["button", "btn", "taste", "bouton", "botón"], true),
        (["switch", "toggle", "schalter"], node.traits.containsAny(of: .switches)),
        (["image", "icon", "bild", "imagen"], node.traits.contains(.image) && !node.isControl),
        (["link", "lien", "enlace"], node.traits.contains(.link)),
        (["tab"], node.traits.contains(.tabBarItem)), (["slider"], node.traits.contains(.adjustable)),
        (["heading", "überschrift"], !node.isControl),
      ]
      guard roles.contains(where: { $1 && $0.contains(last) }) else { return nil }
      return Fault(
        node, .warning,
        "The label \(node.label.quoted) ends in a role, which VoiceOver takes from the traits, so its users hear it twice or in place of the real one.",
        fix: Fix("Take \"\(last)\" out of the label, and give the element the trait instead."), at: .label)
    })
}
