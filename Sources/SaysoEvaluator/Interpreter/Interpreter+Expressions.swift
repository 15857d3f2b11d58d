import SaysoKit

extension Interpreter {
  func evaluate(_ expression: Expression, in scope: Scope) throws -> Value {
    try spend()
    switch expression {
    case .none: return .null
    case .bool(let flag): return .bool(flag)
    case .int(let number): return .int(number)
    case .double(let number): return .double(number)
    case .string(let segments, let site): return try string(segments, in: scope, at: site)
    case .name(let name, let site): return try value(named: name, in: scope, at: site)
    case .member(nil, let name, let site): return .term(Term(.implicit, name, site: site))
    case .member(.name("super", _)?, let name, let site):
      return try member(name, of: scope.frame.selfValue ?? .void, above: scope.frame.type, at: site)
    case .member(let base?, let name, let site): return try member(name, of: evaluate(base, in: scope), at: site)
    case .call(let callee, let arguments, let site): return try call(callee, arguments, in: scope, at: site)
    case .index(let base, let arguments, let site):
      return try call("subscript", on: evaluate(base, in: scope), with: evaluate(arguments, in: scope), at: site)
    case .array(let items): return .array(try items.map { try evaluate($0, in: scope) })
    case .dictionary(let entries):
      return .dictionary(try entries.map { (try evaluate($0.key, in: scope), try evaluate($0.value, in: scope)) })
    case .tuple(let parts): return parts.isEmpty ? .void : .tuple(try evaluate(parts, in: scope))
    case .closure(let code): return try makeClosure(code, in: scope)
    case .prefix("&", let target, let site):
      let reference = Reference(
        get: { [unowned self] in try evaluate(target, in: scope) },
        set: { [unowned self] in try assign($0, to: target, in: scope, at: site) })
      if case .name(let name, _) = target { reference.isInout = scope.find(name) != nil }
      return .reference(reference)
    case .prefix(let symbol, let operand, let site): return try apply(symbol, evaluate(operand, in: scope), at: site)
    case .binary(let symbol, let left, let right, let site): return try binary(symbol, left, right, in: scope, at: site)
    case .ternary(let condition, let then, let otherwise, let site) where then.isNumber && otherwise.isNumber:
      // Most of these are sizes, which make no state worth hearing. Whoever needs the number decides it then.
      let parts = try [condition, then, otherwise].map { settled(try evaluate($0, in: scope)) }
      guard parts[0].term != nil else { return parts[truth(of: parts[0], at: site) ? 1 : 2] }
      let choice = Term(.operation, Term.choiceName, arguments: parts.map { Argument(nil, $0) }, site: site)
      choice.presumed = parts[0].bool.map { parts[$0 ? 1 : 2] }
      return .term(choice)
    case .ternary(let condition, let then, let otherwise, let site):
      return try evaluate(truth(of: evaluate(condition, in: scope), at: site) ? then : otherwise, in: scope)
    case .assignment(let target, let source, let site):
      try assign(evaluate(source, in: scope), to: target, in: scope, at: site)
      return .void
    case .cast(let inner, let type, let isConditional):
      let value = try coerce(
        evaluate(inner, in: scope), to: isConditional ? nil : type, in: scope.frame.type, from: scope.frame.file)
      return cast(value, to: type, isConditional: isConditional, in: scope)
    case .isType(let inner, let type, let site):
      let value = try evaluate(inner, in: scope)
      guard value.isUnknown else { return .bool(!cast(value, to: type, isConditional: true, in: scope).isNull) }
      return .term(
        Term(.operation, "is", arguments: [Argument(nil, value), Argument(nil, .unknown(type.name))], site: site))
    case .unwrapped(let inner):
      let value = try evaluate(inner, in: scope)
      return value.term.map { $0.isUnknown ? unwrapped($0) : value } ?? (value.isNull ? .unknown("value") : value)
    case .attempt(let inner):
      do { return try evaluate(inner, in: scope) } catch Interruption.thrown { return .null }
    case .keyPath(let path): return .keyPath(path)
    case .selector(let name, let labels):
      return .term(
        Term(
          .global, "#selector", arguments: [Argument(nil, .string(name))] + (labels ?? []).map { Argument($0, .void) }))
    case .statement(let statement): return try run([statement], in: scope, collects: true)
    case .unsupported(let text, let site): return .unknown(text, at: site)
    }
  }

  func evaluate(_ arguments: [CallArgument], in scope: Scope) throws -> [Argument] {
    try arguments.map { source in
      var argument = Argument(source.label, try evaluate(source.value, in: scope))
      argument.isTrailing = source.isTrailing
      return argument
    }
  }

  private func string(_ segments: [Segment], in scope: Scope, at site: Span) throws -> Value {
    var (text, key, values) = (SpokenText(), "", [Value]())
    for segment in segments {
      switch segment {
      case .words(let words): (text, key) = (text + SpokenText(words), key + words)
      case .interpolation(let source):
        let arguments = try evaluate(source, in: scope)
        var value = arguments.first?.value ?? .void
        if arguments.count > 1 {
          value = try external(Term(.global, "#interpolation", arguments: arguments, site: site))
        }
        (text, key) = (text + spoken(value), key + String(TextValue.slot))
        values.append(value)
      }
    }
    return try checked(.text(TextValue(text, key: key, arguments: values)))
  }

