import Foundation
import SaysoAudit
import SaysoEditing
import SaysoKit
import SaysoProject

/// Applies edits to a project in memory, pass after pass, until no more can be proven. It writes no file.
package struct ProjectFix {
  /// Which edits are to be made.
  package struct Choice: Sendable {
    /// Only findings of these rules, but those also where the look changes or they are only for review.
    package var rules: Set<String> = []
    /// Only the findings with these ids. `nil` for all.
    package var findings: Set<String>?
    /// By the findings' ids.
    package var words: [String: String] = [:]

    package init() {}

    func includes(_ finding: Finding) -> Bool {
      findings?.contains(finding.id ?? "")
        ?? (rules.isEmpty ? finding.severity > .review : rules.contains(finding.rule))
    }

    func allows(_ mend: Mend) -> Bool {
      !mend.edit.needsWords && (!mend.edit.changesLook || findings != nil || !rules.isEmpty)
    }
  }

  /// An edit can make room for another, or wait for one that overlaps it. Each pass settles one such layer.
  private static let mostPasses = 24

  /// In the order in which they were made, each at the lines that its file then had.
  package private(set) var made: [Mend] = []
  /// What each changed file now holds.
  package private(set) var contents: [String: Data] = [:]
  /// Of the project as it now is.
  package private(set) var analysis: Analysis
  package private(set) var findings: [Finding]

  /// `audit` gives the findings of an analysis, with their ids.
  package init(of start: Analysis, choice: Choice, audit: (Analysis) -> [Finding]) throws {
    analysis = start
    findings = audit(start)
    var done: Set<String?> = []
    // Those that had no edit. They are tried again only once all others are settled.
    var hopeless: Set<String?> = []
    for _ in 0..<Self.mostPasses {
      // Findings on one line are numbered, so an id can pass to the next once this one is mended.
      let open = findings.filter { choice.includes($0) && (choice.findings == nil || !done.contains($0.id)) }
      let wanted = open.filter { !hopeless.contains($0.id) }
      let prover = EditProver(for: analysis)
      let proven = try prover.addingEdits(to: wanted, words: choice.words, where: choice.allows)
      hopeless.formUnion(proven.filter { $0.edits?.isEmpty != false }.map(\.id))
      let mends = try prover.holdingTogether(
        proven.compactMap { finding in finding.edits?.first.map { Mend(finding, by: $0) } })
      guard !mends.isEmpty else {
        if wanted.count == open.count { break }
        hopeless = []
        continue
      }
      made += mends
      done.formUnion(mends.map(\.finding.id))
      contents.merge(prover.editor.contents(with: mends.flatMap(\.edit.changes))) { _, new in new }
      analysis = try Analysis(
        of: start.texts.snapshot.replacing(contents), settings: start.settings, needs: [.findings, .speech],
        cache: start.cache)
      analysis.narrow(to: start.selection)
      findings = audit(analysis)
    }
  }
}
