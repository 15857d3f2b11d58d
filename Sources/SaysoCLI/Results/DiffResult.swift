import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoInput
import SaysoProject
import SaysoReports
import SaysoServer

/// How a folder differs from an older version of it, on its way to the output. Make it through `Workers`.
struct DiffResult: Sendable {
  /// Where the older version is.
  enum Older {
    case folder(String)
    case commit(GitVersion)
  }

  let hasScreens: Bool
  let hasStops: Bool
  let project: Project
  private let old: Analysis
  /// Gives the older version of a file in the folder, if that may differ.
  private let oldContents: @Sendable (String) -> Data?
  private var diff: DiffReport
  private var report: Report
  private let arguments: Arguments
  private let console: Console

  init(of path: String, since older: Older, arguments: Arguments, console: Console) throws {
    let needs = arguments.needsOfFormat.union([.findings, .speech])
    let project = try Project(paths: [path], arguments: arguments, console: console, needs: needs, mayBeEmpty: true)
    let new = project.analysis
    var uncompared: [Problem] = []
    report = try project.report(for: arguments, console: console)
    switch older {
    case .folder(let folder):
      old = try project.analysis(ofFolder: folder, standingFor: path, console: console)
      oldContents = {
        $0.realPath.path(below: path.realPath).flatMap { FileManager.default.contents(atPath: folder + "/" + $0) }
      }
    case .commit(let version):
      oldContents = { version.changedContents(ofFileAt: $0) }
      old = try project.analysis(at: version, console: console)
      uncompared = version.uncompared
      report.reading.notes += [version.note].compactMap { $0 }
      console.note(version.note)
    }
    if !arguments.has(.locale),
      let other = project.configuration.locales.first(where: { $0 != project.speech.language })
    {
      console.note("this compares \(project.speech.language). --locale compares another, such as \(other).")
    }
    let problems = uncompared + Self.problems(onlyIn: old, besides: new)
    console.report(problems)
    report.reading.problems += problems

    let isWhole = new.selection.screen == nil && new.selection.paths == nil
    // The audits need the maps too, and each is worked out on one thread.
    let maps = Workers.map([old, new], jobs: new.settings.jobs) { isWhole ? $0.mapByReferences() : nil }
    let findings = report.sources.identified(ProjectAudit(of: new).findings)
    let oldSources = SourceLines(of: old.texts.snapshot)
    let newSources = report.sources
    let speech = SpeechDiff(from: old.digests, to: new.digests)
    diff = DiffReport(
      speech: speech,
      routes: RouteDiff(from: maps[0], to: maps[1], addedScreens: speech.addedScreens),
      findings: FindingDiff(
        old: oldSources.identified(ProjectAudit(of: old).findings).map { ($0, oldSources.key(of: $0)) },
        new: findings.map { ($0, newSources.key(of: $0)) }, speech: speech))
    if let path = arguments[.baseline] {
      let baseline = try Baseline(at: path, for: project, console: console)
      let unmatched = BaselineMatcher(findings, with: baseline, sources: newSources).unmatched
      diff.findings.new.removeAll { !unmatched.contains($0) }
    }
    diff.uncompared = uncompared.map(\.file)
    hasScreens = !old.digests.isEmpty || !new.digests.isEmpty
    hasStops = old.hasStops || new.hasStops
    self.project = project
    self.arguments = arguments
    self.console = console
  }

  /// Walks the project's tasks in both versions, unless only a part of it is asked about.
  @MainActor
  mutating func compareTasks() throws {
    guard !arguments.has(.screen), !arguments.has(.only) else { return }
    let tasks = try ProjectTasks(of: project.configuration, arguments: arguments, console: console)
    diff.tasks = try tasks.changes(from: old, to: project.analysis, oldScript: oldContents)
  }

  /// Leaves as new only the findings that are new in the other comparison too.
  mutating func keepFindings(alsoNewIn other: DiffResult) {
    diff.findings.new.removeAll { !other.diff.findings.new.contains($0) }
  }

  func deliver() throws -> ExitStatus {
    let result =
      switch arguments.format ?? "text" {
      case "text": diff.text(report)
      case "json": try diff.json(report)
      case "markdown": diff.markdown(report)
      case "html": try HTMLReport.page(report, findings: diff.findings.new, diff: diff)
      case let other: try FindingFormat.named(other).write(diff.findings.new, report)
      }
    try console.deliver(result, for: arguments)
    if arguments.failingSeverity != nil, diff.tasks.contains(where: { $0.kind == .broken }) {
      if ["github", "sarif"].contains(arguments.format) { for task in diff.tasks { console.warn(task.sentence) } }
      return .findings
    }
    return ExitStatus(for: diff.findings.new, arguments: arguments)
  }

  private static func problems(onlyIn old: Analysis, besides new: Analysis) -> [Problem] {
    let known = Set(new.reading.problems.map { [$0.file, $0.message] })
    return old.reading.problems.filter { !known.contains([$0.file, $0.message]) }.map {
      Problem(file: $0.file, line: $0.line, "in the old version, " + $0.message)
    }
  }
}
