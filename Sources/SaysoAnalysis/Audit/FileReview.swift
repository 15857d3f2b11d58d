import Foundation
import SaysoAudit
import SaysoKit
import SaysoProject

/// What the views that one file declares say, and what is wrong with them when they are read by themselves.
package struct FileReview: Sendable {
  /// Those that stand in the file.
  package let findings: [Finding]
  package let digests: [ScreenDigest]

  /// Of an analysis with findings and speech.
  package init(of path: String, in analysis: Analysis) {
    digests = analysis.allDigests.filter { $0.origin?.file == path }
    let builders = analysis.builderDigests.filter { $0.origin?.file == path }
    let configuration = analysis.settings.configuration
    let all = Audit.merge(digests, builders: builders, rules: configuration.activeRules)
    let kept = all.filter { finding in
      finding.origin?.file == path && !analysis.suppressions.contains { $0.covers(finding) }
    }
    findings = kept.map(configuration.graded)
  }
}

extension Analysis {
  /// The views of one file, when that holds another text. No other view is run: `whole` says how they use these.
  ///
  /// The result may take over this analysis's source, which must not be run again.
  package func reading(_ path: String, holding text: String, after whole: Analysis) throws -> Analysis {
    let snapshot = texts.snapshot.replacing([path: Data(text.utf8)])
    let file = snapshot.files.first { $0.path == path && $0.kind == .swift }
    let edited = file.flatMap { try? SnapshotReader(of: snapshot).text(of: $0) }.flatMap(contents.takingEdit)
    return try Analysis(
      of: snapshot, settings: settings, needs: [.findings, .speech], cache: nil,
      part: Part(files: [path], usage: whole.usage, key: 0), known: edited)
  }
}
