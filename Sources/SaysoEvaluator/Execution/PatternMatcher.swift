import SaysoKit

/// Matches values against patterns, and binds their variables.
struct PatternMatcher {
  unowned(unsafe) let run: Interpreter

  /// The case of a `switch` that is taken.
  func select(from cases: [SwitchCase], for given: Operand, in frame: Frame, at site: Span) throws -> Int? {
    var subject = Operand(run.unknowns.settled(given.value), type: given.type)
    if let open = subject.value.unknown ?? (subject.value.symbolName == nil ? subject.value.call?.result : nil) {
      subject.value =
        run.choices.pin(of: open.key) == nil
        ? try fork(on: open, among: cases, in: frame, at: site) : run.unknowns.settled(.unknown(open))
    }
    if let position = try firstMatch(in: cases, for: subject, in: frame, at: site) { return position }
    // A switch is exhaustive, so unknowns that were decided against every other case leave the last.
    guard let pattern = cases.last?.items.first?.pattern else { return nil }
    if !subject.value.isSymbolic, !subject.value.containsUnknownData {
      run.evidence.raise(Doubt("which case is taken is not known"))
    }
    try bind(pattern, to: subject, doubt: nil, in: frame)
    return cases.count - 1
  }

  func firstMatch(in cases: [SwitchCase], for subject: Operand, in frame: Frame, at site: Span) throws -> Int? {
    try cases.firstIndex { entry in
      try entry.items.isEmpty
        || entry.items.contains { item in
          try matches(item.pattern, subject, in: frame, at: site)
            && item.filter.map { run.truth(of: try run.expressions.evaluate($0, in: frame).value, at: site) } ?? true
        }
    }
  }

  /// Gives the unknown one of the constants that the cases name, and notes the others as states.
  private func fork(on subject: Unknown, among cases: [SwitchCase], in frame: Frame, at site: Span) throws -> Value {
    if let presumed = subject.presumed, run.choices.isInTheme && site.file !== run.choices.home { return presumed }
    guard var values = try constants(in: cases, for: subject, in: frame), !values.isEmpty else {
      return .unknown(subject)
    }
    // The first state shows content, so a case that stands for nothing waits for a later one.
    func waits(_ value: Value) -> Bool {
      value.isNull || value.symbolName.map { $0 == Question.anythingElse || NameHints.standsForNothing($0) } == true
    }
    if subject.presumed == nil { values = values.filter { !waits($0) } + values.filter(waits) }
    let current = subject.presumed.map { presumed in
      let name = presumed.symbolName
      return values.firstIndex { name == nil ? $0.key == presumed.key : $0.symbolName == name } ?? values.count - 1
    }
    run.evidence.raise(subject.doubt)
    run.obstacles.noteGuess(about: subject, at: site, in: run)
    run.choices.choose(among: values, for: subject, current: current, at: site)
    return subject.presumed ?? run.unknowns.settled(.unknown(subject))
  }

  /// One constant for each case, or `nil` if a case tests something else.
  private func constants(in cases: [SwitchCase], for subject: Unknown, in frame: Frame) throws -> [Value]? {
    var values: [Value] = []
    for entry in cases {
      guard var pattern = entry.items.first?.pattern else { continue }
      if case .some(let inner) = pattern { pattern = inner }
      switch pattern {
      case .enumCase(nil, "none", nil) where subject.type?.isOptional == true: values.append(.null)
      case .enumCase(_, let name, _)
      where subject.type?.info.map({ $0.kind == .enum }) ?? (subject.presumed?.native == nil):
        values.append(.symbol(name.text))
      case .expression(let expression):
        let value = try run.expressions.evaluate(expression, in: frame).value
        guard Question.isConstant(value) else { return nil }
        values.append(value)
      default: return nil
      }
    }
    if cases.last?.items.isEmpty == true {
      let named = cases.flatMap(\.items).compactMap {
        if case .enumCase(_, let name, _) = $0.pattern { name } else { nil }
      }
      values.append(
        .symbol(subject.type?.info?.cases.first { !named.contains($0.symbol) }?.name ?? Question.anythingElse))
    }
    return values.uniqued(by: \.key)
  }

