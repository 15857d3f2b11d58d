import SaysoKit

extension Interpreter {
  /// What a plain name refers to.
  enum Target {
    case local(Scope, Int)
    /// A member of `self`, or a static member of a type around the code.
    case member(of: Value)
    case type(ValueType)
    case globals([Member])
    case external
  }

  private static let freeFunctions: Set<String> = [
    "min", "max", "abs", "print", "zip", "stride", "round", "floor", "ceil", "type", "fatalError", "assert",
    "assertionFailure", "precondition", "preconditionFailure", "withAnimation", "os_log", "dump", "debugPrint", "sqrt",
    "pow",
  ]

  /// Looks in the function, then in its types, then in the file, the module and the project.
  func target(of name: String, isCalled: Bool, in scope: Scope) -> Target {
    if let (owner, position) = scope.find(name) { return .local(owner, position) }
    let frame = scope.frame
    let first = name.utf8.first ?? 0
    let plain = first == "$" || first == "_" && frame.type?.members[name] == nil ? String(name.dropFirst()) : name
    if let receiver = frame.selfValue {
      let type = receiver.object?.type ?? frame.type
      if let found = type?.members(named: plain).first ?? frame.type?.members(named: plain).first {
        if case .type = receiver { return .member(of: receiver) }
        if !found.isStatic || type?.members(named: plain).contains(where: { !$0.isStatic }) == true {
          return .member(of: receiver)
        }
      }
    }
    var outer = frame.type
    while let type = outer {
      if type.members(named: name).contains(where: \.isStatic) { return .member(of: .type(type)) }
      outer = type.parent
    }
    let isCapitalized = (name.utf8.first { $0 != "_" } ?? 0) &- 65 < 26
    if name == "Self", case .type(let type)? = frame.selfValue { return .type(ValueType(type)) }
    if name == "Self", let type = frame.selfValue?.object?.type ?? frame.type { return .type(ValueType(type)) }
    if isCapitalized, let info = index.type(named: name, in: frame.type, from: frame.file) {
      return .type(index.specialized(info, [], inheriting: [:], depth: 0))
    }
    let globals = index.globals(named: name, from: frame.file)
    if !globals.isEmpty { return .globals(globals) }
    guard !isCapitalized, first != "#", let receiver = frame.selfValue, !(isCalled && Self.freeFunctions.contains(name))
    else { return .external }
    // Only a type from elsewhere, or a protocol, can have members that the index does not know.
    let isOpen =
      frame.type?.isExternal == true || frame.type?.kind == .protocol || frame.type?.externalSuperclass != nil
    return isOpen || ["rawValue", "allCases", "hashValue"].contains(name) ? .member(of: receiver) : .external
  }

  func value(named name: String, in scope: Scope, at site: Span) throws -> Value {
    if name == "self" || name == "super" { return scope.frame.selfValue.map(settled) ?? .unknown(name) }
    switch target(of: name, isCalled: false, in: scope) {
    case .local(let owner, let position):
      let variable = owner.variables[position]
      if variable.isAlias, case .reference(let reference) = variable.value { return try reference.get() }
      return variable.value
    case .member(let receiver): return try member(name, of: receiver, at: site)
    case .type(let type): return type.info.map(Value.type) ?? .term(Term(.global, type.name, site: site))
    case .globals(let members):
      guard let property = members.first(where: { $0.kind == .property }) else {
        return .function(
          Function(site: members.first?.site) { [unowned self] in
            try members.first.map { [arguments = $0] in
              try invoke($0, on: nil, with: relabelled(arguments, for: $0), at: site).result
            } ?? .void
          })
      }
      return try read(property, of: nil, at: site)
    case .external:
      // `$model` of a local `@Bindable var model`.
      if name.hasPrefix("$"), let (owner, position) = scope.find(String(name.dropFirst())) {
        return .reference(Reference(holding: owner.variables[position].value))
      }
      return try external(Term(.global, name, site: site))
    }
  }

  /// What the library or the framework makes of a term, or else the term.
  func external(_ term: Term) throws -> Value {
    if let value = try Library.global(term, in: self) ?? framework?.value(of: term) { return value }
    if let arguments = term.arguments, !arguments.isEmpty {
      framework?.didLoseTrack(of: arguments, in: term)
      for argument in arguments {
        guard case .reference(let variable) = argument.value, variable.isInout else { continue }
        try variable.set(.unknown(term.name, type: variable.get().staticType, at: term.site))
      }
    }
    return term.isUnknown || term.kind == .member && term.arguments == nil ? settled(.term(term)) : .term(term)
  }

  func resolve(_ type: TypeName, for member: Member, bindings: [String: ValueType] = [:]) -> ValueType {
    index.resolve(type, in: member.owner, from: member.site.file, bindings: bindings)
  }

