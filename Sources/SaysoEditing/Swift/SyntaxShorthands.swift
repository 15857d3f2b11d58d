internal import SwiftSyntax

extension SyntaxProtocol {
  /// Its bytes, without the space and the comments around it.
  var offsets: Range<Int> {
    let start = positionAfterSkippingLeadingTrivia.utf8Offset
    return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
  }

  /// From its parent outwards.
  var ancestors: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent).dropFirst() }

  func ancestor<Node: SyntaxProtocol>(_ type: Node.Type) -> Node? {
    ancestors.lazy.compactMap { $0.as(type) }.first { _ in true }
  }

  /// In the order of the source.
  func descendants<Node: SyntaxProtocol>(_ type: Node.Type) -> [Node] {
    var found: [Node] = []
    var pending = [Syntax(self)]
    while let next = pending.popLast() {
      if let node = next.as(type) { found.append(node) }
      pending += next.children(viewMode: .sourceAccurate).reversed()
    }
    return found
  }

  /// The words of its code, such as names and keywords.
  var commentCount: Int {
    tokens(viewMode: .sourceAccurate).reduce(0) {
      $0 + ($1.leadingTrivia.pieces + $1.trailingTrivia.pieces).count(where: Self.isComment)
    }
  }

  private static func isComment(_ piece: TriviaPiece) -> Bool {
    switch piece {
    case .lineComment, .blockComment, .docLineComment, .docBlockComment: true
    default: false
    }
  }

  var words: Set<String> { Set(tokens(viewMode: .sourceAccurate).map(\.text)) }
}

extension FunctionCallExprSyntax {
  var nameToken: TokenSyntax? {
    let callee = calledExpression.as(GenericSpecializationExprSyntax.self)?.expression ?? calledExpression
    return callee.as(DeclReferenceExprSyntax.self)?.baseName
      ?? callee.as(MemberAccessExprSyntax.self)?.declName.baseName
  }

  var name: String { nameToken?.text ?? "" }
  /// What it is a method of, if that is written.
  var base: ExprSyntax? { calledExpression.as(MemberAccessExprSyntax.self)?.base }

  /// The argument with the label, or the first that has none.
  subscript(label: String?) -> LabeledExprSyntax? { arguments.first { $0.label?.text == label } }

  /// The trailing closure, or else the argument with the label.
  func action(labelled label: String) -> ExprSyntax? { self[label]?.expression ?? trailingClosure.map(ExprSyntax.init) }
}

extension ExprSyntax {
  /// With all the members and calls that follow it.
  var wholeChain: ExprSyntax {
    var whole = self
    while let parent = whole.parent?.as(ExprSyntax.self) {
      let inner =
        parent.as(MemberAccessExprSyntax.self)?.base ?? parent.as(FunctionCallExprSyntax.self)?.calledExpression
      guard inner?.id == whole.id else { break }
      whole = parent
    }
    return whole
  }

  /// The calls of a chain, from the first to this one.
  var links: [FunctionCallExprSyntax] {
    sequence(first: self) { $0.as(FunctionCallExprSyntax.self)?.base }.compactMap { $0.as(FunctionCallExprSyntax.self) }
      .reversed()
  }

  /// The text of a string literal that has no interpolation.
  var literalText: String? {
    guard let segments = self.as(StringLiteralExprSyntax.self)?.segments, segments.count == 1 else { return nil }
    return segments.first?.as(StringSegmentSyntax.self)?.content.text
  }
}

extension CodeBlockItemSyntax {
  /// The two sides, if it is an assignment of one expression.
  var assignment: (target: ExprSyntax, value: [ExprSyntax])? {
    guard let parts = item.as(SequenceExprSyntax.self).map({ Array($0.elements) }), parts.count > 2,
      parts[1].is(AssignmentExprSyntax.self)
    else { return nil }
    return (parts[0], Array(parts.dropFirst(2)))
  }
}
