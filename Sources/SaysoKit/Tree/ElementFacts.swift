/// What is known about an element beyond VoiceOver's view of it. `nil` means that the input does not say.
public struct ElementFacts: Hashable, Codable, Sendable {
  /// How a user interface was made, which decides how a fix is written.
  public enum Technology: String, Codable, Sendable {
    case interfaceBuilder, uiKit, swiftUI
  }

  /// Where a label came from.
  public enum LabelSource: String, Codable, Sendable {
    /// The author set it for VoiceOver.
    case explicit
    /// It is the text on the screen.
    case visibleText
    /// There was nothing better than the name of an image asset.
    case imageName
    /// There was nothing better than the name of an SF Symbol.
    case symbolName
    /// The system supplies it.
    case system
  }

  /// A gesture that the element responds to, apart from being a control.
  public enum GestureKind: String, Codable, Sendable {
    case tap, multipleTap, longPress, swipe, drag, pinch, rotation
  }

  /// How the element was made.
  public var technology: Technology?
  /// The class or view type, such as `UIButton`.
  public var kind: String?
  /// The text on the screen.
  public var visibleText: SpokenText?
  /// The name of the image asset or symbol that is shown.
  public var imageName: String?
  /// Where the label came from.
  public var labelSource: LabelSource?
  /// The font of the text.
  public var font: FontDescription?
  /// The colour of the text.
  public var foreground: AdaptiveColor?
  /// The view's own background.
  public var background: AdaptiveColor?
  /// The most lines that the text may take; 0 for any number.
  public var lineLimit: Int?
  /// The gestures that are attached to it.
  public var gestures: [GestureKind]?
  /// Whether the system, not the author, decides the size of its touch target.
  public var isSystemSized: Bool?

  /// Creates facts that say nothing.
  public init() {}
}

/// A colour in sRGB, with components from 0 to 1.
public struct ColorComponents: Hashable, Codable, Sendable {
  /// The red component.
  public var red: Double
  /// The green component.
  public var green: Double
  /// The blue component.
  public var blue: Double
  /// The opacity.
  public var alpha: Double

  /// Creates a colour.
  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }
}

/// A colour in each appearance. `nil` means that the input does not give it for that appearance.
public struct AdaptiveColor: Hashable, Codable, Sendable {
  /// The name of the asset or system colour.
  public var name: String?
  /// The colour in the light appearance.
  public var light: ColorComponents?
  /// The colour in the dark appearance.
  public var dark: ColorComponents?
  /// The colour in the light appearance with Increase Contrast.
  public var lightHighContrast: ColorComponents?
  /// The colour in the dark appearance with Increase Contrast.
  public var darkHighContrast: ColorComponents?

  /// Creates a colour that is the same in every appearance, or is known only by name.
  public init(name: String? = nil, fixed: ColorComponents? = nil) {
    self.name = name
    (light, dark, lightHighContrast, darkHighContrast) = (fixed, fixed, fixed, fixed)
  }
}
