import Foundation
import SaysoKit

extension Rule {
  static let lowContrast: Rule = Rule(
    id: "low-contrast",
    summary: "A text has too little contrast with its background.",
    explanation: """
      People with low vision cannot make it out. The least is 4.5 to 1, or 3 to 1 from 18 points or 14 in bold. It runs \
      where both colours are known, in the light, dark and increased-contrast appearances. A failure only in the dark is \
      at most a warning, since the app may not offer it. Apple's own colours, and a text that passes with Increase Contrast, \
      are for review. Disabled controls are exempt.
      """,
    wcag: ["1.4.3"],
    bad: [greyText(0.7)],
    good: [greyText(0.3)],
    check: .text { node in
      guard let color = node.facts.foreground, color.light != nil, let size = node.facts.font?.pointSize(),
        node.isReadText, let layers = node.backgrounds,
        !([node] + node.ancestors).contains(where: { $0.traits.contains(.notEnabled) })
      else { return nil }
      let isBold = [.bold, .heavy, .black, .semibold].contains(node.facts.font?.weight(boldText: false))
      let least = size >= 18 || size >= 14 && isBold ? 3 : 4.5
      let appearances: [(String, KeyPath<AdaptiveColor, ColorComponents?>)] = [
        ("light", \.light), ("dark", \.dark), ("increased-contrast light", \.lightHighContrast),
        ("increased-contrast dark", \.darkHighContrast),
      ]
      let ratios = appearances.map {
        contrast(of: color[keyPath: $0.1], over: layers.map { [path = $0.1] in $0[keyPath: path] })
      }
      // Text in the very colour of its background is waiting for code to colour one of them.
      guard let worst = ratios.firstIndex(where: { $0.map { $0 < least && $0 > 1.1 } ?? false }),
        let ratio = ratios[worst]
      else { return nil }
      let isApples = ([color] + layers).contains { $0.name.map(applesColors.contains) == true }
      let hasWayOut = worst < 2 && ratios[worst + 2].map { $0 >= least } == true
      let isProven = worst == 0 && node.facts.technology != .interfaceBuilder && node.facts.technology != .uiKit
      return Fault(
        node, isApples || hasWayOut || worst > 0 && color.light == color.dark ? .review : isProven ? .error : .warning,
        "This text has a contrast of \(((ratio * 100).rounded(.down) / 100).shortDescription) to 1 in the \(appearances[worst].0) appearance, and people with low vision need \(least.shortDescription).",
        fix: Fix("Make the text or its background darker or lighter, or use a colour with a High Contrast variant."),
        at: .color
      ).resting(on: .colors)
    })

  /// The colours of UIKit that do not promise enough contrast. `label` and the backgrounds do, so a failure is the app's.
  private static let applesColors: Set<String> = [
    "systemRed", "systemOrange", "systemYellow", "systemGreen", "systemMint", "systemTeal", "systemCyan", "systemBlue",
    "systemIndigo", "systemPurple", "systemPink", "systemBrown", "systemGray", "systemGray2", "systemGray3",
    "systemGray4", "systemGray5", "systemGray6", "systemFill", "systemGroupedBackground", "secondaryLabel",
    "tertiaryLabel", "quaternaryLabel", "placeholderText",
  ]

  private static func greyText(_ level: Double) -> ScreenElement {
    ScreenElement.text("Terms apply").changed {
      $0.facts.foreground = AdaptiveColor(fixed: ColorComponents(red: level, green: level, blue: level))
      $0.facts.background = AdaptiveColor(fixed: ColorComponents(red: 1, green: 1, blue: 1))
    }
  }

  /// The layers go from the nearest to the first opaque one.
  private static func contrast(of text: ColorComponents?, over layers: [ColorComponents?]) -> Double? {
    let known = layers.compactMap { $0 }
    guard let text, known.count == layers.count, let base = known.last, base.alpha > 0.99 else { return nil }
    let behind = known.dropLast().reversed().reduce(base) { $1.over($0) }
    let (first, second) = (text.over(behind).luminance, behind.luminance)
    return (max(first, second) + 0.05) / (min(first, second) + 0.05)
  }
}

extension Node {
  /// The colours behind it, down to an opaque one. `nil` if something else may lie between.
  fileprivate var backgrounds: [AdaptiveColor]? {
    var found: [AdaptiveColor] = []
    for node in [self] + ancestors {
      if let color = node.element.facts.background {
        found.append(color)
        guard let alpha = color.light?.alpha, node.element.isCertain(about: .colors) else { return nil }
        if alpha > 0.99 { return found }
      }
      let isOverSibling =
        node.facts.technology != .swiftUI
        && node.parent?.children.contains { other in
          other !== node && other.isShown && other.facts.visibleText == nil
            && (node.facts.technology == .uiKit || other.frame.flatMap { frame?.intersects($0) } != false)
        } == true
      if isOverSibling || node.facts.kind == "UIButton" && node.facts.imageName != nil { return nil }
    }
    return nil
  }

  private var frame: ScreenRect? { element.frame }
}

extension ColorComponents {
  fileprivate func over(_ other: ColorComponents) -> ColorComponents {
    ColorComponents(
      red: red * alpha + other.red * (1 - alpha), green: green * alpha + other.green * (1 - alpha),
      blue: blue * alpha + other.blue * (1 - alpha))
  }

  fileprivate var luminance: Double {
    func linear(_ channel: Double) -> Double {
      channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }
}
