import Foundation
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoSource

/// Every subject of a project, read in all its states, with what is kept of each.
struct SourceReading<Digest: Codable & Sendable>: Sendable {
  /// What the cache holds of one subject.
  private struct Kept: Codable, Sendable {
    let digest: Digest
    let problems: [Problem]
    let usage: Usage
    let hitBudget: Bool
  }

  let digests: [(digest: Digest, isComponent: Bool)]
  let usage: Usage
  /// The problems, and what was evaluated.
  private(set) var reading: Reading

  /// A cached result stands for as long as what it has read is unchanged. The cache's own key covers all else.
  init(
    of subjects: [Subject], in project: SourceProject, settings: AnalysisSettings, cache: ResultCache?,
    progress: @escaping Analysis.Progress,
    digest: @escaping @Sendable ([Screen]) -> Digest
  ) throws(CancellationError) {
    let jobs = settings.jobs
    let done = Locked(0)
    let attempts = Workers.map(subjects, jobs: jobs) { subject -> (kept: Kept, fresh: Inputs?)? in
      guard !settings.isCancelled() else { return nil }
      defer {
        done.update {
          $0 += 1
          progress($0, subjects.count)
        }
      }
      if let kept: Kept = cache?.value(for: subject.cacheKey) { return (kept, nil) }
      let outcome = StateSearch(subject: subject, project: project).run()
      let kept = Kept(
        digest: digest(outcome.screens), problems: outcome.problems, usage: outcome.usage, hitBudget: outcome.hitBudget)
      return (kept, outcome.inputs)
    }
    // Only now is it known which files have faults.
    if let cache, project.strings.problems.isEmpty {
      _ = Workers.map(Array(zip(subjects, attempts)), jobs: jobs) { subject, result in
        if let result, let inputs = result.fresh { cache.store(result.kept, for: subject.cacheKey, restingOn: inputs) }
      }
    }
    let results = attempts.compactMap { $0 }
    guard results.count == subjects.count else { throw CancellationError() }
    usage = results.reduce(into: Usage()) { $0.formUnion($1.kept.usage) }
    let problems =
      results.flatMap(\.kept.problems) + project.index.files.compactMap(\.problem) + project.strings.problems
    digests = zip(subjects, results).map { [usage] in ($1.kept.digest, usage.isComponent($0)) }
    reading = Reading(problems: problems.uniqued())
    reading.evaluated = zip(subjects, results).map { Evaluated(kind: $0.category, hitBudget: $1.kept.hitBudget) }
  }
}

extension Subject {
  var cacheKey: UInt64 { Fingerprint(name).adding(origin.description).adding(builderName ?? "").value }
}
