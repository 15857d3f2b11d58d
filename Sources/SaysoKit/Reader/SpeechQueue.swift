/// What is being said and what waits, with the rules for who interrupts whom.
struct SpeechQueue {
  struct Item {
    var utterance: Utterance
    var priority: AppNotification.Priority
    /// The text as the app posted it, if the app is to hear how it ended.
    var announcement: SpokenText?
  }

  private var current: Item?
  private var waiting: [Item] = []
  /// When the current utterance ends.
  private(set) var end: Double?
  /// What has begun, and what the app has to be told, since the reader last took them.
  var begun: [Utterance] = []
  var events: [ReaderEvent] = []
  /// From 0 to 100, as in VoiceOver's settings.
  var rate: Int = 50

  var isSpeaking: Bool { current != nil }

  mutating func add(_ item: Item, now: Double) {
    let waits =
      item.priority == .low || item.priority == .queued || current?.priority == .high && item.priority != .high
    if isSpeaking, waits { return waiting.append(item) }
    for dropped in [current].compactMap({ $0 }) + waiting.filter({ $0.priority == .low }) {
      report(dropped, wasCutOff: true)
    }
    waiting.removeAll { $0.priority == .low }
    begin(item, now: now)
  }

  mutating func finishCurrent(now: Double) {
    if let current { report(current, wasCutOff: false) }
    (current, end) = (nil, nil)
    if !waiting.isEmpty { begin(waiting.removeFirst(), now: now) }
  }

  mutating func silence() {
    for item in [current].compactMap({ $0 }) + waiting { report(item, wasCutOff: true) }
    (current, end, waiting) = (nil, nil, [])
  }

  private mutating func begin(_ item: Item, now: Double) {
    // About 15 characters a second at the default rate. Only the order of events depends on it.
    let seconds = Double(item.utterance.speech.count) / (5 + Double(rate) / 5)
    (current, end) = (item, now + max(seconds, 0.1))
    begun.append(item.utterance)
  }

  private mutating func report(_ item: Item, wasCutOff: Bool) {
    if let text = item.announcement { events.append(.announcementFinished(text, wasCutOff: wasCutOff)) }
  }
}
