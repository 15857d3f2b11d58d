import SaysoKit

/// What a change to the app does to one task.
package struct TaskChange: Sendable {
  package enum Kind: String, Sendable {
    case broken, longer, mended
    /// It no longer runs to its end, which may be for want of data.
    case undecided
  }

  /// A task is much longer if it has grown by this share, and by this many gestures.
  private static let muchLonger = (share: 0.25, gestures: 5)

  package let name: String
  package let kind: Kind
  package let gestures: (was: Int, now: Int)
  /// Why it is no longer finished.
  package let reason: String?

  /// `nil` if there is nothing to tell.
  package init?(from old: TaskResult, to new: TaskResult) {
    name = new.name
    gestures = (old.walk.gestures, new.walk.gestures)
    reason = new.ending.reason
    let growth = gestures.now - gestures.was
    let isMuchLonger =
      growth >= Self.muchLonger.gestures && Double(growth) >= Double(gestures.was) * Self.muchLonger.share
    switch (old.ending == .finished, new.ending == .finished) {
    case (true, false): kind = if case .blocked = new.ending { .broken } else { .undecided }
    case (false, true): kind = .mended
    case (true, true) where isMuchLonger: kind = .longer
    default: return nil
    }
  }

  package var sentence: String {
    switch kind {
    case .broken: "Broken task: \(name). \(reason ?? "")"
    case .undecided: "Undecided task: \(name). \(reason ?? "")"
    case .longer: "Longer task: \(name) took \(gestures.was.counting("gesture")), and now takes \(gestures.now)."
    case .mended: "Mended task: \(name) can now be finished, in \(gestures.now.counting("gesture"))."
    }
  }
}
