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
    bad: [ScreenElement(traits: .image)],
    good: [ScreenElement(label: "Sunrise over green hills", traits: .image)],
    check: .stop { node in
      let element = node.element
      guard element.traits.contains(.image), !element.isControl, element.lacksLabel, element.value.isEmpty else {
        return nil
      }
      return Fault(
        element, element.hint.isEmpty && element.isCertain(about: .isElement) ? .error : .warning,
        "This image has no label, so VoiceOver users cannot tell what it shows.",
        fix: Fix(
          interfaceBuilder: "In the Identity inspector, give it a Label. If it is decoration, turn Accessibility off.",
          uiKit: "Set accessibilityLabel. If it is decoration, set isAccessibilityElement to false.",
          swiftUI: "Add .accessibilityLabel(_:). If it is decoration, add .accessibilityHidden(true).")
      ).resting(on: .label)
    })
}
