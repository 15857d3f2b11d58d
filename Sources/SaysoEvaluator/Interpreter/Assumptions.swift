import SaysoKit

/// What a state takes to be so, beyond what the source says.
package struct Assumptions {
  var truths: [Fingerprint: Bool] = [:]
  /// The unknowns that have a certain value in this state.
  var pins: [Fingerprint: Value] = [:]
  /// The mutable state that no longer has its initial value.
  var unsettled: Set<Fingerprint> = []
  private var claims: [() -> Decision] = []

  /// In the order in which they were made.
  package var decisions: [Decision] { claims.map { $0() } }

  /// The first few assumptions in words. Empty for the initial state.
  package var name: String {
    claims.prefix(4).map { $0().words }.uniqued().joined(separator: " and ")
      + (claims.count > 4 ? " and \(claims.count - 4) more" : "")
  }

  /// The same for the same assumptions, in whatever order they were made.
  package var key: UInt64 {
    let parts =
      truths.map { $0.key.adding($0.value ? 1 : 0) } + pins.map { $0.key.adding($0.value.key) }
      + unsettled.map { $0.adding(2) }
    return parts.reduce(0) { $0 &+ $1.value }
  }

  package init() {}

  /// Whether the fork rests on other storage than these do, so that neither hides the other.
  package func admits(_ fork: Fork) -> Bool { unsettled.isDisjoint(with: fork.subjects) && adding(fork) != nil }

  /// Whether these already take the fork.
  package func implies(_ fork: Fork) -> Bool {
    fork.pin.map { pins[$0.key]?.key == $0.value.key } ?? (truths[fork.key] == fork.truth)
  }

  /// These assumptions with the fork's, unless they contradict each other.
  package func adding(_ fork: Fork) -> Assumptions? {
    guard truths[fork.key] == nil, pins[fork.key] == nil, fork.pin.map({ pins[$0.key] == nil }) ?? true else {
      return nil
    }
    var result = self
    if let pin = fork.pin { result.pins[pin.key] = pin.value } else { result.truths[fork.key] = fork.truth }
    result.unsettled.formUnion(fork.subjects)
    result.claims.append(fork.claim)
    return result
  }
}

/// A branch that a run did not take.
package struct Fork {
  /// Gives its name, which most forks never need.
  let claim: () -> Decision
  /// Whether it is in the code of what is being read, and not in a component of that.
  package let isOwn: Bool
  /// Whether it is in another view's code, which is also read by itself.
  package var isInComponent: Bool = false
  let key: Fingerprint
  var truth: Bool = true
  var pin: (key: Fingerprint, value: Value)?
  var subjects: [Fingerprint] = []
}

/// The branches that have been taken or queued, over all runs of one view.
package final class BranchLog {
  struct Branch: Hashable {
    let site: Span?
    let outcome: Fingerprint
  }

  var seen: Set<Branch> = []

  package init() {}
}
