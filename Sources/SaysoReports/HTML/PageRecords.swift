import SaysoAudit
import SaysoKit

/// A finding, with the source around it.
struct FindingCard: Encodable {
  private static let linesBefore = 2
  private static let lineCount = 5
  private static let longestLine = 200

  let finding: FindingRecord
  let criteria: String
  let firstLine: Int
  let lines: [String]
  /// Whether only the evidence has it, because a baseline, a comment or the configuration silences it.
  let isSilenced: Bool

  init(_ finding: Finding, isSilenced: Bool, sources: SourceLines) {
    self.finding = FindingRecord(finding)
    self.isSilenced = isSilenced
    criteria = Criterion.citing(finding.wcag)
    firstLine = max((finding.origin?.line ?? 0) - Self.linesBefore, 1)
    let all = finding.origin.map { sources.lines(of: $0.file) } ?? []
    lines = all.dropFirst(firstLine - 1).prefix(Self.lineCount).map { String($0.prefix(Self.longestLine)) }
  }
}

/// The verdicts on all that was read, or on one task.
struct VerdictRow: Encodable {
  struct Cell: Encodable {
    let label: String
    let verdict: String
    let sentences: [String]
    /// Indices into the page's findings.
    let blockers: [Int]
  }

  let name: String
  let isTask: Bool
  let cells: [Cell]

  init(task: TaskResult?, labels: [LabelEvidence], card: (Finding) -> Int) {
    name = task?.name ?? EvidenceReport.wholeApp
    isTask = task != nil
    cells = labels.map {
      Cell(
        label: $0.label.rawValue, verdict: $0.verdict.rawValue,
        sentences: $0.sentences(in: task, namingFindings: false),
        blockers: $0.blockers.map(card))
    }
  }
}

/// A task as a strip of screens, each with what is done and heard on it.
struct TaskStrip: Encodable {
  struct Step: Encodable {
    let command: String
    let heard: [String]
  }

  struct Frame: Encodable {
    let state: ScreenGallery.State
    let steps: [Step]
  }

  let name: String
  let result: String
  let outcome: String
  let lines: [String]
  let frames: [Frame]

  init(_ task: TaskResult, options: SpeechOptions, gallery: inout ScreenGallery) {
    name = task.name
    result = task.ending.name
    outcome = TaskReport.outcome(of: task)
    lines = TaskReport.lines(of: task, listingAll: true)
    frames = task.walk.screens.enumerated().map { position, screen in
      let steps = task.walk.steps.filter { $0.screen == position }.map {
        Step(command: $0.step.command, heard: $0.step.feedback.captions)
      }
      return Frame(state: gallery.state(of: screen, options: options), steps: steps)
    }
  }
}

/// The app's map. Screens go by their places in the page's list.
struct MapRecord: Encodable {
  struct Node: Encodable {
    let name: String
    let screen: Int?
    let depth: Int?
    /// Indices into the nodes.
    let leadsTo: [Int]
  }

  let nodes: [Node]

  init(_ map: AppMap, screens: [Screen]) {
    let all = map.tree.map { (node: $0.node, depth: Optional($0.depth)) } + map.unrouted.map { (node: $0, depth: nil) }
    let positions = Dictionary(all.enumerated().map { ($1.node.id, $0) }) { first, _ in first }
    let byOrigin = Dictionary(screens.enumerated().map { ([$1.name, $1.origin?.description], $0) }) { first, _ in first
    }
    let byName = Dictionary(screens.enumerated().map { ($1.name, $0) }) { first, _ in first }
    let leaving = Dictionary(grouping: map.edges, by: \.from)
    nodes = all.map { node, depth in
      Node(
        name: node.id,
        screen: byOrigin[[node.name, node.origin.description]] ?? node.aliases.lazy.compactMap { byName[$0] }.first,
        depth: depth, leadsTo: (leaving[node.id] ?? []).compactMap { positions[$0.to] })
    }
  }
}
