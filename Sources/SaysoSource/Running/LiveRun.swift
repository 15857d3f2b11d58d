import SaysoEvaluator
import SaysoInput
import SaysoKit

/// The session of an app that is being driven. One thread uses it at a time, while the main one waits.
final class LiveRun: @unchecked Sendable {
  private let subject: Subject
  private let session: Session
  private var draw: (() throws -> ScreenElement)?
  private var screen: Screen?
  private var isStale: Bool = true
  private var place: Fingerprint?
  private var notifications: [AppNotification] = []
  private var timers: [Int: Function] = [:]
  private var timerCount: Int = 0

  init(project: SourceProject, subject: Subject) {
    self.subject = subject
    session = Session(project: project, choices: Choices(), isLive: true)
  }

  var problems: [Problem] { session.interpreter.problems }

  func currentScreen() -> Screen {
    if let screen, !isStale { return screen }
    let root =
      running(settledRoot)
      ?? ScreenElement(children: [.opaque(subject.name, because: "evaluation stopped before it was drawn")])
    let drawn = session.screen(of: subject, root: root).succeeding(screen)
    let now = session.swiftUI.depthOfScreens.adding(session.uiKit.depthOfScreens)
    if let place, place != now { notifications.append(.screenChanged()) }
    (screen, isStale, place) = (drawn, false, now)
    return drawn
  }

  /// What appears may change state, and so what appears.
  private func settledRoot() throws -> ScreenElement {
    let draw = try self.draw ?? session.start(subject)
    self.draw = draw
    for _ in 0..<8 {
      session.handlers = [:]
      let (root, effects) = (try draw(), session.effects)
      session.effects = []
      if effects.isEmpty { return root }
      for effect in effects { try session.attempt(effect) }
    }
    return try draw()
  }

  func takeNotifications() -> [AppNotification] {
    _ = currentScreen()
    defer { (notifications, session.posted) = ([], []) }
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
    return handled ?? true
  }

  func deliver(_ change: DeviceChange, settings: DeviceSettings) {
    session.settings = settings
    if draw != nil { running { try session.uiKit.deliver(change) } }
  }

  /// The work that now waits for the clock. A timer that starts itself again must not stop the clock, so none is instant.
  func takeTimers() -> [(delay: Double, timer: Int)] {
    defer { session.timers = [] }
    return session.timers.map { delay, work in
      timerCount += 1
      timers[timerCount] = work
      return (delay.isFinite ? max(delay, 0.05) : 1e9, timerCount)
    }
  }

  func fire(_ timer: Int) { running { try timers.removeValue(forKey: timer)?() } }

  /// Runs project code with a fresh budget. `nil` if the code threw, trapped or ran out.
  @discardableResult
  private func running<Result>(_ body: () throws -> Result) -> Result? {
    isStale = true
    session.interpreter.renewBudget()
    return try? body()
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
