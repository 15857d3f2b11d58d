import Foundation
import SaysoInput
import SaysoKit

/// One run of a project's Swift, on one thread at a time. It holds the run's state and joins the parts that do the work.
package final class Interpreter {
  /// What stops evaluation.
  package enum Interruption: Error {
    case thrown(Value)
    /// The code would crash here, so this way through it does not happen.
    case trap
    case budget
    /// A probe has met an unknown.
    case undecided
    /// A task waits for the outside world, which has not answered in this state.
    case waiting
  }

  private static let stepsAside = 20_000

  package let index: SourceIndex
  package let choices: Choices
  package let heap: Heap = Heap()
  package let givens: GivenAnswers = GivenAnswers()
  package let obstacles: Obstacles = Obstacles()
  package let dependencies: Dependencies = Dependencies()
  package private(set) lazy var scheduler: Scheduler = Scheduler(interpreter: self)
  /// It owns the interpreter.
  package unowned(unsafe) var framework: (any Framework)?
  package private(set) var problems: [Problem] = []
  package internal(set) var steps: Int = 0
  /// The steps of the budgets before this one.
  package private(set) var earlierSteps: Int = 0
  let locale: Locale
  let shared: SharedConstants
  let evidence = Evidence()
  let stack = CallStack()
  let memo = CallMemo()
  let holeNames = HoleNames()

  package init(index: SourceIndex, shared: SharedConstants, choices: Choices, locale: Locale) {
    self.index = index
    self.shared = shared
    self.choices = choices
    self.locale = locale
  }

  var expressions: ExpressionEvaluator { ExpressionEvaluator(run: self) }
  var statements: StatementRunner { StatementRunner(run: self) }
  var patterns: PatternMatcher { PatternMatcher(run: self) }
  var operators: OperatorEvaluator { OperatorEvaluator(run: self) }
  var equality: Comparer { Comparer(run: self) }
  var closures: Closures { Closures(run: self) }
  var places: Places { Places(run: self) }
  var lookup: MemberLookup { MemberLookup(run: self) }
  var reader: MemberReader { MemberReader(run: self) }
  var writer: MemberWriter { MemberWriter(run: self) }
  var properties: StoredProperties { StoredProperties(run: self) }
  var globals: Globals { Globals(run: self) }
  var wrappers: Wrappers { Wrappers(run: self) }
  var calls: Dispatcher { Dispatcher(run: self) }
  var invoker: Invoker { Invoker(run: self) }
  var overloads: OverloadResolver { OverloadResolver(run: self) }
  var constructor: Constructor { Constructor(run: self) }
  var outside: OutsideCalls { OutsideCalls(run: self) }
  var library: LibraryDispatcher { LibraryDispatcher(run: self) }
  var coercer: Coercer { Coercer(run: self) }
  var caster: Caster { Caster(run: self) }
  var printer: Printer { Printer(run: self) }
  var unknowns: Decider { Decider(run: self) }
  var sequences: Sequences { Sequences(run: self) }
  var prober: Prober { Prober(run: self) }
  package var waiting: Waiting { Waiting(run: self) }

  package var isExhausted: Bool { steps > Limits.evaluationSteps }

  /// Starts the budget afresh, for the next event of a running app.
  package func renewBudget() {
    earlierSteps += steps
    steps = 0
  }

  /// Runs code whose result is only a measure, on a budget of its own. What stops it is no problem of the project's.
  package func aside<Result>(_ body: () throws -> Result) throws -> Result {
    let before = (steps, problems)
    steps = max(Limits.evaluationSteps - Self.stepsAside, 0)
    defer { (steps, problems) = before }
    return try body()
  }

  @inline(__always) package func spend(_ count: Int = 1) throws {
    steps += count
    if steps > choices.lastStep { try stop(after: count) }
  }

  private func stop(after count: Int) throws {
    guard isExhausted else { throw Interruption.undecided }
    if steps - count <= Limits.evaluationSteps {
      report(
        "evaluation stopped after \(Limits.evaluationSteps) steps, so this view and its screen's other states are not read"
      )
    }
    throw Interruption.budget
  }

  package func report(_ message: String, at site: Span? = nil) {
    guard let origin = (site ?? stack.lastSite)?.origin else { return }
    let problem = Problem(file: origin.file, line: origin.line, message)
    heap.noteOwnState()
    if !problems.contains(problem) { problems.append(problem) }
  }

  /// Goes one call deeper, within the limit.
  package func descend<Result>(at site: Span, _ body: () throws -> Result) throws -> Result {
    guard stack.depth < Limits.callDepth else {
      report("calls are nested more than \(Limits.callDepth) deep, so the result is unknown", at: site)
      throw Interruption.trap
    }
    stack.depth += 1
    defer { stack.depth -= 1 }
    return try body()
  }

  /// Runs project code. What it throws, traps on or waits for ends it there, and the budget ends the run.
  @discardableResult
  package func attempt<Result>(_ body: () throws -> Result) throws -> Result? {
    do { return try body() } catch Interruption.thrown, Interruption.trap, Interruption.waiting { return nil }
  }

  deinit {
    heap.release()
    stack.release()
  }
}
