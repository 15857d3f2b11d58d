import SaysoAudit
import SaysoInput
import SaysoKit

extension Project {
  /// The findings that the project's configuration and comments leave, and the comments that silence nothing.
  func audit() -> (findings: [Finding], unused: [Problem]) {
    let rules = configuration.activeRules
    let audits = Workers.map(allScreens.groupedByScreen, jobs: jobs) { [speech] in
      ScreenAudit(of: $0, options: speech, rules: rules)
    }
    let all = Audit.merge(audits, rules: rules)
    let names = Set(reading.screens.map(\.name))
    let kept = all.filter { finding in
      finding.screens.contains(where: names.contains)
        && ([finding.origin] + finding.related).contains(where: isReportedOn)
        && !suppressions.contains { $0.covers(finding) }
    }
    let unused = suppressions.filter { isReportedOn($0.origin) && !all.contains(where: $0.covers) }
    return (kept.map(configuration.graded).sorted { $0.severity > $1.severity }, unused.map(\.complaint))
  }
}