  private func binary(_ symbol: String, _ left: Expression, _ right: Expression, in scope: Scope, at site: Span) throws
    -> Value
  {
    let first = try evaluate(left, in: scope)
    switch symbol {
    case "&&": return truth(of: first, at: site) ? try evaluate(right, in: scope) : .bool(false)
    case "||": return truth(of: first, at: site) ? .bool(true) : try evaluate(right, in: scope)
    case "??":
      // An empty fall-back is no state worth hearing.
      if let term = settled(first).term, mayBeNil(term), right.isEmptyLiteral {
        let value = unwrapped(term)
        if term.presumed?.isNull == true { value.term?.presumed = try evaluate(right, in: scope) }
        return value
      }
      // Nor is an entry in a cache or a table of overrides, which starts out empty.
      if first.term?.name == "subscript", first.initial.isNull { return try evaluate(right, in: scope) }
      return try unwrap(first, at: site) ?? coerce(evaluate(right, in: scope), to: first.staticType?.required)
    default: return try apply(symbol, first, evaluate(right, in: scope), at: site)
    }
  }

  func makeClosure(_ code: ClosureCode, defaults: [Expression?] = [], in outer: Scope) throws -> Value {
    capturedScopes.append(outer)
    var home = outer
    if !code.captures.isEmpty {
      home = Scope(in: outer)
      for capture in code.captures { home.declare(capture.name, try evaluate(capture.value, in: outer)) }
    }
    let names = code.parameters?.map(\.name) ?? (0..<code.shorthandCount).map { "$\($0)" }
    let function = Function(site: code.site, parameterNames: names) { [unowned self, home] arguments in
      if closureCalls.count(where: { $0 == code.site }) >= 3, arguments.contains(where: \.value.isUnknown) {
        return .unknown("result", at: code.site)
      }
      closureCalls.append(code.site)
      defer { closureCalls.removeLast() }
      let scope = Scope(in: home)
      var rest =
        (arguments.count == 1 && names.count > 1 && defaults.isEmpty
        ? parts(of: arguments[0].value, count: names.count).map { Argument(nil, $0) } : arguments)[...]
      for (position, name) in names.enumerated() {
        if let fallback = defaults[safe: position] ?? nil,
          rest.isEmpty || rest.first?.label != code.parameters?[position].label
        {
          scope.declare(name, try evaluate(fallback, in: scope))
          continue
        }
        let value = rest.popFirst()?.value ?? .unknown(name)
        scope.declare(name, value)
        // `{ $item in … }` takes a binding, and also names its value.
        if code.parameters != nil, name.hasPrefix("$"), case .reference = value {
          scope.variables.append(Scope.Variable(name: String(name.dropFirst()), value: value, isAlias: true))
        }
      }
      return try descend(at: code.site) { try run(code.body, in: scope, collects: true) }
    }
    (function.body, function.isClosure) = (code.body, true)
    return .function(function)
  }

  func cast(_ value: Value, to written: TypeName, isConditional: Bool, in scope: Scope) -> Value {
    var type = index.resolve(written, in: scope.frame.type, from: scope.frame.file)
    if let term = value.term, let made = type.info.flatMap({ framework?.object(for: term, as: $0) }) { return made }
    switch settled(value) {
    case .term(let term) where term.isUnknown || term.kind == .member:
      if term.type?.name == type.name { return value }
      type.isOptional = isConditional
      let cast = term.copy(type: type)
      guard isConditional else { return .term(cast) }
      // Each type is a question of its own.
      let result = Term(.variable, value.description, type: type, site: term.site)
      (result.owner, result.presumed) = (type.name, term.presumed?.isNull == true ? .null : nil)
      return settled(.term(result))
    case .object(let object) where isConditional:
      let fits =
        object.type?.inherits(from: type.name) == true || externalTypes(of: value).contains(type.name)
        || type.name.hasPrefix("Any")
      return fits ? value : .null
    case .enumCase(let known) where isConditional:
      return known.member.owner?.inherits(from: type.name) == true ? value : .null
    case .text, .int, .bool, .double:
      return isConditional && type.info?.kind != .protocol && type.info != nil ? .null : value
    default: return value
    }
  }

  /// Charges for the size of a text or collection, so that doubling one in a loop ends at the budget.
  func checked(_ value: Value) throws -> Value {
    switch value {
    case .array(let items): try spend(items.count / 8)
    case .text(let text):
      try spend(
        text.spoken.runs.reduce(0) { if case .words(let words, _) = $1 { $0 + words.utf8.count / 64 } else { $0 + 1 } })
    default: break
    }
    return value
  }
}

extension Expression {
  fileprivate var isNumber: Bool {
    switch self {
    case .int, .double, .prefix("-", _, _): true
    default: false
    }
  }

  fileprivate var isEmptyLiteral: Bool {
    switch self {
    case .int(0), .bool(false), .double(0): true
    case .array(let items): items.isEmpty
    case .string(let segments, _): segments.allSatisfy { if case .words("") = $0 { true } else { false } }
    default: false
    }
  }
}
