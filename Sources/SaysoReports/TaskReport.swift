import SaysoAudit
import SaysoKit

/// What came of an app's tasks, as text, JSON or JUnit.
package enum TaskReport {
  /// The labels whose findings are listed for a task's screens.
  private static let sights: [(name: String, label: AppStoreLabel)] = [
    ("Larger text", .largerText), ("Contrast, in light and dark", .sufficientContrast), ("Colour alone", .withoutColor),
    ("Motion", .reducedMotion),
  ]
  private static let findingsListed = 3
  private static let manySwipes = 20

  package static func text(_ evidence: Evidence, in report: Report) -> String {
    let blocks = evidence.tasks.flatMap { task in
      ["Task: \(task.name) (\(task.scriptPath))"]
        + lines(of: task, listingAll: report.listsEverything).map { "  " + $0 } + [""]
    }
    let finished = evidence.tasks.count { $0.ending == .finished }
    let summary = "\(finished) of \(evidence.tasks.count.counting("task")) can be finished with VoiceOver."
    return TextReport.text(blocks + [summary + TextReport.inputSummary(report)] + TextReport.skippedLines(report))
  }

  /// Whether a VoiceOver user gets through, as a sentence or two.
  static func outcome(of task: TaskResult) -> String {
    task.ending == .finished ? "it can be finished, in \(task.walk.gestures.counting("gesture"))." : task.ending.words
  }

  /// What holds for each way of using the app, one sentence to a line. Details are indented.
  static func lines(of task: TaskResult, listingAll isAll: Bool) -> [String] {
    let count = task.walk.controls.uniqued(by: \.id).count
    let soFar = task.walk.ending == .finished ? "" : " so far"
    let controls = "the \(count == 1 ? "control" : count.counting("control")) on the way" + soFar
    func section(_ name: String, _ faults: [String], otherwise clean: String) -> [String] {
      ["\(name): \(faults.isEmpty ? clean : faults.count.counting("fault") + " in " + controls)."]
        + faults.map { "  " + $0 }
    }
    var lines = ["VoiceOver: " + outcome(of: task)]
    let stretch = task.walk.longestStretch
    if stretch.swipes >= manySwipes { lines.append("  Line \(stretch.line) alone takes \(stretch.swipes) swipes.") }
    if count > 0 {
      lines += section("Voice Control", task.unnamedControls, otherwise: "\(controls) can be named")
      lines += section("Switch Control", task.unscannedControls, otherwise: "\(controls) can be reached")
    }
    lines += task.largerWalks.map {
      "\($0.textSize == .doubled ? "200% text" : "The largest text"): \($0.ending.words)"
    }
    for (name, label) in sights {
      let own = task.findings.filter(label.covers)
      let listed = isAll ? own : Array(own.filter { $0.severity > .review }.prefix(findingsListed))
      let advice = listed.count < own.count ? " (--all lists them)" : ""
      lines.append("\(name): \(own.isEmpty ? "nothing found" + soFar : TextReport.counts(of: own) + advice).")
      lines += listed.map { "  " + $0.description }
    }
    return lines
  }

  package static func json(_ evidence: Evidence, in report: Report) throws -> String {
    try JSONReport.envelope("tasks", evidence.tasks.map { Record($0, in: evidence) }, of: report)
  }

  /// A test case for each task and each way of using the app. What Sayso could not decide is an error, and no failure.
  package static func junit(_ evidence: Evidence, in report: Report) -> String {
    let cases = evidence.tasks.flatMap { task -> [JUnitReport.Case] in
      func checking(_ name: String, _ faults: [String]) -> JUnitReport.Case {
        let open: JUnitReport.Case.Outcome =
          task.walk.ending == .finished ? .passed("") : .skipped("The task was not walked to its end.")
        return JUnitReport.Case(
          task.name, name, faults.first.map { .failed("fault", $0, faults.joined(separator: " ")) } ?? open)
      }
      return [JUnitReport.Case(task.name, "VoiceOver", task.ending.outcome(noting: outcome(of: task)))]
        + [checking("Voice Control", task.unnamedControls), checking("Switch Control", task.unscannedControls)]
        + task.largerWalks.map { JUnitReport.Case(task.name, "Text size \($0.textSize.rawValue)", $0.ending.outcome()) }
        + sights.map { name, label in
          checking(name, task.findings.filter { label.covers($0) && $0.severity > .review }.map(\.description))
        }
    }
    return JUnitReport.document(cases, in: report)
  }

  private struct Record: Encodable {
    struct Size: Encodable {
      let textSize: String
      let result: String
      @Nullable var reason: String?
    }

    struct Label: Encodable {
      let label: String
      let verdict: String
      let evidence: [String]
    }

    let name: String
    let script: String
    let result: String
    @Nullable var reason: String?
    let gestures: Int
    let voiceControl: [String]
    let switchControl: [String]
    let largerText: [Size]
    let labels: [Label]
    let findings: [FindingRecord]
    let steps: [StepRecord]

    init(_ task: TaskResult, in evidence: Evidence) {
      name = task.name
      script = task.scriptPath
      result = task.ending.name
      gestures = task.walk.gestures
      voiceControl = task.unnamedControls
      switchControl = task.unscannedControls
      largerText = task.largerWalks.map {
        Size(textSize: $0.textSize.rawValue, result: $0.ending.name, reason: $0.ending.reason)
      }
      labels = evidence.verdicts(on: task).map {
        Label(label: $0.label.rawValue, verdict: $0.verdict.rawValue, evidence: $0.sentences(in: task))
      }
      findings = task.findings.map(FindingRecord.init)
      steps = task.walk.steps.map { StepRecord($0.step) }
      reason = task.ending.reason
    }
  }
}

extension TaskWalk.Ending {
  var name: String {
    switch self {
    case .finished: "finished"
    case .blocked: "blocked"
    case .undecided: "undecided"
    }
  }

  fileprivate var words: String {
    switch self {
    case .finished: "it can be finished."
    case .blocked(let reason): "it cannot be finished. " + reason
    case .undecided(let reason): "it is not known whether it can be finished. " + reason
    }
  }

  fileprivate func outcome(noting note: String = "") -> JUnitReport.Case.Outcome {
    switch self {
    case .finished: .passed(note)
    case .blocked(let reason): .failed(name, reason, words)
    case .undecided: .error(words)
    }
  }
}