  func matches(_ pattern: Pattern, _ given: Operand, in frame: Frame, at site: Span) throws -> Bool {
    let operand = Operand(run.unknowns.settled(given.value), type: given.type)
    switch pattern {
    case .wildcard, .binding:
      try bind(pattern, to: operand, doubt: nil, in: frame)
      return true
    case .some(let inner):
      guard let wrapped = run.unknowns.unwrap(operand.value, at: site) else { return false }
      return try matches(inner, Operand(wrapped, type: (operand.type ?? .any).required), in: frame, at: site)
    case .tuple(let patterns): return try matchAll(patterns, in: operand, in: frame, at: site)
    case .cast(let inner, let type):
      let cast = try run.caster.cast(operand, to: frame.activation.filling(type), as: .conditional, at: site)
      return try matches(.some(inner), cast, in: frame, at: site)
    case .expression(let expression):
      let wanted = operand.bestType?.required
      let other = try run.expressions.evaluate(
        expression, in: frame, expecting: expression.literalShape == nil ? nil : wanted)
      // A case from elsewhere, named without its payload, as in `catch DecodingError.keyNotFound`.
      if other.value.function != nil, case .member(_, let name, _) = expression, let own = operand.value.symbolName {
        return operand.value.call != nil && own == name.text
      }
      let isPlain =
        other.value.bounds == nil && run.index.operators["~="] == nil
        || operand.value.isSymbolic && other.value.bounds == nil
      let test =
        isPlain
        ? try run.operators.apply(Operator(.equal), operand, other, at: site)
        : try run.operators.apply(Operator(.matches), other, operand, at: site)
      return run.truth(of: test.value, at: site)
    case .enumCase(let owner, let name, let patterns):
      guard try isCase(name, of: owner, operand, hasPayload: patterns != nil, at: site) else { return false }
      return try patterns.map { try matchAll($0, in: operand, in: frame, at: site) } ?? true
    }
  }

  private func matchAll(_ patterns: [Pattern], in whole: Operand, in frame: Frame, at site: Span) throws -> Bool {
    try zip(patterns, parts(of: whole, count: patterns.count)).allSatisfy { try matches($0, $1, in: frame, at: site) }
  }

  private func isCase(_ name: Name, of owner: ValueType?, _ operand: Operand, hasPayload: Bool, at site: Span) throws
    -> Bool
  {
    let value = operand.value
    if name.text == "none", owner == nil, operand.isOptional {
      return value.isSymbolic ? run.unknowns.unwrap(value, at: site) == nil : value.isNull
    }
    let type = value.initial.staticType
    if !hasPayload, let type, type.info?.members[name]?.first?.kind != .enumCase, value.initial.call == nil,
      !value.isUnknown, owner == nil
    {
      // A static constant can be a pattern too.
      let constant = try run.coercer.coerce(Operand(.symbol(name.text)), to: type.required)
      return run.truth(of: try run.operators.apply(Operator(.equal), operand, constant, at: site).value, at: site)
    }
    if case .enumCase(let known) = value {
      return known.member.symbol == name && (owner == nil || owner?.info === known.member.owner)
    }
    guard let open = value.unknown ?? (value.symbolName == nil ? value.call?.result : nil) else {
      if let call = value.call, call.name != name.text, !run.unknowns.isConstant(call) {
        run.evidence.raise(call.resultDoubt)
      }
      return value.symbolName == name.text && owner?.info == nil
    }
    let test = Question.comparing(open, .symbol(name.text))
    test.presumed = open.presumed.map { .bool($0.symbolName == name.text) }
    return run.truth(of: .unknown(test), at: site)
  }

  /// Declares a pattern's variables, without asking whether it matches.
  func bind(_ pattern: Pattern, to operand: Operand, doubt: Doubt?, in frame: Frame) throws {
    switch pattern {
    case .binding(let local): frame.declare(local, operand, doubt: doubt, under: run.evidence.branch)
    case .some(let inner), .cast(let inner, _): try bind(inner, to: operand, doubt: doubt, in: frame)
    case .tuple(let patterns), .enumCase(_, _, let patterns?):
      for (inner, part) in zip(patterns, parts(of: operand, count: patterns.count)) {
        try bind(inner, to: part, doubt: doubt, in: frame)
      }
    default: break
    }
  }

  /// The elements of a tuple or of a payload, with unknowns for those that the value does not give.
  func parts(of whole: Operand, count: Int) -> [Operand] {
    var known: [Argument] = []
    switch whole.value.initial {
    case .tuple(let parts): known = parts
    case .enumCase(let value): known = value.payload
    case .call(let call) where whole.value.symbolName != nil: known = call.arguments ?? []
    default: break
    }
    if count == 1, known.count > 1 { return [Operand(.tuple(known))] }
    if count > 1, known.count == 1, case .tuple(let inner) = known[0].value { known = inner }
    let types = whole.bestType.flatMap { $0.kind == .tuple ? $0.arguments : nil } ?? []
    return (0..<count).map { position in
      let type = types[safe: position]?.informative
      guard let part = known[safe: position] else {
        return Operand(run.unknowns.part(position, of: whole.value, named: "value", type: type))
      }
      return Operand(part.value, type: part.type ?? type)
    }
  }
}
