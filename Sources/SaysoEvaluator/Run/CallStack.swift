/// The code that is running.
final class CallStack {
  /// Outermost first.
  private(set) var frames: [Frame] = []
  var depth: Int = 0
  var lastSite: Span?
  /// Counts the writes to places, so that a value which was read before some code ran is known to be the same after it.
  var assignments: Int = 0
  /// The functions of classes, and the members that give a view, that have run.
  var called: [ObjectIdentifier: Member] = [:]
  /// The `inout` arguments of the running calls, with the places that they go back to.
  var loans: [(copy: Reference, place: Place)] = []
  /// The frames that their own local functions hold, in a circle.
  private var captured: [Frame] = []

  var activation: Activation? { frames.last?.activation }

  @inline(__always) func running<Result>(_ frame: Frame, _ body: () throws -> Result) rethrows -> Result {
    frames.append(frame)
    defer { frames.removeLast() }
    return try body()
  }

  /// How many times the member is running.
  func count(of member: Member) -> Int { frames.count { $0.closure == nil && $0.activation.member === member } }

  func count(of closure: ClosureCode) -> Int { frames.count { $0.closure === closure } }

  /// Lets go of what a block's variables hold.
  func endScope(of region: Region, in frame: Frame) {
    for slot in region.slots { frame.slots[slot] = Slot() }
  }

  func noteCapture(of frame: Frame) { captured.append(frame) }

  func release() {
    for frame in captured { frame.slots = [] }
  }
}
