import Foundation
import SaysoAudit

/// The findings that a change brings, and those whose faults it takes away.
package struct FindingDiff: Sendable {
  package typealias Keyed = (finding: Finding, key: FindingKey)

  /// In one file, a finding is the same one if its source line is, or else if its message and speech are.
  /// In a file of another name, its code has to be the same too.
  private static let identities: [@Sendable (Keyed) -> [String]] = [
    { [$0.key.file, $0.key.rule, $0.key.source, $0.key.rest ?? "", $0.finding.severity.rawValue] },
    { [$0.key.rule, $0.finding.message, $0.finding.speech, String(decoding: $0.key.code, as: UTF8.self)] },
    { [$0.key.file, $0.key.rule, $0.key.source, $0.finding.severity.rawValue] },
    { [URL(fileURLWithPath: $0.key.file).lastPathComponent, $0.key.rule, $0.finding.message, $0.finding.speech] },
    { [$0.key.file, $0.key.rule, $0.key.source] },
  ]

  package var new: [Finding]
  let fixed: [Finding]

  package init(old: [Keyed], new current: [Keyed], speech: SpeechDiff) {
    var old = old
    var unmatched = current
    var worse: [Finding] = []
    for identity in Self.identities {
      var waiting = Dictionary(grouping: old.indices) { identity(old[$0]) }
      unmatched.removeAll { now in
        guard let earlier = waiting[identity(now)]?.popLast() else { return false }
        if Self.isWorse(now.finding, than: old[earlier].finding, speech: speech) { worse.append(now.finding) }
        return true
      }
      old = waiting.values.joined().sorted().map { old[$0] }
    }
    // A rule can lose or gain sight of an element that has not changed. Its fault has neither gone nor come.
    let added = worse + unmatched.map(\.finding).filter { !speech.isUnchanged($0.mark) }
    new = current.map(\.finding).filter(added.contains)
    fixed = old.map(\.finding).filter { !speech.isUnchanged($0.mark) }
  }

  private static func isWorse(_ now: Finding, than earlier: Finding, speech: SpeechDiff) -> Bool {
    now.severity > earlier.severity && (now.locksOut != earlier.locksOut || !speech.isUnchanged(now.mark))
      || now.touchOnly?.count ?? 0 > earlier.touchOnly?.count ?? .max
  }
}
