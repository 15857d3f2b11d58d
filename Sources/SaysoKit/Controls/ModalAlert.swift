/// A home-made alert that takes focus, keeps it, closes on escape and gives focus back to what opened it.
///
/// With one button it is a single stop, whose double tap lands on the button. With more, each part is a stop.
open class ModalAlert: LiveElement {
  /// Hears when escape closes the alert.
  public var onCancel: (() -> Void)?
  private weak var opener: LiveElement?

  /// Creates an alert. The buttons share a row at the bottom of the frame, and each closes the alert.
  public init(
    title: SpokenText, message: SpokenText = "", buttons: [Action],
    frame: ScreenRect = ScreenRect(x: 51, y: 337, width: 300, height: 200)
  ) {
    super.init(ScreenElement(frame: frame, children: []))
    (properties.isModal, properties.traits) = (true, .alert)
    let width = frame.width / Double(max(buttons.count, 1))
    let controls = buttons.enumerated().map { index, action in
      LiveElement(
        label: action.name, traits: .button,
        frame: ScreenRect(x: frame.x + width * Double(index), y: frame.maxY - 44, width: width, height: 44)
      ) { [weak self] in
        self?.dismiss()
        action.perform()
      }
    }
    guard controls.count == 1, let button = controls.first else {
      children = [title, message].filter { !$0.isEmpty }.map { LiveElement(label: $0, traits: .staticText) } + controls
      return
    }
    let whole = LiveElement(
      label: [title, message, button.properties.label].joined(separator: ", "), traits: .button, frame: frame)
    whole.properties.activationPoint = button.properties.frame?.center
    whole.children = controls
    children = [whole]
  }

  /// Shows the alert over the screen in front, and moves focus into it.
  public func present(in app: LiveApp) {
    opener = app.focusedElement
    removeFromParent()
    app.topController.view.children.append(self)
    app.post(.screenChanged(.focus(properties.id)))
  }

  /// Closes the alert, and gives focus back to what opened it.
  public func dismiss() {
    app?.post(.screenChanged(opener.map { .focus($0.properties.id) }))
    removeFromParent()
  }

  /// Closes the alert.
  open override func performEscape() -> Bool {
    dismiss()
    onCancel?()
    return true
  }
}
