/// Custom tabs that say which is selected, and where each stands among them.
open class TabStrip: LiveElement {
  /// The index of the selected tab.
  public var selection: Int

  /// Creates tabs.
  public init(_ titles: [SpokenText], selection: Int = 0, onSelect: @escaping (Int) -> Void = { _ in }) {
    self.selection = selection
    super.init(ScreenElement(containerType: .tabBar, children: []))
    children = titles.enumerated().map { index, title in
      let tab = LiveElement(label: title, traits: .button) { [weak self] in
        self?.selection = index
        onSelect(index)
      }
      tab.onDescribe = { [weak self] in if self?.selection == index { $0.traits.insert(.selected) } }
      return tab
    }
  }
}
