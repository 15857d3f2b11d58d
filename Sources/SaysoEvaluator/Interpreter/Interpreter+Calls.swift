import SaysoInput
import SaysoKit

extension Interpreter {
  func call(_ callee: Expression, _ source: [CallArgument], in scope: Scope, at site: Span) throws -> Value {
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
  package func call(_ name: String, on receiver: Value, with arguments: [Argument], at site: Span) throws -> Value {
    try send(name, to: receiver, above: nil, with: arguments, at: site).result
  }

  /// Calls a closure, a type's initialiser or a key path.
  package func call(_ callee: Value, with arguments: [Argument], at site: Span) throws -> Value {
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

  private func send(_ name: String, to original: Value, above: TypeInfo?, with arguments: [Argument], at site: Span)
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
    case .null where name == "subscript": return (.null, nil)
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
