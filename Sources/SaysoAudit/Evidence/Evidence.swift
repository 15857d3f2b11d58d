/// All that a verdict on a label or a criterion rests on.
package struct Evidence: Sendable {
  /// Those of every rule, with the ones that a baseline, a comment or the configuration silences.
  package var findings: [Finding] = []
  package var tasks: [TaskResult] = []
  package var deviceResults: [DeviceResult] = []
  package var hasStops: Bool = false
  /// Whether fonts, colours and code were there to be read.
  package var hasSource: Bool = false

  package init() {}

  /// A verdict on each label, for all that was read and then for each task.
  package var verdicts: [(task: TaskResult?, labels: [LabelEvidence])] {
    [(nil, AppStoreLabel.allCases.map { LabelEvidence(for: $0, in: self) })] + tasks.map { ($0, verdicts(on: $0)) }
  }

  package func verdicts(on task: TaskResult) -> [LabelEvidence] {
    AppStoreLabel.allCases.map { LabelEvidence(for: $0, of: task, in: self) }
  }

  /// Of two on one day, the later one in the file.
  package func latestResult(on topic: String, task: String?) -> DeviceResult? {
    deviceResults.filter { $0.topic == topic && $0.task == task }.sorted { $0.date < $1.date }.last
  }
}
