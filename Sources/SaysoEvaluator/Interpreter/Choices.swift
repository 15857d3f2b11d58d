import SaysoInput
import SaysoKit

/// Decides unknown conditions, the same way each time within a run, and notes the branches that are left.
package final class Choices {
  struct Probe {
    let lastStep: Int
    var hasGivenUp: Bool = false
  }

  package private(set) var assumptions: Assumptions
  package private(set) var forks: [Fork] = []
  /// What was taken to be so where the source gives no initial value.
  package private(set) var guesses: [String] = []
  /// The file of what is being read.
  package var home: SourceFile?
  /// How many components deep the run is.
  package var nesting: Int = 0
  /// How many times a condition has been unknown.
  var questions: Int = 0
  var probe: Probe?
  /// While a theme's colour is worked out. Each of an app's themes would otherwise be a state of every screen.
  var isInTheme: Bool = false
  /// Whether other states are wanted. While an app is driven, a person decides what happens.
  package internal(set) var isSearching: Bool = true
  private let log: BranchLog
  private var decided: [Fingerprint: Bool] = [:]

  package init(_ assumptions: Assumptions = Assumptions(), log: BranchLog = BranchLog()) {
    self.assumptions = assumptions
    self.log = log
  }

  func pin(of term: Term) -> Value? { assumptions.pins.isEmpty ? nil : assumptions.pins[term.key] }
  func isUnsettled(_ term: Term) -> Bool { !assumptions.unsettled.isEmpty && assumptions.unsettled.contains(term.key) }

  func decide(_ term: Term, at site: Span?, isMinor: Bool) -> Bool {
    questions += 1
    let key = term.key
    if let truth = assumptions.truths[key] { return truth }
    if probe != nil {
      if term.presumed == nil { probe?.hasGivenUp = true }
      return term.presumed?.bool ?? false
    }
    let truth = decided[key] ?? term.presumed?.bool ?? term.likelyTruth
    if decided.updateValue(truth, forKey: key) == nil, term.presumed == nil { guess(term.claim(truth), at: site) }
    offer(
      key.adding(truth ? 0 : 1), instead: key.adding(truth ? 1 : 0), at: site, slot: truth ? 0 : 1, isMinor: isMinor
    ) { isOwn in
      var fork = Fork(
        claim: { term.decision(!truth, words: term.claim(!truth)) }, isOwn: isOwn, key: key, truth: !truth)
      if !truth, let (subject, constant) = term.comparison { fork.pin = (subject.key, constant) }
      if fork.pin == nil || term.comparison?.subject.kind != .variable { fork.subjects = term.subjects }
      return fork
    }
    return truth
  }

  /// Picks one of the values that a `switch` tells apart. `current` is the index of the one that it has at first.
  func choose(among values: [Value], for term: Term, current: Int?, at site: Span) -> Int {
    questions += 1
    if probe != nil {
      if current == nil { probe?.hasGivenUp = true }
      return current ?? 0
    }
    func test(_ value: Value) -> Fingerprint { Term.comparing(term, value).key }
    let open = values.indices.first { (assumptions.truths[test(values[$0])] ?? decided[test(values[$0])]) != false }
    let chosen = current ?? open ?? values.count - 1
    func claim(_ index: Int) -> String { Term.comparing(term, values[index]).claim(true) }
    if current == nil {
      assumptions.pins[term.key] = values[chosen]
      guess(claim(chosen), at: site)
    }
    // A table of fifty names in a helper would use up the states that the view's own branches need.
    for index in values.indices.prefix(isOwn(site) ? .max : isInTheme ? 0 : Limits.helperCases) where index != chosen {
      offer(test(values[index]), instead: test(values[chosen]), at: site, slot: index + 2, isMinor: false) { isOwn in
        Fork(
          claim: { Term.comparing(term, values[index]).decision(true, words: claim(index)) }, isOwn: isOwn,
          key: term.key, pin: (term.key, values[index]),
          subjects: term.kind == .variable ? [] : term.subjects)
      }
    }
    return chosen
  }

  private func isOwn(_ site: Span?) -> Bool { site.map { $0.file === home } ?? (nesting == 0) }

  private func guess(_ claim: @autoclosure () -> String, at site: Span?) {
    if isOwn(site), guesses.count <= 8 { guesses.append(guesses.count == 8 ? "and more" : claim()) }
  }

  /// A branch of a component counts once, whatever it tests, because the component is also read by itself.
  private func offer(
    _ outcome: Fingerprint, instead taken: Fingerprint, at site: Span?, slot: Int, isMinor: Bool, fork: (Bool) -> Fork
  ) {
    let isOwn = isOwn(site)
    guard isOwn || !isInTheme else { return }
    if isOwn {
      log.seen.insert(.init(site: site, outcome: taken))
    } else if slot < 2 {
      log.seen.insert(.init(site: site, outcome: Fingerprint().adding(1 - slot)))
    }
    guard log.seen.insert(.init(site: site, outcome: isOwn ? outcome : Fingerprint().adding(slot))).inserted else {
      return
    }
    var made = fork(isOwn && !isMinor)
    made.isInComponent = !isOwn && (nesting > 0 || site?.file.declaresSubclass == true)
    forks.append(made)
  }
}

