import SaysoKit

extension Rule {
  static let unnamedPicker: Rule = Rule(
    id: "unnamed-picker",
    summary: "A segmented or wheel picker does not say what it chooses.",
    explanation:
      "SwiftUI does not speak the title of these pickers, so a blind person hears the options without the question. Where a text comes right before it, that may do, and it is for review.",
    wcag: ["1.3.1"],
    harm: .hidesContent,
    bad: [segments("")],
    good: [segments("Size")],
    check: .screen { screen in
      screen.nodes.filter {
        $0.element.facts.kind == "Picker" && $0.label.isEmpty
          && ($0.containerType == .segmentedControl || $0.traits.contains(.pickerItem))
      }.compactMap { node in
        guard let position = screen.stops(in: node).first?.position, node.parent?.label.isEmpty != false else {
          return nil
        }
        return Fault(
          node, screen.stops[safe: position - 1]?.isControl == false ? .review : .warning,
          "This picker's title is not spoken, so VoiceOver users hear its options without what they are for.",
          fix: Fix("Add .accessibilityElement(children: .contain) and then .accessibilityLabel(_:).").aiming(
            at: .nameGroup))
      }
    })

  private static func segments(_ label: SpokenText) -> ScreenElement {
    ScreenElement(label: label, containerType: .segmentedControl, children: [.button("Small"), .button("Large")])
      .changed { $0.facts.kind = "Picker" }
  }
}
