import SaysoKit

/// What speaks against one App Store label, in one task or in all that was read. Nothing here speaks for it.
package struct LabelEvidence: Sendable {
  package enum Verdict: String, Sendable {
    case doNotClaim = "do not claim"
    case nothingFound = "nothing found: confirm on a device"
    case notExamined = "not examined"
  }

  package let label: AppStoreLabel
  /// The findings that block it.
  package private(set) var blockers: [Finding] = []
  /// What else does, in sentences.
  package private(set) var obstacles: [String] = []
  /// The findings that bear on it and do not block it.
  package private(set) var doubts: [Finding] = []
  /// Why it could not be examined.
  package private(set) var gap: String?
  /// The latest test of it on a device.
  package let deviceResult: DeviceResult?

  /// For the whole of what was read, which a task that is blocked blocks too.
  package init(for label: AppStoreLabel, in evidence: Evidence) {
    self.init(for: label, among: evidence.findings, result: evidence.latestResult(on: label.rawValue, task: nil)) { _ in
      true
    }
    obstacles = evidence.tasks.filter { LabelEvidence(for: label, of: $0, in: evidence).verdict == .doNotClaim }.map {
      "It is not to be claimed for the task \"\($0.name)\"."
    }
    let open = evidence.tasks.first { LabelEvidence(for: label, of: $0, in: evidence).verdict == .notExamined }
    gap = open.map { "The task \"\($0.name)\" was not walked to its end." }
    noteGaps(in: evidence)
  }

  package init(for label: AppStoreLabel, of task: TaskResult, in evidence: Evidence) {
    // A warning on some other control of its screens does not keep anyone from finishing it.
    self.init(for: label, among: task.findings, result: evidence.latestResult(on: label.rawValue, task: task.name)) {
      label.needsSource || $0.severity == .error || task.isOnControl($0)
    }
    let endings = label == .voiceOver ? [task.walk.ending] : label == .largerText ? task.largerWalks.map(\.ending) : []
    for case .blocked(let reason) in endings { obstacles.append(reason) }
    if label == .voiceControl { obstacles += task.unnamedControls.filter { !blockers.map(\.description).contains($0) } }
    if ([task.walk.ending] + endings).contains(where: { $0 != .finished }) {
      gap = "The task was not walked to its end."
    }
    noteGaps(in: evidence)
  }

  private init(for label: AppStoreLabel, among findings: [Finding], result: DeviceResult?, isInWay: (Finding) -> Bool) {
    self.label = label
    deviceResult = result
    for finding in findings where label.covers(finding) {
      if label.isBlocked(by: finding), isInWay(finding) { blockers.append(finding) } else { doubts.append(finding) }
    }
  }

  private mutating func noteGaps(in evidence: Evidence) {
    if label.needsSource, !evidence.hasSource { gap = "That takes source code or a storyboard." }
    if !evidence.hasStops { gap = "No stop was read." }
    if !label.isExamined { gap = "Sayso has no check for it." }
  }

  package var verdict: Verdict {
    if !blockers.isEmpty || !obstacles.isEmpty || deviceResult?.hasPassed == false { return .doNotClaim }
    return gap == nil ? .nothingFound : .notExamined
  }
}
