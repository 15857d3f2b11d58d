import Foundation
import SaysoAudit
import SaysoKit

/// What a change does to speech and to findings.
package struct DiffReport: Sendable {
  let speech: SpeechDiff
  let routes: RouteDiff
  package var findings: FindingDiff
  package var tasks: [TaskChange] = []
  /// The paths that have changed and could not be compared.
  package var uncompared: [String] = []

  package init(speech: SpeechDiff, routes: RouteDiff, findings: FindingDiff) {
    self.speech = speech
    self.routes = routes
    self.findings = findings
  }

  private var newFindings: [Finding] { findings.new }
  private var fixedFindings: [Finding] { findings.fixed }

  private func shown(_ findings: [Finding], _ report: Report) -> [Finding] {
    findings.filter { report.listsEverything || $0.severity > .review }
  }

  func summary(_ report: Report, escaping escaped: (String) -> String = { $0 }) -> String {
    let gaps = uncompared.isEmpty ? "" : "Changed, and not compared: \(escaped(TextReport.list(uncompared))). "
    let isUnchanged = speech.isEmpty && uncompared.isEmpty
    let changes = isUnchanged ? "No change" : speech.changes.count.counting("change")
    let review = newFindings.count - shown(newFindings, report).count
    let broken = tasks.count { $0.kind == .broken }
    return "\(gaps)\(broken == 0 ? "" : broken.counting("broken task") + ". ")\(changes) in speech."
      + " \(shown(newFindings, report).count.counting("new finding")), \(shown(fixedFindings, report).count) fixed."
      + (review == 0 ? "" : " \(review) more to review (--all lists them).")
  }

  private var screenLines: [String] {
    speech.addedScreens.map { "New screen: \($0)" } + speech.removedScreens.map { "Removed screen: \($0)" }
      + routes.changes.map(\.sentence)
  }

  private var layoutLines: [String] {
    speech.layout.map {
      "\($0.origin.map { "\($0): " } ?? "")\($0.isNew ? "With larger text" : "No longer so"): \($0.text)."
    }
  }

  package func text(_ report: Report) -> String {
    let changes = speech.changes.flatMap { change in
      ["\(change.origin.map { "\($0): " } ?? "")\(change.kind.rawValue), on \(change.whereabouts)"]
        + change.lines(listingAll: report.listsEverything) + [""]
    }
    let new = shown(newFindings, report).flatMap { ["New: " + $0.description, "  Fix: \($0.fix)", ""] }
    let fixed = shown(fixedFindings, report).flatMap { ["Fixed: " + $0.description, ""] }
    let layout = layoutLines + (layoutLines.isEmpty ? [] : [""])
    let closing = [summary(report) + TextReport.unreadViews(report)]
    let opening = tasks.map(\.sentence) + screenLines
    return TextReport.text(
      opening + (opening.isEmpty ? [] : [""]) + changes + layout + new + fixed + closing
        + TextReport.skippedLines(report))
  }

  package func markdown(_ report: Report) -> String {
    let rows = speech.changes.map { change in
      "| "
        + [
          change.kind.rawValue, change.was ?? "", change.now ?? "", change.whereabouts + change.others,
          change.origin?.description ?? "",
        ].map(\.markdownSafe).joined(separator: " | ") + " |"
    }
    var comment = MarkdownComment(
      title: "Sayso: what VoiceOver users will notice", summary: summary(report, escaping: \.markdownSafe),
      command: "sayso diff")
    comment.addSection("Tasks", items: tasks.map { "- " + $0.sentence.markdownSafe }, noun: "task")
    comment.addSection("New findings", items: shown(newFindings, report).map(MarkdownReport.item), noun: "new finding")
    comment.addSection("Screens", items: screenLines.map { "- " + $0.markdownSafe }, noun: "screen")
    comment.addSection(
      "Speech", head: ["| Change | Was | Now | On | Source |", "|---|---|---|---|---|"], items: rows, noun: "change")
    comment.addSection("Larger text", items: layoutLines.map { "- " + $0.markdownSafe }, noun: "change of layout")
    comment.addSection(
      "Fixed", items: shown(fixedFindings, report).map { "- " + $0.description.markdownSafe }, noun: "fixed finding")
    return comment.text(of: report)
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
      let alike: [Wording]
    }

    struct Wording: Encodable {
      @Nullable var was: String?
      @Nullable var now: String?
    }

    struct Route: Encodable {
      let kind: String
      let from: String
      let to: String
      let file: String
      let line: Int
    }

    struct Layout: Encodable {
      let kind: String
      let message: String
      @Nullable var file: String?
      @Nullable var line: Int?
    }

    struct Task: Encodable {
      let name: String
      let kind: String
      let was: Int
      let now: Int
      let message: String
    }

    let tasks: [Task]
    let changes: [Entry]
    let addedScreens: [String]
    let removedScreens: [String]
    let routes: [Route]
    let layout: [Layout]
    let newFindings: [FindingRecord]
    let fixedFindings: [FindingRecord]
  }

  var record: Record {
    let changes = speech.changes.map { change -> Record.Entry in
      Record.Entry(
        kind: change.kind.rawValue, was: change.was, now: change.now, file: change.origin?.file,
        line: change.origin?.line, state: change.state, basis: change.basis, screens: change.screens,
        alike: change.alike.map { Record.Wording(was: $0.was, now: $0.now) })
    }
    let routes = routes.changes.map {
      Record.Route(
        kind: $0.isNew ? "added" : "removed", from: $0.from, to: $0.to, file: $0.origin.file, line: $0.origin.line)
    }
    let layout = speech.layout.map {
      Record.Layout(
        kind: $0.isNew ? "added" : "removed", message: $0.text, file: $0.origin?.file, line: $0.origin?.line)
    }
    let tasks = tasks.map {
      Record.Task(
        name: $0.name, kind: $0.kind.rawValue, was: $0.gestures.was, now: $0.gestures.now, message: $0.sentence)
    }
    return Record(
      tasks: tasks, changes: changes, addedScreens: speech.addedScreens, removedScreens: speech.removedScreens,
      routes: routes,
      layout: layout,
      newFindings: newFindings.map { FindingRecord($0) }, fixedFindings: fixedFindings.map { FindingRecord($0) })
  }
}

extension RouteDiff.Change {
  fileprivate var sentence: String {
    "\(isNew ? "New" : "Removed") route: \(from) to \(to), at \(origin)"
      + (cutsOff ? ". No other way to it is known." : "")
  }
}

extension SpeechDiff.Change {
  fileprivate var others: String { alike.isEmpty ? "" : " (and \(alike.count.counting("more stop")) alike)" }

  fileprivate func lines(listingAll isAll: Bool) -> [String] {
    let wordings = [(was, now)] + (isAll ? alike.map { ($0.was, $0.now) } : [])
    let lines = wordings.flatMap { [$0.map { "  was: \($0)" }, $1.map { "  now: \($0)" }] }.compactMap { $0 }
    return lines
      + (isAll || alike.isEmpty ? [] : ["  And \(alike.count.counting("more stop")) alike (--all lists them)."])
  }

  fileprivate var whereabouts: String {
    TextReport.list(screens) + (state.isEmpty ? "" : ", when \(TextReport.condition(state, basis: basis))")
  }
}
