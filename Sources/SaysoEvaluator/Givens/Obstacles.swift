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

  private static let deepestDerivation = 8

  /// `nil` while nobody is listening.
  private var entries: [Entry]?
  /// The outermost member of the project that has given each unknown.
  private var producers: [Fingerprint: Member] = [:]

  /// The lines that would change what views have read. `nil` unless a route is looked for.
  package var alternatives: [String]?

  package func begin() { entries = [] }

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
  func noteRead(of property: Member, giving value: Value, in run: Interpreter) {
    guard let reader = run.stack.activation?.member, run.prober.isInterface(reader.owner),
      property.owner?.isExternal == false, !property.isConstant || !property.isStatic
    else { return }
    let isOwnState = run.prober.isInterface(property.owner) && property.isStored && property.wrapper?.arguments == nil
    guard !isOwnState || value.array != nil else { return }
    alternatives? += GivenSamples(for: property, in: run.index)?.alternatives(to: value) ?? []
  }

  func noteGuess(about unknown: Unknown, at site: Span?, in run: Interpreter) {
    guard entries != nil, unknown.presumed == nil, let site else { return }
    let member = caller(in: run) ?? producer(of: .unknown(unknown), depth: 0)
    add("\(Value.unknown(unknown).description) is not known", at: site, for: member, in: run)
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
        && !run.prober.isInterface(member.owner)
    }
  }

  private func producer(of value: Value, depth: Int) -> Member? {
    if let known = producers[value.key] { return known }
    guard depth < Self.deepestDerivation else { return nil }
    let parts = [value.unknown?.base ?? value.call?.base] + (value.unknown?.arguments ?? []).prefix(2).map(\.value)
    return parts.lazy.compactMap { $0.flatMap { self.producer(of: $0, depth: depth + 1) } }.first
  }
}
