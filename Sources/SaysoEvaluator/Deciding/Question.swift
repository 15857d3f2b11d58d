import SaysoKit

/// An unknown condition: what it tests, what it is likely to be, and how it is put to people.
struct Question {
  /// What a `default` case stands for: a value that equals no other.
  static let anythingElse: String = "anything else"
  static let emptiness: String = "isEmpty"
  static let otherItems: String = "hasOtherItems"
  static let typeTest: Operator = Operator("is")

  let test: Unknown

  init(_ test: Unknown) { self.test = test }

  static func comparing(_ subject: Unknown, _ constant: Value) -> Unknown {
    Unknown(Operator(.equal), .unknown(subject), constant, type: .bool, site: subject.site)
  }

  /// Whether an unknown can be given this value in a state.
  static func isConstant(_ value: Value) -> Bool {
    switch value {
    case .null, .int, .bool: true
    case .text(let text): !text.spoken.hasHoles
    case .call(let call): call.isImplicit && call.arguments == nil
    default: false
    }
  }

  /// The two sides, if this compares an unknown with a constant.
  var comparison: (subject: Unknown, constant: Value)? {
    guard test.symbol?.kind == .equal, let arguments = test.arguments, arguments.count == 2,
      let subject = arguments[0].value.unknown, Self.isConstant(arguments[1].value)
    else { return nil }
    return (subject, arguments[1].value)
  }

  /// The first state shows content: things are there, allowed and not empty, and nothing special is going on.
  var likelyTruth: Bool {
    if let (subject, constant) = comparison {
      return constant.isNull && (subject.type?.name == "Error" || NameHints.isUsuallyNil(subject.name))
    }
    if let symbol = test.symbol {
      let startsWithNumber = test.arguments?.first?.value.number != nil
      if symbol.kind == .less, startsWithNumber { return true }
      return symbol.kind == .greater || symbol.kind == .atLeast || symbol.name == Self.typeTest.name
    }
    if test.name == Self.emptiness { return test.base?.unknown.map { NameHints.isUsuallyEmpty($0.name) } ?? false }
    return NameHints.isUsuallyTrue(test.name)
  }

  /// The storage that the condition rests on.
  var subjects: [Fingerprint] {
    if test.isStorage { return [test.key] }
    let parts = ([test.base] + (test.arguments ?? []).map(\.value)).compactMap { $0?.unknown }
    return parts.filter { $0.presumed != nil }.flatMap { Question($0).subjects }
  }

  /// The condition, or its opposite, as typed data.
  func decision(_ truth: Bool) -> Decision {
    var subject = Value.unknown(test)
    var kind = test.symbol == nil ? Decision.Kind.flag(truth) : .condition(truth)
    if let comparison {
      subject = .unknown(comparison.subject)
      kind = comparison.constant.isNull ? .presence(!truth) : .equality(truth)
    } else if test.name == Self.emptiness, let base = test.base {
      subject = base
      kind = .content(!truth)
    } else if test.source == .event || test.source == .clock {
      kind = .event
    }
    var decision = Decision(
      kind, subject: Self.path(of: subject) + (comparison?.constant.symbolName.map { " ." + $0 } ?? ""),
      subjectType: subject.staticType?.name,
      isAboutDevice: test.source == .device, isChange: test.presumed != nil, words: words(truth),
      basis: test.doubt == nil && test.source != .unwritten ? .possible : .assumed)
    decision.isAboutClock = test.source == .clock
    return decision
  }

  /// The names that lead to a value. For an operation or a call, those of its operands too.
  private static func path(of value: Value) -> String {
    guard let unknown = value.unknown else { return value.call == nil ? "" : value.description }
    let own = unknown.symbol == nil ? [unknown.base.map(path), unknown.name].compactMap { $0 } : []
    let parts =
      [own.filter { !$0.isEmpty }.joined(separator: ".")] + (unknown.arguments ?? []).map { path(of: $0.value) }
    return parts.filter { !$0.isEmpty }.joined(separator: " ")
  }

  /// The condition, or its opposite, in words.
  func words(_ truth: Bool) -> String {
    if let (subject, constant) = comparison {
      let name = Value.unknown(subject).description
      if constant.isNull { return name + (truth ? " is nil" : " is set") }
      let value = constant.symbolName == Self.anythingElse ? Self.anythingElse : constant.description
      return "\(name) is \(truth ? "" : "not ")\(value)"
    }
    if test.name == Self.otherItems, let base = test.base { return base.description + " has other items" }
    if test.name == Self.emptiness, let base = test.base {
      return base.description + (truth ? " is empty" : " is not empty")
    }
    let text = Value.unknown(test).description
    return truth ? text : test.symbol != nil ? "not (\(text))" : "not " + text
  }
}
