internal import SwiftSyntax

/// Groups a flat run of operands and operators by Swift's precedences.
struct OperatorFolding {
  private enum Precedence: Int, Comparable {
    case lowest, assignment, ternary, standard, disjunction, conjunction, comparison, coalescing, casting, range
    case addition, multiplication, shift

    static func < (left: Precedence, right: Precedence) -> Bool { left.rawValue < right.rawValue }

    /// What an operand on the right has to bind more tightly than.
    var limitOnRight: Precedence {
      let groupsToRight = self <= .ternary || self == .coalescing
      return groupsToRight ? Precedence(rawValue: rawValue - 1) ?? .lowest : self
    }
  }

  private static let groups: [String: Precedence] = [
    "AssignmentPrecedence": .assignment, "TernaryPrecedence": .ternary, "DefaultPrecedence": .standard,
    "LogicalDisjunctionPrecedence": .disjunction, "LogicalConjunctionPrecedence": .conjunction,
    "ComparisonPrecedence": .comparison, "NilCoalescingPrecedence": .coalescing, "RangeFormationPrecedence": .range,
    "AdditionPrecedence": .addition, "MultiplicationPrecedence": .multiplication, "BitwiseShiftPrecedence": .shift,
  ]

  let lowering: Lowering

  func fold(_ node: SequenceExprSyntax) -> Expression {
    var parts = Array(node.elements)[...]
    // The project's own precedence groups are not ranked, so only one such operator by itself is sure.
    let operators = parts.filter { precedence(of: $0) != .assignment }
    if operators.count > 3, operators.contains(where: hasOwnGroup) { return lowering.unsupported(node) }
    return fold(&parts, above: .lowest)
  }

  private func hasOwnGroup(_ node: ExprSyntax) -> Bool {
    let symbol = node.as(BinaryOperatorExprSyntax.self)?.operator.text
    return symbol.flatMap { lowering.names.index.precedenceGroups[$0] }.map { Self.groups[$0] == nil } ?? false
  }

  private func precedence(of node: ExprSyntax) -> Precedence {
    guard let symbol = node.as(BinaryOperatorExprSyntax.self)?.operator.text else {
      if node.is(UnresolvedAsExprSyntax.self) || node.is(UnresolvedIsExprSyntax.self) { return .casting }
      return node.is(AssignmentExprSyntax.self) ? .assignment : .ternary
    }
    switch Operator.Kind(rawValue: symbol) {
    case .or: return .disjunction
    case .and: return .conjunction
    case .equal, .unequal, .identical, .distinct, .less, .atMost, .greater, .atLeast, .matches: return .comparison
    case .coalesce: return .coalescing
    case .closedRange, .openRange: return .range
    case .plus, .minus, .bitOr, .bitXor, .wrappingPlus, .wrappingMinus: return .addition
    case .times, .divide, .remainder, .bitAnd, .wrappingTimes: return .multiplication
    case .shiftLeft, .shiftRight: return .shift
    case .not, .bitNot, nil:
      if let group = lowering.names.index.precedenceGroups[symbol] { return Self.groups[group] ?? .standard }
      return symbol.hasSuffix("=") ? .assignment : symbol.hasPrefix("&") ? .shift : .standard
    }
  }

  private func fold(_ parts: inout ArraySlice<ExprSyntax>, above minimum: Precedence) -> Expression {
    guard let first = parts.popFirst() else { return .nilLiteral }
    // `try?` covers all that follows it.
    if let attempt = first.as(TryExprSyntax.self), attempt.questionOrExclamationMark?.text == "?", !parts.isEmpty {
      parts.insert(attempt.expression, at: parts.startIndex)
      return .attempt(fold(&parts, above: minimum))
    }
    let isTarget = parts.first.map { precedence(of: $0) == .assignment } ?? false
    var left = isTarget ? lowering.expressions.link(first) : lowering.expressions.lower(first)
    let outer = lowering.depth
    defer { lowering.depth = outer }
    while let node = parts.first, case let level = precedence(of: node), level > minimum {
      parts.removeFirst()
      lowering.depth += 1
      guard !lowering.isTooDeep(at: first) else {
        parts = []
        return lowering.unsupported(first)
      }
      if level == .casting, let target = parts.popFirst() {
        left = .cast(left, lowering.type(target), cast(node), lowering.span(node))
      } else {
        left = join(left, fold(&parts, above: level.limitOnRight), by: node, startingAt: first)
      }
    }
    return left
  }

  private func cast(_ node: ExprSyntax) -> Cast {
    guard let conversion = node.as(UnresolvedAsExprSyntax.self) else { return .test }
    return conversion.questionOrExclamationMark.map { $0.text == "?" ? .conditional : .forced } ?? .plain
  }

  private func join(_ left: Expression, _ right: Expression, by node: ExprSyntax, startingAt first: ExprSyntax)
    -> Expression
  {
    if let ternary = node.as(UnresolvedTernaryExprSyntax.self) {
      return .ternary(left, lowering.expressions.lower(ternary.thenExpression), right, lowering.span(node))
    }
    let symbol = node.as(BinaryOperatorExprSyntax.self)?.operator.text
    let isOwn = symbol.map { lowering.names.index.precedenceGroups[$0] != nil } ?? false
    if let symbol, precedence(of: node) != .assignment {
      return .binary(Operation(symbol: Operator(symbol), left: left, right: right, site: lowering.span(node)))
    }
    let site = lowering.span(first)
    let assignment: Expression =
      symbol.map { symbol in
        let operation = Operation(
          symbol: Operator(isOwn ? symbol : String(symbol.dropLast())), left: left, right: right, site: site)
        return isOwn ? .binary(operation) : .compoundAssignment(operation)
      } ?? .assignment(left, right, site)
    return left.isOpenChain ? .chain(assignment) : assignment
  }
}
