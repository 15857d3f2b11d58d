import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoKit
import SaysoReports

extension Command {
  static let audit: Command = Command(
    name: "audit", operands: "PATH...", summary: "Find what shuts people out.",
    examples: [
      "sayso audit MyApp/", "sayso audit MyApp/ --fail-on warning --format json --output findings.json",
      "sayso audit MyApp/ --write-baseline sayso-baseline.json",
    ],
    options: [.format(FindingFormat.all.map(\.name)), .output, .failOn, .all, .baseline, .writeBaseline, .screenshot]
      + Option.project
  ) { arguments, console in
    try Project.report(for: arguments, console: console, needs: .findings) { report, project in
      var report = report
      var audit = ProjectAudit(of: project.analysis)
      for locale in project.configuration.locales where !arguments.has(.locale) && locale != project.speech.language {
        audit.add(
          ProjectAudit(of: try project.analysis(inLocale: locale, needs: .findings, console: console)), inLocale: locale
        )
      }
      var findings = audit.findings
      let unused = audit.unusedSuppressions
      for problem in unused { console.warn(problem.description) }
      report.reading.problems += unused
      if let path = arguments[.writeBaseline] {
        try Data(Baseline(findings.map(report.sources.key)).text().utf8).save(to: path)
        console.warn(
          "Wrote \(findings.count.counting("finding")) to \(path). With --baseline \(path), only new ones are reported."
        )
        (report.baselined, findings) = (findings.count, [])
      } else if var baseline = try arguments[.baseline].map(Baseline.init(contentsOf:)) {
        baseline.adapt(to: Set(project.snapshot.files.map(\.path)))
        let count = findings.count
        findings.removeAll { baseline.absorbs(report.sources.key(of: $0)) }
        report.baselined = count - findings.count
      }
      try console.deliver(FindingFormat.named(arguments.format).write(findings, report), for: arguments)
      return ExitStatus(for: findings, arguments: arguments)
    }
  }
}
