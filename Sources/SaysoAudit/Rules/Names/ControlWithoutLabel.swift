import SaysoKit

extension Rule {
  static let controlWithoutLabel: Rule = Rule(
    id: "control-without-label",
    summary: "A control has no name.",
    explanation: """
      VoiceOver says only the role, so a blind person cannot tell what the control does, and Voice Control has no \
      name to call it by. Search fields, page controls, picker wheels, back buttons and fields with a placeholder are \
      left alone, because they say what they are. It is a warning where a hint, a value or the screen itself may \
      explain it, as for a screen's only editor. Where code that is not read may set the label, the finding is for \
      review.
      """,
    wcag: ["4.1.2"],
    harm: .blocksUse,
    bad: [ScreenElement(traits: .button)],
    good: [ScreenElement(label: "Share", traits: .button)],
    check: .stop { node in
      let element = node.element
      guard element.isControl, element.lacksLabel, !element.explainsItself, node.veiled == nil else { return nil }
      let isField = element.traits.contains(.textEntry)
      var fault = Fault(
        element, .error,
        "This \(element.noun) has no label, so VoiceOver and Voice Control users cannot tell what it is for.",
        fix: .label(
          saying: isField ? "what to enter" : element.traits.contains(.adjustable) ? "what it sets" : "what it does"))
      // A hint or a value is spoken in the label's place, and may do its job.
      let valueMayName = !element.value.isEmpty && !element.traits.containsAny(of: [.switches, .adjustable])
      let isOnlyEditor =
        element.traits.contains(.textArea) && node.ancestors.last?.stops.count { $0.traits.contains(.textEntry) } == 1
      if !element.hint.isEmpty || valueMayName || isOnlyEditor || !element.isCertain(about: .isElement) {
        fault.severity = .warning
      }
      if element.facts.labelSource == .explicit, element.label.description.isEmpty,
        element.facts.technology != .swiftUI,
        element.facts[placeOf: .label] != nil
      {
        fault = fault.unproven(as: .warning, because: "code gives it a label, which came out empty")
      }
      fault.isInElement = true
      fault.caption = node.caption
      return fault.resting(on: .label, .placeholder)
    })
}

extension ScreenElement {
  fileprivate var explainsItself: Bool {
    traits.containsAny(of: [.searchField, .pickerItem, .backButton]) || !placeholder.isEmpty
      || ["UIPageControl", "PageIndicator"].contains(facts.kind)
      || traits.contains(.textEntry) && traits.contains(.notEnabled) && !value.isEmpty
      || facts.kind == "UITextView" && !traits.contains(.textEntry) && !value.isEmpty
  }
}
