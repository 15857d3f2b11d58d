import SaysoKit

extension Rule {
  static let fontDoesNotUpdate: Rule = Rule(
    id: "font-does-not-update",
    summary: "A text keeps its size when the user changes the text size.",
    explanation:
      "It takes the size only when it is made, so people who enlarge text for a moment from Control Center see no change. Code that sets fonts again on that change is recognised.",
    wcag: ["1.4.4"],
    harm: .hindersReading,
    bad: [.text("Terms apply", font: FontDescription(style: .footnote, updatesLive: false))],
    good: [.text("Terms apply", font: FontDescription(style: .footnote, updatesLive: true))],
    check: .text { node in
      guard let font = node.facts.font, font.style != nil, font.updatesLive == false, node.isReadText else {
        return nil
      }
      return Fault(
        node, .warning,
        "\(node.element.called) does not follow a change of text size, so people who enlarge text have to open the screen again.",
        fix: Fix(
          interfaceBuilder: "In the Attributes inspector, tick Automatically Adjusts Font.",
          uiKit: "Set adjustsFontForContentSizeCategory to true.",
          swiftUI: "Use a Font with a text style, and not one made from a UIFont."
        ).aiming(at: .followTextSize), at: .fontUse
      ).with { $0.isInElement = true }.resting(on: .font)
    })
}
