/// The tree that live objects give at one moment, and the way back from its elements to the objects.
@MainActor
struct LiveSnapshot {
  private(set) var objects: [ElementID: LiveElement] = [:]
  /// What a finger can touch, from the back to the front. That includes what VoiceOver cannot reach.
  private(set) var touchable: [(object: LiveElement, frame: ScreenRect)] = []
  weak var firstResponder: LiveElement?

  mutating func element(for object: LiveElement, container: ScreenRect? = nil, isShown: Bool = true, depth: Int = 0)
    -> ScreenElement?
  {
    guard depth < LiveElement.deepestNesting, objects.updateValue(object, forKey: object.properties.id) == nil else {
      return nil
    }
    var element = object.properties
    if let relative = object.frameInContainer {
      element.frame = container.map { relative.offsetBy(dx: $0.x, dy: $0.y) }
    }
    element.customActions += object.actions.map(\.name)
    if object === firstResponder { element.traits.insert(.isEditing) }
    let explicit = object.explicitElements()
    let touchFrame = element.frame
    object.describe(&element)
    if element.traits.contains(.secureText) { element.value = element.value.masked }
    let isShown = isShown && !element.isHidden
    if isShown, let touchFrame { touchable.append((object, touchFrame)) }

    // An explicit list usually names subviews. They are put there, and not among the children as well.
    func elements(for objects: [LiveElement]) -> [ScreenElement] {
      objects.compactMap { self.element(for: $0, container: touchFrame, isShown: isShown, depth: depth + 1) }
    }
    let listed = explicit.map(elements)
    let subviews = elements(for: object.children)
    element.elements = listed ?? element.elements
    element.children += subviews
    return element
  }
}

extension SpokenText {
  /// A bullet for each character, as a secure field speaks it.
  package var masked: SpokenText { mappingWords { String(repeating: "•", count: $0.count) } }
}
