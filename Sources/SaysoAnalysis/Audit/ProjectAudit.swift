import SaysoAudit
import SaysoInput
import SaysoKit

/// The findings that a project's configuration and comments leave, and the comments that silence nothing.
package struct ProjectAudit: Sendable {
  /// The worst first, and then those nearest to launch.
  package private(set) var findings: [Finding]
  /// The same, with those that comments and the configuration silence, and at the rules' own severities.
  package private(set) var unsilenced: [Finding]
  package private(set) var unusedSuppressions: [Problem]

  package init(of analysis: Analysis) {
    let configuration = analysis.settings.configuration
    let selection = analysis.selection
    let all = Audit.merge(analysis.allDigests, builders: analysis.builderDigests, rules: analysis.settings.rules)
    let names = Set(analysis.digests.map(\.name))
    let selected = all.filter { finding in
      (selection.screen == nil || finding.screens.contains(where: names.contains))
        && ([finding.origin] + finding.related).contains(where: selection.includes)
    }
    let flagged = FlaggedCode(in: analysis.source?.index.files ?? [])
    let mapped = analysis.isWhole && !selected.isEmpty ? analysis.names : nil
    let ways = mapped.map { WaysThroughApp($0, cache: analysis.results) }
    let noted = Workers.map(selected, jobs: analysis.settings.jobs) { ways?.notingLockOut($0) ?? $0 }
    analysis.results?.save()
    let weighed = (mapped?.references.graded(noted) ?? selected).map(flagged.graded)
    let ordered = ways?.nearestFirst(weighed) ?? weighed
    let active = Set(configuration.activeRules.map(\.id))
    let kept = ordered.filter { finding in
      active.contains(finding.rule) && !analysis.suppressions.contains { $0.covers(finding) }
    }
    unsilenced = ordered.sorted { $0.rank < $1.rank }
    findings = kept.map(configuration.graded).sorted { $0.rank < $1.rank }
    unusedSuppressions = analysis.suppressions.filter {
      selection.includes($0.origin) && !all.contains(where: $0.covers)
    }
    .map(\.complaint)
  }

  /// Adds what only the same project in another locale shows.
  package mutating func add(_ other: ProjectAudit, inLocale locale: String) {
    for path in [\Self.findings, \.unsilenced] {
      let known = Set(self[keyPath: path].map { [$0.rule, $0.origin?.description] })
      self[keyPath: path] += other[keyPath: path].filter { !known.contains([$0.rule, $0.origin?.description]) }.map {
        $0.noting("Found in the locale \(locale).")
      }
      self[keyPath: path].sort { $0.rank < $1.rank }
    }
    unusedSuppressions.removeAll { !other.unusedSuppressions.contains($0) }
  }
}
