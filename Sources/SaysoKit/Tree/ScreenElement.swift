/// A node of the accessibility tree, in UIAccessibility's terms.
public struct ScreenElement: Identifiable, Equatable, Sendable {
  /// The element's identity. A ``Screen`` fills it in where it is ``ElementID/automatic``.
  public var id: ElementID = .automatic
  /// The name that is spoken.
  public var label: SpokenText
  /// The current value.
  public var value: SpokenText
  /// What operating the element does.
  public var hint: SpokenText
  /// What an empty text field shows and speaks.
  public var placeholder: SpokenText = ""
  /// A name for tests, which is never spoken.
  public var identifier: String?
  /// The BCP 47 language of the element's text and role words.
  public var language: String?
  /// What the element is and how it behaves.
  public var traits: ElementTraits
  /// Where the element is, or `nil` if that is unknown.
  public var frame: ScreenRect?
  /// The corners of an outline that replaces the frame for touch.
  public var path: [ScreenPoint] = []
  /// Where a double tap lands, if not in the middle of the frame.
  public var activationPoint: ScreenPoint?
  /// Whether VoiceOver stops here, instead of looking inside.
  public var isElement: Bool
  /// Whether the view is hidden or fully transparent.
  public var isHidden: Bool = false
  /// Whether the view and all inside it are hidden from VoiceOver alone.
  public var hidesElements: Bool = false
  /// Whether the view silences its siblings.
  public var isModal: Bool = false
  /// Whether everything inside is read before VoiceOver moves on.
  public var groupsChildren: Bool = false
  /// What kind of container this is.
  public var containerType: ContainerType?
  /// Whether the content can be scrolled.
  public var isScrollable: Bool = false
  /// Higher priorities are read first within their group.
  public var sortPriority: Double = 0
  /// The level of a heading, from 1.
  public var headingLevel: Int?
  /// Whether the element is expanded or collapsed, or `nil` if it does neither.
  public var isExpanded: Bool?
  /// The element's place in a data table.
  public var cell: TableCell?
  /// The names of the custom actions.
  public var customActions: [SpokenText] = []
  /// The rotors on offer while focus is on or inside the element.
  public var customRotors: [CustomRotor] = []
  /// Details that are kept out of the label.
  public var customContent: [CustomContent] = []
  /// Other names for Voice Control.
  public var inputLabels: [SpokenText] = []
  /// A longer description of an image, spoken on request.
  public var imageDescription: SpokenText = ""
  /// The subviews.
  public var children: [ScreenElement] = []
  /// An explicit order that replaces ``children``: `accessibilityElements`.
  public var elements: [ScreenElement]?
  /// The properties that the input does not give. Their values here mean nothing.
  public var unknown: Set<ElementProperty> = []
  /// The properties whose values are a best guess, or may be replaced at run time.
  public var assumed: Set<ElementProperty> = []
  /// Why something is unknown or assumed, in a few words.
  public var caveat: String?
  /// Where the element is declared.
  public var origin: SourceOrigin?
  /// What sighted people get, for rules to compare with what is heard.
  public var facts: ElementFacts = ElementFacts()

  /// Creates an element that VoiceOver stops on.
  public init(
    label: SpokenText = "", value: SpokenText = "", hint: SpokenText = "", traits: ElementTraits = [],
    frame: ScreenRect? = nil
  ) {
    self.label = label
    self.value = value
    self.hint = hint
    self.traits = traits
    self.frame = frame
    isElement = true
  }

  /// Creates a view that only holds others.
  public init(
    label: SpokenText = "", containerType: ContainerType? = nil, frame: ScreenRect? = nil, children: [ScreenElement]
  ) {
    self.init(label: label, frame: frame)
    self.containerType = containerType
    self.children = children
    isElement = false
  }

  /// A stop that stands for content that the input does not show, so that it is not mistaken for nothing.
  package static func opaque(_ name: String, because caveat: String, frame: ScreenRect? = nil) -> ScreenElement {
    var element = ScreenElement(label: .hole(name), frame: frame)
    element.unknown = [.traits, .isElement, .children]
    element.caveat = caveat
    return element
  }

  /// Whether the input settles the property: it is neither unknown nor assumed.
  public func isCertain(about property: ElementProperty) -> Bool {
    !unknown.contains(property) && !assumed.contains(property)
  }

  /// Why a stop on it is not certain. That it may not be there at all comes first.
  package var reasonForDoubt: String? { facts.assumption ?? caveat }

  /// Marks properties as a best guess. The first reason given is kept.
  package mutating func assume(_ properties: Set<ElementProperty>, because reason: String) {
    assumed.formUnion(properties)
    caveat = caveat ?? reason
  }

  /// This element and everything below it, reachable or not, in document order.
  package var subtree: [ScreenElement] {
    var result: [ScreenElement] = []
    var pending = [self]
    while let next = pending.popLast() {
      result.append(next)
      pending += (next.children + (next.elements ?? [])).reversed()
    }
    return result
  }

  /// Changes this element and everything below it, parents first.
  package mutating func updateSubtree(_ change: (inout ScreenElement) -> Void) {
    change(&self)
    for index in children.indices { children[index].updateSubtree(change) }
    for index in (elements ?? []).indices { elements?[index].updateSubtree(change) }
  }
}
