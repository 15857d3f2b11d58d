extension ScreenReader {
  /// Bounds an app that answers every event with another notification, and a clock with endless timers.
  static let mostRounds: Int = 10_000

  /// Lets time pass: speech ends, waiting announcements begin, and the app's timers fire.
  @discardableResult
  public func wait(_ seconds: Double) throws -> Feedback {
    try runClock(until: app.device.clock.now + (seconds > 0 ? min(seconds, 1e9) : 0), stopsWhenQuiet: false)
    return try finish()
  }

  /// Lets time pass until there is nothing more to say.
  @discardableResult
  public func waitUntilQuiet() throws -> Feedback {
    try runClock(until: .infinity, stopsWhenQuiet: true)
    return try finish()
  }

  /// Turns the device on its side, or upright again. That is a layout change, so focus stays where it can.
  @discardableResult
  public func rotateDevice() throws -> Feedback {
    try gesture {
      let before = moves
      app.device.isLandscape.toggle()
      try settle()
      if moves == before, let focusIndex { move(to: focusIndex) }
    }
  }

  func runClock(until deadline: Double, stopsWhenQuiet: Bool) throws {
    let clock = app.device.clock
    try settle()
    for _ in 0..<Self.mostRounds {
      if !queue.isSpeaking { try continueReading() }
      if stopsWhenQuiet, !queue.isSpeaking { return }
      if !queue.isSpeaking, focus?.traits.contains(.updatesFrequently) == true { speakChange() }
      let next = min(queue.end ?? .infinity, clock.nextTimer ?? .infinity)
      clock.step(to: min(next, deadline))
      if next > deadline { return }
      if let end = queue.end, end <= clock.now { queue.finishCurrent(now: clock.now) }
      try settle()
    }
  }

  /// Passes events and notifications back and forth until neither side has more, and keeps focus on a real stop.
  func settle(pending: [AppNotification] = [], fallback: Int? = nil, dropsAnnouncements: Bool = false) throws {
    var (pending, fallback) = (pending, fallback)
    for _ in 0..<Self.mostRounds {
      let events = queue.events
      queue.events = []
      for event in events { app.receive(event) }
      let notifications = pending + app.takeNotifications()
      pending = []
      fallback = try refresh() ?? fallback
      for notification in notifications { handle(notification, dropsAnnouncements: dropsAnnouncements) }
      if focus == nil, !stops.isEmpty, let index = fallback ?? (wantsFocus ? landingIndex : nil) {
        move(to: min(index, stops.count - 1))
      }
      if notifications.isEmpty, queue.events.isEmpty { return }
    }
  }

  private func handle(_ notification: AppNotification, dropsAnnouncements: Bool) {
    let target = notification.focusTarget.flatMap(firstStop)
    switch notification {
    case .screenChanged(let argument):
      sounds.append(.screenChange)
      (viewport, lastPageStatus) = (Viewport(), nil)
      forgetFocus()
      if case .speak(let text) = argument { say(text: text) }
      if let index = target ?? landingIndex { move(to: index) }
    case .layoutChanged(let argument):
      if case .speak(let text) = argument { say(text: text) }
      if let target { move(to: target) }
    case .announcement(let text, let priority):
      if dropsAnnouncements, priority != .high {
        queue.events.append(.announcementFinished(text, wasCutOff: true))
      } else {
        announce(text, priority: priority)
      }
    case .pageScrolled(let status):
      // The same status again is how an app says that there is no further page.
      sounds.append(status == lastPageStatus ? .boundary : .pageScroll)
      if status != lastPageStatus, !status.isEmpty { say(text: status) }
      lastPageStatus = status
    }
  }

  func announce(_ text: SpokenText, priority: AppNotification.Priority) {
    let utterance = Utterance(text.defaulting(toLanguage: options.speech.language))
    queue.add(SpeechQueue.Item(utterance: utterance, priority: priority, announcement: text), now: app.device.clock.now)
  }

  /// The element's own stop, or the first stop inside it.
  private func firstStop(of id: ElementID) -> Int? {
    if let index = index(of: id) { return index }
    let inside = Set(screen.root.subtree.first { $0.id == id }?.subtree.map(\.id) ?? [])
    return stops.firstIndex { inside.contains($0.id) }
  }
}

extension AppNotification {
  var focusTarget: ElementID? {
    switch self {
    case .screenChanged(.focus(let id)), .layoutChanged(.focus(let id)): id
    default: nil
    }
  }
}
