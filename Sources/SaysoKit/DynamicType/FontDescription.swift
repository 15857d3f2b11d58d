/// A font as the author asked for it, before the user's text size is applied.
public struct FontDescription: Hashable, Codable, Sendable {
  /// The text style that it scales with, or `nil` for a fixed size.
  public var style: TextStyle?
  /// The size in points at the default text size, or `nil` for the style's own.
  public var size: Double?
  /// The weight, or `nil` for the style's own.
  public var weight: FontWeight?
  /// The name of a custom font, or `nil` for the system's.
  public var name: String?
  /// Whether the text follows a change of text size while the app runs.
  public var updatesLive: Bool?
  /// The most points that it grows to.
  public var maximumSize: Double?
  /// The smallest text size that it follows.
  public var smallestTextSize: TextSize?
  /// The largest text size that it follows.
  public var largestTextSize: TextSize?

  /// Creates a description.
  public init(
    style: TextStyle? = nil, size: Double? = nil, weight: FontWeight? = nil, name: String? = nil,
    updatesLive: Bool? = nil, maximumSize: Double? = nil
  ) {
    self.style = style
    self.size = size
    self.weight = weight
    self.name = name
    self.updatesLive = updatesLive
    self.maximumSize = maximumSize
  }

  /// The size in points at the user's text size, or `nil` if the description gives neither a style nor a size.
  public func pointSize(at textSize: TextSize = .large) -> Double? {
    guard let style else { return size }
    let followed = max(min(textSize, largestTextSize ?? .accessibility5), smallestTextSize ?? .extraSmall)
    let points =
      size.map { FontMetrics(style: style).scaledFontSize($0, at: followed) } ?? style.pointSize(at: followed)
    return min(points, maximumSize ?? .infinity)
  }

  /// The weight that is drawn. Bold Text changes the system font, and leaves a custom face as it is.
  public func weight(boldText: Bool) -> FontWeight {
    let weight = weight ?? style?.weight ?? .regular
    return boldText && name == nil ? weight.withBoldText : weight
  }
}
