import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// What a modifier does to a view, with its arguments worked out.
indirect enum NodeModifier {
  case size(Size)
  case appearance(Appearance)
  case semantics(Semantics)
  case behavior(Behavior)
  case role(Role)
  case doubt(Uncertainty)

  /// How much room the view takes.
  enum Size {
    case padding(Edges<Length>)
    case frame(FrameRule)
    /// Any other layout around the view, with what keeps its width from following its content.
    case layout(any BoxLayout, limit: LayoutFault.Cause?)
    case priority(Double)
    /// With the corner radius.
    case clip(Double)
    case uncertain(LayoutDoubt)
    case resizable
    case stroke(AdaptiveColor?, width: Double)
    case rowInsets(Edges<Length>)

    var isPaddingOrFrame: Bool {
      switch self {
      case .padding, .frame: true
      default: false
      }
    }
  }

  /// What lies over or under a view: a colour, or else views.
  struct Layers {
    var color: AdaptiveColor?
    var views: [ViewNode]
    /// That of the shape which the colour fills, if there is one.
    var cornerRadius: Double?
    var alignment: BoxAlignment
    var look: Fingerprint
    var origin: SourceOrigin
  }

  /// What sighted people get.
  enum Appearance {
    /// Something that can show a state, such as a border, as a digest.
    case look(Fingerprint)
    case fill(AdaptiveColor)
    case background(Layers)
    case overlay(Layers)
    /// Partly see-through. A shape then has the colour.
    case faded(shapeColor: AdaptiveColor?, opacity: Double?)
    /// It has an offset, which may take it off the screen.
    case moved(origin: SourceOrigin)
    case veiled(Veil, origin: SourceOrigin)
    case hidden
    /// It is heard, but takes no room and shows no words, as the title of an icon-only label.
    case unseen
    /// Drawn as grey bars while content loads.
    case placeholder(origin: SourceOrigin)
    case unredacted
    /// The system chooses the font, as in a menu or a tab bar.
    case systemFont
    case ignoresTouches
    case ignoresReduceMotion
  }

  /// What VoiceOver is told.
  enum Semantics {
    case label(SpokenText, origin: SourceOrigin)
    case value(SpokenText)
    case hint(SpokenText, origin: SourceOrigin, createsElement: Bool)
    case addTraits(ElementTraits, isEnabled: Bool)
    case removeTraits(ElementTraits)
    case modal(Bool)
    case hidden
    case headingLevel(Int?)
    case identifier(String?)
    case inputLabels([SpokenText])
    case customContent(CustomContent)
    case sortPriority(Double)
    case badge(SpokenText)
    /// The name for each control inside that has none, as `LabeledContent` gives it.
    case fallbackName(SpokenText)
    /// VoiceOver's focus moves to it now.
    case takesFocus
    case spellsOut
  }

  /// What it does when it is acted on.
  enum Behavior {
    case defaultAction(Handlers.Action, isEnabled: Bool)
    case namedAction(SpokenText, Handlers.Action)
    /// Each of the controls becomes a named action.
    case actions([ViewNode])
    case swipeActions([ViewNode])
    case adjustable((_ upwards: Bool) throws -> Void)
    case scroll((PageDirection) throws -> Void)
    case escape(Handlers.Action)
    /// The escape gesture leaves it, because the system shows it.
    case dismissal(Handlers.Action)
    case magicTap(Handlers.Action)
    case gesture(ElementFacts.GestureKind, Handlers.Action?, TouchResponse?, origin: SourceOrigin)
    /// A rotor over the views with a listed tag, or else over the stops with a listed name.
    case rotor(name: String, listsTag: (Value) -> Bool, names: [SpokenText])
    /// Choosing any control inside first closes the menu or dialog.
    case closes(Handlers.Action)
  }

  /// What the view is to the container that it is in.
  enum Role {
    case tag(Value)
    case tabItem([ViewNode])
    case sectionHeader
    case listRow
    case listHeading(isFooter: Bool)
    case container(ContainerType)
    /// Everything inside is read before VoiceOver moves on.
    case readTogether
    case alert
  }

  /// Why some properties are not certain.
  struct Uncertainty {
    enum Scope {
      /// The view's own element.
      case view
      case stops
      case controls
      /// Everything inside, also what a control speaks for.
      case subtree
    }

    var properties: Set<ElementProperty> = []
    var scope: Scope = .stops
    var reason: String
    /// Whether the view is there only by the guess.
    var isCondition: Bool = false
    /// Whether it is only about a container around the view.
    var isAboutContainer: Bool = false

    /// Whether what is in doubt may as well have changed the size of the view.
    var hidesLayout: Bool { properties.isSuperset(of: [.label, .traits, .isElement]) }
  }

  /// Whether it makes an element of a view that has none, such as a shape.
  var createsElement: Bool {
    switch self {
    case .semantics(.label), .semantics(.value), .semantics(.addTraits): true
    case .semantics(.hint(_, _, let createsElement)): createsElement
    case .behavior(.defaultAction), .behavior(.namedAction), .behavior(.adjustable): true
    default: false
    }
  }

  /// The properties of the view's stops are a guess.
  static func assuming(_ properties: Set<ElementProperty>, of scope: Uncertainty.Scope = .stops, because reason: String)
    -> NodeModifier
  {
    .doubt(Uncertainty(properties: properties, scope: scope, reason: reason))
  }
}
