/// Scales sizes with a text style, as `UIFontMetrics` and `@ScaledMetric` do.
///
/// They follow the style's leading, not its point size. Apple does not document that; it was fitted to measurements.
public struct FontMetrics: Hashable, Sendable {
  /// The style to scale with.
  public var style: TextStyle

  /// Creates metrics.
  public init(style: TextStyle = .body) { self.style = style }

  /// A length at the text size, to the nearest pixel of a screen with that many pixels to the point.
  public func scaledValue(_ value: Double, at size: TextSize, displayScale: Double = 3) -> Double {
    size == .large || displayScale <= 0
      ? value * factor(at: size) : (value * factor(at: size) * displayScale).rounded() / displayScale
  }

  /// A font's point size at the text size, to the nearest whole point.
  public func scaledFontSize(_ pointSize: Double, at size: TextSize) -> Double {
    scaledValue(pointSize, at: size, displayScale: 1)
  }

  private func factor(at size: TextSize) -> Double { style.leading(at: size) / style.leading() }
}
