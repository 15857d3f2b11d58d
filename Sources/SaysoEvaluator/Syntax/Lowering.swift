import SaysoInput
internal import SwiftParser
internal import SwiftSyntax

/// Turns SwiftSyntax's tree into ours. This type and its extension are all that knows SwiftSyntax.
struct Lowering {
  let file: SourceFile
  /// Where the parsed piece starts in the file.
  let start: Int
  var depth: Int = 0
  var shorthandCount: Int = 0

  static func statements(in range: Range<Int>, of file: SourceFile) -> [Statement] {
    let tree = file.bytes[range].withUnsafeBufferPointer { Parser.parse(source: $0, maximumNestingLevel: 256) }
    var lowering = Lowering(file: file, start: range.lowerBound)
    if tree.hasError { lowering.reportError(in: Syntax(tree)) }
    return lowering.statements(tree.statements)
  }

  private func reportError(in tree: Syntax) {
    var node = tree
    while !node.is(UnexpectedNodesSyntax.self), let child = node.children(viewMode: .all).first(where: \.hasError) {
      node = child
    }
    let offset = start + node.positionAfterSkippingLeadingTrivia.utf8Offset
    let missing = node.as(TokenSyntax.self).flatMap { $0.presence == .missing && !$0.text.isEmpty ? $0.text : nil }
    let isConflict = file.bytes.offset(of: "\n<<<<<<<", in: start..<start + tree.totalLength.utf8Length) != nil
    file.report(
      isConflict
        ? "there is a merge conflict here"
        : "the Swift here is not valid" + (missing.map { ": \($0) is missing" } ?? ", or is nested too deeply"),
      at: offset)
  }

  func site(_ node: some SyntaxProtocol) -> Span {
    file.site(at: start + node.positionAfterSkippingLeadingTrivia.utf8Offset)
  }

  func type(_ node: some SyntaxProtocol) -> TypeName {
    var lexer = Lexer(file.bytes, at: start + node.position.utf8Offset)
    return lexer.type() ?? TypeName("Any")
  }

  func name(_ token: TokenSyntax) -> String {
    let text = token.text
    return text.utf8.first == UInt8(ascii: "`") ? text.filter { $0 != "`" } : text
  }

  mutating func statements(_ items: CodeBlockItemListSyntax) -> [Statement] {
    var result: [Statement] = []
    for item in items {
      switch item.item {
      case .expr(let node): result.append(statement(node))
      case .stmt(let node): result.append(statement(node))
      case .decl(let node): result += declaration(node)
      @unknown default: result.append(.expression(unsupported(item)))
      }
    }
    return result
  }

  private mutating func statement(_ node: ExprSyntax) -> Statement {
    let lowered = expression(node)
    if case .statement(let statement) = lowered { return statement }
    return .expression(lowered)
  }

  private mutating func statement(_ node: StmtSyntax) -> Statement {
    switch node.as(StmtSyntaxEnum.self) {
    case .expressionStmt(let node): statement(node.expression)
    case .returnStmt(let node): .return(node.expression.map { expression($0) })
    case .guardStmt(let node): .guard(conditions(node.conditions), else: statements(node.body.statements))
    case .forStmt(let node):
      .for(
        pattern(node.pattern), expression(node.sequence), filter: node.whereClause.map { expression($0.condition) },
        statements(node.body.statements), site(node))
    case .whileStmt(let node): .while(conditions(node.conditions), statements(node.body.statements), testsFirst: true)
    case .repeatStmt(let node):
      .while([.expression(expression(node.condition), site(node))], statements(node.body.statements), testsFirst: false)
    case .doStmt(let node):
      .do(statements(node.body.statements), catch: node.catchClauses.last.map { statements($0.body.statements) })
    case .deferStmt(let node): .defer(statements(node.body.statements))
    case .throwStmt(let node): .throw(expression(node.expression))
    case .labeledStmt(let node): statement(node.statement)
    case .breakStmt: .break
    case .continueStmt: .continue
    case .fallThroughStmt: .fallthrough
    default: .expression(unsupported(node))
    }
  }

