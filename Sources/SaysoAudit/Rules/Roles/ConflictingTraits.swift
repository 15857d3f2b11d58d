import SaysoKit

extension Rule {
  static let conflictingTraits: Rule = Rule(
    id: "conflicting-traits",
    summary: "An element has two roles that ask for different gestures.",
    explanation:
      "A blind person cannot tell whether to double-tap, type or swipe. A button that is also a link is left alone, since SwiftUI's own Link is one.",
    wcag: ["4.1.2"],
    harm: .hidesContent,
    bad: [.button("Search", traits: [.button, .keyboardKey, .searchField])],
    good: [.button("Search")],
    check: .stop { node in
      let pairs: [ElementTraits] = [
        [.button, .adjustable], [.link, .adjustable], [.link, .searchField], [.link, .keyboardKey],
        [.searchField, .keyboardKey],
      ]
      guard let pair = pairs.first(where: node.traits.isSuperset) else { return nil }
      return Fault(
        node, .warning,
        "This element is both \(pair.names.joined(separator: " and ")), so VoiceOver users cannot tell how to operate it.",
        fix: Fix("Keep the one trait that says how it is operated.")
      ).resting(on: .traits)
    })
}
