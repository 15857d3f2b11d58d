import SaysoKit

extension Interpreter {
  /// The case of a `switch` that is taken, and the scope with its bindings.
  func select(from cases: [SwitchCase], for subject: Value, in scope: Scope, at site: Span) throws -> (Int, Scope)? {
    var subject = settled(subject)
    if let term = subject.term, subject.symbolName == nil || term.presumed != nil, choices.pin(of: term) == nil {
      subject = try fork(on: term, among: cases, in: scope, at: site)
    }
    for (position, entry) in cases.enumerated() {
      if entry.items.isEmpty { return (position, Scope(in: scope)) }
      for item in entry.items {
        let inner = Scope(in: scope)
        if try matches(item.pattern, subject, in: inner, at: site),
          try item.filter.map({ truth(of: try evaluate($0, in: inner), at: site) }) ?? true
        {
          return (position, inner)
        }
      }
    }
    // A switch is exhaustive, so unknowns that were decided against every other case leave the last.
    guard let pattern = cases.last?.items.first?.pattern else { return nil }
    let inner = Scope(in: scope)
    try bind(pattern, to: subject, in: inner)
    return (cases.count - 1, inner)
  }

  /// Gives the unknown one of the constants that the cases name, and notes the others as states.
  private func fork(on term: Term, among cases: [SwitchCase], in scope: Scope, at site: Span) throws -> Value {
    if let presumed = term.presumed, choices.isInTheme, site.file !== choices.home { return presumed }
    var values: [Value] = []
    for entry in cases {
      guard var pattern = entry.items.first?.pattern else { continue }
      if case .some(let inner) = pattern { pattern = inner }
      switch pattern {
      case .enumCase("none", nil) where term.type?.isOptional == true: values.append(.null)
      case .enumCase(let name, _): values.append(.symbol(name))
      case .expression(let expression):
        let value = try evaluate(expression, in: scope)
        guard Term.comparing(term, value).comparison != nil else { return .term(term) }
        values.append(value)
      default: return .term(term)
      }
    }
    if cases.last?.items.isEmpty == true {
      let named = Set(
        cases.flatMap(\.items).compactMap { if case .enumCase(let name, _) = $0.pattern { name } else { nil } })
      values.append(.symbol(term.type?.info?.cases.first { !named.contains($0.name) }?.name ?? Term.otherName))
    }
    values = values.uniqued(by: \.key)
    // The first state shows content, so a case that stands for nothing waits for a later one.
    func waits(_ value: Value) -> Bool {
      value.isNull || ["none", "unknown", "invalid", "undefined", Term.otherName].contains(value.symbolName)
    }
    if term.presumed == nil { values = values.filter { !waits($0) } + values.filter(waits) }
    guard !values.isEmpty else { return .term(term) }
    let current = term.presumed.map { presumed in
      values.firstIndex { equals($0, presumed) == true || $0.symbolName != nil && $0.symbolName == presumed.symbolName }
        ?? values.count - 1
    }
    _ = choices.choose(among: values, for: term, current: current, at: site)
    return term.presumed ?? settled(.term(term))
  }

  func matches(_ pattern: Pattern, _ value: Value, in scope: Scope, at site: Span) throws -> Bool {
    let value = settled(value)
    switch pattern {
    case .wildcard, .binding: try bind(pattern, to: value, in: scope)
    case .some(let inner):
      guard let wrapped = unwrap(value, at: site) else { return false }
      return try matches(inner, wrapped, in: scope, at: site)
    case .tuple(let patterns):
      for (inner, part) in zip(patterns, parts(of: value, count: patterns.count)) {
        if try !matches(inner, part, in: scope, at: site) { return false }
      }
    case .cast(let inner, let type):
      guard let cast = unwrap(cast(value, to: type, isConditional: true, in: scope), at: site) else { return false }
      return try matches(inner, cast, in: scope, at: site)
    case .expression(let expression):
      let other = try evaluate(expression, in: scope)
      return truth(
        of: other.term?.bounds == nil
          ? try apply("==", value, other, at: site) : try apply("~=", other, value, at: site), at: site)
    case .enumCase(let name, let patterns):
      if name == "none", value.isNull { return true }
      if let term = value.term, value.symbolName == nil || term.presumed != nil {
        let test = Term.comparing(term, .symbol(name))
        test.presumed = term.presumed.map { .bool($0.symbolName == name) }
        guard truth(of: .term(test), at: site) else { return false }
      } else if value.symbolName != name {
        // A static constant can be a pattern too.
        guard patterns == nil, let type = value.object?.type,
          let constant = try? member(name, of: .type(type), at: site)
        else { return false }
        return equals(value, constant) ?? false
      }
      guard let patterns else { return true }
      for (inner, part) in zip(patterns, parts(of: value, count: patterns.count)) {
        if try !matches(inner, part, in: scope, at: site) { return false }
      }
    }
    return true
  }

  /// Declares a pattern's variables, without asking whether it matches.
  func bind(_ pattern: Pattern, to value: Value, in scope: Scope) throws {
    switch pattern {
    case .binding(let name): scope.declare(name, value)
    case .some(let inner), .cast(let inner, _): try bind(inner, to: value, in: scope)
    case .tuple(let patterns), .enumCase(_, let patterns?):
      for (inner, part) in zip(patterns, parts(of: value, count: patterns.count)) {
        try bind(inner, to: part, in: scope)
      }
    default: break
    }
  }

  /// The elements of a tuple or of a payload, with unknowns for those that the value does not give.
  func parts(of value: Value, count: Int) -> [Value] {
    var known: [Argument] = []
    switch value.initial {
    case .tuple(let parts): known = parts
    case .enumCase(let value): known = value.payload
    case .term(let term) where term.kind == .implicit: known = term.arguments ?? []
    default: break
    }
    if count == 1, known.count > 1 { return [.tuple(known)] }
    return (0..<count).map { position in
      if let part = known[safe: position] { return part.value }
      let type = value.term?.type.flatMap { $0.name == TypeName.tuple ? $0.arguments[safe: position] : nil }
      let part = Term(.variable, "value", type: type)
      (part.owner, part.isAnonymous) = ("\(value.key) \(position)", true)
      return .term(part)
    }
  }
}
