import SaysoAudit
import SaysoKit

/// Findings as a list of jobs that is short enough to act on. It keeps their order.
struct WorkPlan {
  /// A finding, and those that are only counted under it.
  struct Job {
    let lead: Finding
    var sameCause: [Finding] = []
    /// Of its rule and severity, with other causes.
    var sameRule: [Finding] = []

    /// What it says of the findings that it stands for.
    var sentences: [String] {
      let cause = lead.sharedCause.flatMap { cause in
        sameCause.isEmpty ? nil : "\(sameCause.count + 1) uses of \(cause). The others: \(Self.places(of: sameCause))."
      }
      let rule =
        "\(sameRule.count.counting("more " + lead.severity.noun)) of this rule: \(Self.places(of: sameRule))."
      return [cause, sameRule.isEmpty ? nil : rule].compactMap { $0 }
    }

    private static func places(of findings: [Finding]) -> String {
      TextReport.list(findings.map { $0.origin?.description ?? $0.screens.first ?? "" })
    }
  }

  /// A list that is no longer than this needs no folding.
  private static let mostJobs = 20
  private static let errorsOfRule = 5
  private static let causesOfRule = 3

  private(set) var jobs: [Job] = []

  init(_ findings: [Finding], listingAll isAll: Bool) {
    var places: [[String]: Int] = [:]
    for finding in findings {
      let key = isAll ? nil : finding.sharedCause.map { [finding.rule, finding.severity.rawValue, $0] }
      if let place = key.flatMap({ places[$0] }) {
        jobs[place].sameCause.append(finding)
        continue
      }
      if let key { places[key] = jobs.count }
      jobs.append(Job(lead: finding))
    }
    if !isAll, jobs.count > Self.mostJobs { fold() }
  }

  /// Whether some findings are only counted.
  var isFolded: Bool { jobs.contains { !$0.sentences.isEmpty } }

  /// Keeps of each rule its first errors, its widest causes, or else its first finding.
  private mutating func fold() {
    let families = Dictionary(grouping: jobs.indices) { [jobs[$0].lead.rule, jobs[$0].lead.severity.rawValue] }
    var folded: Set<Int> = []
    for members in families.values {
      let widest = members.filter { !jobs[$0].sameCause.isEmpty }.sorted {
        jobs[$0].sameCause.count > jobs[$1].sameCause.count
      }
      let first = members.prefix(jobs[members[0]].lead.severity == .error ? Self.errorsOfRule : widest.isEmpty ? 1 : 0)
      let kept = Set(first + widest.prefix(Self.causesOfRule) + members.filter { jobs[$0].lead.locksOut != nil })
      let rest = members.filter { !kept.contains($0) }
      jobs[kept.max() ?? members[0]].sameRule = rest.flatMap { [jobs[$0].lead] + jobs[$0].sameCause }
      folded.formUnion(rest)
    }
    jobs = jobs.indices.filter { !folded.contains($0) }.map { jobs[$0] }
  }
}

extension Severity {
  fileprivate var noun: String { self == .review ? "finding" : rawValue }
}
