import SaysoEvaluator
import SaysoInput
import SaysoKit

/// A project's source that runs: its state lives, and its actions are interpreted.
@MainActor
package final class SourceApp: DrivableApp {
  package let device: SimulatedDevice = SimulatedDevice()
  private let run: LiveRun

  package init(project: SourceProject, start subject: Subject) {
    run = LiveRun(project: project, subject: subject)
    _ = device.observe { [weak self] change in
      guard let settings = self?.device.settings else { return }
      _ = try? self?.onDeepStack { $0.deliver(change, settings: settings) }
    }
  }

  /// What went wrong while the app ran.
  package var problems: [Problem] { run.problems }

  package func currentScreen() throws -> Screen { try onDeepStack { $0.currentScreen() } }
  package func takeNotifications() -> [AppNotification] { (try? onDeepStack { $0.takeNotifications() }) ?? [] }

  package func perform(_ action: ElementAction, on element: ElementID?) throws -> Bool {
    try onDeepStack { $0.perform(action, on: element) }
  }

  private func onDeepStack<Result: Sendable>(_ body: @escaping @Sendable (LiveRun) -> Result) throws -> Result {
    let result = try Workers.run { [run] in body(run) }
    for (delay, timer) in run.takeTimers() {
      device.clock.after(delay) { [weak self] in _ = try? self?.onDeepStack { $0.fire(timer) } }
    }
    return result
  }
}
