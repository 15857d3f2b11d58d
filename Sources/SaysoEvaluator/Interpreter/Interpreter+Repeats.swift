import SaysoKit

/// Avoids work whose result is known.
extension Interpreter {
  struct EarlierCall {
    let result: Value
    let steps: Int
    let questions: Int
  }

  /// Runs a static member, unless it has run with the same constants and nothing has been written since.
  func remembering(_ member: Member, on receiver: Value?, with arguments: [Argument], _ run: () throws -> Value) throws
    -> Value
  {
    // No write changes a theme's colours, and they do not vary with the state that picks them.
    let isTheme = member.isThemeHelper && member.site.file !== choices.home
    guard !isLive, vagueLoops == 0,
      arguments.allSatisfy({ (isTheme ? $0.value.initial : $0.value).isConstant(depth: 6) })
    else { return try run() }
    var key = Fingerprint().adding(Int(bitPattern: ObjectIdentifier(member))).adding(isTheme ? -1 : writeCount)
      .adding(isTheme ? 0 : choices.assumptions.pins.count).adding(choices.probe == nil ? 0 : 1).adding(
        choices.isInTheme ? 1 : 0)
    if case .type(let type)? = receiver { key = key.adding(Int(bitPattern: ObjectIdentifier(type))) }
    for argument in arguments { key = key.adding(argument.label ?? "").adding(argument.value.initial.key) }
    if let earlier = earlierCalls[key] {
      choices.questions += earlier.questions
      try spend(earlier.steps)
      return earlier.result
    }
    let before = (steps: steps, questions: choices.questions, writes: writeCount, globals: globals.count)
    let result = try run()
    // The first use of a constant also pays for its initial value.
    if isTheme || writeCount == before.writes && globals.count == before.globals, choices.probe?.hasGivenUp != true,
      result.isShareable
    {
      earlierCalls[key] = EarlierCall(
        result: result, steps: isTheme ? 1 : steps - before.steps, questions: choices.questions - before.questions)
    }
    return result
  }
}

extension Value {
  /// Whether its key says all about it.
  fileprivate func isConstant(depth: Int) -> Bool {
    switch self {
    case .null, .bool, .int, .double: true
    case .text(let text): !text.spoken.hasHoles
    case .enumCase(let value): value.payload.isEmpty
    case .term(let term):
      depth > 0 && !term.isUnknown && term.base?.isConstant(depth: depth - 1) != false
        && term.arguments?.allSatisfy { $0.value.isConstant(depth: depth - 1) } != false
    default: false
    }
  }

  fileprivate var isShareable: Bool {
    switch self {
    case .null, .bool, .int, .double, .text, .term: true
    case .enumCase(let value): value.payload.allSatisfy { $0.value.isConstant(depth: 6) }
    default: false
    }
  }

  /// Whether code would do the same with either value, as with a list's placeholders. If in doubt, it would not.
  package func isInterchangeable(with other: Value) -> Bool {
    var budget = 2000
    return isInterchangeable(with: other, budget: &budget)
  }

  private func isInterchangeable(with other: Value, budget: inout Int) -> Bool {
    budget -= 1
    guard budget > 0 else { return false }
    func alike(_ first: [Value], _ second: [Value]) -> Bool {
      first.count == second.count && zip(first, second).allSatisfy { $0.isInterchangeable(with: $1, budget: &budget) }
    }
    switch (self, other) {
    case (.null, .null), (.void, .void): return true
    case (.type(let first), .type(let second)): return first === second
    case (.tuple(let first), .tuple(let second)): return alike(first.map(\.value), second.map(\.value))
    case (.bool(let first), .bool(let second)): return first == second
    case (.int(let first), .int(let second)): return first == second
    case (.double(let first), .double(let second)): return first == second
    case (.text(let first), .text(let second)): return first.spoken == second.spoken && first.key == second.key
    case (.array(let first), .array(let second)): return alike(first, second)
    case (.enumCase(let first), .enumCase(let second)):
      return first.member === second.member && alike(first.payload.map(\.value), second.payload.map(\.value))
    case (.term(let first), .term(let second)):
      return first.name == second.name && first.owner == second.owner && alike(first.parts, second.parts)
    case (.object(let first), .object(let second)):
      return first === second
        || first.type === second.type && first.attachment == nil && second.attachment == nil
          && first.externalClass?.hasPrefix("UI") != true
          && first.fields.count == second.fields.count
          && first.fields.allSatisfy { name, value in second.fields[name].map { alike([value], [$0]) } ?? false }
    default: return false
    }
  }
}

extension Term {
  fileprivate var parts: [Value] { [base, presumed, sample].map { $0 ?? .null } + (arguments ?? []).map(\.value) }
}
