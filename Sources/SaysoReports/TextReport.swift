import SaysoAudit
import SaysoInput
import SaysoKit

/// Plain lines for a terminal. Nothing depends on colour or on alignment.
package enum TextReport {
  package static func transcripts(_ report: Report) -> String {
    let blocks = zip(report.reading.screens, report.transcripts).map { screen, transcript in
      [heading(of: screen)] + (stopLines(transcript, in: report) + notes(on: screen, transcript)).map { "  " + $0 }
    }
    return text(Array(blocks.joined(separator: [""])) + [""] + [readingSummary(report)] + skippedLines(report))
  }

  package static func findings(_ findings: [Finding], in report: Report) -> String {
    let shown = findings.filter { report.listsEverything || $0.severity > .review }
    let blocks = shown.flatMap { finding in
      [
        finding.description, "  Heard: \(finding.speech.isEmpty ? "nothing" : finding.speech)", "  Fix: \(finding.fix)",
        "  On: \(list(finding.screens)). WCAG \(finding.wcag.joined(separator: ", ")).",
      ] + (finding.related.isEmpty ? [] : ["  See also: \(list(finding.related.map(\.description)))"]) + [""]
    }
    func count(_ severity: Severity) -> Int { findings.count { $0.severity == severity } }
    let review = "\(count(.review)) to review" + (shown.count < findings.count ? " (--all lists them)" : "")
    let summary = "\(count(.error).counting("error")), \(count(.warning).counting("warning")), \(review)."
    return text(blocks + [summary, readingSummary(report)] + skippedLines(report))
  }

  /// Each command of a script with what was heard under it.
  package static func steps(_ steps: [ReaderScript.Step]) -> String {
    text(steps.flatMap { [$0.command] + $0.feedback.captions.map { "  " + $0 } })
  }

  private static func text(_ lines: [String]) -> String { lines.map { $0.terminalSafe + "\n" }.joined() }

  private static func list(_ names: [String], limit: Int = 3) -> String {
    names.prefix(limit).joined(separator: ", ") + (names.count > limit ? " and \(names.count - limit) more" : "")
  }

  private static func heading(of screen: Screen) -> String {
    screen.name + (screen.state.isEmpty ? "" : ", when \(screen.state)") + (screen.origin.map { " (\($0))" } ?? "")
  }

  /// The reason for most stops of a screen on which none is certain. It is given once, and not on each line.
  private static func sharedCaveat(_ transcript: Transcript) -> String? {
    guard transcript.entries.count > 1, !transcript.entries.contains(where: \.utterance.isCertain) else { return nil }
    let groups = Dictionary(grouping: transcript.entries, by: \.stop.element.caveat)
    return groups.first { $0.value.count * 2 > transcript.entries.count }?.key
  }

  private static func stopLines(_ transcript: Transcript, in report: Report) -> [String] {
    if transcript.entries.isEmpty { return ["No stops."] }
    let shared = sharedCaveat(transcript)
    return transcript.entries.enumerated().map { index, entry in
      let words =
        entry.utterance.parts.isEmpty
        ? "(silent)" : (report.pronounces ? entry.utterance.pronounced() : entry.utterance).description
      let size = report.showsFontSizes ? entry.stop.element.facts.font?.pointSize(at: report.textSize) : nil
      let caveat = entry.stop.element.caveat
      let isMarked = !entry.utterance.isCertain && (shared == nil || caveat != shared)
      let mark = isMarked ? "  [uncertain\(caveat.map { ": \($0)" } ?? "")]" : ""
      return "\(index + 1). \(words)\(size.map { "  [\($0.shortDescription) points]" } ?? "")\(mark)"
    }
  }

  private static func notes(on screen: Screen, _ transcript: Transcript) -> [String] {
    ([sharedCaveat(transcript).map { "Every stop is uncertain: \($0)." }].compactMap { $0 } + screen.notes).map {
      "Note: \($0)"
    }
  }

  private static func readingSummary(_ report: Report) -> String {
    let entries = report.transcripts.flatMap(\.entries)
    let screens = report.reading.screens.uniqued { [$0.name, $0.origin?.description] }.count
    let problems =
      report.reading.problems.isEmpty ? "" : " \(report.reading.problems.count.counting("problem")) with the input."
    return
      "Read \(screens.counting("screen")) with \(entries.count.counting("stop")), \(entries.count { !$0.utterance.isCertain }) of them uncertain.\(problems)"
  }

  package static func skippedLines(_ report: Report) -> [String] {
    let groups = Dictionary(grouping: report.reading.skipped, by: \.reason).sorted { $0.key < $1.key }
    return groups.map { reason, files in
      "Skipped \(list(files.map(\.file), limit: report.listsEverything ? .max : 2)): \(reason)."
    }
  }
}
