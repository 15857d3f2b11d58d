/// The text size that the user has chosen: UIKit's content size category.
public enum TextSize: String, CaseIterable, Comparable, Codable, Sendable {
  case extraSmall = "xs"
  case small, medium, large
  case extraLarge = "xl"
  case extraExtraLarge = "xxl"
  case extraExtraExtraLarge = "xxxl"
  case accessibility1 = "ax1"
  case accessibility2 = "ax2"
  case accessibility3 = "ax3"
  case accessibility4 = "ax4"
  case accessibility5 = "ax5"

  /// Finds a size by its short name, or by the name that SwiftUI, UIKit or Appium gives it.
  public init?(name: String) {
    let short = [("accessibility", "ax"), ("extra", "x"), ("xsmall", "xs"), ("xlarge", "xl")].reduce(
      name.lowercased().filter { $0 != "-" }
    ) { $0.replacing($1.0, with: $1.1) }
    // UIKit's accessibilityMedium is the first accessibility size, and accessibilityLarge the second.
    let uiKit = ["axmedium": "ax1", "axl": "ax2", "axxl": "ax3", "axxxl": "ax4", "axxxxl": "ax5"]
    self.init(rawValue: uiKit[short] ?? short)
  }

  /// Whether this is one of the five sizes behind Larger Accessibility Sizes.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  /// Orders from the smallest to the largest.
  public static func < (left: TextSize, right: TextSize) -> Bool { left.rank < right.rank }

  /// The nearest size within the limits.
  public func clamped(to limits: ClosedRange<TextSize>) -> TextSize {
    min(max(self, limits.lowerBound), limits.upperBound)
  }

  var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
