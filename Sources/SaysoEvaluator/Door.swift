import SaysoKit

/// Why a value, or the branch that made it, is only a guess.
package final class Doubt: Sendable {
  package let reason: String

  package init(_ reason: String) { self.reason = reason }
}

/// A use of something from outside the project, such as `Text("Hi").bold()` or `.leading`.
package struct ExternalCall {
  let term: Term

  init(term: Term) { self.term = term }

  package init(
    _ name: String, base: Value? = nil, arguments: [Argument]? = nil, isImplicit: Bool = false, type: ValueType? = nil,
    site: Span? = nil
  ) {
    let kind: Term.Kind = base != nil ? .member : isImplicit ? .implicit : .global
    term = Term(kind, name, base: base, arguments: arguments, type: type, site: site)
  }

  package var name: String { term.name }
  package var base: Value? { term.base }
  package var arguments: [Argument]? { term.arguments }
  package var site: Span? { term.site }
  package var type: ValueType? { term.type }
  package var key: Fingerprint { term.key }
  package var isImplicit: Bool { term.kind == .implicit }
  package var isGlobal: Bool { term.kind == .global || term.kind == .operation }
  package var isTypeName: Bool { term.isTypeName }
  package var root: ExternalCall { base?.call?.root ?? self }
  package var chain: [ExternalCall] { (base?.call?.chain ?? []) + [self] }
  package var doubt: Doubt? { nil }
  package var condition: Doubt? { nil }
}

/// Data that the source does not give, or mutable state.
package struct Unknown {
  let term: Term

  package var name: String { term.name }
  package var base: Value? { term.base }
  package var site: Span? { term.site }
  package var type: ValueType? { term.type }
  package var key: Fingerprint { term.key }
  package var presumed: Value? { term.presumed }
  package var sample: Value? { term.sample }
  package var doubt: Doubt? { nil }
}

extension Term {
  package var asCall: ExternalCall { ExternalCall(term: self) }
}

extension Value {
  package var call: ExternalCall? {
    guard let term, term.presumed == nil, term.sample == nil else { return nil }
    switch term.kind {
    case .global, .implicit: return term.asCall
    case .member: return term.arguments != nil || term.base?.unknown == nil ? term.asCall : nil
    case .operation:
      return term.name == "+" && term.arguments?.contains { $0.value.call != nil } == true ? term.asCall : nil
    case .variable: return nil
    }
  }

  package var unknown: Unknown? { call == nil && bounds == nil ? term.map(Unknown.init) : nil }
  package var bounds: (low: Value, high: Value)? { term?.bounds }

  package static func call(_ call: ExternalCall) -> Value { .term(call.term) }
  package static func unknown(_ unknown: Unknown) -> Value { .term(unknown.term) }

  package static func outside(_ name: String, type: ValueType? = nil, at site: Span? = nil) -> Value {
    .unknown(name, type: type, at: site)
  }

  package static func unmodelled(_ name: String, because reason: String, type: ValueType? = nil, at site: Span? = nil)
    -> Value
  {
    .unknown(name, type: type, at: site)
  }
}

extension Instance {
  package subscript(property: Member) -> Value? {
    get { fields[property.name] }
    set { fields[property.name] = newValue }
  }

  /// The declared properties that have a value so far.
  package var held: [(property: Member, value: Value)] {
    (type?.classChain ?? []).flatMap(\.declared).compactMap { property in
      property.isStored && !property.isStatic ? self[property].map { (property, $0) } : nil
    }
  }

  package var doubts: [String: Doubt] { [:] }
  package var address: Fingerprint { site?.key ?? Fingerprint() }
}

extension Interpreter {
  package func watching<Result>(_ body: () throws -> Result) rethrows -> (result: Result, doubt: Doubt?) {
    (try body(), nil)
  }

  package func unwrapped(_ value: Value) -> Value { value.term.map(unwrapped) ?? value }

  /// Whether a text or collection is empty, as a value that `truth` can decide. An unknown one is empty at first if asked.
  package func isEmpty(_ value: Value, atFirst: Bool, at site: Span) throws -> Value {
    guard value.term != nil, atFirst else { return try member("isEmpty", of: value, at: site) }
    let test = Term(.member, "isEmpty", base: value, site: site)
    test.presumed = .bool(true)
    return .term(test)
  }

  package func varying(
    _ value: Value, named name: String, address: Fingerprint, type: ValueType? = nil, at site: Span?
  ) -> Value {
    isLive ? value : varying(value, named: name, of: address.description, type: type, at: site)
  }

  /// Whether this state takes the event, such as "reload() has run", to have happened. Never while driving.
  package func hasHappened(_ event: String, address: Fingerprint, at site: Span?) -> Bool {
    truth(of: varying(.bool(false), named: event, address: address, at: site), at: site)
  }

  package func variable(holding value: Value, named name: String, address: Fingerprint, at site: Span?) -> Reference {
    Reference(holding: varying(value, named: name, address: address, at: site))
  }

  package func stateStorage(of property: Member, in instance: Instance, address: Fingerprint) throws -> Reference {
    if case .reference(let reference) = try storage(of: property, in: instance) { return reference }
    return Reference(holding: .null)
  }
}

extension Assumptions {
  package var basis: StateBasis { decisions.map(\.basis).max() ?? .start }
}

extension Term {
  func decision(_ truth: Bool, words: String) -> Decision {
    let subject = comparison?.subject ?? (name == "isEmpty" ? base?.term : nil) ?? self
    var kind = kind == .operation ? Decision.Kind.condition(truth) : .flag(truth)
    if let constant = comparison?.constant { kind = constant.isNull ? .presence(!truth) : .equality(truth) }
    if name == "isEmpty" { kind = .content(!truth) }
    if name.hasSuffix("has run") { kind = .event }
    return Decision(
      kind, subject: Value.term(subject).description + (comparison.map { " " + $0.constant.description } ?? ""),
      subjectType: subject.type?.name,
      isAboutDevice: subject.root.owner == "device", isChange: subject.presumed != nil, words: words)
  }
}
