import SaysoInput
import SaysoKit

extension Interpreter {
  func call(_ callee: Expression, _ source: [CallArgument], in scope: Scope, at site: Site) throws -> Value {
    lastSite = site
    var (base, name): (Expression, String)
    switch callee {
    case .member(nil, let name, _):
      return .term(Term(.implicit, name, arguments: try evaluate(source, in: scope), site: site))
    case .member(.name(let word, _)?, "init", _) where scope.frame.isInitializer && (word == "self" || word == "super"):
      try delegateInitialization(toSuper: word == "super", with: evaluate(source, in: scope), in: scope.frame, at: site)
      return .void
    case .member(let receiver?, let member, _): (base, name) = (receiver, member)
    case .name(let word, _):
      switch target(of: word, isCalled: true, in: scope) {
      case .member(.type(let type)): return try call(word, on: .type(type), with: evaluate(source, in: scope), at: site)
      case .member: (base, name) = (.name("self", site), word)
      case .globals(let members) where members.first?.kind == .function:
        let arguments = try evaluate(source, in: scope)
        guard let chosen = best(of: members, for: arguments) else {
          return try external(Term(.global, word, arguments: arguments, site: site))
        }
        return try invoke(chosen, on: nil, with: arguments, at: site).result
      case .external:
        return try call(.term(Term(.global, word, site: site)), with: evaluate(source, in: scope), at: site)
      case .type(let type) where type.info != nil:
        let arguments = try evaluate(source, in: scope)
        // A model called `List`, or another target's `EmptyView`, does not stop SwiftUI's from being meant.
        guard let info = type.info,
          framework?.models(word) != true
            || info.isWithinReach(of: site.file) && canConstruct(info, with: arguments, at: site)
        else {
          return try external(Term(.global, word, arguments: arguments, site: site))
        }
        return try construct(info, with: arguments, at: site)
      default: return try call(evaluate(callee, in: scope), with: evaluate(source, in: scope), at: site)
      }
    case .array(let items) where items.count == 1 && source.isEmpty: return .array([])
    case .dictionary where source.isEmpty: return .dictionary([])
    default: return try call(evaluate(callee, in: scope), with: evaluate(source, in: scope), at: site)
    }
    let receiver = try evaluate(base, in: scope)
    if receiver.isNull, candidates(named: name, on: receiver, from: site.file).isEmpty { return .null }
    var above: TypeInfo?
    if case .name("super", _) = base { above = scope.frame.type }
    let (result, changed) = try send(name, to: receiver, above: above, with: evaluate(source, in: scope), at: site)
    if let changed { try assign(changed, to: base, in: scope, at: site) }
    return result
  }

  /// Calls a method, or whatever else the receiver has under the name.
  package func call(_ name: String, on receiver: Value, with arguments: [Argument], at site: Site) throws -> Value {
    try send(name, to: receiver, above: nil, with: arguments, at: site).result
  }

  /// Calls a closure, a type's initialiser or a key path.
  package func call(_ callee: Value, with arguments: [Argument], at site: Site) throws -> Value {
    switch settled(callee) {
    case .function(let function): return try function.run(arguments)
    case .null: return .null
    case .type(let type): return try construct(type, with: arguments, at: site)
    case .keyPath(let path):
      return try path.reduce(arguments.first?.value ?? .void) { try member($1, of: $0, at: site) }
    case .object: return try call("callAsFunction", on: callee, with: arguments, at: site)
    case .term(let term):
      if term.isTypeName, let chosen = best(of: additions(named: "init", for: callee, from: site.file), for: arguments)
      {
        return try invoke(chosen, on: callee, with: arguments, at: site).receiver ?? .void
      }
      guard term.arguments == nil else {
        return try external(Term(.member, "callAsFunction", base: callee, arguments: arguments, site: site))
      }
      let result = Term(
        term.kind == .variable ? (term.base == nil ? .variable : .member) : term.kind, term.name, base: term.base,
        arguments: arguments, site: site)
      if term.type?.name == TypeName.function { result.type = term.type?.arguments.last }
      if term.presumed?.isNull == true { return .null }
      let value = try external(result)
      return result.type?.name == "Void" ? .void : value
    default: return callee
    }
  }