  private mutating func declaration(_ node: DeclSyntax) -> [Statement] {
    if let variable = node.as(VariableDeclSyntax.self) {
      return variable.bindings.map { binding in
        var value = binding.initializer.map { expression($0.value) }
        if case .getter(let items)? = binding.accessorBlock?.accessors {
          value = .call(
            .closure(ClosureCode(parameters: [], body: statements(items), site: site(binding))), [], site(binding))
        }
        return .declaration(
          pattern(binding.pattern), binding.typeAnnotation.map { type($0.type) }, value, site(binding))
      }
    }
    guard let function = node.as(FunctionDeclSyntax.self), let body = function.body else { return [] }
    let list = function.signature.parameterClause.parameters
    let parameters = list.map {
      ($0.firstName.text == "_" ? nil : name($0.firstName), name($0.secondName ?? $0.firstName))
    }
    let code = ClosureCode(parameters: parameters, body: statements(body.statements), site: site(function))
    return [.function(name(function.name), code, defaults: list.map { $0.defaultValue.map { expression($0.value) } })]
  }

  mutating func ifStatement(_ node: IfExprSyntax) -> Statement {
    let (tests, body) = (conditions(node.conditions), statements(node.body.statements))
    switch node.elseBody {
    case .ifExpr(let next)?: return .if(tests, then: body, else: [statement(ExprSyntax(next))])
    case .codeBlock(let block)?: return .if(tests, then: body, else: statements(block.statements))
    default: return .if(tests, then: body, else: [])
    }
  }

  mutating func switchStatement(_ node: SwitchExprSyntax) -> Statement {
    let cases = node.cases.compactMap { element -> SwitchCase? in
      guard case .switchCase(let entry) = element else { return nil }
      guard case .case(let label) = entry.label else {
        return SwitchCase(items: [], body: statements(entry.statements))
      }
      let items = label.caseItems.map { (pattern($0.pattern), $0.whereClause.map { expression($0.condition) }) }
      return SwitchCase(items: items, body: statements(entry.statements))
    }
    return .switch(expression(node.subject), cases, site(node))
  }

  private mutating func conditions(_ list: ConditionElementListSyntax) -> [Condition] {
    list.map { element in
      switch element.condition {
      case .expression(let node): return .expression(expression(node), site(node))
      case .availability(let node): return .available(node.availabilityKeyword.text == "#available")
      case .matchingPattern(let node):
        return .match(pattern(node.pattern), expression(node.initializer.value), site(node))
      case .optionalBinding(let node):
        let value = node.initializer.map { expression($0.value) } ?? .name(node.pattern.trimmedDescription, site(node))
        return .binding(pattern(node.pattern), value, site(node))
      @unknown default: return .expression(unsupported(element), site(element))
      }
    }
  }

  private mutating func pattern(_ node: PatternSyntax) -> Pattern {
    switch node.as(PatternSyntaxEnum.self) {
    case .identifierPattern(let node): .binding(name(node.identifier))
    case .valueBindingPattern(let node): pattern(node.pattern)
    case .tuplePattern(let node): .tuple(node.elements.map { pattern($0.pattern) })
    case .isTypePattern(let node): .cast(.wildcard, type(node.type))
    case .expressionPattern(let node): pattern(node.expression)
    default: .wildcard
    }
  }

  private mutating func pattern(_ node: ExprSyntax) -> Pattern {
    switch node.as(ExprSyntaxEnum.self) {
    case .patternExpr(let inner): return pattern(inner.pattern)
    case .discardAssignmentExpr: return .wildcard
    case .optionalChainingExpr(let inner): return .some(pattern(inner.expression))
    case .memberAccessExpr(let member) where member.base == nil: return .enumCase(name(member.declName.baseName), nil)
    case .tupleExpr(let tuple):
      let parts = tuple.elements.map { pattern($0.expression) }
      return parts.count == 1 ? parts[0] : .tuple(parts)
    case .functionCallExpr(let call):
      guard let member = call.calledExpression.as(MemberAccessExprSyntax.self) else { break }
      let (name, parts) = (name(member.declName.baseName), call.arguments.map { pattern($0.expression) })
      return name == "some" && parts.count == 1 ? .some(parts[0]) : .enumCase(name, parts)
    case .sequenceExpr(let sequence):
      let parts = Array(sequence.elements)
      if parts.count == 3, parts[1].is(UnresolvedAsExprSyntax.self) { return .cast(pattern(parts[0]), type(parts[2])) }
    default: break
    }
    return .expression(expression(node))
  }
}
