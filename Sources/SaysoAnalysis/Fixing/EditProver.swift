import Foundation
import SaysoAudit
import SaysoEditing
import SaysoInput
import SaysoKit
import SaysoProject

/// Finds, for each finding, an edit that mends it and harms nothing else.
///
/// Each round listens to the project again, so it tries many edits at once. Where something goes wrong and it is not
/// clear which of them did it, those are tried in smaller groups.
package struct EditProver {
  /// The drafts for one finding that have not been refuted.
  private struct Attempt {
    let position: Int
    var mends: ArraySlice<Mend>
    /// Those that it was last suspected with. It is tried again with half of them at most.
    var crowd: EditTrial.Suspects?
  }

  private static let mostDrafts = 5

  package let editor: Editor
  private let analysis: Analysis

  /// The analysis has to have findings and speech, unless only ranges are asked for.
  package init(for analysis: Analysis) {
    self.analysis = analysis
    editor = Editor(of: analysis)
  }

  /// The findings with their ranges.
  package func placing(_ findings: [Finding]) -> [Finding] {
    findings.map { finding in
      var placed = finding
      placed.range = editor.range(of: finding)
      return placed
    }
  }

  /// The findings with their ranges and their edits. `words` are by the findings' ids.
  package func addingEdits(
    to findings: [Finding], words: [String: String] = [:], where isWanted: (Mend) -> Bool = { _ in true }
  ) throws -> [Finding] {
    var result = placing(findings)
    var open: [Attempt] = []
    for (position, finding) in findings.enumerated() {
      result[position].edits = []
      let drafts = editor.drafts(for: finding, words: finding.id.flatMap { words[$0] }).map { Mend(finding, by: $0) }
      let usable = drafts.lazy.filter { editor.keepsForm($0.edit) }.prefix(Self.mostDrafts)
      open.append(Attempt(position: position, mends: Array(usable).filter(isWanted)[...]))
    }
    for round in 1...Limits.proofRounds {
      let (batch, waiting) = Self.split(open.filter { !$0.mends.isEmpty })
      guard !batch.isEmpty else { break }
      open = waiting
      let trial = try EditTrial(of: batch.compactMap(\.mends.first), on: analysis, editor: editor, round: round)
      for (var attempt, verdict) in zip(batch, trial.verdicts) {
        switch verdict {
        case .proven(let edit):
          result[attempt.position].edits = [edit]
          continue
        case .refuted:
          attempt.mends.removeFirst()
          attempt.crowd = nil
        case .suspect(let crowd): attempt.crowd = crowd
        }
        open.append(attempt)
      }
    }
    return result
  }

  /// Of edits that are each proven, as many as hold together. The others have to be proven again after these.
  func holdingTogether(_ proven: [Mend]) throws -> [Mend] {
    var mends: [Mend] = []
    for mend in proven where !mends.contains(where: mend.conflicts) { mends.append(mend) }
    while mends.count > 1 {
      let verdicts = try EditTrial(of: mends, on: analysis, editor: editor, round: Limits.proofRounds + 1).verdicts
      // Dropping every suspect would leave them all for the next pass, where they would clash again.
      var dropped: EditTrial.Suspects = []
      for (mend, verdict) in zip(mends, verdicts) {
        switch verdict {
        case .proven: break
        case .refuted: dropped.insert(mend.edit.changes)
        case .suspect(let crowd):
          if dropped.intersection(crowd).count < crowd.count / 2 { dropped.insert(mend.edit.changes) }
        }
      }
      let kept = mends.filter { !dropped.contains($0.edit.changes) }
      guard kept.count < mends.count else { break }
      mends = kept.isEmpty ? [mends[0]] : kept
    }
    return mends
  }

  private static func split(_ open: [Attempt]) -> (batch: [Attempt], waiting: [Attempt]) {
    var batch: [Attempt] = []
    var waiting: [Attempt] = []
    var admitted: [EditTrial.Suspects: EditTrial.Suspects] = [:]
    var byFile: [String: [Mend]] = [:]
    for attempt in open {
      guard let mend = attempt.mends.first else { continue }
      let files = Set(mend.edit.changes.map(\.range.file) + mend.places.map(\.file))
      let isCrowded =
        attempt.crowd.map { admitted[$0, default: []].union([mend.edit.changes]).count > $0.count / 2 } ?? false
      guard !isCrowded, !files.contains(where: { byFile[$0]?.contains(where: mend.conflicts) == true }) else {
        waiting.append(attempt)
        continue
      }
      batch.append(attempt)
      for file in files { byFile[file, default: []].append(mend) }
      if let crowd = attempt.crowd { admitted[crowd, default: []].insert(mend.edit.changes) }
    }
    return (batch, waiting)
  }
}

extension Editor {
  /// For the files of an analysed project.
  convenience init(of analysis: Analysis) {
    let all = analysis.texts.snapshot.files
    let files = Dictionary(all.map { ($0.path, $0) }) { first, _ in first }
    let systems = Dictionary((analysis.source?.index.files ?? []).map { ($0.path, $0.oldestSystem) }) { first, _ in
      first
    }
    // A package is built for the oldest system of the app that takes it in.
    let oldest = systems.values.compactMap { $0 }.min()
    let colorSets = all.filter { $0.kind == .colorSet && analysis.targets.reasonToSkip($0) == nil }
    var project = Project()
    project.contents = { files[$0].flatMap(analysis.texts.bytes) }
    project.oldestSystem = { systems[$0].flatMap { $0 } ?? oldest }
    project.isLocalized = all.contains { $0.kind == .strings }
    project.colorSets = Dictionary(grouping: colorSets, by: \.path.folderPath.stem).compactMapValues {
      $0.count == 1 ? $0[0].path : nil
    }
    self.init(of: project)
  }
}
