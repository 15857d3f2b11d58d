import SaysoKit

extension Rule {
  static let placeholderAsLabel: Rule = Rule(
    id: "placeholder-as-label",
    summary: "A text field is named only by its placeholder.",
    explanation: """
      The placeholder goes once there is text, so a blind person who comes back to the field hears what they typed and \
      not what it is for. It is a warning in a form of several fields, and for review where a field stands alone. Search \
      fields are left alone.
      """,
    wcag: ["3.3.2", "4.1.2"],
    harm: .hidesContent,
    bad: [field("Email"), field("Name")],
    good: [field("Email").changed { $0.label = "Email" }, field("Name").changed { $0.label = "Name" }],
    check: .screen { screen in
      let fields = screen.stops.filter { $0.traits.contains(.textEntry) && !$0.traits.contains(.searchField) }
      return fields.filter { $0.element.lacksLabel && !$0.placeholder.isEmpty }.map { node in
        Fault(
          node, fields.count > 1 ? .warning : .review,
          "This text field is named only by its placeholder \(node.placeholder.quoted), so VoiceOver users lose its name once it has text.",
          fix: .label(saying: "what to enter")
        ).with { $0.isInElement = true }.resting(on: .label)
      }
    })

  private static func field(_ placeholder: SpokenText) -> ScreenElement {
    ScreenElement(traits: .textEntry).changed { $0.placeholder = placeholder }
  }
}
