import SaysoKit

/// The places at which a driven app has had to guess, or has handed work to the outside world.
package final class Obstacles {
  /// One such place.
  package struct Entry: Sendable {
    /// What was not known there.
    package let cause: String
    package let origin: SourceOrigin
    /// The lines that would get past it.
    package let answers: [Remark.Outcome: String]
  }

  /// A line that may change what shows.
  package struct Alternative: Sendable {
    /// What it does.
    package enum Kind: Sendable {
      /// It settles something that was guessed.
      case answer
      /// It supplies what is missing.
      case data
      /// It picks another flag or case.
      case choice
    }

    package let line: String
    /// The code that it bears on.
    package let origin: SourceOrigin
    package let kind: Kind
  }

  private static let deepestDerivation = 8

  /// `nil` while nobody is listening.
  private var entries: [Entry]?
  /// The outermost member of the project that has given each unknown.
  private var producers: [Fingerprint: Member] = [:]

  /// For the properties that views have read. `nil` unless a route is looked for.
  private var alternatives: [Alternative]?
  var notesReads: Bool { alternatives != nil }

  private var noted: Set<Fingerprint> = []

  package func begin() { entries = [] }

  package func beginLookingForAlternatives() {
    begin()
    alternatives = []
  }

  /// What would get past each obstacle since then, and what would change each read.
  package func takeAlternatives() -> [Alternative] {
    let answers = end().compactMap { entry in
      entry.answers[.succeeds].map { Alternative(line: $0, origin: entry.origin, kind: .answer) }
    }
    defer { alternatives = nil }
    return answers + (alternatives ?? [])
  }

  package var answersSoFar: [String] { entries?.compactMap { $0.answers[.succeeds] } ?? [] }

  package func end() -> [Entry] {
    defer { entries = nil }
    return entries ?? []
  }

  @inline(__always) func note(_ value: Value, from member: Member, in run: Interpreter) {
    guard !run.choices.isSearching, value.isSymbolic, !run.prober.isInterface(member.owner),
      member.owner?.isExternal == false
    else { return }
    producers[value.key] = member
  }

  /// A view's own state, such as whether its sheet is up, is for gestures to change and not for a given.
  func noteRead(of property: Member, giving value: Value, at site: Span, in run: Interpreter) {
    guard let reader = run.stack.activation?.member, run.prober.isInterface(reader.owner),
      property.owner?.isExternal == false, !property.isConstant || !property.isStatic,
      !isPath(property, in: run)
    else { return }
    let isOwnState = run.prober.isInterface(property.owner) && property.isStored && property.wrapper?.arguments == nil
    guard !isOwnState || value.array != nil else { return }
    guard noted.insert(site.key.adding(value.bool.map(String.init) ?? value.symbolName ?? "")).inserted else { return }
    let lines = GivenSamples(for: property, in: run.index)?.alternatives(to: value) ?? []
    let kind: Alternative.Kind = value.isNull || value.array != nil ? .data : .choice
    alternatives? += lines.map { Alternative(line: $0, origin: site.origin, kind: kind) }
  }

  /// Whether it is a list of destinations, with which a given would skip the gestures that lead there.
  private func isPath(_ property: Member, in run: Interpreter) -> Bool {
    run.index.signature(of: property).result?.element?.info?.cases.contains { !$0.parameters.isEmpty } == true
  }

  func noteGuess(about unknown: Unknown, at site: Span?, in run: Interpreter) {
    guard entries != nil, unknown.presumed == nil, let site else { return }
    let member = caller(in: run) ?? producer(of: .unknown(unknown), depth: 0)
    add("\(Value.unknown(unknown).description) is not known", at: site, for: member, in: run)
  }

  /// Which method would run, and what it would change, depends on the object.
  @inline(__always) func noteCall(of member: Member, on receiver: Value?, at site: Span, in run: Interpreter) {
    guard entries != nil, member.kind == .function, member.type == nil, let object = receiver?.unknown,
      object.presumed == nil
    else { return }
    let cause = "the object that \(member.name) is called on is not known"
    add(cause, at: site, for: producer(of: .unknown(object), depth: 0), in: run)
  }

  func noteCallback(givenTo call: ExternalCall, at site: Span, in run: Interpreter) {
    guard entries != nil else { return }
    add("\(call.name) is outside the project, and does not call back", at: site, for: caller(in: run), in: run)
  }

  private func add(_ cause: String, at site: Span, for member: Member?, in run: Interpreter) {
    let answers = member.flatMap { GivenSamples(for: $0, in: run.index)?.answers }
    entries?.append(Entry(cause: cause, origin: site.origin, answers: answers ?? [:]))
  }

  /// The outermost function of the model layer that is running, and that has an answer to give.
  private func caller(in run: Interpreter) -> Member? {
    run.stack.frames.lazy.filter { $0.closure == nil }.compactMap(\.activation.member).first { member in
      let hasAnswer = member.type != nil || member.parameters.last?.type.name == TypeName.function
      return hasAnswer && member.kind != .initializer && member.owner?.isExternal == false
        && !run.prober.isInterface(member.owner) && member.type.flatMap { run.framework?.describesViews($0) } != true
    }
  }

  private func producer(of value: Value, depth: Int) -> Member? {
    if let known = producers[value.key] { return known }
    guard depth < Self.deepestDerivation else { return nil }
    let parts = [value.unknown?.base ?? value.call?.base] + (value.unknown?.arguments ?? []).prefix(2).map(\.value)
    return parts.lazy.compactMap { $0.flatMap { self.producer(of: $0, depth: depth + 1) } }.first
  }
}