  private func send(_ name: String, to original: Value, above: TypeInfo?, with arguments: [Argument], at site: Site)
    throws -> (result: Value, changed: Value?)
  {
    let receiver = settled(original)
    if name == "init" { return (try call(receiver, with: arguments, at: site), nil) }
    let found = candidates(named: name, on: receiver, above: above, from: site.file)
    let term = Term(.member, name, base: receiver, arguments: arguments, site: site)
    if let chosen = best(of: found, for: arguments, on: receiver) {
      if chosen.kind == .enumCase {
        return (.enumCase(EnumCase(member: chosen, payload: try payload(of: chosen, from: arguments))), nil)
      }
      term.type = resultType(of: chosen, on: receiver)
      if receiver.term?.presumed?.isNull == true, chosen.owner?.name != "Optional" {
        return (derived(term, presuming: .null), nil)
      }
      let isMutating = chosen.modifiers.contains(.mutating)
      let (result, changed) = try invoke(
        chosen, on: isMutating ? receiver.initial : receiver, with: arguments, at: site)
      return (result, isMutating ? changed : nil)
    }
    if let property = found.first(where: { $0.kind == .property }), property.owner?.isExternal == false,
      !calls.contains(where: { $0 === property })
    {
      let callee = try read(property, of: receiver, at: site)
      // A view's optional property can share its name with a modifier.
      let mayBeClosure =
        property.type.map { resolve($0, for: property).name == TypeName.function || $0.name.hasSuffix("Action") }
        ?? true
      if callee.isCallable, mayBeClosure || !callee.isNull { return (try call(callee, with: arguments, at: site), nil) }
    }
    if name.utf8.first.map({ $0 &- 65 < 26 }) == true, found.allSatisfy({ $0.kind == .property }) {
      return (try call(member(name, of: receiver, at: site), with: arguments, at: site), nil)
    }
    switch receiver {
    case .object(let object) where object.externalClass != nil:
      writeCount += 1
      if let result = try framework?.call(name, on: object, with: arguments, at: site) { return (result, nil) }
    case .type(let type):
      if let above = type.isExternal ? type.name : type.externalSuperclass {
        return (
          try external(
            Term(.member, name, base: .term(Term(.global, above, site: site)), arguments: arguments, site: site)), nil
        )
      }
    case .reference(let reference) where name == "subscript":
      return (
        .reference(
          Reference(
            get: { [unowned self] in try call(name, on: reference.get(), with: arguments, at: site) }, set: { _ in })),
        nil
      )
    case .reference where name == "animation": return (receiver, nil)
    default: break
    }
    if name == "subscript", case .keyPath? = arguments["keyPath"] {
      return (try call(arguments[0].value, with: [Argument(nil, receiver)], at: site), nil)
    }
    if let change = try Library.mutate(term, in: self) { return change }
    if let presumed = receiver.term?.presumed {
      let first = presumed.isNull ? .null : try call(name, on: presumed, with: arguments, at: site)
      return (derived(Library.describing(term, in: self), presuming: first), nil)
    }
    return (try Library.member(term, in: self).map(checked) ?? external(Library.describing(term, in: self)), nil)
  }

  private func payload(of member: Member, from arguments: [Argument]) throws -> [Argument] {
    depend(on: member.site.file)
    let scope = Scope(Frame(selfValue: nil, type: member.owner, file: member.site.file))
    return try zip(member.parameters, values(for: member.parameters, from: arguments, in: scope)).map {
      Argument($0.label, $1)
    }
  }

  /// Runs a function, getter or initialiser. Also returns `self` as the body left it.
  package func invoke(_ member: Member, on receiver: Value?, with arguments: [Argument], at site: Site) throws -> (
    result: Value, receiver: Value?
  ) {
    guard member.isStatic, member.type != nil else { return try run(member, on: receiver, with: arguments, at: site) }
    let result = try remembering(member, on: receiver, with: arguments) {
      try run(member, on: receiver, with: arguments, at: site).result
    }
    return (result, receiver)
  }

  private func run(_ member: Member, on receiver: Value?, with arguments: [Argument], at site: Site) throws -> (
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
  package func descend(at site: Site, _ body: () throws -> Value) throws -> Value {
    guard depth < Limits.callDepth else {
      report("calls are nested more than \(Limits.callDepth) deep, so the result is unknown", at: site)
      throw Interruption.trap
    }
    depth += 1
    defer { depth -= 1 }
    return try body()
  }

  /// Declares the parameters in the scope, and returns their values.
  private func values(for parameters: [Parameter], from arguments: [Argument], in scope: Scope) throws -> [Value] {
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

extension Member {
  /// Whether it only works out a colour, from no view's state.
  var isThemeHelper: Bool {
    guard let name = kind == .initializer ? owner?.name : isStatic ? type?.name : nil else { return false }
    return name == "UIColor" || name == "Color" || name == "CGColor"
  }
}

extension Value {
  fileprivate var isCallable: Bool {
    switch self {
    case .function, .null, .type: true
    case .object(let object):
      object.type?.members["callAsFunction"] != nil || object.type?.conformances.contains("Layout") == true
    case .term(let term):
      term.root.name.hasSuffix("Layout")
        || term.type.map { $0.name == TypeName.function || $0.name.hasSuffix("Action") || $0.name.hasSuffix("Handler") }
          ?? term.isUnknown
    default: false
    }
  }
}
