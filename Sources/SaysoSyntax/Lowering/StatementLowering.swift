import SaysoInput
internal import SwiftSyntax

/// Lowers statements.
struct StatementLowering {
  let lowering: Lowering

  private var expressions: ExpressionLowering { lowering.expressions }

  func block(_ items: CodeBlockItemListSyntax) -> [Statement] {
    lowering.scoped {
      var declarations = DeclarationLowering(lowering: lowering, hoistingFrom: items)
      var result: [Statement] = []
      for item in items {
        switch item.item {
        case .expr(let node): result.append(statement(node, label: nil))
        case .stmt(let node): result.append(statement(node, label: nil))
        case .decl(let node): result += declarations.lower(node)
        @unknown default: result.append(.expression(lowering.unsupported(item)))
        }
      }
      return declarations.functions + result
    }
  }

  private func statement(_ node: ExprSyntax, label: String?) -> Statement {
    if let branch = node.as(IfExprSyntax.self) { return ifStatement(branch, label: label) }
    if let choice = node.as(SwitchExprSyntax.self) { return switchStatement(choice, label: label) }
    return .expression(expressions.lower(node))
  }

  private func statement(_ node: StmtSyntax, label: String?) -> Statement {
    switch node.as(StmtSyntaxEnum.self) {
    case .expressionStmt(let node): return statement(node.expression, label: label)
    case .labeledStmt(let node): return statement(node.statement, label: lowering.name(node.label))
    case .guardStmt(let node): return guardStatement(node)
    case .forStmt(let node): return forStatement(node, label: label)
    case .whileStmt(let node):
      return scopedRegion(node, label: label) { region in
        let tests = conditions(node.conditions)
        return .while(tests, block(node.body.statements), testsFirst: true, region())
      }
    case .repeatStmt(let node):
      return scopedRegion(node, label: label) { region in
        let test = Condition.expression(expressions.lower(node.condition), lowering.span(node.condition))
        return .while([test], block(node.body.statements), testsFirst: false, region())
      }
    case .doStmt(let node):
      return scopedRegion(node, label: label) { region in
        .do(block(node.body.statements), catches: node.catchClauses.map(catchClause), region())
      }
    case .deferStmt(let node): return .defer(block(node.body.statements))
    case .fallThroughStmt: return .fallthrough
    case .returnStmt(let node): return exit(.return(node.expression.map(expressions.lower)))
    case .throwStmt(let node): return exit(.throw(expressions.lower(node.expression), lowering.span(node)))
    case .breakStmt(let node): return exit(.break(label: node.label.map(lowering.name)))
    case .continueStmt(let node): return exit(.continue(label: node.label.map(lowering.name)))
    default: return .expression(lowering.unsupported(node))
    }
  }

  private func exit(_ statement: Statement) -> Statement {
    lowering.exits += 1
    return statement
  }

  /// Gives the statement's region, once its parts have been lowered.
  private func region(of node: some SyntaxProtocol, label: String?) -> () -> Region {
    let exits = lowering.exits
    let firstSlot = lowering.names.variableNames.count
    return { [lowering] in
      let own = lowering.range(of: node)
      let mayLeave = lowering.exits > exits
      let range = mayLeave ? own.lowerBound..<max(own.upperBound, lowering.bodyEnd) : own
      let slots = firstSlot..<lowering.names.variableNames.count
      return Region(
        code: lowering.code(range), statement: lowering.code(own), mayLeave: mayLeave, label: label, slots: slots)
    }
  }

  private func scopedRegion(_ node: some SyntaxProtocol, label: String?, _ body: (() -> Region) -> Statement)
    -> Statement
  {
    lowering.depth += 1
    defer { lowering.depth -= 1 }
    guard !lowering.isTooDeep(at: node) else { return .expression(lowering.unsupported(node)) }
    return lowering.scoped { body(region(of: node, label: label)) }
  }