extension Term {
  /// What a `default` case stands for: a value that equals no other.
  static let otherName: String = "anything else"

  static func comparing(_ term: Term, _ value: Value) -> Term {
    Term(.operation, "==", arguments: [Argument(nil, .term(term)), Argument(nil, value)])
  }

  /// The two sides, if this compares an unknown with a constant.
  var comparison: (subject: Term, constant: Value)? {
    guard kind == .operation, name == "==", let arguments, arguments.count == 2, let subject = arguments[0].value.term
    else { return nil }
    switch arguments[1].value {
    case .null, .int, .bool: return (subject, arguments[1].value)
    case .text(let text) where !text.spoken.hasHoles: return (subject, arguments[1].value)
    case .enumCase(let value) where value.payload.isEmpty: return (subject, arguments[1].value)
    case .term(let term) where term.kind == .implicit && term.arguments == nil: return (subject, arguments[1].value)
    default: return nil
    }
  }

  /// The first state shows content: things are there, allowed and not empty, and nothing special is going on.
  fileprivate var likelyTruth: Bool {
    if kind == .operation {
      return name == ">" || name == ">=" || name == "is"
        || name == "==" && comparison?.constant.isNull == true
          && ["error", "Error", "alert", "Alert", "object(forKey", "Defaults.object", "standard.object"].contains(
            where: Value.term(self).description.containsBytes)
    }
    if name == "isEmpty" {
      return ["earchQuery", "earchText", "query"].contains { base?.term?.name.hasSuffix($0) == true }
    }
    return name.hasSuffix("ButtonEnabled")
      || ["can", "isEnabled", "enabled", "isValid", "isVisible", "allows"].contains(where: name.hasPrefix)
  }

  /// The storage that a condition rests on.
  fileprivate var subjects: [Fingerprint] {
    if kind == .variable { return [key] }
    return (([base] + (arguments ?? []).map(\.value)).compactMap { $0?.term }.filter { $0.presumed != nil }).flatMap(
      \.subjects)
  }

  /// The condition, or its opposite, in words.
  fileprivate func claim(_ truth: Bool) -> String {
    if let (subject, constant) = comparison {
      let name = Value.term(subject).description
      if constant.isNull { return name + (truth ? " is nil" : " is set") }
      return
        "\(name) is \(truth ? "" : "not ")\(constant.symbolName == Self.otherName ? Self.otherName : constant.description)"
    }
    if kind == .operation, name == "!", let inner = arguments?.first?.value.term { return inner.claim(!truth) }
    if name == "hasOtherItems", let base { return base.description + " has other items" }
    if name == "isEmpty", let base { return base.description + (truth ? " is empty" : " is not empty") }
    let text = Value.term(self).description
    return truth ? text : kind == .operation ? "not (\(text))" : "not " + text
  }
}
