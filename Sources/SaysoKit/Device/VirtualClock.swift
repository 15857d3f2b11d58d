/// Time that passes only when ``ScreenReader/wait(_:)`` says so, so that no test has to sleep.
@MainActor
public final class VirtualClock {
  /// The seconds since the clock was made.
  public private(set) var now: Double = 0
  /// From the earliest to the latest. Timers that are due together keep the order in which they were set.
  private var timers: [(time: Double, work: () -> Void)] = []

  /// Does the work once that many seconds have passed.
  public func after(_ seconds: Double, _ work: @escaping () -> Void) {
    let time = now + (seconds > 0 ? seconds : 0)
    timers.insert((time, work), at: timers.firstIndex { $0.time > time } ?? timers.count)
  }

  /// Lets time pass where no reader does, as in a real app.
  package func advance(by seconds: Double) {
    let end = now + seconds
    while let next = nextTimer, next < end { step(to: next) }
    step(to: end)
  }

  var nextTimer: Double? { timers.first?.time }

  /// Moves to the time, and runs the first timer that is due by then.
  func step(to time: Double) {
    now = max(now, time)
    if timers.first.map({ $0.time <= now }) == true { timers.removeFirst().work() }
  }
}
