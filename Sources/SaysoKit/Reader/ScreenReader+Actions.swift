extension ScreenReader {
  /// Double-taps: the chosen custom action, else the element's own action, else a tap at its activation point.
  @discardableResult
  public func activate() throws -> Feedback { try gesture { try activateFocus() } }

  /// Scrubs with two fingers, to close or go back.
  @discardableResult
  public func escape() throws -> Feedback {
    try gesture { if try !act(.escape) { sounds.append(.notFound) } }
  }

  /// Double-taps with two fingers. If the app does not handle it, media plays or pauses.
  @discardableResult
  public func magicTap() throws -> Feedback {
    try gesture {
      guard try !act(.magicTap) else { return }
      app.device.isPlayingMedia.toggle()
      sounds.append(.playPause)
    }
  }

  /// Swipes with three fingers. If the app does not handle it, the scroll view around the focus moves by a page.
  @discardableResult
  public func scroll(_ direction: PageDirection) throws -> Feedback {
    try gesture {
      guard try !act(.scroll(direction)) else { return }
      guard let page = viewport.scroll(direction, around: focus, among: stops) else { return sounds.append(.boundary) }
      sounds.append(page.moved ? .pageScroll : .boundary)
      if page.moved, let index = page.firstVisible { move(to: index) }
      say(.page, page.index, page.count)
    }
  }

  /// Types into the focused field, which is double-tapped first if it does not have the keyboard yet.
  @discardableResult
  public func type(_ text: String) throws -> Feedback {
    try gesture {
      if let focus, focus.traits.contains(.textEntry), !focus.traits.contains(.isEditing) { try activateFocus() }
      let isSecure = stops.contains { $0.traits.isSuperset(of: [.isEditing, .secureText]) }
      guard try app.perform(.insertText(text), on: focus?.id) else { return sounds.append(.notFound) }
      say(text: SpokenText(isSecure ? String(repeating: "•", count: text.count) : text))
      try settle()
      markAsSpoken()
    }
  }

  func activateFocus() throws {
    guard let focus else { return sounds.append(.notFound) }
    sounds.append(.activation)
    if let index = rotorState.chosenAction, index < focus.element.customActions.count {
      rotorState.cursor = nil
      try act(.customAction(index))
      return
    }
    guard !focus.traits.contains(.notEnabled) else { return }
    if focus.traits.contains(.keyboardKey) { say(text: focus.element.label) }
    let element = focus.element
    let point = element.activationPoint ?? (element.isCertain(about: .frame) ? element.frame?.center : nil)
    if try !act(.activate) { try act(.tap(at: point)) }
  }

  /// Performs the action and hears the app out. If focus stays, what has changed under it is spoken.
  @discardableResult
  func act(_ action: ElementAction) throws -> Bool {
    let (id, before) = (focus?.id, moves)
    markAsSpoken()
    guard try app.perform(action, on: id) else { return false }
    let isActivation = if case .tap = action { true } else { action == .activate }
    // The new value comes first, so that an announcement which the action posts is not cut off by it.
    let notifications = app.takeNotifications()
    let fallback = try refresh()
    if moves == before, !notifications.contains(where: \.movesFocus) { speakChange() }
    try settle(
      pending: notifications, fallback: fallback,
      dropsAnnouncements: isActivation && options.losesAnnouncementsOnActivation)
    return true
  }
}

extension AppNotification {
  fileprivate var movesFocus: Bool {
    if case .screenChanged = self { true } else { focusTarget != nil }
  }
}
