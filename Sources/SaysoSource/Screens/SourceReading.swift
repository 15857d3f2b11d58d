import Foundation
import SaysoEvaluator
import SaysoInput
import SaysoKit

/// What is kept of one subject's reading.
private struct SubjectResult<Digest: Codable & Sendable>: Codable, Sendable {
  let digest: Digest
  let problems: [Problem]
  let usage: Usage
  let hitBudget: Bool
}

extension SourceProject {
  /// Reads every subject in all its states, and keeps what `digest` makes of each.
  ///
  /// A cached result stands for as long as the files that it was made from are unchanged. The cache's own key has to
  /// cover everything else: the project's declarations, its resources and the options.
  package func read<Digest: Codable & Sendable>(
    jobs: Int, cache: ResultCache?, progress: @escaping @Sendable (_ done: Int, _ total: Int) -> Void,
    digest: @escaping @Sendable ([Screen]) -> Digest
  ) -> (digests: [(digest: Digest, isComponent: Bool)], reading: Reading) {
    let (subjects, done) = (subjects, Locked(0))
    let present = Set(index.files.map(\.content.value))
    let results = Workers.map(subjects, jobs: jobs) {
      subject -> (result: SubjectResult<Digest>, fresh: StateSearch.Inputs?) in
      defer {
        done.update {
          $0 += 1
          progress($0, subjects.count)
        }
      }
      let known = cache?.value(for: subject.key) { present.contains($0) || $0 == changes.fingerprint.value }
      if let known, let result = try? JSONDecoder().decode(SubjectResult<Digest>.self, from: known) {
        return (result, nil)
      }
      let outcome = StateSearch(subject: subject, project: self).run()
      return (
        SubjectResult(
          digest: digest(outcome.screens), problems: outcome.problems, usage: outcome.usage,
          hitBudget: outcome.hitBudget), outcome.inputs
      )
    }
    // A fault in a file shows only when the file is parsed, so what rests on such a file is read afresh each time.
    if let cache, strings.problems.isEmpty {
      _ = Workers.map(Array(zip(subjects, results)), jobs: jobs) { subject, entry in
        guard let inputs = entry.fresh, inputs.files.values.allSatisfy({ $0.problem == nil }),
          let data = try? JSONEncoder().encode(entry.result)
        else { return }
        cache.store(
          data, for: subject.key,
          dependingOn: inputs.files.values.map(\.content.value)
            + (inputs.usesChanges ? [changes.fingerprint.value] : []))
      }
      cache.save()
    }
    let usage = results.reduce(into: Usage()) { $0.formUnion($1.result.usage) }
    var reading = Reading(
      problems: (results.flatMap(\.result.problems) + index.files.compactMap(\.problem) + strings.problems).uniqued())
    reading.evaluated = zip(subjects, results).map { Evaluated(kind: $0.category, hitBudget: $1.result.hitBudget) }
    return (zip(subjects, results).map { ($1.result.digest, $0.isComponent(given: usage)) }, reading)
  }

  /// Changes with any declaration that other files can see, and with the strings tables.
  package var fingerprint: Fingerprint { index.files.reduce(strings.fingerprint) { $0.adding($1.declarations) } }
}

extension Subject {
  fileprivate var key: UInt64 { Fingerprint(name).adding(origin.description).value }

  fileprivate func isComponent(given usage: Usage) -> Bool {
    guard let type, category != .controller, !isApp else { return false }
    return usage.parts.contains(type.identity) && !usage.destinations.contains(type.identity)
  }

  fileprivate var category: Evaluated.Kind {
    switch kind {
    case .app, .swiftUI: .swiftUIView
    case .uiKit, .scene: type?.conformances.contains("UIView") == true ? .uiKitView : .controller
    }
  }
}
