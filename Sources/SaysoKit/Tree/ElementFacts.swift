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
    /// It is a localization key that no strings table has.
    case missingKey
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

  /// Whether the author fixed both its width and its height, where frames are otherwise an estimate.
  public var hasFixedSize: Bool?
  /// The height in points that the author fixed, whatever the text size.
  public var fixedHeight: Double?
  /// Whether the text shrinks to fit, so that a limit does not cut it off at once.
  public var shrinksToFit: Bool?
  /// A digest of its colours, borders and images. It differs between two states if the element looks different.
  package var look: String?
  /// The parts of that look, each with the place that sets it.
  package var lookParts: [LookPart]?
  /// What keeps it from being seen, although it is not hidden.
  package var veil: Veil?
  /// Whether it lies over other content.
  package var isLayer: Bool?
  /// What the app's code does when it is touched.
  package var response: TouchResponse?
  /// What happens to its words when its cell is used again for another row.
  package var reuse: Reuse?
  /// Whether its text is in a monospaced face, as codes are.
  package var isMonospaced: Bool?
  /// Whether its text is spoken letter by letter.
  package var spellsOut: Bool?
  /// Whether all that is in doubt about it is what a container, whose source is absent, does to its content.
  package var isOnlyEnclosed: Bool?
  /// How to find it in Interface Builder, which shows no line numbers.
  package var designObject: String?
  /// Whether its label was set on a stack, and so went to other elements too.
  package var sharesLabel: Bool?
  /// Whether it takes touches.
  public var takesTouches: Bool?
  /// Whether it has actions for the swipes up and down.
  public var handlesAdjustment: Bool?
  /// Whether it has an action for the escape gesture.
  public var handlesEscape: Bool?
  /// Whether the app draws it over the rest of the screen, as a pop-up of its own making.
  public var isOverlay: Bool?
  /// Whether its code puts it on the screen, and takes it away again after a while.
  public var isTransient: Bool?
  /// Whether the code behind it announces changes or moves VoiceOver's focus.
  public var announces: Bool?
  /// Whether it moves in an animation that does not ask about Reduce Motion.
  public var ignoresReduceMotion: Bool?
  /// Whether its text is in the development language, because the locale has no translation.
  public var isUntranslated: Bool?
  /// The words of the links inside its text, which the rotor reaches.
  package var links: [SpokenText]?
  /// Whether its text is a preview's sample.
  package var isSample: Bool?
  /// Why it is there only by a guess, if it is.
  package var assumption: String?
  /// The lines of its text, as they are laid out.
  package var lines: [String]?
  /// Whether its text ends in an ellipsis. `nil` where the words are not all known.
  package var isTruncated: Bool?
  /// Why its frame is only a guess, if it is.
  package var placeDoubt: String?
  /// On the root of a screen that has been laid out at other text sizes, what goes wrong there.
  package var layoutFaults: [LayoutFault]?
  /// On the root of a screen on which an edit is tried, the room of each text that grows.
  package var textRooms: [TextRoom]?
  /// Where parts of it are set, by the names in ``ElementFacts/Part``.
  package var places: [String: SourceOrigin]?
  /// Where the components that it is in are used, from the innermost outwards.
  package var usedAt: [SourceOrigin]?

  /// A part of an element that can be set somewhere else than where the element is declared.
  package enum Part: String, Sendable {
    case label, text, hint, font, color, gesture, height, look, elements, appearance
    case value, traits, image, veil
    /// Where a font is given to the view, which may be far from where it is made.
    case fontUse
    /// The property by which code knows the view.
    case outlet
    /// Where code adds the view to another.
    case placement
  }

  /// Where the part is set, if the input says.
  package subscript(placeOf part: Part) -> SourceOrigin? {
    get { places?[part.rawValue] }
    set {
      guard let newValue else { return }
      if places == nil { places = [:] }
      places?[part.rawValue] = newValue
    }
  }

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
