import SwiftSyntax

/// What a case's Swift declares, and where each name can be seen from.
struct DeclaredNames {
  private(set) var types: Set<String> = []
  /// The names of the members of each type or extension.
  private(set) var members: [String: Set<String>] = [:]
  private(set) var staticMembers: Set<String> = []
  private(set) var globals: Set<String> = []
  /// The names whose spelling has a meaning outside the case.
  private(set) var fixed: Set<String> = Self.requirements
  /// The structs whose initialiser takes the names of their properties as labels.
  private(set) var memberwise: Set<String> = []
  private(set) var aliases: Set<String> = []
  private var initializerLabels: [String: Set<String>] = [:]
  private var locals: [String: Set<SyntaxIdentifier>] = [:]
  private var supertypes: [String: Set<String>] = [:]

  /// What Swift and the protocols of frameworks ask for by name, and what Swift declares implicitly.
  private static let requirements: Set<String> = [
    "body", "id", "description", "debugDescription", "errorDescription", "failureReason", "recoverySuggestion",
    "rawValue", "allCases", "hash", "wrappedValue", "projectedValue", "callAsFunction", "defaultValue", "previews",
    "startIndex", "endIndex", "next", "makeIterator", "animatableData", "localizedStringResource", "objectWillChange",
    "newValue", "oldValue", "CodingKeys", "Body", "Element", "Iterator", "Index", "RawValue", "ID", "Value",
    "Configuration", "Coordinator", "UIViewType", "UIViewControllerType", "appendInterpolation", "appendLiteral",
    "makeBody", "makeCoordinator", "makeUIView", "updateUIView", "makeUIViewController", "updateUIViewController",
    "sizeThatFits", "placeSubviews", "path", "encode", "tableView", "collectionView", "pickerView", "window",
    "liveValue",
  ]

  var all: Set<String> { types.union(members.values.joined()).union(globals).union(locals.keys) }

  init(in tokens: [TokenSyntax]) {
    for token in tokens { noteType(at: token) }
    for token in tokens {
      guard let name = token.identifierName, let parent = token.parent else { continue }
      if parent.is(EnumCaseElementSyntax.self) || parent.is(TupleTypeElementSyntax.self)
        || parent.is(LabeledExprSyntax.self) && parent.parent?.parent?.is(TupleExprSyntax.self) == true
      {
        fixed.insert(name)
      } else if token.declaresValue {
        noteValue(name, at: parent)
      }
    }
  }

  /// Whether a type, or one that it inherits from in the case, has the member.
  func type(_ type: String, has member: String) -> Bool {
    lineage(of: type).contains { members[$0]?.contains(member) == true }
  }

  func hasInitializer(of type: String, labelled label: String) -> Bool {
    initializerLabels[type]?.contains(label) == true
  }

  func isMember(_ name: String) -> Bool { members.values.contains { $0.contains(name) } }

  /// Whether the name alone, at the token, means something that the case declares.
  func isVisible(_ name: String, from token: TokenSyntax) -> Bool {
    types.contains(name) || globals.contains(name)
      || token.ancestors.contains { node in
        locals[name]?.contains(node.id) == true || node.declaredTypeName.map { type($0, has: name) } == true
      }
  }

  private func lineage(of type: String) -> Set<String> {
    var found: Set<String> = []
    var pending = [type]
    while let next = pending.popLast() {
      if found.insert(next).inserted { pending += supertypes[next] ?? [] }
    }
    return found
  }

  private mutating func noteType(at token: TokenSyntax) {
    guard let parent = token.parent else { return }
    if let name = token.identifierName, parent.is(TypeAliasDeclSyntax.self) {
      types.insert(name)
      aliases.insert(name)
    }
    if let initializer = parent.as(InitializerDeclSyntax.self),
      let type = parent.ancestors.lazy.compactMap(\.declaredTypeName).first
    {
      initializerLabels[type, default: []].formUnion(
        initializer.signature.parameterClause.parameters.map(\.firstName.text))
    }
    guard let group = parent.asProtocol((any DeclGroupSyntax).self), token == group.introducer,
      let name = parent.declaredTypeName
    else { return }
    if !parent.is(ExtensionDeclSyntax.self) { types.insert(name) }
    supertypes[name, default: []].formUnion(
      group.inheritanceClause?.inheritedTypes.map(\.type.trimmedDescription) ?? [])
    if parent.is(StructDeclSyntax.self),
      !group.memberBlock.members.contains(where: { $0.decl.is(InitializerDeclSyntax.self) })
    {
      memberwise.insert(name)
    }
  }

  private mutating func noteValue(_ name: String, at node: Syntax) {
    guard let scope = node.ancestors.first(where: \.isScope) else { return }
    if scope.is(SourceFileSyntax.self) {
      globals.insert(name)
    } else if let type = scope.declaredTypeName {
      noteMember(name, of: type, at: node)
    } else {
      locals[name, default: []].insert(scope.id)
    }
  }

  private mutating func noteMember(_ name: String, of type: String, at node: Syntax) {
    members[type, default: []].insert(name)
    let declaration = node.is(FunctionDeclSyntax.self) ? node : node.ancestors.first { $0.is(VariableDeclSyntax.self) }
    let modifiers = declaration?.asProtocol((any WithModifiersSyntax).self)?.modifiers.map(\.name.text) ?? []
    let isStatic = modifiers.contains("static") || modifiers.contains("class")
    if isStatic { staticMembers.insert(name) }
    let outside = lineage(of: type).subtracting(types).subtracting(["View", "ObservableObject", "Identifiable", type])
    let isFunction = node.is(FunctionDeclSyntax.self)
    let mayBeRequired =
      isFunction && (!outside.isEmpty && ModelledNames.contains(name) || isStatic && name.hasPrefix("build"))
    let isCodingKey = !isFunction && !outside.isDisjoint(with: ["Codable", "Decodable", "Encodable"])
    if modifiers.contains("override") || mayBeRequired || isCodingKey { fixed.insert(name) }
  }
}

extension TokenSyntax {
  /// Whether it is the name in the declaration of a variable, a parameter or a function.
  var declaresValue: Bool {
    guard let parent else { return false }
    if let parameter = parent.as(FunctionParameterSyntax.self) {
      return self == parameter.secondName ?? parameter.firstName
    }
    if parent.is(IdentifierPatternSyntax.self) {
      // In `if let name {`, the name is a use.
      return parent.parent?.as(OptionalBindingConditionSyntax.self).map { $0.initializer != nil } ?? true
    }
    if let capture = parent.as(ClosureCaptureSyntax.self) { return capture.initializer != nil }
    return [.functionDecl, .closureParameter, .closureShorthandParameter, .accessorParameters].contains(parent.kind)
  }
}

extension Syntax {
  /// The name of the type that this declares or extends.
  var declaredTypeName: String? {
    if let type = self.as(ExtensionDeclSyntax.self)?.extendedType {
      return type.lastToken(viewMode: .sourceAccurate)?.text
    }
    return isProtocol((any DeclGroupSyntax).self) ? asProtocol((any NamedDeclSyntax).self)?.name.text : nil
  }

  fileprivate var isScope: Bool {
    let kinds: [SyntaxKind] = [
      .sourceFile, .codeBlock, .closureExpr, .functionDecl, .initializerDecl, .subscriptDecl, .accessorBlock, .ifExpr,
      .forStmt, .whileStmt, .switchCase, .catchClause,
    ]
    return kinds.contains(kind) || declaredTypeName != nil
  }
}
