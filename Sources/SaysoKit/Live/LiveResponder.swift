/// A link in the responder chain: an element, its containers, its controller and the app, in that order.
///
/// Give it behaviour by setting a closure, or by overriding the method that calls the closure.
@MainActor
open class LiveResponder {
  /// Handles a swipe up on an adjustable element.
  public var onIncrement: (() -> Void)?
  /// Handles a swipe down on an adjustable element.
  public var onDecrement: (() -> Void)?
  /// Handles the escape gesture, and returns whether it did.
  public var onEscape: (() -> Bool)?
  /// Handles the magic tap, and returns whether it did.
  public var onMagicTap: (() -> Bool)?
  /// Handles a three-finger swipe or a page turn, and returns whether it did.
  public var onScroll: ((PageDirection) -> Bool)?

  /// The next link in the chain.
  public internal(set) weak var parent: LiveResponder?

  init() {}

  /// The app that this is part of.
  public var app: LiveApp? { chain.lazy.compactMap { $0 as? LiveApp }.first }

  /// Adjusts the value upwards. Returns whether it was handled.
  open func increment() -> Bool { onIncrement?() != nil }

  /// Adjusts the value downwards. Returns whether it was handled.
  open func decrement() -> Bool { onDecrement?() != nil }

  /// Closes or goes back. Returns whether it was handled.
  open func performEscape() -> Bool { onEscape?() ?? false }

  /// Does the most important thing in the app. Returns whether it was handled.
  open func performMagicTap() -> Bool { onMagicTap?() ?? false }

  /// Scrolls or turns a page. Returns whether it was handled.
  open func scroll(_ direction: PageDirection) -> Bool { onScroll?(direction) ?? false }

  /// This responder and those above it. It is cut short if elements were made to hold each other.
  var chain: [LiveResponder] { Array(sequence(first: self, next: \.parent).prefix(LiveElement.deepestNesting)) }
}

/// A screen of a ``LiveApp``.
open class LiveController: LiveResponder {
  /// The screen's name, which is also what the next screen's back button says.
  public var title: String
  /// The view that holds everything on the screen.
  public let view: LiveElement

  /// Creates a screen that holds the elements.
  public init(title: String = "", _ elements: [LiveElement] = []) {
    self.title = title
    view = LiveElement(frame: .phone, children: elements)
    super.init()
    view.parent = self
  }
}
