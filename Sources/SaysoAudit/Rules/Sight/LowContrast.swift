import Foundation
import SaysoKit

extension Rule {
  static let lowContrast: Rule = Rule(
    id: "low-contrast",
    summary: "A text has too little contrast with its background.",
    explanation: """
      People with low vision cannot make it out. The least is 4.5 to 1, or 3 to 1 from 18 points or 14 in bold. It \
      runs in the light, dark and increased-contrast appearances, where both colours are known or the text is too \
      faint for any background. It is an error under 3 to 1 in SwiftUI's light appearance, and otherwise a warning, \
      since the app may not offer the dark one. Apple's own colours, and a text that passes with Increase Contrast, \
      are for review. Disabled controls are exempt.
      """,
    wcag: ["1.4.3"],
    harm: .hindersReading,
    bad: [greyText(0.7)],
    good: [greyText(0.3)],
    check: .text { node in
      guard let color = node.facts.foreground, let light = color.light, let size = node.facts.font?.pointSize(),
        node.isReadText, node.facts.visibleText != nil,
        !([node] + node.ancestors).contains(where: { $0.traits.contains(.notEnabled) })
      else { return nil }
      let isBold = [.bold, .heavy, .black, .semibold].contains(node.facts.font?.weight(boldText: false))
      let least = size >= 18 || size >= 14 && isBold ? leastForLargeText : leastForSmallText
      guard let layers = node.backgrounds else { return tooFaint(node, in: light, named: color.name, below: least) }
      return fault(of: node, in: color, over: layers, below: least)?.resting(on: .colors)
    })

  private static let leastForSmallText = 4.5
  private static let leastForLargeText = 3.0
  /// Text in the very colour of its background is waiting for code to colour one of them.
  private static let leastMeant = 1.1

  private static func fault(of node: Node, in color: AdaptiveColor, over layers: [AdaptiveColor], below least: Double)
    -> Fault?
  {
    let appearances: [(name: String, path: KeyPath<AdaptiveColor, ColorComponents?>)] = [
      ("light", \.light), ("dark", \.dark), ("increased-contrast light", \.lightHighContrast),
      ("increased-contrast dark", \.darkHighContrast),
    ]
    let pairs = appearances.map { _, path in Contrast(of: color[keyPath: path], over: layers.map { $0[keyPath: path] })
    }
    guard let worst = pairs.firstIndex(where: { $0.map { $0.ratio < least && $0.ratio > leastMeant } ?? false }),
      let pair = pairs[worst]
    else { return nil }
    let isApples = ([color] + layers).contains { $0.name.map(applesColors.contains) == true }
    let hasWayOut = worst < 2 && pairs[worst + 2].map { $0.ratio >= least } == true
    let isBarrier = worst == 0 && pair.ratio < leastForLargeText && least == leastForSmallText
    let isProven = isBarrier && node.facts.technology != .interfaceBuilder && node.facts.technology != .uiKit
    let name = color.name.map { "\($0) (\(pair.text.hex))" } ?? pair.text.hex
    let passing = pair.nearestColor(reaching: least)
    let spoilsDark = pairs[1].map { dark in
      let mended =
        pair.isMendedInBackground
        ? Contrast(text: dark.text, background: passing) : Contrast(text: passing, background: dark.background)
      return mended.ratio < min(least, dark.ratio)
    }
    let recoloring = Remedy.Recoloring(
      color: passing, name: (pair.isMendedInBackground ? layers.first : color)?.name, isDark: worst % 2 == 1,
      isBackground: pair.isMendedInBackground, spoilsDark: spoilsDark == true)
    var fault = Fault(
      node, isApples || hasWayOut || worst > 0 && color.light == color.dark ? .review : isProven ? .error : .warning,
      "\(node.element.called) has a contrast of \(((pair.ratio * 100).rounded(.down) / 100).shortDescription) to 1 in the \(appearances[worst].name) appearance, and people with low vision need \(least.shortDescription).",
      fix: Fix(pair.advice(toUse: passing)).aiming(at: .recolor(recoloring)), at: .color)
    fault.sharedCause = "text in \(name) on \(pair.background.hex)"
    return fault
  }

  private static func tooFaint(_ node: Node, in color: ColorComponents, named name: String?, below least: Double)
    -> Fault?
  {
    guard color.alpha > 0, name.map(applesColors.contains) != true, Contrast.best(for: color) < least else {
      return nil
    }
    let percent = (color.alpha * 100).rounded().shortDescription
    return Fault(
      node, .warning,
      "\(node.element.called) is \(percent)% opaque, which on any background is too little for people with low vision.",
      fix: Fix("Make the text more opaque."), at: .color
    ).resting(on: .colors)
  }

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
