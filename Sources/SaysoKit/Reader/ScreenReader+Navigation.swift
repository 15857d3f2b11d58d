extension ScreenReader {
  /// Swipes right.
  @discardableResult
  public func next() throws -> Feedback { try gesture { step(by: 1) } }

  /// Swipes left.
  @discardableResult
  public func previous() throws -> Feedback { try gesture { step(by: -1) } }

  /// Taps with four fingers near the top.
  @discardableResult
  public func first() throws -> Feedback { try gesture { jump(to: 0) } }

  /// Taps with four fingers near the bottom.
  @discardableResult
  public func last() throws -> Feedback { try gesture { jump(to: stops.count - 1) } }

  /// Goes to the first stop whose speech has these whole words, as the item chooser does.
  @discardableResult
  public func focus(on words: String) throws -> Feedback {
    try gesture {
      let index = stops.indices.first {
        stops[$0].utterance(after: stops[safe: $0 - 1], options: options.speech).speech.containsWords(words)
      }
      if let index { move(to: index) } else { sounds.append(.notFound) }
    }
  }

  /// Touches the screen.
  @discardableResult
  public func touch(_ point: ScreenPoint) throws -> Feedback { try drag(along: [point]) }

  /// Drags a finger through the points. Each element that it enters is spoken.
  @discardableResult
  public func drag(along points: [ScreenPoint]) throws -> Feedback {
    try gesture {
      var under: Int??
      for point in points {
        let hit = viewport.stop(at: point, among: stops)
        guard under != .some(hit) else { continue }
        under = .some(hit)
        if let hit { move(to: hit) } else { sounds.append(.emptySpace) }
      }
      if options.typesByTouch, under.flatMap({ $0 }) != nil, focus?.traits.contains(.keyboardKey) == true {
        try activateFocus()
      }
    }
  }

  /// Taps with two fingers, which stops speech.
  @discardableResult
  public func stopSpeech() throws -> Feedback { try gesture {} }

  /// Taps with three fingers: says an image's further description, and where the element is.
  @discardableResult
  public func describePosition() throws -> Feedback {
    try gesture {
      guard let focus else { return sounds.append(.notFound) }
      var builder = UtteranceBuilder(language: focus.language, options: options.speech)
      builder.say(.label, text: focus.element.imageDescription)
      if let page = viewport.page(around: focus, among: stops), page.count > 1 {
        builder.say(.position, .page, page.index, page.count)
      }
      if let frame = viewport.visibleFrame(of: focus) {
        let height = frame.center.y / max((screen.root.frame ?? .phone).height, 1)
        builder.say(.position, height < 1 / 3 ? .topOfScreen : height > 2 / 3 ? .bottomOfScreen : .centerOfScreen)
      } else {
        builder.say(.position, text: .hole("position"))
      }
      say(builder.utterance)
    }
  }

  /// Swipes with two fingers, and listens to the end. Pages turn where the last element says so.
  @discardableResult
  public func readAll(fromTop: Bool = true) throws -> Feedback {
    try gesture {
      beginReading(fromTop: fromTop)
      try runClock(until: .infinity, stopsWhenQuiet: true)
    }
  }

  /// Swipes with two fingers. Reading goes on while time passes, until the next gesture.
  @discardableResult
  public func startReadingAll(fromTop: Bool = true) throws -> Feedback {
    try gesture { beginReading(fromTop: fromTop) }
  }

  private func beginReading(fromTop: Bool) {
    pagesLeftToRead = 1000
    jump(to: fromTop ? 0 : focusIndex ?? 0)
  }

  func continueReading() throws {
    guard let pages = pagesLeftToRead, let index = focusIndex else { return }
    if stops[index].traits.contains(.causesPageTurn), pages > 0 {
      let before = stops.map(\.element)
      pagesLeftToRead = pages - 1
      if try app.perform(.scroll(.next), on: stops[index].id) {
        try settle()
        // Reading stops once turning the page no longer changes it.
        if let changed = stops.indices.first(where: { before[safe: $0] != stops[$0].element }) {
          if focusIndex != changed || spokenElement != stops[changed].element { move(to: changed, priority: .queued) }
          return
        }
      }
    }
    if index + 1 < stops.count { move(to: index + 1) } else { pagesLeftToRead = nil }
  }

  private func step(by offset: Int) {
    guard let index = focusIndex else { return jump(to: 0) }
    if stops[safe: index + offset] == nil { sounds.append(.boundary) }
    move(to: stops[safe: index + offset] == nil ? index : index + offset)
  }

  private func jump(to index: Int) {
    if stops.isEmpty { sounds.append(.boundary) } else { move(to: index) }
  }
}