  func ifStatement(_ node: IfExprSyntax, label: String?) -> Statement {
    scopedRegion(node, label: label) { region in
      let (tests, body) = lowering.scoped { (conditions(node.conditions), block(node.body.statements)) }
      let otherwise: [Statement]? =
        switch node.elseBody {
        case .ifExpr(let next)?: [ifStatement(next, label: nil)]
        case .codeBlock(let other)?: block(other.statements)
        default: nil
        }
      return .if(tests, then: body, else: otherwise, region())
    }
  }

  private func guardStatement(_ node: GuardStmtSyntax) -> Statement {
    let region = region(of: node, label: nil)
    lowering.exits += 1
    // The `else` block does not see what the conditions bind.
    let otherwise = block(node.body.statements)
    return .guard(conditions(node.conditions), else: otherwise, region())
  }

  private func forStatement(_ node: ForStmtSyntax, label: String?) -> Statement {
    scopedRegion(node, label: label) { region in
      var sequence = expressions.lower(node.sequence)
      if node.awaitKeyword != nil { sequence = .awaited(sequence, lowering.span(node.sequence)) }
      let pattern = lowering.patterns.lower(node.pattern)
      let filter = node.whereClause.map { expressions.lower($0.condition) }
      let body = block(node.body.statements)
      return .for(ForLoop(pattern: pattern, sequence: sequence, filter: filter, body: body, region: region()))
    }
  }

  func switchStatement(_ node: SwitchExprSyntax, label: String?) -> Statement {
    scopedRegion(node, label: label) { region in
      let subject = expressions.lower(node.subject)
      let cases = node.cases.compactMap { element -> SwitchCase? in
        guard case .switchCase(let entry) = element else { return nil }
        guard case .case(let label) = entry.label else { return SwitchCase(items: [], body: block(entry.statements)) }
        return clause(label.caseItems.map { ($0.pattern, $0.whereClause) }, body: entry.statements)
      }
      return .switch(subject, cases, region())
    }
  }

  private func catchClause(_ node: CatchClauseSyntax) -> SwitchCase {
    let items = node.catchItems.map { ($0.pattern, $0.whereClause) }
    return clause(items.isEmpty ? [(nil, nil)] : items, body: node.body.statements)
  }

  /// An item with no pattern binds `error`.
  private func clause(_ items: [(PatternSyntax?, WhereClauseSyntax?)], body: CodeBlockItemListSyntax) -> SwitchCase {
    lowering.scoped {
      var patterns = lowering.patterns
      patterns.sharedScope = lowering.names.openScope()
      let lowered = items.map { pattern, filter in
        (
          pattern.map(patterns.lower) ?? .binding(lowering.names.declare("error", isMutable: false)),
          filter.map { expressions.lower($0.condition) }
        )
      }
      return SwitchCase(items: lowered, body: block(body))
    }
  }

  private func newSystem(in node: AvailabilityConditionSyntax) -> SystemVersion? {
    let versions = node.availabilityArguments.compactMap { $0.argument.as(PlatformVersionSyntax.self) }
    let named = versions.first { $0.platform.text == "iOS" }?.version.flatMap { SystemVersion($0.trimmedDescription) }
    guard let named, let oldest = lowering.file.oldestSystem, oldest < named else { return nil }
    return named
  }

  private func conditions(_ list: ConditionElementListSyntax) -> [Condition] {
    list.map { element in
      let site = lowering.span(element)
      switch element.condition {
      case .expression(let node): return .expression(expressions.lower(node), site)
      case .availability(let node):
        return .available(node.availabilityKeyword.text == "#available", since: newSystem(in: node), site)
      case .matchingPattern(let node):
        let value = expressions.lower(node.initializer.value)
        return .match(lowering.patterns.lower(node.pattern), value, site)
      case .optionalBinding(let node):
        let name = node.pattern.trimmedDescription.filter { $0 != "`" }
        var value = node.initializer.map { expressions.lower($0.value) } ?? lowering.names.resolve(name, at: site)
        if let type = node.typeAnnotation { value = .cast(value, lowering.type(type.type).optional, .plain, site) }
        var patterns = lowering.patterns
        patterns.isMutable = node.bindingSpecifier.text == "var"
        return .binding(patterns.lower(node.pattern), value, site)
      @unknown default: return .expression(lowering.unsupported(element), site)
      }
    }
  }
}
