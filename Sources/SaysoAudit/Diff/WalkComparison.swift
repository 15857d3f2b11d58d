import SaysoKit

/// The model's utterances lined up with those that real VoiceOver gave.
package struct WalkComparison: Sendable, Encodable {
  package struct Difference: Sendable, Encodable {
    /// `nil` where only the other has a stop.
    package let model: String?
    package let voiceOver: String?
  }

  /// Some versions of the service cut an utterance off here.
  private static let cut = 64

  package let agreeing: Int
  package let differences: [Difference]
  /// The model's stops after the last one that the walk reached.
  package let notReached: [String]

  package init(model: [String], heard recorded: [String]) {
    func same(_ ours: String, _ theirs: String) -> Bool {
      let plain = theirs.collapsingWhitespace
      return ours == plain || theirs.count >= Self.cut - 1 && ours.hasPrefix(plain)
    }
    // The last utterance repeats once the end is reached, so only as many of it count as the model has in a row.
    var heard = recorded
    if let last = heard.last {
      let allowed = max(model.reversed().drop { !same($0, last) }.prefix { same($0, last) }.count, 1)
      heard.removeLast(max(heard.reversed().prefix { $0 == last }.count - allowed, 0))
    }
    let canonical = heard.map { line in model.first { same($0, line) } ?? line }
    let steps = canonical.difference(from: model)
    let removed = Set(steps.removals.compactMap { if case .remove(let offset, _, _) = $0 { offset } else { nil } })
    let inserted = Set(steps.insertions.compactMap { if case .insert(let offset, _, _) = $0 { offset } else { nil } })
    var (ours, theirs, found) = (0, 0, [Difference]())
    while theirs < heard.count {
      let (isOurs, isTheirs) = (removed.contains(ours), inserted.contains(theirs))
      if isOurs || isTheirs {
        found.append(Difference(model: isOurs ? model[ours] : nil, voiceOver: isTheirs ? heard[theirs] : nil))
      }
      if isOurs || !isTheirs { ours += 1 }
      if isTheirs || !isOurs { theirs += 1 }
    }
    (agreeing, differences, notReached) = (heard.count - inserted.count, found, Array(model.dropFirst(ours)))
  }
}
