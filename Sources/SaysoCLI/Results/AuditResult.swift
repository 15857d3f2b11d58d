import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports

/// A project's findings in all its locales, on their way to the output.
struct AuditResult: Sendable {
  var findings: [Finding]
  private let unsilenced: [Finding]
  private(set) var report: Report
  let project: Project
  private let arguments: Arguments
  private let console: Console

  /// Reads and audits the project, on a stack that is deep enough.
  static func load(paths: [String], arguments: Arguments, console: Console) throws -> AuditResult {
    try Workers.run {
      let needs = arguments.needsOfFormat.union(arguments.givesEdits ? [.findings, .speech] : .findings)
      let project = try Project(paths: paths, arguments: arguments, console: console, needs: needs)
      let report = try project.report(for: arguments, console: console)
      return try AuditResult(of: project, report: report, arguments: arguments, console: console)
    }
  }

  init(of project: Project, report: Report, arguments: Arguments, console: Console) throws {
    var audit = ProjectAudit(of: project.analysis)
    for locale in project.configuration.locales where !arguments.has(.locale) && locale != project.speech.language {
      let other = try project.analysis(inLocale: locale, needs: .findings, console: console)
      audit.add(ProjectAudit(of: other), inLocale: locale)
    }
    console.report(audit.unusedSuppressions)
    findings = report.sources.identified(audit.findings)
    unsilenced = arguments.givesVerdicts ? report.sources.identified(audit.unsilenced) : []
    self.report = report
    self.report.reading.problems += audit.unusedSuppressions
    self.project = project
    self.arguments = arguments
    self.console = console
  }

  /// Walks the project's tasks, and gathers what speaks against each label.
  @MainActor
  mutating func addEvidence() throws {
    let tasks = try ProjectTasks(of: project.configuration, arguments: arguments, console: console)
    let (evidence, problems) = try tasks.evidence(in: project.analysis, findings: unsilenced)
    console.report(problems)
    report.evidence = evidence
    report.reading.problems += problems
  }

  /// Takes out the findings that `--baseline` holds.
  mutating func applyBaseline() throws {
    guard let path = arguments[.baseline] else { return }
    let new = try match(withBaselineAt: path).unmatched
    report.baselined = findings.count - new.count
    findings = new
  }

  /// Leaves only the findings of the rules that `--rule` names.
  mutating func keepChosenRules() throws(Failure) {
    let chosen = try arguments.chosenRules()
    guard !chosen.isEmpty else { return }
    findings.removeAll { !chosen.contains($0.rule) }
    report.listsEachPlace = true
  }

  /// Saves the findings, and takes them out. The entries for what was not selected stay.
  mutating func writeBaseline(to path: String) throws {
    try console.checkStrictness(for: arguments)
    var written = Baseline(findings.map(report.sources.key))
    let selection = project.analysis.selection
    if selection.screen != nil || selection.paths != nil, FileStamp(ofFileAt: path).size > 0 {
      let earlier = try match(withBaselineAt: path).unused
      written.keep(earlier, apartFrom: selection.screen == nil ? selection.paths ?? [] : [])
    }
    try Data(written.text().utf8).save(to: path)
    console.warn(
      "Wrote \(written.count.counting("finding")) to \(path). With --baseline \(path), only new ones are reported.")
    report.baselined = findings.count
    findings = []
  }

  private func match(withBaselineAt path: String) throws -> BaselineMatcher {
    BaselineMatcher(findings, with: try Baseline(at: path, for: project, console: console), sources: report.sources)
  }

  func deliver() throws -> ExitStatus {
    var findings = findings
    if arguments.givesRanges {
      let prover = EditProver(for: project.analysis)
      findings = try arguments.givesEdits ? prover.addingEdits(to: findings) : prover.placing(findings)
    }
    try console.deliver(FindingFormat.named(arguments.format).write(findings, report), for: arguments)
    return ExitStatus(for: findings, arguments: arguments)
  }
}
