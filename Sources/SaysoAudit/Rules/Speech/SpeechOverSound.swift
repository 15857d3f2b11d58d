import SaysoKit

extension Rule {
  static let speechOverSound: Rule = Rule(
    id: "speech-over-sound",
    summary: "VoiceOver talks over the sound that a button starts.",
    explanation: """
      After a double tap VoiceOver speaks the button again, and a blind person misses the start of the recording. It \
      finds a button whose code leads to one of Apple's players or to its speech synthesizer. It is for review \
      unless the button says that it plays something, since the sound may be only a click.
      """,
    wcag: ["1.4.2"],
    harm: .hidesContent,
    bad: [playButton([])],
    good: [playButton(.startsMediaSession)],
    check: .stop { node in
      guard node.traits.contains(.button), node.facts.response?.startsSound == true,
        !node.traits.containsAny(of: [.startsMediaSession, .playsSound])
      else { return nil }
      let words = node.label.words + (node.facts.imageName ?? "").split(separator: ".")
      let isToListen = !listeningWords.isDisjoint(with: words) && !node.ancestors.contains(where: \.isModal)
      return Fault(
        node, isToListen ? .warning : .review,
        "\(node.element.called) starts a sound, and VoiceOver talks over its beginning.",
        fix: Fix(
          uiKit: "Add .startsMediaSession to accessibilityTraits.",
          swiftUI: "Add .accessibilityAddTraits(.startsMediaSession).")
      ).resting(on: .traits)
    })

  private static let listeningWords: Set<Substring> = ["play", "listen", "hear", "speak", "pronounce", "speaker"]

  private static func playButton(_ traits: ElementTraits) -> ScreenElement {
    var response = TouchResponse()
    response.startsSound = true
    return ScreenElement.button("Play", traits: traits.union(.button)).changed { $0.facts.response = response }
  }
}
