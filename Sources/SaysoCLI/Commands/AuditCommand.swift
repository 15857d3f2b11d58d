import Foundation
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
    try Project.report(for: arguments, console: console, purpose: .audit) { report, project in
      var report = report
      var (findings, unused) = project.audit()
      for locale in project.configuration.locales where !arguments.has(.locale) && locale != project.speech.language {
        let other = try Project(
          paths: arguments.operands, arguments: arguments, console: console, locale: locale, purpose: .audit
        )
        .audit()
        let known = Set(findings.map { [$0.rule, $0.origin?.description] })
        findings += other.findings.filter { !known.contains([$0.rule, $0.origin?.description]) }.map {
          $0.noting("Found in the locale \(locale).")
        }
        unused.removeAll { !other.unused.contains($0) }
      }
      findings.sort { $0.severity > $1.severity }
      for problem in unused { console.warn(problem.description) }
      report.reading.problems += unused
      if let path = arguments[.writeBaseline] {
        try Data(Baseline(findings.map(report.sources.key)).text().utf8).save(to: path)
        console.warn(
          "Wrote \(findings.count.counting("finding")) to \(path). With --baseline \(path), only new ones are reported."
        )
        (report.baselined, findings) = (findings.count, [])
      } else if var baseline = try arguments[.baseline].map(Baseline.init(contentsOf:)) {
        baseline.adapt(to: project.filePaths)
        let count = findings.count
        findings.removeAll { baseline.absorbs(report.sources.key(of: $0)) }
        report.baselined = count - findings.count
      }
      try console.deliver(FindingFormat.named(arguments.format).write(findings, report), for: arguments)
      return ExitStatus(for: findings, arguments: arguments)
    }
  }
}
