extension Interpreter {
  enum Flow {
    case next, `break`, `continue`, `fallthrough`
    case `return`(Value)
  }

  /// Runs a body. With no `return`, its value is what its statements come to, which covers result builders too.
  func run(_ statements: [Statement], in scope: Scope, collects: Bool) throws -> Value {
    var collected: [Value]? = collects ? [] : nil
    if case .return(let value) = try execute(statements, in: scope, into: &collected) { return value }
    guard let collected, let first = collected.first else { return .void }
    return collected.count == 1 ? first : .group(collected)
  }

  private func execute(_ statements: [Statement], in scope: Scope, into collected: inout [Value]?) throws -> Flow {
    var deferred: [[Statement]] = []
    var flow = Flow.next
    // A local function can be called from above its declaration.
    for case .function(let name, let code, let defaults) in statements {
      scope.declare(name, try makeClosure(code, defaults: defaults, in: scope))
    }
    for (position, statement) in statements.enumerated() {
      if case .defer(let body) = statement { deferred.append(body) }
      flow = try execute(statement, in: scope, into: &collected)
      if let resume = pause {
        pause = nil
        capturedScopes.append(scope)
        resume(
          Function { [unowned self] _ in try run(Array(statements[(position + 1)...]), in: scope, collects: false) })
        return .return(.void)
      }
      guard case .next = flow else { break }
    }
    for body in deferred.reversed() { _ = try run(body, in: Scope(in: scope), collects: false) }
    return flow
  }

  private func execute(_ statement: Statement, in scope: Scope, into collected: inout [Value]?) throws -> Flow {
    switch statement {
    case .expression(let expression):
      let value = try evaluate(expression, in: scope)
      if !value.isVoid { collected?.append(value) }
    case .declaration(let pattern, let type, let expression, _):
      var value = try expression.map { try evaluate($0, in: scope) } ?? .null
      // Only a literal by itself is sure to be a `String`. Beside a key, it is a key too.
      let isLiteral = if case .string? = expression { true } else { false }
      if isLiteral || type != nil {
        value = try coerce(value, to: type, in: scope.frame.type, from: scope.frame.file)
      }
      if case .binding(let name) = pattern {
        scope.declare(name, value, type: type)
      } else {
        try bind(pattern, to: value, in: scope)
      }
    case .if(let conditions, let then, let otherwise):
      let inner = Scope(in: scope)
      if try holds(conditions, in: inner) { return try execute(then, in: inner, into: &collected) }
      return otherwise.isEmpty ? .next : try execute(otherwise, in: Scope(in: scope), into: &collected)
    case .guard(let conditions, let otherwise):
      let count = scope.variables.count
      if try holds(conditions, in: scope) { return .next }
      scope.variables.removeLast(scope.variables.count - count)
      var ignored: [Value]?
      let flow = try execute(otherwise, in: Scope(in: scope), into: &ignored)
      if case .next = flow { throw Interruption.trap }
      return flow
    case .switch(let subject, let cases, let site):
      guard let (first, inner) = try select(from: cases, for: evaluate(subject, in: scope), in: scope, at: site) else {
        break
      }
      for entry in cases[first...] {
        switch try execute(entry.body, in: inner, into: &collected) {
        case .fallthrough: continue
        case .break: return .next
        case let flow: return flow
        }
      }
    case .for(let pattern, let sequence, let filter, let body, let site):
      let (items, isExact) = try elements(of: evaluate(sequence, in: scope), at: site)
      if !isExact { vagueLoops += 1 }
      defer { if !isExact { vagueLoops -= 1 } }
      for item in items {
        try spend()
        let inner = Scope(in: scope)
        guard try matches(pattern, item, in: inner, at: site),
          try filter.map({ truth(of: try evaluate($0, in: inner), at: site) }) ?? true
        else { continue }
        if let flow = try pass(body, in: inner, into: &collected) { return flow }
      }
    case .while(let conditions, let body, let testsFirst):
      return try loop(conditions, body, testsFirst: testsFirst, in: scope, into: &collected)
    case .do(let body, let handler):
      do { return try execute(body, in: Scope(in: scope), into: &collected) } catch Interruption.thrown
        where handler != nil
      {
        let inner = Scope(in: scope)
        inner.declare("error", .unknown("error"))
        return try execute(handler ?? [], in: inner, into: &collected)
      }
    case .return(let expression): return .return(try expression.map { try evaluate($0, in: scope) } ?? .void)
    case .throw: throw Interruption.thrown
    case .break: return .break
    case .continue: return .continue
    case .fallthrough: return .fallthrough
    case .function, .defer: break
    }
    return .next
  }

  /// One pass of a loop. Returns how the loop ends, if it does.
  private func pass(_ body: [Statement], in scope: Scope, into collected: inout [Value]?) throws -> Flow? {
    switch try execute(body, in: scope, into: &collected) {
    case .break: .next
    case .return(let value): .return(value)
    default: nil
    }
  }

  /// A loop on an unknown condition runs once at most, since the condition would never change.
  private func loop(
    _ conditions: [Condition], _ body: [Statement], testsFirst: Bool, in scope: Scope, into collected: inout [Value]?
  ) throws -> Flow {
    var isFirst = true
    while true {
      try spend()
      let (inner, asked) = (Scope(in: scope), choices.questions)
      guard try isFirst && !testsFirst || holds(conditions, in: inner) else { return .next }
      let isVague = choices.questions > asked
      if isVague { vagueLoops += 1 }
      defer { if isVague { vagueLoops -= 1 } }
      if let flow = try pass(body, in: inner, into: &collected) { return flow }
      if isVague { return .next }
      // Only an unknown would end this loop, and it is decided the same way each time.
      if case .expression(.bool(true), _)? = conditions.first, choices.questions > asked, !isFirst {
        throw Interruption.trap
      }
      isFirst = false
    }
  }

  private func holds(_ conditions: [Condition], in scope: Scope) throws -> Bool {
    for condition in conditions {
      switch condition {
      case .available(let isAvailable): if !isAvailable { return false }
      case .expression(let expression, let site):
        if !truth(of: try evaluate(expression, in: scope), at: site) { return false }
      case .binding(let pattern, let expression, let site):
        if case .name("self", _) = expression, scope.frame.selfValue != nil {
          try bind(pattern, to: scope.frame.selfValue ?? .void, in: scope)
          continue
        }
        guard let value = unwrap(try evaluate(expression, in: scope), at: site) else { return false }
        try bind(pattern, to: value, in: scope)
      case .match(let pattern, let expression, let site):
        if try !matches(pattern, evaluate(expression, in: scope), in: scope, at: site) { return false }
      }
    }
    return true
  }
}
