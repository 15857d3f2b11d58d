import SaysoInput
import SaysoKit
internal import SwiftParser
internal import SwiftSyntax

extension Lowering {
  mutating func expression(_ node: ExprSyntax) -> Expression {
    depth += 1
    defer { depth -= 1 }
    guard depth < Limits.nesting * 2 else { return tooDeep(node) }
    switch node.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let node):
      let name = name(node.baseName)
      if name.utf8.first == UInt8(ascii: "$"), let index = UInt8(name.dropFirst()) {
        shorthandCount = max(shorthandCount, Int(index) + 1)
      }
      return .name(name, site(node))
    case .memberAccessExpr(let node):
      let token = node.declName.baseName
      return .member(node.base.map { expression($0) }, name(token), site(token))
    case .functionCallExpr(let node): return call(node)
    case .stringLiteralExpr(let node): return string(node)
    case .integerLiteralExpr(let node): return node.representedLiteralValue.map(Expression.int) ?? unsupported(node)
    case .floatLiteralExpr(let node): return node.representedLiteralValue.map(Expression.double) ?? unsupported(node)
    case .booleanLiteralExpr(let node): return .bool(node.literal.text == "true")
    case .nilLiteralExpr: return .none
    case .sequenceExpr(let node):
      var parts = Array(node.elements)[...]
      return fold(&parts, above: 0)
    case .closureExpr(let node): return .closure(closure(node))
    case .arrayExpr(let node): return .array(node.elements.map { expression($0.expression) })
    case .dictionaryExpr(let node):
      guard case .elements(let elements) = node.content else { return .dictionary([]) }
      return .dictionary(elements.map { (expression($0.key), expression($0.value)) })
    case .tupleExpr(let node):
      let parts = arguments(node.elements)
      return parts.count == 1 ? parts[0].value : .tuple(parts)
    case .subscriptCallExpr(let node):
      return .index(expression(node.calledExpression), arguments(node.arguments), site(node.leftSquare))
    case .prefixOperatorExpr(let node): return .prefix(node.operator.text, expression(node.expression), site(node))
    case .postfixOperatorExpr(let node):
      return .binary(node.operator.text, expression(node.expression), .none, site(node))
    case .optionalChainingExpr(let node): return expression(node.expression)
    case .forceUnwrapExpr(let node): return .unwrapped(expression(node.expression))
    case .tryExpr(let node):
      return node.questionOrExclamationMark == nil ? expression(node.expression) : .attempt(expression(node.expression))
    case .awaitExpr(let node): return expression(node.expression)
    case .inOutExpr(let node): return .prefix("&", expression(node.expression), site(node))
    case .genericSpecializationExpr(let node): return expression(node.expression)
    case .superExpr(let node): return .name("super", site(node))
    case .discardAssignmentExpr(let node): return .name("_", site(node))
    case .ifExpr(let node): return .statement(ifStatement(node))
    case .switchExpr(let node): return .statement(switchStatement(node))
    case .keyPathExpr(let node):
      return .keyPath(
        node.components.compactMap {
          if case .property(let property) = $0.component { name(property.declName.baseName) } else { nil }
        })
    case .macroExpansionExpr(let node): return macro(node)
    default: return unsupported(node)
    }
  }

  private func tooDeep(_ node: ExprSyntax) -> Expression {
    let offset = start + node.position.utf8Offset
    file.report("an expression is more than \(Limits.nesting) levels deep", at: offset)
    return .unsupported("expression past the nesting limit", file.site(at: offset))
  }

  func unsupported(_ node: some SyntaxProtocol) -> Expression {
    let from = min(start + node.positionAfterSkippingLeadingTrivia.utf8Offset, file.bytes.count)
    let bytes = file.bytes[from...].prefix(min(node.trimmedLength.utf8Length, 60))
    return .unsupported(String(decoding: bytes, as: UTF8.self).collapsingWhitespace, site(node))
  }

  private mutating func arguments(_ list: LabeledExprListSyntax) -> [CallArgument] {
    list.map { CallArgument(label: $0.label.map(name), value: expression($0.expression)) }
  }

  private mutating func call(_ node: FunctionCallExprSyntax) -> Expression {
    let callee = expression(node.calledExpression)
    var all = arguments(node.arguments)
    if let trailing = node.trailingClosure {
      all.append(CallArgument(label: nil, value: expression(ExprSyntax(trailing)), isTrailing: true))
      all += node.additionalTrailingClosures.map {
        CallArgument(label: name($0.label), value: expression(ExprSyntax($0.closure)))
      }
    }
    switch callee {
    case .name(_, let site), .member(_, _, let site): return .call(callee, all, site)
    default: return .call(callee, all, site(node))
    }
  }

  private mutating func macro(_ node: MacroExpansionExprSyntax) -> Expression {
    guard node.macroName.text == "selector", let target = node.arguments.first?.expression else {
      return .call(.name("#" + node.macroName.text, site(node)), arguments(node.arguments), site(node))
    }
    let reference = target.as(MemberAccessExprSyntax.self)?.declName ?? target.as(DeclReferenceExprSyntax.self)
    guard let reference else { return unsupported(node) }
    return .selector(name(reference.baseName), labels: reference.argumentNames?.arguments.map(\.name.text))
  }

  private mutating func closure(_ node: ClosureExprSyntax) -> ClosureCode {
    let outer = shorthandCount
    shorthandCount = 0
    var code = ClosureCode(body: statements(node.statements), site: site(node))
    (code.shorthandCount, shorthandCount) = (shorthandCount, outer)
    guard let signature = node.signature else { return code }
    switch signature.parameterClause {
    case .simpleInput(let list)?: code.parameters = list.map { (nil, name($0.name)) }
    case .parameterClause(let clause)?:
      code.parameters = clause.parameters.map { (nil, name($0.secondName ?? $0.firstName)) }
    default: break
    }
    for capture in signature.capture?.items ?? [] {
      if let value = capture.initializer?.value { code.captures.append((name(capture.name), expression(value))) }
    }
    return code
  }

  private mutating func string(_ node: StringLiteralExprSyntax) -> Expression {
    let isRaw = node.openingPounds != nil
    let segments = node.segments.map { segment -> Segment in
      switch segment {
      case .stringSegment(let words): .words(isRaw ? words.content.text : Self.unescaped(words.content.text))
      case .expressionSegment(let inner): .interpolation(arguments(inner.expressions))
      @unknown default: .interpolation([CallArgument(label: nil, value: unsupported(segment))])
      }
    }
    return .string(segments, site(node))
  }

  private static func unescaped(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "\\")) else { return text }
    return TextPattern.cached(#"\\(?:u\{([0-9A-Fa-f]{1,8})\}|(.))"#).replacing(in: text) { groups in
      UInt32(groups[1], radix: 16).flatMap(Unicode.Scalar.init).map { String($0) }
        ?? ["n": "\n", "t": "\t", "r": "\r", "0": ""][groups[2]] ?? groups[2]
    }
  }

  private static let precedences: [String: Int] = [
    "||": 3, "&&": 4, "==": 5, "!=": 5, "===": 5, "!==": 5, "<": 5, ">": 5, "<=": 5, ">=": 5, "~=": 5, "??": 6,
    "...": 8, "..<": 8, "+": 9, "-": 9, "|": 9, "^": 9, "&+": 9, "&-": 9, "*": 10, "/": 10, "%": 10, "&": 10, "&*": 10,
    "<<": 11, ">>": 11,
  ]

  /// Groups a flat run of operands and operators by Swift's precedences.
  private mutating func fold(_ parts: inout ArraySlice<ExprSyntax>, above minimum: Int) -> Expression {
    guard let first = parts.popFirst() else { return .none }
    var left = expression(first)
    let outer = depth
    defer { depth = outer }
    while let node = parts.first {
      let symbol = node.as(BinaryOperatorExprSyntax.self)?.operator.text
      let isCast = node.is(UnresolvedAsExprSyntax.self) || node.is(UnresolvedIsExprSyntax.self)
      let level =
        symbol.map { Self.precedences[$0] ?? ($0.hasSuffix("=") ? 1 : 3) }
        ?? (isCast ? 7 : node.is(AssignmentExprSyntax.self) ? 1 : 2)
      guard level > minimum else { break }
      parts.removeFirst()
      depth += 1
      guard depth < Limits.nesting * 2 else {
        parts = []
        return tooDeep(first)
      }
      if isCast, let target = parts.popFirst() {
        left =
          node.as(UnresolvedAsExprSyntax.self).map {
            .cast(left, type(target), isConditional: $0.questionOrExclamationMark?.text == "?")
          }
          ?? .isType(left, type(target), site(node))
        continue
      }
      let right = fold(&parts, above: level <= 2 || level == 6 ? level - 1 : level)
      if let ternary = node.as(UnresolvedTernaryExprSyntax.self) {
        left = .ternary(left, expression(ternary.thenExpression), right, site(node))
      } else if level == 1 {
        left = .assignment(
          left, symbol.map { .binary(String($0.dropLast()), left, right, site(node)) } ?? right, site(first))
      } else {
        left = .binary(symbol ?? "", left, right, site(node))
      }
    }
    return left
  }
}
