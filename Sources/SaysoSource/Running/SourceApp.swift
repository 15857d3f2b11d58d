import SaysoEvaluator
import SaysoInput
import SaysoKit

/// A project's source that runs: its state lives, and its actions are interpreted.
@MainActor
package final class SourceApp: DrivableApp {
  /// The session is only ever used by one thread at a time, while the main one waits.
  private struct Work<Result>: @unchecked Sendable {
    let run: () throws -> Result
  }

  package let device: SimulatedDevice = SimulatedDevice()
  private let subject: Subject
  private let session: Session
  private var draw: (() throws -> ScreenElement)?
  private var screen: Screen?
  private var isStale: Bool = true
  private var place: Fingerprint?
  private var notifications: [AppNotification] = []

  package init(project: SourceProject, start subject: Subject) {
    self.subject = subject
    session = Session(project: project, choices: Choices(), isLive: true)
    device.settings = session.settings
    _ = device.observe { [weak self] change in
      guard let self else { return }
      session.settings = device.settings
      if draw != nil { _ = try? running { try self.session.uiKit.deliver(change) } }
    }
  }

  /// What went wrong while the app ran.
  package var problems: [Problem] { session.interpreter.problems }

  package func currentScreen() throws -> Screen {
    if let screen, !isStale { return screen }
    let root = try running { [session, subject] in
      let draw = try self.draw ?? session.start(subject)
      self.draw = draw
      // What appears may change state, and so what appears.
      for _ in 0..<8 {
        session.handlers = [:]
        let root = try draw()
        let effects = session.swiftUI.effects
        session.swiftUI.effects = []
        if effects.isEmpty { return root }
        for effect in effects { try session.attempt(effect) }
      }
      return try draw()
    }
    let drawn = session.screen(
      of: subject,
      root: root ?? ScreenElement(children: [.opaque(subject.name, because: "evaluation stopped before it was drawn")])
    ).succeeding(screen)
    let now = session.swiftUI.depthOfScreens.adding(session.uiKit.depthOfScreens)
    if let place, place != now { notifications.append(.screenChanged()) }
    (screen, isStale, place) = (drawn, false, now)
    return drawn
  }

  package func takeNotifications() -> [AppNotification] {
    _ = try? currentScreen()
    defer { (notifications, session.posted) = ([], []) }
    return notifications
      + session.posted.map { notification, target in
        guard let id = target.flatMap(session.uiKit.firstStop) else { return notification }
        if case .screenChanged = notification { return .screenChanged(.focus(id)) }
        return .layoutChanged(.focus(id))
      }
  }

  package func perform(_ action: ElementAction, on element: ElementID?) throws -> Bool {
    let root = try currentScreen().root
    let target =
      if case .insertText = action { root.subtree.first { $0.traits.contains(.isEditing) }?.id } else { element }
    let chain = (target.flatMap(root.path) ?? root.pathToFirstStop).reversed().compactMap { session.handlers[$0] }
    let own = target.flatMap { session.handlers[$0] }
    let handled = try running { () -> Bool in
      switch action {
      case .activate: return try own?.activate?() != nil
      case .tap: return try chain.lazy.compactMap(\.tap).first?() != nil
      case .increment, .decrement: return try own?.adjust?(action == .increment) != nil
      case .customAction(let index): return try own?.custom[safe: index]?() != nil
      case .insertText(let text): return try own?.insertText?(text) != nil
      case .escape: return try chain.contains { try $0.escape?() == true }
      case .magicTap: return try chain.contains { try $0.magicTap?() == true }
      case .scroll(let direction): return try chain.contains { try $0.scroll?(direction) == true }
      }
    }
    return handled ?? true
  }

  /// Runs project code on a deep stack with a fresh budget. `nil` if the code threw, trapped or ran out.
  private func running<Result>(_ body: @escaping () throws -> Result) throws -> Result? {
    isStale = true
    session.interpreter.renewBudget()
    let work = Work(run: body)
    let result = try Workers.run { () -> Work<Result?> in
      let value = try? work.run()
      return Work { value }
    }
    for (delay, function) in session.timers {
      device.clock.after(delay) { [weak self] in _ = try? self?.running { try function() } }
    }
    session.timers = []
    return try result.run()
  }
}

extension ScreenElement {
  /// The ids from here down to the element.
  fileprivate func path(to target: ElementID) -> [ElementID]? {
    id == target ? [id] : (children + (elements ?? [])).lazy.compactMap { $0.path(to: target) }.first.map { [id] + $0 }
  }

  fileprivate var pathToFirstStop: [ElementID] { subtree.first(where: \.isElement).flatMap { path(to: $0.id) } ?? [id] }
}
