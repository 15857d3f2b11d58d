import SaysoAudit
import SaysoInput
import SaysoKit

extension Project {
  /// The findings that the project's configuration and comments leave, and the comments that silence nothing.
  func audit() -> (findings: [Finding], unused: [Problem]) {
    let all = Audit.merge(allDigests, rules: configuration.activeRules)
    let names = Set(digests.map(\.name))
    let kept = all.filter { finding in
      (finding.screens.contains(where: names.contains) || !settings.namesScreen)
        && ([finding.origin] + finding.related).contains(where: isReportedOn)
        && !suppressions.contains { $0.covers(finding) }
    }
    let unused = suppressions.filter { isReportedOn($0.origin) && !all.contains(where: $0.covers) }
    return (kept.map(configuration.graded).sorted { $0.severity > $1.severity }, unused.map(\.complaint))
  }
}
