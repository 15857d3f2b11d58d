/// A heading that shows and hides the content below it, and says which it is doing.
open class Accordion: LiveElement {
  /// Whether the content shows.
  public var isOpen: Bool

  /// Creates an accordion.
  public init(
    _ title: SpokenText, isOpen: Bool = false, content: [LiveElement], onChange: @escaping (Bool) -> Void = { _ in }
  ) {
    self.isOpen = isOpen
    super.init(ScreenElement(children: []))
    properties.groupsChildren = true
    let header = LiveElement(label: title, traits: [.button, .header]) { [weak self] in
      guard let self else { return }
      self.isOpen.toggle()
      onChange(self.isOpen)
    }
    header.onDescribe = { [weak self] in $0.isExpanded = self?.isOpen }
    let panel = LiveElement(children: content)
    panel.onDescribe = { [weak self] in $0.isHidden = self?.isOpen != true }
    children = [header, panel]
  }
}

/// The title of a section, which the headings rotor jumps to.
open class SectionHeading: LiveElement {
  /// Creates a heading, with its level from 1 if it has one.
  public init(_ title: SpokenText, level: Int? = nil) {
    super.init(ScreenElement(label: title, traits: .header))
    properties.headingLevel = level
  }
}
