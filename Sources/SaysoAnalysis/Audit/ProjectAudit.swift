import SaysoAudit
import SaysoInput
import SaysoKit

/// The findings that a project's configuration and comments leave, and the comments that silence nothing.
package struct ProjectAudit: Sendable {
  /// The worst first, and then those nearest to launch.
  package private(set) var findings: [Finding]
  package private(set) var unusedSuppressions: [Problem]

  package init(of analysis: Analysis) {
    let configuration = analysis.settings.configuration
    let selection = analysis.selection
    let all = Audit.merge(analysis.allDigests, builders: analysis.builderDigests, rules: configuration.activeRules)
    let names = Set(analysis.digests.map(\.name))
    let kept = all.filter { finding in
      (selection.screen == nil || finding.screens.contains(where: names.contains))
        && ([finding.origin] + finding.related).contains(where: selection.includes)
        && !analysis.suppressions.contains { $0.covers(finding) }
    }
    let flagged = FlaggedCode(in: analysis.source?.index.files ?? [])
    let references = analysis.isWhole && !kept.isEmpty ? ProjectReferences(of: analysis) : nil
    let ways = references.map(WaysThroughApp.init)
    let weighed = (references?.graded(kept.map { ways?.notingLockOut($0) ?? $0 }) ?? kept).map(flagged.graded)
    let graded = weighed.map(configuration.graded)
    findings = (ways?.nearestFirst(graded) ?? graded).sorted { $0.rank < $1.rank }
    unusedSuppressions = analysis.suppressions.filter {
      selection.includes($0.origin) && !all.contains(where: $0.covers)
    }
    .map(\.complaint)
  }

  /// Adds what only the same project in another locale shows.
  package mutating func add(_ other: ProjectAudit, inLocale locale: String) {
    let known = Set(findings.map { [$0.rule, $0.origin?.description] })
    findings += other.findings.filter { !known.contains([$0.rule, $0.origin?.description]) }.map {
      $0.noting("Found in the locale \(locale).")
    }
    findings.sort { $0.rank < $1.rank }
    unusedSuppressions.removeAll { !other.unusedSuppressions.contains($0) }
  }
}
