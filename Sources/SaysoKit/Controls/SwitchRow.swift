/// A row with a title and a switch, as one stop that a double tap anywhere toggles.
open class SwitchRow: LiveElement {
  /// Whether the switch is on.
  public var isOn: Bool
  private let onChange: (Bool) -> Void

  /// Creates a row.
  public init(_ title: SpokenText, isOn: Bool, onChange: @escaping (Bool) -> Void = { _ in }) {
    (self.isOn, self.onChange) = (isOn, onChange)
    super.init(ScreenElement(label: title, traits: [.button, .switchButton]))
  }

  /// Adds the state.
  open override func describe(_ element: inout ScreenElement) {
    element.value = isOn ? "1" : "0"
    super.describe(&element)
  }

  /// Toggles the switch.
  open override func activate() -> Bool {
    isOn.toggle()
    onChange(isOn)
    return true
  }
}
