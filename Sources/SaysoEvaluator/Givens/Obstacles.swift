import SaysoKit

/// The places at which a driven app has had to guess, or has handed work to the outside world.
package final class Obstacles {
  /// One such place.
  package struct Entry: Sendable {
    /// What was not known there.
    package let cause: String
    package let origin: SourceOrigin
    /// A line that would get past it.
    package let given: String?
  }

  private static let deepestDerivation = 8

  /// `nil` while nobody is listening.
  private var entries: [Entry]?
  /// The outermost member of the project that has given each unknown.
  private var producers: [Fingerprint: Member] = [:]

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
    entries?.append(Entry(cause: cause, origin: site.origin, given: member.flatMap { line(for: $0, in: run) }))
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

  private func line(for member: Member, in run: Interpreter) -> String? {
    guard let owner = member.owner else { return nil }
    let signature = run.index.signature(of: member)
    let types = signature.result.map { [$0] } ?? Array((signature.parameters.last?.arguments ?? []).dropLast())
    let values = types.map { Self.sample(of: $0, depth: 0) }
    let value = values.count == 1 ? values[0] : "(\(values.joined(separator: ", ")))"
    return "\(GivenLine.keyword) \(owner.qualifiedName).\(member.fullName) = \(value)"
  }

  /// A value that stands for success, with as little made up as can be.
  private static func sample(of type: ValueType, depth: Int) -> String {
    let inner = depth < deepestDerivation ? type.arguments.first.map { sample(of: $0, depth: depth + 1) } : nil
    switch type.kind {
    case .bool: return "true"
    case .int, .double: return "1"
    case .string: return "\"Text\""
    case .array, .set: return "[\(inner ?? "")]"
    case .dictionary: return "[:]"
    case .void: return "()"
    default: break
    }
    if type.name == "Result" { return ".success(\(inner ?? "()"))" }
    if type.isOptional, type.name == "Error" || type.info?.inherits(from: "Error") == true { return "nil" }
    return type.info?.cases.first.map { "." + $0.name } ?? "\(type.info?.qualifiedName ?? type.name)()"
  }
}
