import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoInput
import SaysoProject
import SaysoReports

extension Command {
  static let diff: Command = Command(
    name: "diff", operands: "OLD NEW | --base REF [FOLDER]",
    summary: "Show how speech and findings change between two folders, or since a git ref.",
    examples: [
      "sayso diff --base main", "sayso diff --base origin/main MyApp/ --format markdown", "sayso diff before/ after/",
    ],
    options: [
      .base, .format("text", "json", "markdown", "html", "github", "sarif"), .output, .failOn, .noHints, .all,
      .screenshot,
    ] + Option.project
  ) { arguments, console in
    let operands = arguments.operands
    guard arguments.has(.base) ? operands.count <= 1 : operands.count == 2 else {
      throw Failure("diff takes two folders, or --base REF and at most one folder. See sayso diff --help.")
    }
    guard !operands.contains(where: { $0.contains("://") }) else {
      throw Failure("diff takes no address. Save each screen with sayso export, and compare the files.")
    }
    let path = operands.last ?? "."
    let git = try arguments[.base].map { try GitVersion(of: $0, folder: path) }
    defer { git?.remove() }
    return try Workers.run {
      let project = try Project(
        paths: [path], arguments: arguments, console: console,
        needs: arguments.needsOfFormat.union([.findings, .speech]), mayBeEmpty: true)
      var quiet = console
      quiet.writeError = { _ in }
      let new = project.analysis
      let old = try project.analysis(ofOlder: git?.path ?? operands[0], at: path, from: git, console: quiet)
      guard !old.digests.isEmpty || !new.digests.isEmpty || arguments.has(.only) else {
        throw Failure(
          "found no screen\(arguments[.screen].map { " called \($0)" } ?? "") in either version of \(path).")
      }
      var report = try project.report(for: arguments, console: console)
      let others = project.configuration.locales.filter { $0 != project.speech.language }
      if !others.isEmpty, !arguments.has(.locale) {
        console.warn("Note: this compares \(project.speech.language). --locale compares another, such as \(others[0]).")
      }
      let known = Set(new.reading.problems.map { [$0.file, $0.message] })
      let earlier = old.reading.problems.filter { !known.contains([$0.file, $0.message]) }.map {
        Problem(file: $0.file, line: $0.line, "in the old version, " + $0.message)
      }
      for problem in earlier { console.warn(problem.description) }
      report.reading.problems += earlier
      let sources = SourceLines(of: old.texts.snapshot)
      let diff = DiffReport(
        speech: SpeechDiff(from: old.digests, to: new.digests),
        old: ProjectAudit(of: old).findings.map { ($0, sources.key(of: $0)) },
        new: ProjectAudit(of: new).findings.map { [report] in ($0, report.sources.key(of: $0)) })
      let result =
        switch arguments.format ?? "text" {
        case "text": diff.text(report)
        case "json": try diff.json(report)
        case "markdown": diff.markdown(report)
        case "html": try HTMLReport.page(report, findings: diff.newFindings, diff: diff)
        case let other: try FindingFormat.named(other).write(diff.newFindings, report)
        }
      try console.deliver(result, for: arguments)
      return ExitStatus(for: diff.newFindings, arguments: arguments)
    }
  }
}
