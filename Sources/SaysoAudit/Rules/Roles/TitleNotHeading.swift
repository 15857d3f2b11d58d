import SaysoKit

extension Rule {
  static let titleNotHeading: Rule = Rule(
    id: "title-not-heading",
    summary: "A text looks like a heading, but is none to VoiceOver.",
    explanation: """
      Blind people skim a screen by its headings. It is a warning for a short, fixed text of 20 points or more with \
      smaller text after it, and for review where the text is only bold or is not known.
      """,
    wcag: ["1.3.1"],
    harm: .slowsDown,
    bad: [.text("Watering", font: FontDescription(style: .title2)), .text("Once a week, in the morning.")],
    good: [
      ScreenElement.text("Watering", font: FontDescription(style: .title2)).changed { $0.traits.insert(.header) },
      .text("Once a week, in the morning."),
    ],
    check: .screen { screen in
      zip(screen.stops, screen.stops.dropFirst()).compactMap { node, next in
        guard node.isPlainText, let font = node.facts.font, let size = font.pointSize(), size >= 17,
          size > next.facts.font?.pointSize() ?? 17 || font.style == .headline && next.facts.font?.style != .headline,
          node.label.words.count <= 10,
          node.label.hasHoles || node.label.words.contains(where: { $0.count > 2 && $0.allSatisfy(\.isLetter) }),
          node.frame.flatMap({ frame in next.frame.map { $0.y >= frame.maxY - 4 } }) ?? true
        else { return nil }
        // A unit after its figure is a part of that.
        let before = node.position.flatMap { screen.stops[safe: $0 - 1] }
        if before?.isPlainText == true, before?.parent === node.parent, node.parent?.facts.kind == "HStack" {
          return nil
        }
        let isRow = node.ancestors.contains {
          ["List", "UITableViewCell", "UICollectionViewCell", "Toolbar"].contains($0.element.facts.kind)
        }
        guard
          size >= 20
            || [.semibold, .bold, .heavy].contains(font.weight(boldText: false)) && !isRow && !node.label.hasHoles
        else { return nil }
        let isSure =
          size >= 20 && !node.label.hasHoles && node.facts.isSample != true && !isRow
          && node.label.description.last != "."
        return Fault(
          node, isSure ? .warning : .review,
          "\(node.label.quoted) looks like a heading, but VoiceOver users cannot find it among the headings.",
          fix: Fix(
            interfaceBuilder: "In the Identity inspector, tick the Header trait.",
            uiKit: "Add .header to accessibilityTraits.", swiftUI: "Add .accessibilityAddTraits(.isHeader)."
          ).aiming(at: .heading)
        ).with { $0.isInElement = true }.resting(on: .traits)
      }
    })
}
