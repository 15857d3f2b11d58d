import SaysoKit
import SaysoLayout
import SaysoViews

/// How a text is drawn, with the places that say so.
struct TextAppearance {
  /// `nil` where the source does not say.
  var font: FontDescription?
  var color: AdaptiveColor?
  /// 0 for any number, and `nil` where the source does not say.
  var lineLimit: Int?
  var leastScale: Double = 1
  var lineSpacing: Double = 0
  /// From 0 for lines that start at the leading edge to 1 for those that end at the other.
  var alignment: Double = 0
  /// Whether nothing is to be reported of its layout.
  var isExempt: Bool = false
  var isBarTitle: Bool = false
  var isUppercased: Bool = false
  var isMonospaced: Bool = false
  var isSystemSized: Bool = false
  var fontOrigin: SourceOrigin?
  var colorOrigin: SourceOrigin?
  var lineLimitOrigin: SourceOrigin?
}

/// What an image shows, and what names it.
struct ImageContent {
  enum Name {
    case given(SpokenText)
    /// `isExact` is false for a symbol that Xcode made of the asset's name.
    case asset(String, isExact: Bool)
    case symbol(String, inEnglish: Bool)
    case unknownAsset(String)
    case unknownSymbol(String)
    case unnamed
  }

  var name: Name
  var isDecorative: Bool = false
  /// That of an asset whose file is here.
  var size: BoxSize?
  /// What sizes and colours a symbol.
  var symbolFont: FontDescription?
  var color: AdaptiveColor?
  var look: Fingerprint = Fingerprint()
}

/// What a control is to VoiceOver, apart from what its label adds.
struct Control {
  enum Name {
    /// The views inside name it.
    case content
    /// These views name it, and those inside only if that leaves it with no name.
    case views([ViewNode])
    /// The views inside, and then the choice, as for a menu picker.
    case contentAndChoice(SpokenText)
    case given(SpokenText)
    /// The system's English word. `isRecorded` where a recording shows it for this locale.
    case system(String, isRecorded: Bool)
  }

  /// What is drawn of it.
  enum Form {
    /// The views inside, and no more.
    case label
    case fixed(BoxSize)
    /// A word or a symbol of the system's.
    case word(SpokenText)
    case symbol(String)
    case bordered(Edges<Length>, fill: AdaptiveColor?)
    case toggle(isOn: Bool)
    /// The label, with the chosen option at the other end.
    case choice(SpokenText)
    /// The first view inside, with the others at the other end.
    case pair
    case field(hasBorder: Bool)
    case stepper, disclosure, slider, progress, spinner, editor
  }

  /// What becomes of a button in its label.
  enum InnerButtons {
    case lost, namedActions
  }

  var traits: ElementTraits
  var name: Name = .content
  var value: SpokenText?
  var placeholder: SpokenText = ""
  var isExpanded: Bool?
  var form: Form = .label
  var innerButtons: InnerButtons = .lost
  /// Whether the system, and not the author, decides the size of its target.
  var isSystemSized: Bool = true
  /// Whether its label is all that there is to see and touch, as for a button.
  var isOnlyItsLabel: Bool = false
  var showsLabel: Bool = true
  /// The system style that draws a background for it, as a digest.
  var styleLook: Fingerprint?
  /// How a field draws its text.
  var text: TextAppearance?
  var handlers: Handlers = Handlers()
  var response: TouchResponse?
}
