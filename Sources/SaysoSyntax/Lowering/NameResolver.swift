/// Says once what each plain name in a piece of code refers to: it looks in the function, then in its types, then in the
/// file, the module and the project.
struct NameResolver {
  let index: SourceIndex
  var types: TypeResolver
  private(set) var variableNames: [Name] = []
  /// Holds the types that the code declares.
  private(set) var block: TypeInfo?
  private var visible: [Local] = []
  private let file: SourceFile
  private let owner: TypeInfo?
  /// The project's types that a `where` clause says `self` has too.
  private let selfConstraints: [TypeInfo]
  private let hasInstance: Bool

  init(for code: Code, of member: Member?, in index: SourceIndex) {
    self.index = index
    file = code.file
    owner = member?.owner
    types =
      member.map { TypeResolver(index: index, member: $0) } ?? TypeResolver(index: index, context: nil, file: file)
    selfConstraints = (member?.constraints ?? []).compactMap { [types] condition in
      condition.name == "Self" ? condition.constraint.flatMap { types.resolve($0).info } : nil
    }
    switch code.role {
    case .value, .arguments: hasInstance = member?.modifiers.contains(.lazy) == true
    case .body, .accessor:
      hasInstance = member?.isStatic == false
      for parameter in member?.parameters ?? [] { _ = declare(parameter.name, isMutable: parameter.isInout) }
      if case .accessor(let parameter) = code.role { _ = declare(parameter, isMutable: false) }
    }
  }

  func openScope() -> Int { visible.count }
  mutating func closeScope(at mark: Int) { visible.removeLast(visible.count - mark) }

  /// A variable that no name refers to yet.
  mutating func reserve(_ name: String, isMutable: Bool) -> Local {
    variableNames.append(Name(name))
    return Local(slot: variableNames.count - 1, name: name, isMutable: isMutable)
  }

  mutating func reveal(_ local: Local) { visible.append(local) }

  mutating func declare(_ name: String, isMutable: Bool) -> Local {
    let local = reserve(name, isMutable: isMutable)
    reveal(local)
    return local
  }

  func local(named name: String, since mark: Int = 0) -> Local? { visible[mark...].last { $0.name == name } }

  mutating func declare(_ localTypes: [TypeInfo], at site: Span) {
    let block = self.block ?? TypeInfo(name: owner?.name ?? "function", kind: .block, site: site, modifiers: [])
    block.parent = owner
    self.block = block
    types.context = block
    Linker(index: index).linkLocal(localTypes, in: block)
  }

  func resolve(_ text: String, at site: Span) -> Expression {
    if text == "self" { return .selfValue }
    if let local = local(named: text) { return .local(local) }
    let name = Name(text)
    let first = text.utf8.first ?? 0
    if first == "$", let local = local(named: String(text.dropFirst())) { return .projection(local) }
    if let member = member(name, at: site) { return member }
    if first == "$" || first == "_", case .member(let base, _, _)? = member(Name(String(text.dropFirst())), at: site) {
      return .member(base, name, site)
    }
    if let type = types.declaredType(named: text) { return .type(type, site) }
    let globals = index.globals(named: name, from: file)
    if !globals.isEmpty { return .globals(globals, site) }
    // What is not the project's goes by the convention of Apple's libraries, in which only types start with a capital.
    guard let owner, !(text.utf8.first { $0 != "_" } ?? 0).isCapital else { return .external(name, site) }
    let isOpen = owner.isExternal || owner.kind == .protocol || owner.externalSuperclass != nil
    return .ambient(name, selfIsOpen: isOpen, site)
  }

  /// The name as a member of `self`, or as a static member of a type around the code.
  private func member(_ name: Name, at site: Span) -> Expression? {
    guard let owner else { return nil }
    let own = (owner.members(named: name) + selfConstraints.flatMap { $0.members(named: name) })
      .filter { $0.isVisible(from: file) }
    if own.contains(where: { $0.isStatic != hasInstance }) { return .member(.selfValue, name, site) }
    // An instance of a type from elsewhere may have its own member of a name that the project adds as a static one.
    let mayShadow = hasInstance && owner.isExternal
    for type in sequence(first: owner, next: \.parent).dropFirst(mayShadow ? 1 : 0)
    where type.members(named: name).contains(where: \.isStatic) {
      return .member(.type(ValueType(type), site), name, site)
    }
    return nil
  }
}
