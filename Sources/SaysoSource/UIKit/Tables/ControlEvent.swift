import SaysoEvaluator

/// The events of a `UIControl` for which it matters whether VoiceOver sends them.
enum ControlEvent: String {
  case touchDown, touchUpInside, valueChanged, primaryActionTriggered, allEvents, allTouchEvents
  case touchUpOutside, touchCancel, touchDownRepeat, touchDragInside, touchDragOutside, touchDragEnter, touchDragExit

  /// What a plain tap does not send.
  static let strayTouches: Set<ControlEvent> = [
    .touchUpOutside, .touchCancel, .touchDownRepeat, .touchDragInside, .touchDragOutside, .touchDragEnter,
    .touchDragExit,
  ]
  /// A swipe up or down sends no touch. TortugaPower/BookPlayer had to send one itself.
  static let adjustment: Set<ControlEvent> = [.valueChanged, .primaryActionTriggered, .allEvents]

  /// `nil` unless all the events in the value are among these.
  static func all(in value: Value?) -> Set<ControlEvent>? {
    guard let value else { return nil }
    let events = (value.array ?? [value]).map { $0.symbolName.flatMap(ControlEvent.init) }
    return events.contains(nil) ? nil : Set(events.compactMap { $0 })
  }
}

extension ViewRecord {
  func add(_ action: Function, for events: Set<ControlEvent>?) {
    actions.append(action)
    self.events[ObjectIdentifier(action)] = events
  }

  func add(uiAction action: Instance, for events: Set<ControlEvent>?) {
    add(action.sendingItself, for: events)
    handlers += action.record.actions
  }

  /// The actions whose events pass the test, and those whose events are not known.
  func actions(where isSent: (Set<ControlEvent>) -> Bool) -> [Function] {
    actions.filter { events[ObjectIdentifier($0)].map(isSent) ?? true }
  }
}
