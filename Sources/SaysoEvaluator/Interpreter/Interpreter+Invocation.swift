import SaysoInput
import SaysoKit

/// Runs the body of a member that a call has chosen.
extension Interpreter {
  /// Runs a function, getter or initialiser. Also returns `self` as the body left it.
  package func invoke(_ member: Member, on receiver: Value?, with arguments: [Argument], at site: Span) throws -> (
    result: Value, receiver: Value?
  ) {
    guard member.isStatic, member.type != nil else { return try run(member, on: receiver, with: arguments, at: site) }
    let result = try remembering(member, on: receiver, with: arguments) {
      try run(member, on: receiver, with: arguments, at: site).result
    }
    return (result, receiver)
  }

  private func run(_ member: Member, on receiver: Value?, with arguments: [Argument], at site: Span) throws -> (
    result: Value, receiver: Value?
  ) {
    depend(on: member.site.file)
    if let known = try framework?.result(of: member, with: arguments) { return (known, receiver) }
    func opaque() -> Value {
      let term = Term(
        receiver == nil ? .variable : .member, member.name, base: receiver,
        arguments: member.kind == .property ? nil : arguments, site: site)
      term.type = resultType(of: member, on: receiver)
      return member.type == nil && member.kind != .property ? .void : settled(.term(term))
    }
    guard let body = member.body, !isPointless(member, on: receiver, with: arguments) else {
      if member.body == nil {
        framework?.didLoseTrack(of: arguments, in: Term(.member, member.name, base: receiver, site: site))
      }
      return (opaque(), receiver)
    }
    let scope = Scope(Frame(selfValue: receiver, type: member.owner, file: member.site.file))
    if let term = receiver?.term, term.type?.isOptional == true, member.owner?.name != "Optional" {
      scope.frame.selfValue = unwrapped(term)
    }
    scope.frame.isInitializer = member.kind == .initializer
    // `extension ButtonStyle where Self == Bold` means that type by `Self`.
    let concrete = member.constraints.first { $0.name == "Self" }?.constraint
    if member.isStatic, let info = concrete.flatMap({ resolve($0, for: member).info }) {
      scope.frame.selfValue = .type(info)
    }
    _ = try values(for: member.parameters, from: arguments, in: scope)
    calls.append(member)
    let wasInTheme = choices.isInTheme
    choices.isInTheme = wasInTheme || member.isThemeHelper
    defer { choices.isInTheme = wasInTheme }
    if member.kind == .function, receiver?.object?.isReference == true { called.insert(ObjectIdentifier(member)) }
    defer { calls.removeLast() }
    do {
      func runBody() throws -> Value {
        try descend(at: member.site) { try run(statements(of: body), in: scope, collects: member.type != nil) }
      }
      var result: Value
      if isProbed(member, on: receiver, with: arguments) {
        guard let (value, varies) = try probe(runBody) else { return (opaque(), receiver) }
        result = try coerce(value, to: member.type, in: member.owner, from: member.site.file)
        if varies, let term = opaque().term, !result.isUnknown {
          return (derived(term, presuming: result), scope.frame.selfValue)
        }
      } else {
        result = try runBody()
      }
      if result.isVoid, member.type != nil, !isInterface(member.owner), body.mentions("return ") { result = opaque() }
      if member.kind == .initializer { return (.void, result.isNull ? .null : scope.frame.selfValue) }
      let type = member.type?.name == "Self" ? concrete ?? member.type : member.type
      return (
        type == nil ? .void : try coerce(result, to: type, in: member.owner, from: member.site.file),
        scope.frame.selfValue
      )
    } catch Interruption.trap where member.kind != .initializer {
      return (opaque(), receiver)
    }
  }

  /// Whether running the body would tell nothing: it recurs on unknowns, or only changes what is unknown anyway.
  private func isPointless(_ member: Member, on receiver: Value?, with arguments: [Argument]) -> Bool {
    if member.modifiers.contains(.async) && !isLive || member.mayBeReplaced(in: receiver) { return true }
    if !isLive, member.type == nil, member.kind == .function, receiver?.isUnknown == true,
      !arguments.contains(where: { $0.value.object != nil })
    {
      return true
    }
    let isVague =
      receiver?.term.map { $0.presumed == nil && !$0.isTypeName } == true
      || arguments.contains { $0.value.isUnknown || $0.value.term?.kind == .member }
    return isVague && calls.count { $0 === member } >= 2
  }

  /// Goes one call deeper, within the limit.
  package func descend(at site: Span, _ body: () throws -> Value) throws -> Value {
    guard depth < Limits.callDepth else {
      report("calls are nested more than \(Limits.callDepth) deep, so the result is unknown", at: site)
      throw Interruption.trap
    }
    depth += 1
    defer { depth -= 1 }
    return try body()
  }

  /// Declares the parameters in the scope, and returns their values.
  func values(for parameters: [Parameter], from arguments: [Argument], in scope: Scope) throws -> [Value] {
    guard !parameters.isEmpty else { return [] }
    let frame = scope.frame
    return try zip(parameters, distribute(arguments, over: parameters) ?? parameters.map { _ in nil }).map {
      parameter, given in
      var value =
        try given ?? parameter.defaultValue.map { try run($0, in: frame.type) }
        ?? (parameter.isVariadic ? .array([]) : .unknown(parameter.name))
      let type =
        parameter.isDeferred
        ? parameter.type.arguments.last
        : parameter.isVariadic ? TypeName("Array", arguments: [parameter.type]) : parameter.type
      value = try coerce(value, to: type, in: frame.type, from: frame.file)
      if parameter.isDeferred { value = .function(Function { [value] _ in value }) }
      if parameter.isInout, case .reference = value {
        scope.variables.append(Scope.Variable(name: parameter.name, value: value, isAlias: true))
      } else {
        scope.declare(parameter.name, value)
      }
      return value
    }
  }
}
