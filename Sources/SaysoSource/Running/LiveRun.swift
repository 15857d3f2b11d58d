import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoLayout

/// The session of an app that is being driven. One thread uses it at a time, while the main one waits.
final class LiveRun: @unchecked Sendable {
  /// A timer that starts itself again must not stop the clock, so none is instant.
  private static let shortestDelay = 0.05
  private static let longestDelay = 1e9

  private let runner: ScreenRunner
  private var screen: Screen?
  private var isStale: Bool = true
  private var place: Fingerprint?
  private var notifications: [AppNotification] = []
  private var timers: [Int: Scheduler.Work] = [:]
  private var timerCount: Int = 0
  /// That of the last double tap, until another screen shows.
  private var deadEnd: DeadEnd?
  private let explanation: Explanation?
  private var explains: Bool { explanation != nil }

  /// The map's many tries ask for no explanation.
  init(project: SourceProject, subject: Subject, explaining explanation: Explanation? = nil) {
    self.explanation = explanation
    runner = ScreenRunner(subject: subject, project: project, choices: Choices())
  }

  private var session: Session { runner.session }
  private var scheduler: Scheduler { session.interpreter.scheduler }

  /// All that the run has taken so far.
  var steps: Int { session.interpreter.earlierSteps + session.interpreter.steps }
  var problems: [Problem] { session.interpreter.problems }
  var inputs: Inputs { runner.inputs }
  var obstacles: Obstacles { session.interpreter.obstacles }
  /// Whether a condition has had to be guessed.
  var hasGuessed: Bool { session.interpreter.choices.openQuestions > 0 }

  func currentScreen() -> Screen {
    if let screen, !isStale { return screen }
    session.interpreter.renewBudget()
    let listens = explanation == .everyGuess && deadEnd != nil
    if listens { obstacles.begin() }
    defer { if listens { deadEnd?.obstacles += obstacles.end() } }
    let drawn = runner.screen(with: (try? runner.settledRoot()) ?? runner.gap).succeeding(screen)
    let now = session.swiftUI.depthOfScreens.adding(session.uiKit.depthOfScreens)
    if let place, place != now {
      notifications.append(.screenChanged())
      if explanation != .everyGuess { deadEnd = nil }
    }
    screen = drawn
    isStale = false
    place = now
    return drawn
  }

  /// The screen with its picture, and with what goes wrong at larger text sizes.
  func examinedScreen() -> Screen {
    var screen = currentScreen()
    guard let box = runner.box else { return screen }
    let size = session.settings.textSize
    // Code that asks about the size may build other views at another, so these boxes speak only for their own.
    let boxes = SizeTrial.Subject(
      box, isMirrored: screen.direction == .rightToLeft,
      rebuilding: session.asksTextSize ? { $0 == size || $0 == .large ? box : nil } : nil)
    var trial = SizeTrial(on: session.project.layout.device)
    screen.pictures = session.project.layout.pictureSizes.isEmpty ? [] : trial.pictures(of: boxes, at: [size])
    screen.root.facts.layoutFaults = trial.newFaults(in: boxes)
    return screen
  }

  func takeNotifications() -> [AppNotification] {
    _ = currentScreen()
    defer {
      notifications = []
      session.posted = []
    }
    return notifications
      + session.posted.map { notification, target in
        guard let id = target.flatMap(session.uiKit.firstStop) else { return notification }
        if case .screenChanged = notification { return .screenChanged(.focus(id)) }
        return .layoutChanged(.focus(id))
      }
  }

  func perform(_ action: ElementAction, on element: ElementID?) -> Bool {
    let root = currentScreen().root
    let target =
      if case .insertText = action { root.subtree.first { $0.traits.contains(.isEditing) }?.id } else { element }
    let path = (target ?? root.subtree.first(where: \.isElement)?.id).flatMap(root.path) ?? [root.id]
    let chain = path.reversed().compactMap { session.handlers[$0] }
    let own = target.flatMap { session.handlers[$0] }
    if explains { obstacles.begin() }
    let handled = running { () -> Bool in
      switch action {
      case .activate: try own?.activate?() != nil
      case .tap: try chain.lazy.compactMap(\.tap).first?() != nil
      case .increment, .decrement: try own?.adjust?(action == .increment) != nil
      case .customAction(let index): try own?.custom[safe: index]?() != nil
      case .insertText(let text): try own?.insertText?(text) != nil
      case .escape: try chain.contains { try $0.escape?() == true }
      case .magicTap: try chain.contains { try $0.magicTap?() == true }
      case .scroll(let direction): try chain.contains { try $0.scroll?(direction) == true }
      }
    }
    guard explains else { return handled ?? true }
    let obstacles = obstacles.end()
    switch action {
    case .activate, .tap, .customAction:
      let isHeard = !session.posted.isEmpty && obstacles.isEmpty
      deadEnd =
        isHeard
        ? nil
        : DeadEnd(obstacles: obstacles, hasAction: handled != false, hasTimer: !scheduler.timers.isEmpty, before: root)
    default: break
    }
    return handled ?? true
  }

  func takeRemarks() -> [Remark] {
    guard deadEnd != nil else { return [] }
    let root = currentScreen().root
    defer { deadEnd = nil }
    return (explanation == .everyGuess ? deadEnd?.everyGuess : deadEnd?.remarks(after: root)) ?? []
  }

  func take(_ given: Given) {
    session.interpreter.givens.all.append(given)
    session.interpreter.noteWrite()
    isStale = true
  }

  /// An element that has no action of its own gets a touch.
  func doubleTap(_ element: ElementID) {
    if !perform(.activate, on: element) { _ = perform(.tap(at: nil), on: element) }
  }

  func deliver(_ change: DeviceChange, settings: DeviceSettings) {
    session.settings = settings
    if runner.hasStarted { running { try session.uiKit.deliver(change) } }
  }

  /// The work that now waits for the clock.
  func takeTimers() -> [(delay: Double, timer: Int)] {
    defer { scheduler.timers = [] }
    return scheduler.timers.map { delay, work in
      timerCount += 1
      timers[timerCount] = work
      return (delay.isFinite ? max(delay, Self.shortestDelay) : Self.longestDelay, timerCount)
    }
  }

  func fire(_ timer: Int) { running { try timers.removeValue(forKey: timer)?() } }

  /// Runs an event with a fresh budget. `nil` if the code threw, trapped, slept or ran out.
  @discardableResult
  private func running<Result>(_ body: () throws -> Result) -> Result? {
    isStale = true
    session.interpreter.renewBudget()
    var result: Result?
    try? scheduler.handle { result = try body() }
    return result
  }
}

extension ScreenElement {
  /// The ids from here down to the element.
  fileprivate func path(to target: ElementID) -> [ElementID]? {
    if id == target { return [id] }
    for child in children + (elements ?? []) { if let rest = child.path(to: target) { return [id] + rest } }
    return nil
  }
}
