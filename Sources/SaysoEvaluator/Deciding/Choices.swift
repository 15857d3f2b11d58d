import SaysoInput
import SaysoKit

/// Decides unknown conditions, the same way each time within a run, and notes the branches that are left.
package final class Choices {
  /// A stretch of code that is followed only while the source decides it.
  struct Probe {
    var lastStep: Int
    /// Whether mutable state is taken as it is.
    let isLifecycle: Bool
    /// The unknown at which it gave up.
    var obstacle: Unknown?
  }

  private struct Offer {
    let branch: Fingerprint
    let fork: Fork
  }

  private static let guessesNamed = 8

  /// Whether other states are wanted. While an app is driven, a person decides what happens, and state does not vary.
  package let isSearching: Bool
  package private(set) var assumptions: Assumptions
  /// What was taken to be so where the source gives no value.
  package private(set) var guesses: [String] = []
  /// The file of what is being read.
  package var home: SourceFile?
  /// How many components deep the run is.
  package var nesting: Int = 0
  /// How many times a condition has been unknown.
  var questions: Int = 0
  /// How many of those had no value of their own to go by.
  package private(set) var openQuestions: Int = 0
  var probe: Probe? {
    didSet {
      lastStep =
        probe.map { $0.obstacle == nil ? min($0.lastStep, Limits.evaluationSteps) : -1 } ?? Limits.evaluationSteps
    }
  }
  /// The step after which the run has to stop, for its budget or for its probe.
  private(set) var lastStep: Int = Limits.evaluationSteps
  /// While a theme's colour is worked out. Each of an app's themes would otherwise be a state of every screen.
  var isInTheme: Bool = false
  private let log: BranchLog
  private var decided: [Fingerprint: Bool] = [:]
  private var taken: Set<Fingerprint> = []
  private var offered: Set<Fingerprint> = []
  private var offers: [Offer] = []
  /// The assumptions that the run has come to.
  private var consulted: Set<Fingerprint> = []

  /// The decider for one state of a search.
  package init(_ assumptions: Assumptions, log: BranchLog) {
    self.assumptions = assumptions
    self.log = log
    isSearching = true
  }

  /// The decider for an app that a person drives.
  package init() {
    assumptions = Assumptions()
    log = BranchLog()
    isSearching = false
  }

  var isProbing: Bool { probe != nil }
  var hasGivenUp: Bool { probe?.obstacle != nil }
  /// Whether mutable state can have other values than the one that it has.
  var variesState: Bool { isSearching && probe?.isLifecycle != true }

  /// Changes with anything here that could change what the same code gives.
  var situation: Int {
    [isProbing, isInTheme, variesState].reduce(assumptions.pins.count) { $0 * 2 + ($1 ? 1 : 0) }
  }

  /// The screen is drawn again, so the branches that the last drawing took are not heard in this state after all.
  package func forgetDrawing() { taken = [] }

  /// The branches that no run of the view has taken or queued. Ask once, when the run is over.
  package func takeForks() -> [Fork] {
    log.seen.formUnion(taken)
    return offers.filter { log.seen.insert($0.branch).inserted }.map(\.fork)
  }

  func pin(of key: @autoclosure () -> Fingerprint) -> Value? {
    guard !assumptions.pins.isEmpty else { return nil }
    let key = key()
    guard let value = assumptions.pins[key] else { return nil }
    consulted.insert(key)
    return value
  }

  /// Whether the run has come to what the fork assumes. Another assumption may have led it elsewhere first.
  package func hasReached(_ fork: Fork) -> Bool { consulted.contains(fork.pin?.key ?? fork.key) }

  func isUnsettled(_ key: Fingerprint) -> Bool { !assumptions.unsettled.isEmpty && assumptions.unsettled.contains(key) }

  func decide(_ test: Unknown, at site: Span?, isMinor: Bool) -> Bool {
    questions += 1
    let key = test.key
    if test.presumed == nil || assumptions.truths[key] != nil { openQuestions += 1 }
    if let truth = assumptions.truths[key] {
      consulted.insert(key)
      return truth
    }
    if probe != nil {
      if test.presumed == nil { giveUp(at: test) }
      return test.presumed?.bool ?? false
    }
    let question = Question(test)
    let truth = test.presumed?.bool ?? decided[key] ?? question.likelyTruth
    if test.presumed == nil, decided.updateValue(truth, forKey: key) == nil { guess(question.words(truth), at: site) }
    let outcomes = (taken: key.adding(truth ? 1 : 0), other: key.adding(truth ? 0 : 1))
    offer(outcomes, slots: (truth ? 1 : 0, truth ? 0 : 1), at: site, isMinor: isMinor) { isOwn in
      var fork = Fork(decision: question.decision(!truth), isOwn: isOwn, key: key, truth: !truth)
      if !truth, let (subject, constant) = question.comparison { fork.pin = (subject.key, constant) }
      if fork.pin == nil || question.comparison?.subject.isStorage != true { fork.subjects = question.subjects }
      return fork
    }
    return truth
  }

  /// Picks one of the values that a `switch` tells apart. `current` is the index of the one that it has now.
  func choose(among values: [Value], for subject: Unknown, current: Int?, at site: Span) {
    questions += 1
    guard probe == nil else {
      if current == nil { giveUp(at: subject) }
      return
    }
    func test(_ index: Int) -> Unknown { Question.comparing(subject, values[index]) }
    let open = values.indices.first { (assumptions.truths[test($0).key] ?? decided[test($0).key]) != false }
    let chosen = current ?? open ?? values.count - 1
    if current == nil {
      assumptions.pins[subject.key] = values[chosen]
      guess(Question(test(chosen)).words(true), at: site)
    }
    // A table of fifty names in a helper would use up the states that the view's own branches need.
    let most = isOwn(site) ? values.count : isInTheme ? 0 : Limits.helperCases
    let firstSlot = 2
    for index in values.indices.prefix(most) where index != chosen {
      let slots = (chosen + firstSlot, index + firstSlot)
      offer((test(chosen).key, test(index).key), slots: slots, at: site, isMinor: false) { isOwn in
        Fork(
          decision: Question(test(index)).decision(true), isOwn: isOwn, key: subject.key,
          pin: (subject.key, values[index]), subjects: subject.isStorage ? [] : Question(subject).subjects)
      }
    }
  }

  private func giveUp(at obstacle: Unknown) {
    if probe?.obstacle == nil { probe?.obstacle = obstacle }
  }

  private func isOwn(_ site: Span?) -> Bool { site.map { $0.file === home } ?? (nesting == 0) }

  private func guess(_ claim: @autoclosure () -> String, at site: Span?) {
    guard isOwn(site), guesses.count <= Self.guessesNamed else { return }
    guesses.append(guesses.count == Self.guessesNamed ? "and more" : claim())
  }

  /// A branch of a component counts once, whatever it tests, because the component is also read by itself.
  private func offer(
    _ outcomes: (taken: Fingerprint, other: Fingerprint), slots: (taken: Int, other: Int), at site: Span?,
    isMinor: Bool,
    fork: (_ isOwn: Bool) -> Fork
  ) {
    let isOwn = isOwn(site)
    guard isSearching, isOwn || !isInTheme else { return }
    let place = site?.key ?? Fingerprint()
    taken.insert(isOwn ? place.adding(outcomes.taken) : place.adding(slots.taken))
    let branch = isOwn ? place.adding(outcomes.other) : place.adding(slots.other)
    guard !log.seen.contains(branch), offered.insert(branch).inserted else { return }
    var made = fork(isOwn && !isMinor)
    made.isInComponent = !isOwn && (nesting > 0 || site?.file.declaresSubclass == true)
    offers.append(Offer(branch: branch, fork: made))
  }
}
