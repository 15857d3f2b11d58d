/// What a task does where it sleeps or awaits.
///
/// In a driven app it sleeps on the clock. In a search it waits at first, and its going on or failing is a state.
package struct Waiting {
  /// Ends a loop that sleeps in each pass.
  private static let mostSkippedSleeps: Int = 3
  /// For a delay that the source does not give.
  static let usualDelay: Double = 1
  private static let unitsInSecond: [String: Double] = ["milliseconds": 1e3, "microseconds": 1e6, "nanoseconds": 1e9]

  /// A clock's timer.
  struct Ticks: NativeValue {
    let interval: Double
  }

  unowned(unsafe) let run: Interpreter

  package static func ticks(every interval: Double) -> Value { Ticks(interval: interval).asValue }

  /// The seconds in `.now() + 2`, `.seconds(2)` or `.milliseconds(200)`.
  package static func seconds(in value: Value) -> Double {
    if let duration = value.native?.value as? Duration { return duration / .seconds(1) }
    guard let call = value.call, let last = call.arguments?.last?.value else { return value.number ?? usualDelay }
    return seconds(in: last) / (unitsInSecond[call.name] ?? 1)
  }

  private var scheduler: Scheduler { run.scheduler }
  private var searchedOrigin: Job.Origin? { run.choices.isSearching ? scheduler.job?.origin : nil }

  package func sleep(_ seconds: Double) throws {
    guard let job = scheduler.job else { return }
    try checkCancellation(of: job)
    if let origin = searchedOrigin {
      job.skippedSleeps += 1
      guard job.skippedSleeps <= Self.mostSkippedSleeps, hasTimePassed(since: origin) else {
        throw Interpreter.Interruption.waiting
      }
    } else if scheduler.canSuspend {
      throw Suspension(delay: seconds) { [self] in
        try checkCancellation(of: job)
        return .next
      }
    } else {
      job.owedSleep += seconds
    }
  }

  package func sleep(_ seconds: Double, then work: @escaping () throws -> Void) throws {
    do {
      try sleep(seconds)
    } catch let suspension as Suspension {
      throw suspension.then { flow in
        try work()
        return flow
      }
    }
    try work()
  }

  /// Gives the ticks to a `for await`, which asks again once a sleep is over.
  func iterator(over ticks: Ticks, at site: Span) -> () throws -> Value? {
    var hasSlept = false
    return { [self] in
      guard scheduler.job?.isCancelled == false, scheduler.canSuspend else { return nil }
      hasSlept.toggle()
      if hasSlept { try sleep(ticks.interval) }
      hasSlept = false
      return .outside("instant", at: site)
    }
  }

  /// Runs the work once the task has slept what it owes. The work itself cannot sleep, and is no call to the outside.
  package func afterOwedSleep(_ work: @escaping () throws -> Void) throws {
    let finish = { [self] in
      try withoutSuspending(work)
      scheduler.lastCallWasOutside = false
    }
    guard let delay = takeOwedSleep() else { return try finish() }
    throw Suspension(delay: delay) {
      try finish()
      return .next
    }
  }

  func withoutSuspending<Result>(_ body: () throws -> Result) rethrows -> Result {
    let outer = scheduler.canSuspend
    scheduler.canSuspend = false
    defer { scheduler.canSuspend = outer }
    return try body()
  }

  /// Runs code whose errors are caught at the site.
  func catching<Result>(at site: Span?, _ body: () throws -> Result) rethrows -> Result {
    guard let site, let job = scheduler.job else { return try body() }
    let outer = job.catcher
    job.catcher = site
    defer { job.catcher = outer }
    return try body()
  }

  /// Runs a task's body, and gives what it throws, now or after it has slept, to the handler.
  package func attempt(at site: Span, _ body: () throws -> Void, catch handler: @escaping (Value) throws -> Void) throws
  {
    do {
      try catching(at: site, body)
    } catch let suspension as Suspension {
      throw suspension.then {
        $0
      } catching: { error in
        try handler(error)
        return .next
      }
    } catch Interpreter.Interruption.thrown(let error) {
      try handler(error)
    }
  }

  func checkCancellation(of job: Job?) throws {
    guard job?.isCancelled == true else { return }
    let error = ExternalCall("CancellationError", arguments: [], type: ValueType("CancellationError"))
    throw Interpreter.Interruption.thrown(.call(error))
  }

  /// The value of an `await`. `mayFail` if it has a `try`.
  func value(of expression: Expression, mayFail: Bool, in frame: Frame, expecting expected: ValueType?, at site: Span)
    throws -> Operand
  {
    if let earlier = frame.answers?[site] { return try earlier.get() }
    scheduler.lastCallWasOutside = false
    var outcome: Result<Operand, Interpreter.Interruption>
    do {
      outcome = .success(try run.expressions.evaluate(expression, in: frame, expecting: expected))
    } catch Interpreter.Interruption.thrown(let error) {
      outcome = .failure(.thrown(error))
    }
    if case .success(let result) = outcome, scheduler.lastCallWasOutside {
      outcome = .success(try answer(result, mayFail: mayFail, in: frame, at: site))
    }
    guard let delay = takeOwedSleep() else { return try outcome.get() }
    // A task goes on only from a statement, so this one is run again, and finds the answer here.
    frame.answers = (frame.answers ?? [:]).merging([site: outcome]) { $1 }
    let suspension = Suspension(delay: delay) { [self, job = scheduler.job] in
      try checkCancellation(of: mayFail ? job : nil)
      return .next
    }
    suspension.repeatsStatement = true
    throw suspension
  }

  /// An `await` of something from outside.
  func awaitAnswer(from name: String, at site: Span) throws {
    guard run.choices.isSearching else { return }
    let event = "\(name) has answered"
    let hasAnswered =
      searchedOrigin.map { hasHappened(event, as: "answer", since: $0) }
      ?? run.hasHappened(event, address: site.key, at: site)
    if !hasAnswered { throw Interpreter.Interruption.waiting }
  }

  /// Whether this state of a search takes delayed work to be due.
  func hasTimePassed(since origin: Job.Origin) -> Bool { hasHappened("time has passed", as: Self.time, since: origin) }

  private func answer(_ result: Operand, mayFail: Bool, in frame: Frame, at site: Span) throws -> Operand {
    scheduler.lastCallWasOutside = false
    let isWholeTask = result.value.isVoid && run.stack.frames.count == 1 && frame.closure?.isOneExpression == true
    if isWholeTask, scheduler.job?.catcher == nil { return result }
    try awaitAnswer(from: result.value.call?.name ?? result.value.unknown?.name ?? "the call", at: site)
    if mayFail, let origin = searchedOrigin, let catcher = scheduler.job?.catcher,
      hasHappened("the answer is an error", as: "failure", since: origin, at: catcher)
    {
      throw Interpreter.Interruption.thrown(.outside("error", type: ValueType("Error"), at: catcher))
    }
    let value = result.value.call.map { Value.unknown($0.result.changing { $0.doubt = nil }) }
    return Operand(value ?? result.value, type: result.type)
  }

  private static let time = "time"

  /// All that one origin has started goes on together, since a state for each `await` would be too many.
  private func hasHappened(_ event: String, as kind: String, since origin: Job.Origin, at place: Span? = nil) -> Bool {
    guard origin.makesStates else { return false }
    let address = (place ?? origin.site).key.adding(kind)
    return run.prober.suspended {
      run.hasHappened(event, byClock: kind == Self.time, address: address, at: origin.site)
    }
  }

  private func takeOwedSleep() -> Double? {
    guard scheduler.canSuspend, let job = scheduler.job, job.owedSleep > 0 else { return nil }
    defer { job.owedSleep = 0 }
    return job.owedSleep
  }
}

extension ClosureCode {
  fileprivate var isOneExpression: Bool {
    if statements.count == 1, case .expression = statements[0] { true } else { false }
  }
}
