/// A view or accessibility element as a Swift object. The properties of ``ScreenElement`` can be read and set on it.
@dynamicMemberLookup
open class LiveElement: LiveResponder {
  /// A custom action.
  public struct Action {
    /// What the rotor calls it.
    public var name: SpokenText
    /// What it does.
    public var perform: () -> Void

    /// Creates an action.
    public init(_ name: SpokenText, perform: @escaping () -> Void) {
      self.name = name
      self.perform = perform
    }
  }

  static let deepestNesting: Int = 100
  private static var count = 0

  /// What VoiceOver is told, before ``describe(_:)`` has its say.
  public var properties: ScreenElement
  /// The subviews.
  public var children: [LiveElement] = [] { didSet { adopt(children, releasing: oldValue) } }
  /// The custom actions.
  public var actions: [Action] = []
  /// The frame relative to the parent's, which then replaces `frame`.
  public var frameInContainer: ScreenRect?
  /// The text sizes that this element and all inside it follow.
  public var textSizeLimits: ClosedRange<TextSize> = TextSize.extraSmall...TextSize.accessibility5
  /// Makes an explicit list of elements. It is called when VoiceOver first asks, and after ``invalidateElements()``.
  public var makeElements: (() -> [LiveElement])? { didSet { invalidateElements() } }

  /// Handles a double tap before it becomes a touch, and returns whether it did.
  public var onActivate: (() -> Bool)?
  /// Handles a touch, from a finger or from a double tap.
  public var onTap: (() -> Void)?
  /// Works out properties each time that VoiceOver asks.
  public var onDescribe: ((inout ScreenElement) -> Void)?
  /// Hears when the element gains or loses focus.
  public var onFocusChange: ((_ isFocused: Bool) -> Void)?
  /// Hears of a new text size, within the limits.
  public var onTextSizeChange: ((TextSize) -> Void)?

  private var madeElements: [LiveElement]?

  /// Creates an object with these properties.
  public init(_ properties: ScreenElement) {
    Self.count += 1
    self.properties = properties
    if properties.id == .automatic { self.properties.id = "live.\(Self.count)" }
  }

  /// Creates an element that VoiceOver stops on.
  public convenience init(
    label: SpokenText, value: SpokenText = "", traits: ElementTraits = [], frame: ScreenRect? = nil,
    onTap: (() -> Void)? = nil
  ) {
    self.init(ScreenElement(label: label, value: value, traits: traits, frame: frame))
    self.onTap = onTap
  }

  /// Creates a view that only holds others.
  public convenience init(frame: ScreenRect? = nil, children: [LiveElement]) {
    self.init(ScreenElement(frame: frame, children: []))
    self.children = children
    adopt(children, releasing: [])
  }

  /// Reads or sets one of the ``properties``.
  public subscript<Value>(dynamicMember path: WritableKeyPath<ScreenElement, Value>) -> Value {
    get { properties[keyPath: path] }
    set { properties[keyPath: path] = newValue }
  }

  /// The text size that the element shows at: the device's, within its own limits and its containers'.
  public var textSize: TextSize {
    chain.reversed().reduce(app?.device.settings.textSize ?? .large) { size, link in
      (link as? LiveElement).map { size.clamped(to: $0.textSizeLimits) } ?? size
    }
  }

  /// Changes what VoiceOver is told, each time that it asks.
  open func describe(_ element: inout ScreenElement) { onDescribe?(&element) }

  /// Handles a double tap. Returning false turns it into a touch at the activation point.
  open func activate() -> Bool { onActivate?() ?? false }

  /// Handles a touch. Returns whether it was handled. A text field takes the keyboard.
  open func tap() -> Bool {
    if properties.traits.contains(.textEntry) { app?.firstResponder = self }
    return onTap?() != nil || properties.traits.contains(.textEntry)
  }

  /// Takes text from the keyboard. Returns whether it was handled.
  open func insertText(_ text: String) -> Bool {
    guard properties.traits.contains(.textEntry) else { return false }
    properties.value = properties.value + SpokenText(text)
    return true
  }

  /// Hears when the element gains or loses focus.
  open func focusDidChange(isFocused: Bool) { onFocusChange?(isFocused) }

  /// Hears of a new text size, within the limits.
  open func textSizeDidChange(to size: TextSize) { onTextSizeChange?(size) }

  /// Drops the list that ``makeElements`` made, so that it is made again when next needed.
  public func invalidateElements() { madeElements = nil }

  /// Takes the element out of its parent.
  public func removeFromParent() { (parent as? LiveElement)?.children.removeAll { $0 === self } }

  func explicitElements() -> [LiveElement]? {
    if madeElements == nil, let made = makeElements?() {
      for element in made where element.parent == nil { element.parent = self }
      madeElements = made
    }
    return madeElements
  }

  /// This element and those below it that exist already, each once.
  var existingSubtree: [LiveElement] {
    var (result, pending, seen) = ([LiveElement](), [self], Set<ObjectIdentifier>())
    while let next = pending.popLast() {
      guard seen.insert(ObjectIdentifier(next)).inserted else { continue }
      result.append(next)
      pending += (next.children + (next.madeElements ?? [])).reversed()
    }
    return result
  }

  private func adopt(_ new: [LiveElement], releasing old: [LiveElement]) {
    for child in old where child.parent === self { child.parent = nil }
    for child in new { child.parent = self }
  }
}
