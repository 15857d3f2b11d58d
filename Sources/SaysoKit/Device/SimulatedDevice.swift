/// What an app and the screen reader share: the settings, the clock and the media player.
@MainActor
public final class SimulatedDevice {
  /// The time on the device.
  public let clock: VirtualClock = VirtualClock()
  /// Whether media is playing. A magic tap that nothing handles toggles it.
  public var isPlayingMedia: Bool = false
  /// The settings. Observers hear of each one that changes.
  public var settings: DeviceSettings { didSet { deliverChanges() } }
  /// Whether the device is on its side.
  public var isLandscape: Bool = false { didSet { deliverChanges() } }
  /// While this is true, changes are held. The app hears where each setting ended up when it comes back.
  public var isAppInBackground: Bool = false { didSet { deliverChanges() } }

  private var delivered: (settings: DeviceSettings, isLandscape: Bool)
  private var observers: [(id: Int, handle: (DeviceChange) -> Void)] = []
  private var nextObserver = 0

  /// Creates a device.
  public init(settings: DeviceSettings = DeviceSettings()) {
    self.settings = settings
    delivered = (settings, false)
  }

  /// Calls the handler for every change. Returns a function that ends the observation.
  @discardableResult
  public func observe(_ handler: @escaping (DeviceChange) -> Void) -> () -> Void {
    let id = nextObserver
    nextObserver += 1
    observers.append((id, handler))
    return { [weak self] in self?.observers.removeAll { $0.id == id } }
  }

  private func deliverChanges() {
    guard !isAppInBackground else { return }
    let turn: [DeviceChange] = isLandscape == delivered.isLandscape ? [] : [.orientation(isLandscape: isLandscape)]
    let changes = settings.changes(since: delivered.settings) + turn
    delivered = (settings, isLandscape)
    for change in changes {
      for observer in observers { observer.handle(change) }
    }
  }
}
