/// An app made of Swift objects, with a navigation stack and presented screens.
open class LiveApp: LiveResponder, DrivableApp {
  /// The device that the app runs on.
  public let device: SimulatedDevice
  /// The field that has the keyboard.
  public weak var firstResponder: LiveElement?
  /// The element that has VoiceOver's focus.
  public private(set) weak var focusedElement: LiveElement?
  /// Hears how each announcement ended.
  public var onAnnouncementFinished: ((_ text: SpokenText, _ wasCutOff: Bool) -> Void)?

  /// The screens from the root to the one in front. A pushed one has a back button.
  private var stack: [(controller: LiveController, backButton: LiveElement?)] = []
  private var notifications: [AppNotification] = []
  private var snapshot = LiveSnapshot()
  private var lastScreen: Screen?

  /// Creates an app that shows the controller.
  public init(root: LiveController, device: SimulatedDevice = SimulatedDevice()) {
    self.device = device
    super.init()
    root.parent = self
    stack = [(root, nil)]
    device.observe { [weak self] change in
      guard case .textSize = change else { return }
      for element in self?.stack.flatMap(\.controller.view.existingSubtree) ?? [] {
        element.textSizeDidChange(to: element.textSize)
      }
    }
  }

  /// Creates an app with one screen that holds the elements.
  public convenience init(_ elements: [LiveElement]) { self.init(root: LiveController(elements)) }

  /// The screen in front.
  public var topController: LiveController { stack[stack.count - 1].controller }

  /// Posts a notification to VoiceOver.
  public func post(_ notification: AppNotification) { notifications.append(notification) }

  /// Pushes a screen, which gets a back button.
  public func push(_ controller: LiveController) {
    let title = topController.title.isEmpty ? "Back" : topController.title
    let back = LiveElement(label: SpokenText(title), traits: [.button, .backButton])
    back.parent = controller
    back.onActivate = { [weak self] in self?.goBack() ?? false }
    show(controller, backButton: back)
  }

  /// Presents a screen over the others, as the system's sheets and dialogs are.
  public func present(_ controller: LiveController) { show(controller, backButton: nil) }

  /// Pops or dismisses the screen in front. Returns false at the root.
  @discardableResult
  public func goBack() -> Bool {
    guard stack.count > 1 else { return false }
    stack.removeLast().controller.parent = nil
    firstResponder = nil
    post(.screenChanged())
    return true
  }

  /// Goes back, unless a modal overlay of the app's own is in the way. Such an overlay has to handle escape itself.
  open override func performEscape() -> Bool {
    if super.performEscape() { return true }
    let isInOverlay = focusedElement?.chain.contains { ($0 as? LiveElement)?.properties.isModal == true } ?? false
    return !isInOverlay && goBack()
  }

  /// The tree that the objects give now.
  public func currentScreen() -> Screen {
    var fresh = LiveSnapshot(firstResponder: firstResponder)
    let content = fresh.element(for: topController.view) ?? ScreenElement(children: [])
    let isCovered = content.children.contains { $0.isModal && !$0.isHidden }
    let back = isCovered ? nil : stack.last?.backButton.flatMap { fresh.element(for: $0) }
    var root = ScreenElement(frame: content.frame, children: [])
    root.elements = [back, content].compactMap { $0 }
    let screen = Screen(name: topController.title, root: root).succeeding(lastScreen)
    (snapshot, lastScreen) = (fresh, screen)
    return screen
  }

  /// Sends the action to the element, and on up the responder chain.
  public func perform(_ action: ElementAction, on element: ElementID?) -> Bool {
    let target = element.flatMap { snapshot.objects[$0] }
    let chain = target?.chain ?? topController.chain
    switch action {
    case .activate: return target?.activate() ?? false
    case .tap(let point):
      let touched = point.flatMap { point in snapshot.touchable.last { $0.frame.contains(point) }?.object } ?? target
      return touched?.chain.contains {
        ($0 as? LiveElement).map { $0.properties.traits.contains(.notEnabled) || $0.tap() } ?? false
      } ?? false
    case .increment: return chain.contains { $0.increment() }
    case .decrement: return chain.contains { $0.decrement() }
    case .escape: return chain.contains { $0.performEscape() }
    case .magicTap: return chain.contains { $0.performMagicTap() }
    case .scroll(let direction): return chain.contains { $0.scroll(direction) }
    case .customAction(let index):
      return target.flatMap { $0.actions[safe: index - $0.properties.customActions.count] }?.perform() != nil
    case .insertText(let text): return firstResponder?.insertText(text) ?? false
    }
  }

  /// Hands over what was posted.
  public func takeNotifications() -> [AppNotification] {
    defer { notifications = [] }
    return notifications
  }

  /// Passes the event on to the elements and closures that listen for it.
  open func receive(_ event: ReaderEvent) {
    switch event {
    case .announcementFinished(let text, let wasCutOff): onAnnouncementFinished?(text, wasCutOff)
    case .focusChanged(let id):
      let (old, new) = (focusedElement, id.flatMap { snapshot.objects[$0] })
      guard old !== new else { return }
      focusedElement = new
      old?.focusDidChange(isFocused: false)
      new?.focusDidChange(isFocused: true)
    }
  }

  private func show(_ controller: LiveController, backButton: LiveElement?) {
    controller.parent = self
    stack.append((controller, backButton))
    firstResponder = nil
    post(.screenChanged())
  }
}
