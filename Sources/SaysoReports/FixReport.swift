import SaysoAudit
import SaysoKit

/// The edits that `fix` has made, and those that it leaves.
package struct FixReport {
  /// Each finding with the one edit that was made for it.
  private let made: [Finding]
  /// The findings that are left, with the edits that there are for them.
  private let left: [Finding]
  private let isDryRun: Bool

  package init(made: [Finding], left: [Finding], isDryRun: Bool) {
    self.made = made
    self.left = left
    self.isDryRun = isDryRun
  }

  /// What an edit is for and what it does to the speech, on a few lines.
  package static func lines(of finding: Finding) -> [String] {
    guard let edit = finding.edits?.first else { return [] }
    let speech = [("was", edit.was), ("now", edit.now)].map { "  \($0): \($1.isEmpty ? "nothing" : $1)" }
    return ["\(finding.origin.map { "\($0): " } ?? "")\(edit.title). [\(finding.rule)]"]
      + (edit.was == edit.now ? [] : speech)
  }

  package func text(_ report: Report) -> String {
    let offered = left.filter { $0.edits?.isEmpty == false }
    let wordy = offered.filter {
      $0.edits?.first?.needsWords == true && (report.listsEverything || $0.severity > .review)
    }
    let optional = Dictionary(grouping: offered.filter { $0.edits?.first?.needsWords == false }, by: \.rule).sorted {
      $0.key < $1.key
    }
    let asking = wordy.flatMap { finding in
      let suggestion = finding.edits?.first?.suggestion.map { " Suggestion: \"\($0)\"." } ?? ""
      return [
        "Needs words: \(finding.origin?.description ?? ""): heard as \(finding.speech.isEmpty ? "nothing" : finding.speech).\(suggestion) [\(finding.rule)]",
        "  To give them, add: --finding \(finding.id ?? "") --words TEXT",
      ]
    }
    let opting = optional.map { rule, own in
      let reason =
        own.allSatisfy { $0.severity == .review }
        ? "a person has to judge the findings" : "they change the look or need judging"
      return "--rule \(rule) makes \(own.count.counting("more edit")), left out because \(reason)."
    }
    let files = Set(made.flatMap { $0.edits ?? [] }.flatMap(\.changes).map(\.range.file)).count
    let bare = left.filter { $0.severity > .review && $0.edits?.isEmpty != false }
    let byHand = (report.listsEverything ? bare : []).map {
      "No edit: \($0.origin?.description ?? ""): \($0.fix) [\($0.rule)]"
    }
    let rest =
      " \(wordy.count.counting("finding needs", "findings need")) words, and \(bare.count.counting("error or warning has", "errors and warnings have")) no edit"
      + (byHand.count < bare.count ? " (--all lists them)." : ".")
    let summary =
      "\(isDryRun ? "Would make" : "Made") \(made.count.counting("edit")) in \(files.counting("file"))."
      + (left.isEmpty ? "" : rest)
    let parts = [made.flatMap(Self.lines), asking, byHand, opting].filter { !$0.isEmpty }.flatMap { $0 + [""] }
    return TextReport.text(parts + [summary + TextReport.inputSummary(report)] + TextReport.skippedLines(report))
  }

  package func json(_ report: Report, patch: String?) throws -> String {
    struct Body: Encodable {
      let applied: [FindingRecord]
      let findings: [FindingRecord]
      let patch: String?
    }
    return try JSONReport.envelope(
      Body(applied: made.map(FindingRecord.init), findings: left.map(FindingRecord.init), patch: patch), of: report)
  }
}

/// An edit in JSON.
struct EditRecord: Encodable {
  struct Change: Encodable {
    let file: String
    let line: Int
    let column: Int
    let endLine: Int
    let endColumn: Int
    let text: String
  }

  let title: String
  let needsWords: Bool
  let suggestion: String?
  let changesLook: Bool
  let was: String
  let now: String
  let changes: [Change]

  init(_ edit: Edit) {
    title = edit.title
    needsWords = edit.needsWords
    suggestion = edit.suggestion
    changesLook = edit.changesLook
    was = edit.was
    now = edit.now
    changes = edit.changes.map {
      Change(
        file: $0.range.file, line: $0.range.start.line, column: $0.range.start.column, endLine: $0.range.end.line,
        endColumn: $0.range.end.column, text: $0.text)
    }
  }
}
