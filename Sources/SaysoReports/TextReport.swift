import SaysoAudit
import SaysoInput
import SaysoKit

/// Plain lines for a terminal. Nothing depends on colour or on alignment.
package enum TextReport {
  package static func findings(_ findings: [Finding], in report: Report) -> String {
    let shown = findings.filter { report.listsEverything || $0.severity > .review }
    let plan = WorkPlan(shown, listingAll: report.listsEverything || report.listsEachPlace)
    let blocks = plan.jobs.flatMap { lines(of: $0.lead) + $0.sentences.map { "  " + $0 } + [""] }
    let advice = plan.isFolded ? ["--rule ID lists each finding of one rule, and --all those of every rule."] : []
    return text(blocks + [summary(of: findings, in: report)] + advice + [readingSummary(report)] + skippedLines(report))
  }

  private static func lines(of finding: Finding) -> [String] {
    let state = finding.state.isEmpty ? "" : ", when \(condition(finding.state, basis: finding.basis))"
    return [
      finding.description, "  Heard: \(finding.speech.isEmpty ? "nothing" : finding.speech)", "  Fix: \(finding.fix)",
      "  On: \(list(finding.screens))\(state). WCAG \(Criterion.citing(finding.wcag)).",
    ] + (finding.related.isEmpty ? [] : ["  See also: \(list(finding.related.map(\.description)))"])
  }

  /// The name of a state, with a word of warning if Sayso made it up.
  static func condition(_ state: String, basis: StateBasis?) -> String {
    basis == .assumed ? "\(state) (assumed: nothing that was read brings this about)" : state
  }

  static func counts(of findings: [Finding]) -> String {
    func count(_ severity: Severity) -> Int { findings.count { $0.severity == severity } }
    return "\(count(.error).counting("error")), \(count(.warning).counting("warning")), \(count(.review)) to review"
  }

  static func summary(of findings: [Finding], in report: Report) -> String {
    let hidesSome = !report.listsEverything && findings.contains { $0.severity == .review }
    return counts(of: findings) + (hidesSome ? " (--all lists them)." : ".")
      + (report.baselined == 0 ? "" : " The baseline holds \(report.baselined) more.")
  }

  /// Each command of a script with what was heard under it.
  package static func steps(_ steps: [ReaderScript.Step]) -> String {
    text(steps.flatMap { [$0.command] + $0.feedback.captions.map { "  " + $0 } })
  }

  static func text(_ lines: [String]) -> String { lines.map { $0.terminalSafe + "\n" }.joined() }

  static func list(_ names: [String], limit: Int = 3) -> String {
    names.prefix(limit).joined(separator: ", ") + (names.count > limit ? " and \(names.count - limit) more" : "")
  }

  static func readingSummary(_ report: Report) -> String {
    let all = report.tallies
    func total(_ count: (Tally) -> Int) -> Int { all.reduce(0) { $0 + count($1.tally) } }
    let (screens, components) = (all.count { !$0.isComponent }, all.count(where: \.isComponent))
    let states = total(\.states) > all.count ? " in \(total(\.states)) states" : ""
    return
      "Read \(screens.counting("screen"))\(components == 0 ? "" : " and \(components.counting("component"))")\(states) with \(total(\.stops).counting("stop")), \(total(\.uncertain)) of them uncertain.\(inputSummary(report))"
  }

  /// What was and was not read, in sentences with a space before each.
  static func inputSummary(_ report: Report) -> String {
    let count = report.reading.problems.count
    return (count == 0 ? "" : " \(count.counting("problem")) with the input.") + unreadViews(report) + targets(report)
  }

  /// Sentences with a space before each, or nothing.
  private static func targets(_ report: Report) -> String {
    let (chosen, leftOut) = (report.reading.chosenTargets, report.reading.leftOutTargets)
    let sentences = [(chosen.count == 1 ? "Target" : "Targets", chosen), ("Left out", leftOut)].filter { !$1.isEmpty }
    return sentences.map { " \($0): \(report.listsEverything ? list($1, limit: .max) : list($1))." }.joined()
  }

  /// A sentence with a space before it, or nothing.
  static func unreadViews(_ report: Report) -> String {
    let count = report.reading.skipped.count { $0.reason == Skipped.objectiveCViews }
    guard count > 0 else { return "" }
    return " \(count.counting("Objective-C file builds", "Objective-C files build")) views that were not read."
  }

  package static func skippedLines(_ report: Report) -> [String] {
    let groups = Dictionary(grouping: report.reading.skipped, by: \.reason).sorted { $0.key < $1.key }
    return groups.map { reason, files in
      "Skipped \(list(files.map(\.file), limit: report.listsEverything ? .max : 2)): \(reason)."
    }
  }
}
