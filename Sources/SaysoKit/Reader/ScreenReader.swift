/// A model of VoiceOver that drives an app. Each gesture returns what is heard, and the same gestures always give the same.
@MainActor
public final class ScreenReader {
  /// Behaviour that differs between devices, versions or users.
  public struct Options: Sendable {
    /// The language, and whether hints are spoken.
    public var speech: SpeechOptions
    /// The app's name, which is spoken on the first landing.
    public var appName: String?
    /// Whether focus passes over the back button of a new screen. Recordings show both.
    public var skipsBackButton: Bool = false
    /// Whether an announcement that a control posts while it is activated is lost, as it is on a device.
    public var losesAnnouncementsOnActivation: Bool = false
    /// Whether lifting the finger from a keyboard key types it.
    public var typesByTouch: Bool = false

    /// Creates options.
    public init(speech: SpeechOptions = SpeechOptions()) { self.speech = speech }
  }

  /// The app that is being driven.
  public let app: any DrivableApp
  /// Behaviour that differs between devices, versions or users.
  public var options: Options
  /// The screen, as of the last gesture.
  public private(set) var screen: Screen = Screen(elements: [])
  /// Its stops, in swipe order.
  public private(set) var stops: [Stop] = []
  /// Everything that has been said.
  public private(set) var history: [Utterance] = []

  private(set) var focusIndex: Int?
  var queue = SpeechQueue()
  var sounds: [ReaderSound] = []
  var rotorState = RotorState()
  var viewport = Viewport()
  /// How many more pages may be turned while reading all, or `nil` if the reader is not reading all.
  var pagesLeftToRead: Int?
  var lastPageStatus: SpokenText?
  /// The focused element as it was last spoken.
  private(set) var spokenElement: ScreenElement?
  /// Counts moves of focus, so that a gesture can tell whether the app has moved it meanwhile.
  private(set) var moves = 0
  /// Whether focus should land by itself when there is none. It does not before the reader has started or moved.
  var wantsFocus: Bool { isStarted || hasLanded }
  private var isStarted = false
  private var hasScreen = false
  private var hasLanded = false

  /// Creates a reader for the app. ``start()`` switches it on.
  public init(app: any DrivableApp, options: Options = Options()) {
    self.app = app
    self.options = options
  }

  /// Creates a reader for one saved screen.
  public convenience init(screen: Screen, options: Options = Options()) {
    self.init(app: StaticApp(screen), options: options)
  }

  /// Where focus is.
  public var focus: Stop? { focusIndex.flatMap { stops[safe: $0] } }

  /// Switches VoiceOver on, and lands on the app.
  @discardableResult
  public func start() throws -> Feedback {
    app.device.settings[.voiceOver] = true
    // What the app posted while VoiceOver was off went nowhere, but for where it wanted focus.
    let posted = hasLanded ? [] : app.takeNotifications()
    isStarted = true
    try refresh()
    let wanted = posted.reversed().lazy.compactMap(\.focusTarget).compactMap(index).first
    if let index = wanted ?? focusIndex ?? landingIndex { move(to: index) }
    for case .announcement(let text, _) in posted { announce(text, priority: .queued) }
    return try finish()
  }

  /// Switches VoiceOver off.
  public func turnOff() {
    queue.silence()
    app.device.settings[.voiceOver] = false
  }

  /// Runs a gesture: catches up with the app, cuts speech off, acts, and then hears the app out.
  func gesture(_ body: () throws -> Void) throws -> Feedback {
    app.device.settings[.voiceOver] = true
    pagesLeftToRead = nil
    try settle()
    queue.silence()
    try body()
    return try finish()
  }

  func finish() throws -> Feedback {
    try settle()
    defer { (queue.begun, sounds) = ([], []) }
    history += queue.begun
    return Feedback(utterances: queue.begun, sounds: sounds, remarks: (app as? any SourceDriven)?.takeRemarks() ?? [])
  }

  /// Where the stop shows, given how far its scroll views have moved.
  package func visibleFrame(of stop: Stop) -> ScreenRect? { viewport.visibleFrame(of: stop) }

  func index(of id: ElementID) -> Int? { stops.firstIndex { $0.id == id } }

  var landingIndex: Int? {
    guard !stops.isEmpty else { return nil }
    return options.skipsBackButton
      ? stops.firstIndex { !$0.traits.contains(.backButton) && !$0.traits.contains(.header) } ?? 0 : 0
  }

  /// Takes the app's current screen. Returns the stop to fall back to if the focused element has gone.
  @discardableResult
  func refresh() throws -> Int? {
    let latest = try app.currentScreen()
    guard !hasScreen || latest.revision != screen.revision || latest.name != screen.name else { return nil }
    let (earlier, earlierIndex) = (stops, focusIndex)
    (screen, stops, hasScreen) = (latest, latest.stops(), true)
    guard let earlierIndex else { return nil }
    let places = Dictionary(stops.enumerated().map { ($1.id, $0) }) { first, _ in first }
    focusIndex = places[earlier[earlierIndex].id]
    guard focusIndex == nil else { return nil }
    if stops.isEmpty { queue.events.append(.focusChanged(to: nil)) }
    // Whatever has taken the element's place comes right after the nearest stop before it that is left.
    let before = earlier[..<earlierIndex].reversed().lazy.compactMap { places[$0.id] }.first
    return before.map { min($0 + 1, stops.count - 1) } ?? landingIndex
  }

  /// Moves focus and speaks the stop.
  func move(
    to index: Int, byRotor: Bool = false, saying part: Utterance? = nil, priority: AppNotification.Priority = .standard
  ) {
    guard let stop = stops[safe: index] else { return }
    let previous = focus
    var speech = options.speech
    if pagesLeftToRead != nil { speech.speaksHints = false }
    say(
      part ?? stop.utterance(after: previous, appName: hasLanded ? nil : options.appName, options: speech),
      priority: priority)
    (focusIndex, spokenElement, hasLanded) = (index, stop.element, true)
    moves += 1
    viewport.reveal(stop)
    rotorState.land(on: stop, byRotor: byRotor)
    if previous?.id != stop.id { queue.events.append(.focusChanged(to: stop.id)) }
  }

  func forgetFocus() { focusIndex = nil }

  /// Speaks what has changed about the focused element: the value alone if that is all.
  func speakChange(priority: AppNotification.Priority = .standard) {
    guard let focus, var before = spokenElement else { return }
    spokenElement = focus.element
    let valueChanged = before.value != focus.element.value
    before.value = focus.element.value
    let now = focus.element
    if (before.label, before.traits, before.isExpanded) != (now.label, now.traits, now.isExpanded) {
      var speech = options.speech
      speech.speaksHints = speech.speaksHints && now.traits.contains(.isEditing)
      say(focus.utterance(after: focus, options: speech), priority: priority)
    } else if valueChanged {
      say(focus.valueUtterance(options: options.speech), priority: priority)
    }
  }

  /// Takes the focused element as it is now to have been heard.
  func markAsSpoken() { spokenElement = focus?.element }

  func say(_ utterance: Utterance, priority: AppNotification.Priority = .standard) {
    queue.add(SpeechQueue.Item(utterance: utterance, priority: priority), now: app.device.clock.now)
  }

  func say(text: SpokenText, priority: AppNotification.Priority = .standard) {
    say(Utterance(text.defaulting(toLanguage: focus?.language ?? options.speech.language)), priority: priority)
  }

  func say(_ word: Word, _ arguments: Int...) {
    var builder = UtteranceBuilder(options: options.speech)
    builder.say(.context, word, arguments: arguments.map(String.init))
    say(builder.utterance)
  }
}
