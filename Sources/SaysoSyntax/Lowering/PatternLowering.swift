internal import SwiftSyntax

/// Lowers patterns, and declares the variables that they bind.
struct PatternLowering {
  let lowering: Lowering
  var isMutable: Bool = false
  /// The patterns of one `case` share their variables, which are those declared since this mark.
  var sharedScope: Int?

  func lower(_ node: PatternSyntax) -> Pattern {
    switch node.as(PatternSyntaxEnum.self) {
    case .identifierPattern(let node): return binding(lowering.name(node.identifier))
    case .valueBindingPattern(let node):
      var inner = self
      inner.isMutable = node.bindingSpecifier.text == "var"
      return inner.lower(node.pattern)
    case .tuplePattern(let node):
      let parts = node.elements.map { lower($0.pattern) }
      return parts.count == 1 ? parts[0] : .tuple(parts)
    case .isTypePattern(let node): return .cast(.wildcard, lowering.type(node.type))
    case .expressionPattern(let node): return lower(node.expression)
    default: return .wildcard
    }
  }

  private func binding(_ name: String) -> Pattern {
    guard name != "self" else { return .wildcard }
    let shared = sharedScope.flatMap { lowering.names.local(named: name, since: $0) }
    return .binding(shared ?? lowering.names.declare(name, isMutable: isMutable))
  }

  private func lower(_ node: ExprSyntax) -> Pattern {
    switch node.as(ExprSyntaxEnum.self) {
    case .patternExpr(let inner): return lower(inner.pattern)
    case .discardAssignmentExpr: return .wildcard
    case .optionalChainingExpr(let inner): return .some(lower(inner.expression))
    case .memberAccessExpr(let member): if let pattern = enumCase(member, payload: nil) { return pattern }
    case .tupleExpr(let tuple):
      let parts = tuple.elements.map { lower($0.expression) }
      return parts.count == 1 ? parts[0] : .tuple(parts)
    case .functionCallExpr(let call):
      let member = call.calledExpression.as(MemberAccessExprSyntax.self)
      if let pattern = member.flatMap({ enumCase($0, payload: call.arguments) }) { return pattern }
    case .sequenceExpr(let sequence):
      let parts = Array(sequence.elements)
      if parts.count == 3, parts[1].is(UnresolvedAsExprSyntax.self) {
        return .cast(lower(parts[0]), lowering.type(parts[2]))
      }
    default: break
    }
    return .expression(lowering.expressions.lower(node))
  }

  /// `nil` if the member is a value to compare with.
  private func enumCase(_ member: MemberAccessExprSyntax, payload: LabeledExprListSyntax?) -> Pattern? {
    let name = Name(lowering.name(member.declName.baseName))
    var owner: ValueType?
    if let base = member.base {
      switch lowering.expressions.lower(base) {
      case .type(let type, _) where type.info?.members[name]?.first?.kind == .enumCase: owner = type
      case .type(let type, _) where type.info == nil && payload != nil: owner = type
      case .external(let type, _) where payload != nil: owner = ValueType(type.text)
      default: return nil
      }
    }
    let parts = payload?.map { lower($0.expression) }
    if name.text == "some", let parts, parts.count == 1 { return Pattern.some(parts[0]) }
    return .enumCase(owner, name, parts)
  }
}
