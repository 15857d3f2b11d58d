/// One saved screen. It can be swiped, touched and scrolled, and responds to no action.
@MainActor
public final class StaticApp: DrivableApp {
  /// The device that the app runs on.
  public let device: SimulatedDevice = SimulatedDevice()
  /// What is on the screen.
  public var screen: Screen { didSet { screen.revision = oldValue.revision &+ 1 } }

  /// Creates an app that shows the screen.
  public init(_ screen: Screen) { self.screen = screen }

  /// The screen.
  public func currentScreen() -> Screen { screen }

  /// Handles nothing.
  public func perform(_ action: ElementAction, on element: ElementID?) -> Bool { false }
}
