/// One of the system's text styles.
public enum TextStyle: String, CaseIterable, Codable, Sendable {
  case largeTitle, title1, title2, title3, headline, body, callout, subheadline, footnote, caption1, caption2
}

/// The weight of a font, from the lightest to the heaviest.
public enum FontWeight: String, CaseIterable, Codable, Sendable {
  case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
}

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

  /// Creates a description.
  public init(
    style: TextStyle? = nil, size: Double? = nil, weight: FontWeight? = nil, name: String? = nil,
    updatesLive: Bool? = nil
  ) {
    self.style = style
    self.size = size
    self.weight = weight
    self.name = name
    self.updatesLive = updatesLive
  }
}
