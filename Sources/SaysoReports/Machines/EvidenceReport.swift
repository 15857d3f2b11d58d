import SaysoAudit
import SaysoKit

/// What an audit shows for each App Store label and WCAG criterion. It can speak against a claim, and never for one.
enum EvidenceReport {
  static let wholeApp: String = "Everything that was read"

  static func findings(_: [Finding], in report: Report) -> String {
    let evidence = report.evidence ?? Evidence()
    var lines = [
      "# Accessibility evidence", "",
      "Only a proven error makes a criterion fail. A label is also blocked by a likely fault that would stop someone."
        + " \"Nothing found\" is no pass: it covers only what could be read."
        + " What a baseline, a comment or the configuration silences still counts here.",
      "", MarkdownReport.footer(report), "", "## App Store accessibility labels",
    ]
    if evidence.tasks.isEmpty {
      lines += ["", "Apple asks whether people can finish the app's common tasks. None is named in `.sayso.json`."]
    }
    for (task, labels) in evidence.verdicts {
      lines += ["", "### " + (task.map { "Task: " + $0.name.markdownSafe } ?? wholeApp), ""]
      lines += task.map { ["With VoiceOver: \(TaskReport.outcome(of: $0).markdownSafe)", ""] } ?? []
      lines += ["| Label | Result | Evidence |", "|---|---|---|"]
      lines += labels.map { row($0.label.rawValue, $0.verdict.rawValue, $0.sentences(in: task)) }
    }
    let levels = [("levels A and AA", false), ("level AAA, where a rule cites it", true)]
    for (title, isBeyond) in levels {
      lines += ["", "## WCAG 2.2, \(title)", "", "| Criterion | Result | Evidence |", "|---|---|---|"]
      lines += Criterion.all.filter { ($0.level == .aaa) == isBeyond }.map { row(for: $0, in: evidence) }
    }
    lines += ["", "## To test on a device", ""] + Criterion.all.compactMap { item(for: $0, in: evidence) }
    return lines.joined(separator: "\n") + "\n"
  }

  private static func row(_ topic: String, _ result: String, _ sentences: [String]) -> String {
    "| \(topic) | \(result) | \(sentences.joined(separator: " ").markdownSafe) |"
  }

  private static func row(for criterion: Criterion, in evidence: Evidence) -> String {
    let own = evidence.findings.filter { $0.wcag.contains(criterion.number) }
    let tested = evidence.latestResult(on: criterion.number, task: nil)
    let result =
      if own.contains(where: { $0.severity == .error }) || tested?.hasPassed == false {
        "fails"
      } else if !evidence.hasStops {
        "not examined"
      } else {
        own.isEmpty && criterion.test == nil ? "nothing found" : "needs a device test"
      }
    let sentences = ["Level \(criterion.level.rawValue).", own.example, tested?.sentence]
    return row("\(criterion.number) \(criterion.name)", result, sentences.compactMap { $0 })
  }

  private static func item(for criterion: Criterion, in evidence: Evidence) -> String? {
    let hasDoubts = evidence.findings.contains { $0.severity < .error && $0.wcag.contains(criterion.number) }
    let test = criterion.test ?? (hasDoubts ? "Confirm or dismiss each warning and each finding for review." : nil)
    return test.map { "- [ ] \(criterion.number) \(criterion.name): \($0)" }
  }
}

extension [Finding] {
  /// How many there are, and where the first is.
  fileprivate var example: String? {
    first.map { "\(TextReport.counts(of: self)), such as \($0.origin.map { "\($0) " } ?? "")(\($0.rule))." }
  }
}

extension LabelEvidence {
  private static let blockersNamed = 3

  /// What blocks the label, or else what is left to do.
  func sentences(in task: TaskResult?, namingFindings: Bool = true) -> [String] {
    let tested = [deviceResult?.sentence].compactMap { $0 }
    let steps = task == nil ? label.test.replacing("the task", with: "each common task") : label.test
    switch verdict {
    case .doNotClaim:
      let named = blockers.prefix(namingFindings ? Self.blockersNamed : 0).map(\.description)
      let count =
        blockers.count > named.count
        ? ["In all, \(blockers.count.counting("finding blocks", "findings block")) it."] : []
      return obstacles + named + count + tested
    case .nothingFound: return [steps] + [doubts.example.map { "Also judge " + $0 }].compactMap { $0 } + tested
    case .notExamined: return [gap ?? "", steps] + tested
    }
  }
}
