import SaysoEvaluator
import SaysoInput
import SaysoKit

extension SourceProject {
  /// Reads every subject in all its states. `progress` hears how many are done, of how many.
  package func read(jobs: Int, progress: @escaping @Sendable (Int, Int) -> Void = { _, _ in }) -> Reading {
    let subjects = subjects
    let done = Locked(0)
    let outcomes = Workers.map(subjects, jobs: jobs) { subject in
      defer {
        done.update {
          $0 += 1
          progress($0, subjects.count)
        }
      }
      return StateSearch(subject: subject, project: self).run()
    }
    var usage = Usage()
    for outcome in outcomes { usage.formUnion(outcome.usage) }
    var reading = Reading()
    for (subject, outcome) in zip(subjects, outcomes) {
      let isComponent = subject.isComponent(given: usage)
      reading.screens += outcome.screens.map { screen in
        var screen = screen
        screen.isComponent = isComponent
        return screen
      }
      reading.problems += outcome.problems
      reading.evaluated.append(Evaluated(kind: subject.category, hitBudget: outcome.hitBudget))
    }
    reading.problems = (reading.problems + index.files.compactMap(\.problem) + strings.problems).uniqued()
    return reading
  }
}

extension Subject {
  fileprivate func isComponent(given usage: Usage) -> Bool {
    guard let type, category != .controller, !isApp else { return false }
    return usage.parts.contains(ObjectIdentifier(type)) && !usage.destinations.contains(ObjectIdentifier(type))
  }

  fileprivate var category: Evaluated.Kind {
    switch kind {
    case .app, .swiftUI: .swiftUIView
    case .uiKit, .scene: type?.conformances.contains("UIView") == true ? .uiKitView : .controller
    }
  }
}
