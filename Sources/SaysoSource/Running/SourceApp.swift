import SaysoEvaluator
import SaysoInput
import SaysoKit

/// A project's source that runs: its state lives, and its actions are interpreted.
@MainActor
package final class SourceApp: DrivableApp, SourceDriven {
  package let device: SimulatedDevice = SimulatedDevice()
  /// The path of the script whose givens it is handed.
  package var scriptPath: String = ""
  private let run: LiveRun
  private let index: SourceIndex
  private var givens: [Given] = []

  package init(project: SourceProject, start subject: Subject, explaining explanation: Explanation) {
    run = LiveRun(project: project.afresh(), subject: subject, explaining: explanation)
    index = project.index
    _ = device.observe { [weak self] change in
      guard let settings = self?.device.settings else { return }
      _ = try? self?.onDeepStack { $0.deliver(change, settings: settings) }
    }
  }

  /// What went wrong while the app ran.
  package var problems: [Problem] { run.problems + givens.compactMap(\.complaint) }

  /// Whether a condition has had to be guessed so far.
  package var hasGuessed: Bool { run.hasGuessed }

  /// The screen with its picture, and with what goes wrong at larger text sizes.
  package func examinedScreen() throws -> Screen { try onDeepStack { $0.examinedScreen() } }

  package func take(_ line: GivenLine, onLine number: Int) throws(ScriptCommand.Mistake) {
    do {
      let origin = SourceOrigin(file: scriptPath, line: number)
      let given = try Workers.run { [index] in try Given(line, at: origin, in: index) }
      givens.append(given)
      run.take(given)
    } catch {
      throw ScriptCommand.Mistake(message: (error as? Problem)?.message ?? "\(error)")
    }
  }

  package func takeRemarks() -> [Remark] { (try? onDeepStack { $0.takeRemarks() }) ?? [] }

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
