import SaysoKit

extension Rule {
  static let imageWithoutLabel: Rule = Rule(
    id: "image-without-label",
    summary: "VoiceOver stops on an image that has no name.",
    explanation: """
      A blind person hears "Image" and cannot tell whether it matters. An image that VoiceOver does not stop on is not \
      reported, because the tree cannot show whether it is decoration.
      """,
    wcag: ["1.1.1"],
    harm: .slowsDown,
    bad: [ScreenElement(traits: .image)],
    good: [ScreenElement(label: "Sunrise over green hills", traits: .image)],
    check: .stop { node in
      let element = node.element
      guard element.traits.contains(.image), !element.isControl, element.lacksLabel, element.value.isEmpty else {
        return nil
      }
      let message = "This image has no label, so VoiceOver users stop on it and cannot tell what it shows."
      return Fault(element, .warning, message, fix: .hideDecoration).with { $0.isInElement = true }.resting(on: .label)
    })
}
