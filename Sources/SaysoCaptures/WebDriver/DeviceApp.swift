import Foundation
import SaysoInput
import SaysoKit

/// An app on a device or simulator. A driver has only touches and keys, so only what those can do is handled.
@MainActor
package final class DeviceApp: DrivableApp {
  package let device: SimulatedDevice = SimulatedDevice()
  private let driver: Driver
  private var screen: Screen
  private var fetched: (wall: Date, virtual: Double)? = (Date(), 0)
  private var notifications: [AppNotification] = []

  package init(driver: Driver, showing screen: Screen) {
    self.driver = driver
    self.screen = screen
  }

  /// The source is slow to get, so quick swipes share one. It is fetched again after an action or a pause.
  package func currentScreen() throws -> Screen {
    if let fetched, Date().timeIntervalSince(fetched.wall) < 3, device.clock.now - fetched.virtual < 1 { return screen }
    if let fetched,
      case let rest = min(device.clock.now - fetched.virtual, 60) - Date().timeIntervalSince(fetched.wall), rest > 0
    {
      Thread.sleep(forTimeInterval: rest)
    }
    guard let latest = try Workers.run({ [driver] in try driver.read() }).screens.first else { return screen }
    func heading(_ screen: Screen) -> SpokenText? {
      screen.stops().first { $0.traits.contains(.header) }?.element.label
    }
    let (old, new) = (Set(screen.stops().map(\.id)), Set(latest.stops().map(\.id)))
    if old.isDisjoint(with: new) || heading(screen) != heading(latest) && old.intersection(new).count * 2 <= old.count {
      notifications.append(.screenChanged())
    }
    (screen, fetched) = (latest.succeeding(screen), (Date(), device.clock.now))
    return screen
  }

  package func takeNotifications() -> [AppNotification] {
    defer { notifications = [] }
    return notifications
  }

  package func perform(_ action: ElementAction, on element: ElementID?) throws -> Bool {
    switch action {
    case .tap: guard try tap(element) else { return false }
    case .escape:
      guard
        try tap(screen.stops().first { $0.traits.contains(.backButton) || $0.element.identifier == "BackButton" }?.id)
      else { return false }
    case .scroll(let direction): try scroll(direction)
    case .insertText(let text): try driver.type(text)
    case .activate, .increment, .decrement, .magicTap, .customAction: return false
    }
    try reload()
    return true
  }

  private func reload() throws {
    fetched = nil
    _ = try currentScreen()
  }

  private var bounds: ScreenRect { screen.root.frame ?? .phone }

  /// Scrolls the element into view, as VoiceOver would have done, and taps it.
  private func tap(_ id: ElementID?) throws -> Bool {
    var last: ScreenRect?
    for _ in 0..<12 {
      guard let element = screen.stops().first(where: { $0.id == id })?.element, let frame = element.frame else {
        return false
      }
      var point = element.activationPoint ?? frame.center
      // A switch that spans its row takes touches only on the switch itself.
      if element.traits.containsAny(of: .switches), frame.width > 100 {
        point.x = screen.direction == .leftToRight ? frame.maxX - 40 : frame.x + 40
      }
      let bar = screen.root.subtree.first { other in
        ["NavigationBar", "TabBar", "Toolbar", "Keyboard"].contains(other.facts.kind)
          && other.frame?.contains(point) == true && !other.subtree.contains { $0.id == id }
      }
      guard !bounds.contains(point) || bar != nil else {
        try driver.tap(point)
        return true
      }
      // If scrolling does not move it, a tap would hit whatever covers it.
      guard frame != last else { return false }
      last = frame
      try scroll(point.x < bounds.x ? .left : point.x >= bounds.maxX ? .right : point.y < bounds.center.y ? .up : .down)
      try reload()
    }
    return false
  }

  private func scroll(_ direction: PageDirection) throws {
    let (dx, dy) = (
      direction == .left ? -1.0 : direction == .right ? 1 : 0,
      direction == .up || direction == .previous ? -1.0 : direction == .down || direction == .next ? 1 : 0
    )
    func point(_ sign: Double) -> ScreenPoint {
      ScreenPoint(x: bounds.center.x + sign * dx * bounds.width / 4, y: bounds.center.y + sign * dy * bounds.height / 4)
    }
    try driver.drag(from: point(1), to: point(-1))
  }
}
