import SaysoAudit
import SaysoKit

/// What a change does to speech and to findings.
package struct DiffReport: Sendable {
  /// GitHub refuses a comment of more than 65,536 characters.
  private static let commentBytes = 60_000

  let speech: SpeechDiff
  package let newFindings: [Finding]
  let fixedFindings: [Finding]

  /// A finding is the same one if its source line is, or else if its message and speech are.
  package init(
    speech: SpeechDiff, old: [(finding: Finding, key: FindingKey)], new: [(finding: Finding, key: FindingKey)]
  ) {
    self.speech = speech
    var (old, new) = (old, new)
    let identities: [((finding: Finding, key: FindingKey)) -> [String]] = [
      { [$0.key.file, $0.key.rule, $0.key.source, $0.finding.severity.rawValue] },
      { [$0.key.rule, $0.finding.message, $0.finding.speech] },
    ]
    for identity in identities {
      var waiting = Dictionary(grouping: old.indices) { identity(old[$0]) }
      new.removeAll { waiting[identity($0)]?.popLast() != nil }
      old = waiting.values.joined().sorted().map { old[$0] }
    }
    (newFindings, fixedFindings) = (new.map(\.finding), old.map(\.finding))
  }

  private func shown(_ findings: [Finding], _ report: Report) -> [Finding] {
    findings.filter { report.listsEverything || $0.severity > .review }
  }

  func summary(_ report: Report) -> String {
    let review = newFindings.count - shown(newFindings, report).count
    return (speech.isEmpty ? "No change in speech." : "\(speech.changes.count.counting("change")) in speech.")
      + " \(shown(newFindings, report).count.counting("new finding")), \(shown(fixedFindings, report).count) fixed."
      + (review == 0 ? "" : " \(review) more to review (--all lists them).")
  }

  private var screenLines: [String] {
    speech.addedScreens.map { "New screen: \($0)" } + speech.removedScreens.map { "Removed screen: \($0)" }
  }

  package func text(_ report: Report) -> String {
    let changes = speech.changes.flatMap { change in
      ["\(change.origin.map { "\($0): " } ?? "")\(change.kind.rawValue), on \(change.whereabouts)"]
        + [change.was.map { "  was: \($0)" }, change.now.map { "  now: \($0)" }].compactMap { $0 } + [""]
    }
    let new = shown(newFindings, report).flatMap { ["New: " + $0.description, "  Fix: \($0.fix)", ""] }
    let fixed = shown(fixedFindings, report).flatMap { ["Fixed: " + $0.description, ""] }
    return TextReport.text(
      screenLines + (screenLines.isEmpty ? [] : [""]) + changes + new + fixed + [summary(report)]
        + TextReport.skippedLines(report))
  }

  package func markdown(_ report: Report) -> String {
    let rows = speech.changes.map { change in
      "| "
        + [
          change.kind.rawValue, change.was ?? "", change.now ?? "", change.whereabouts,
          change.origin?.description ?? "",
        ].map(\.markdownSafe).joined(separator: " | ") + " |"
    }
    let sections: [(head: [String], lines: [String], noun: String)] = [
      (["### New findings", ""], shown(newFindings, report).map(MarkdownReport.item), "new finding"),
      (["### Screens", ""], screenLines.map { "- " + $0.markdownSafe }, "screen"),
      (["### Speech", "", "| Change | Was | Now | On | Source |", "|---|---|---|---|---|"], rows, "change"),
      (["### Fixed", ""], shown(fixedFindings, report).map { "- " + $0.description.markdownSafe }, "fixed finding"),
    ]
    var (lines, room) = (["## Sayso: what VoiceOver users will notice", "", summary(report)], Self.commentBytes)
    for (head, all, noun) in sections where !all.isEmpty {
      let kept = all.prefix { line in
        guard room > line.utf8.count else { return false }
        room -= line.utf8.count + 1
        return true
      }
      lines += [""] + head + kept
      if kept.count < all.count {
        lines += [
          "",
          "Cut to fit a comment: \((all.count - kept.count).counting("more " + noun)). `sayso diff` lists them all.",
        ]
      }
    }
    return (lines + ["", MarkdownReport.footer(report)]).joined(separator: "\n") + "\n"
  }

  package func json(_ report: Report) throws -> String { try JSONReport.envelope(record, of: report) }

  struct Record: Encodable {
    struct Entry: Encodable {
      let kind: String
      @Nullable var was: String?
      @Nullable var now: String?
      @Nullable var file: String?
      @Nullable var line: Int?
      let state: String
      let basis: StateBasis
      let screens: [String]
    }

    let changes: [Entry]
    let addedScreens: [String]
    let removedScreens: [String]
    let newFindings: [FindingRecord]
    let fixedFindings: [FindingRecord]
  }

  var record: Record {
    let changes = speech.changes.map { change -> Record.Entry in
      Record.Entry(
        kind: change.kind.rawValue, was: change.was, now: change.now, file: change.origin?.file,
        line: change.origin?.line, state: change.state, basis: change.basis, screens: change.screens)
    }
    return Record(
      changes: changes, addedScreens: speech.addedScreens, removedScreens: speech.removedScreens,
      newFindings: newFindings.map { FindingRecord($0) }, fixedFindings: fixedFindings.map { FindingRecord($0) })
  }
}

extension SpeechDiff.Change {
  fileprivate var whereabouts: String {
    TextReport.list(screens) + (state.isEmpty ? "" : ", when \(TextReport.condition(state, basis: basis))")
  }
}
