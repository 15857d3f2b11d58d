import SaysoKit

/// Tries what a finger can do on a screen, and what VoiceOver can, each in a run of its own.
package struct TouchTrial: Sendable {
  /// The screen before and after one gesture.
  package struct Result: Codable, Sendable {
    package let before: ControlTrial.Sources
    package let after: ControlTrial.Sources
    package let isNewScreen: Bool
  }

  private static let mostTries = 60

  private let project: SourceProject
  package let subject: Subject

  package init(of approach: ControlTrial.Approach, in project: SourceProject) {
    subject = approach.subject
    self.project = project
  }

  /// A tap on the element that is declared at the place, whether or not VoiceOver stops on it.
  package func touching(_ origin: SourceOrigin) -> (result: Result?, inputs: Inputs) {
    let run = LiveRun(project: project, subject: subject)
    let result = result(of: run) {
      let elements = run.currentScreen().root.subtree.filter { $0.origin == origin && !$0.isHidden }
      guard let target = elements.first(where: { $0.traits.containsAny(of: .controls) || $0.facts.gestures != nil })
      else {
        return
      }
      run.doubleTap(target.id)
    }
    return (result, run.inputs)
  }

  /// A double tap on every stop, and each named action. `nil` if there are too many, or a stop cannot be looked into.
  package func actingOnEachStop() -> [Result]? {
    let stops = LiveRun(project: project, subject: subject).currentScreen().stops().map(\.element)
    let tries = stops.flatMap { stop in ([nil] + stop.customActions.indices.map(Optional.some)).map { (stop.id, $0) } }
    guard tries.count <= Self.mostTries, !stops.contains(where: { $0.unknown.contains(.children) }) else { return nil }
    return tries.compactMap { id, action in
      let run = LiveRun(project: project, subject: subject)
      return result(of: run) {
        if let action { _ = run.perform(.customAction(action), on: id) } else { run.doubleTap(id) }
      }
    }
  }

  /// `nil` if nothing changes.
  private func result(of run: LiveRun, after gesture: () -> Void) -> Result? {
    let first = run.currentScreen()
    _ = run.takeNotifications()
    gesture()
    let isNewScreen = run.takeNotifications().contains(where: \.isScreenChange)
    let next = run.currentScreen()
    return next.root == first.root ? nil : Result(before: first.sources, after: next.sources, isNewScreen: isNewScreen)
  }
}

extension AppNotification {
  var isScreenChange: Bool { if case .screenChanged = self { true } else { false } }
}

extension Screen {
  package var sources: ControlTrial.Sources {
    stops().map { [$0.element.origin].compactMap { $0 } + ($0.element.facts.usedAt ?? []) }
  }
}