  /// An unknown of a parameter's or property's type.
  package func standIn(named name: String, type: TypeName?, for member: Member) -> Value {
    let term = Term(.variable, name, type: type.map { resolve($0, for: member) }, site: member.site)
    term.owner = member.owner?.name ?? ""
    return settled(.term(term))
  }

  func coerce(_ value: Value, to type: TypeName?, in context: TypeInfo?, from file: SourceFile) throws -> Value {
    switch value {
    case .text(let text) where text.key != nil && type == nil: return .spoken(text.spoken)
    case .text(let text) where text.key == nil: return value
    case .term(let term)
    where term.root.kind != .implicit && (term.type != nil || !term.isUnknown && term.kind != .member): return value
    case .text, .term, .int, .array, .dictionary, .tuple:
      return try coerce(value, to: type.map { index.resolve($0, in: context, from: file) })
    default: return value
    }
  }

  /// Gives a literal, an implicit member or an unknown the type that its place asks for.
  package func coerce(_ value: Value, to type: ValueType?) throws -> Value {
    guard let type else { return value }
    switch value {
    case .int(let number):
      return ["Double", "CGFloat", "Float", "TimeInterval"].contains(type.name) ? .double(Double(number)) : value
    case .text(let text): return type.name == "String" && text.key != nil ? .spoken(text.spoken) : value
    case .array(let items):
      let element = type.element ?? (type.info == nil ? nil : type)
      return element == nil ? value : .array(try items.map { try coerce($0, to: element) })
    case .dictionary(let entries):
      if entries.isEmpty || type.arguments.count != 2 { return value }
      return .dictionary(
        try entries.map { (try coerce($0.key, to: type.arguments[0]), try coerce($0.value, to: type.arguments[1])) })
    case .tuple(let parts) where parts.count == type.arguments.count:
      return .tuple(try zip(parts, type.arguments).map { Argument($0.label, try coerce($0.value, to: $1)) })
    case .term(let term) where term.root.kind == .implicit:
      return try term.root.site.map { try descend(at: $0) { try resolveImplicit(term, as: type) } } ?? value
    case .term(let term)
    where term.type == nil
      && (term.isUnknown || type.info != nil && type.info?.kind != .protocol
        || ["String", "Bool", "Int", "Color", "Image"].contains(type.name) && term.root.name != type.name):
      return ["Any", "View"].contains(type.name) ? value : .term(term.copy(type: type))
    default: return value
    }
  }

  /// Runs a chain such as `.brand.opacity(0.5)` from the type that it is meant for.
  private func resolveImplicit(_ term: Term, as type: ValueType) throws -> Value {
    let first = term.root
    if type.isOptional, first === term, first.name == "none", type.info?.members["none"] == nil { return .null }
    let owner = type.info ?? index.extensions(of: type.name)
    let isDeclared = first.name == "init" || owner?.members(named: first.name).contains(where: \.isStatic) == true
    guard isDeclared || framework?.models(type.name) == true, let site = first.site else { return .term(term) }
    var value = type.info.map(Value.type) ?? .term(Term(.global, type.name, site: site))
    for link in term.chain {
      let place = link.site ?? site
      value =
        try link.arguments.map { try call(link.name, on: value, with: $0, at: place) }
        ?? member(link.name, of: value, at: place)
    }
    return value.term?.root.kind == .implicit ? value : try coerce(value, to: type)
  }

  func externalTypes(of value: Value) -> [String] {
    let own = framework?.externalTypes(of: value) ?? []
    guard let name = value.staticType?.name else { return own }
    return [name] + (Library.protocols[name] ?? []) + own
  }

  /// The project's members of that name in extensions of a type from elsewhere that the value has.
  func additions(named name: String, for value: Value, from file: SourceFile) -> [Member] {
    let name = Fingerprint(name)
    guard index.additions.contains(name), value.object?.type == nil else { return [] }
    let isType = value.term?.isTypeName == true
    var types =
      isType
      ? (value.term?.base == nil ? [] : [value.description]) + [value.term?.name ?? ""]
        + (framework?.externalTypes(of: value) ?? [])
      : externalTypes(of: value)
    if value.isNull || value.term?.type?.isOptional == true { types.append("Optional") }
    var found: [Member] = []
    for type in types {
      guard let all = index.extensions(of: type)?.members[name] else { continue }
      let usable = all.filter { ($0.isStatic || $0.kind == .initializer) == isType && $0.isVisible(from: file) }
      // Two targets can add the same member, and each means its own.
      let own = usable.firstIndex { $0.site.file.module == file.module } ?? 0
      found += usable[own...]
      found += usable[..<own]
    }
    return found
  }
}
