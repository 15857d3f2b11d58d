import SaysoEvaluator
import SaysoKit

/// Says when values arrive. A driven app has a clock and a person. A search for states has neither, and offers a state.
struct Timing {
  unowned let interpreter: Interpreter

  var isSearching: Bool { interpreter.choices.isSearching }

  /// The seconds in `2`, `.seconds(2)` or `.milliseconds(200)`.
  static func seconds(in value: Value?) -> Double {
    Waiting.seconds(in: value ?? .void)
  }

  /// Runs the work once the present code is done.
  func soon(_ work: @escaping Scheduler.Work) { interpreter.scheduler.enqueue(nil, work: work) }

  func after(_ seconds: Double, _ work: @escaping Scheduler.Work) {
    if isSearching { soon(work) } else { interpreter.scheduler.after(seconds, run: work) }
  }

  /// Offers the state in which the event has happened, and runs the work in it.
  func offer(
    _ event: String, byClock: Bool = false, address: Fingerprint, at site: Span, _ work: @escaping Scheduler.Work
  ) {
    if isSearching, interpreter.hasHappened(event, byClock: byClock, address: address, at: site) { soon(work) }
  }

  /// Runs the work at each interval, for as long as it returns `true`.
  func every(_ seconds: Double, at site: Span, _ work: @escaping () throws -> Bool) {
    guard !isSearching else {
      return offer("the timer has fired", byClock: true, address: site.key.adding("timer"), at: site) { _ = try work() }
    }
    interpreter.scheduler.after(seconds) {
      if try interpreter.attempt(work) == true { every(seconds, at: site, work) }
    }
  }

  /// What a new subscriber gets of a value that can change. In a search, one that is still blank is an unknown.
  func opening(
    _ value: Value, named name: String, address: Fingerprint, type: ValueType?, for subscription: Subscription
  ) -> Value {
    guard subscription.wantsContent else { return value }
    let now = value.initial
    guard now.isNull || now.string == "" || now.array?.isEmpty == true else {
      return interpreter.varying(now, named: name, address: address, type: type, at: subscription.site)
    }
    return interpreter.settled(.outside(name, type: type ?? now.staticType, at: subscription.site))
  }
}
