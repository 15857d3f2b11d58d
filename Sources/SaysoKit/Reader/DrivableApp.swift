/// Anything that the screen reader can drive: a saved screen, a storyboard, Swift objects or a device.
@MainActor
public protocol DrivableApp: AnyObject {
  /// The device that the app runs on.
  var device: SimulatedDevice { get }

  /// What is on the screen now. While its name and revision stand, the reader takes it to be unchanged.
  func currentScreen() throws -> Screen

  /// Performs an action that starts at the element, or at the app if nothing has focus. Returns whether it was handled.
  func perform(_ action: ElementAction, on element: ElementID?) throws -> Bool

  /// Hands over the notifications that were posted since the last call.
  func takeNotifications() -> [AppNotification]

  /// Tells the app what the screen reader did.
  func receive(_ event: ReaderEvent)
}

extension DrivableApp {
  /// By default an app posts nothing.
  public func takeNotifications() -> [AppNotification] { [] }

  /// By default an app does not listen.
  public func receive(_ event: ReaderEvent) {}
}

/// Where the content to be seen next lies. `down` is a three-finger swipe up.
public enum PageDirection: String, CaseIterable, Sendable {
  case up, down, left, right, next, previous
}

/// What VoiceOver asks of an app.
public enum ElementAction: Hashable, Sendable {
  /// `accessibilityActivate()`.
  case activate
  /// A plain touch, which goes to whatever is at the point. With no point it goes to the element itself.
  case tap(at: ScreenPoint?)
  case increment, decrement, escape, magicTap
  case scroll(PageDirection)
  /// One of the element's custom actions, by its place in the list.
  case customAction(Int)
  /// Text from the keyboard.
  case insertText(String)
}

/// What VoiceOver tells an app.
public enum ReaderEvent: Hashable, Sendable {
  case focusChanged(to: ElementID?)
  /// An announcement has been spoken, or was cut off or dropped.
  case announcementFinished(SpokenText, wasCutOff: Bool)
}

/// What an app tells VoiceOver: `UIAccessibility.post(notification:argument:)`.
public enum AppNotification: Hashable, Sendable {
  /// The argument of a change.
  public enum Argument: Hashable, Sendable {
    case focus(ElementID)
    case speak(SpokenText)
  }

  /// How an announcement treats other speech.
  public enum Priority: Hashable, Sendable {
    /// It waits its turn, and is dropped if something interrupts first.
    case low
    /// It waits its turn, like `accessibilitySpeechQueueAnnouncement`.
    case queued
    /// It interrupts, and can be interrupted.
    case standard
    /// It interrupts, and only a gesture cuts it off.
    case high
  }

  case screenChanged(Argument? = nil)
  case layoutChanged(Argument? = nil)
  case announcement(SpokenText, priority: Priority = .standard)
  case pageScrolled(SpokenText)
}

extension Screen {
  /// This screen with a revision that differs from the earlier one's only if the tree does.
  package func succeeding(_ earlier: Screen?) -> Screen {
    var screen = self
    screen.revision = earlier.map { $0.root == root ? $0.revision : $0.revision &+ 1 } ?? 0
    return screen
  }
}
