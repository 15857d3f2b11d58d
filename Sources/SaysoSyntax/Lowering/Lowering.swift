import SaysoInput
import SaysoKit
internal import SwiftParser
internal import SwiftSyntax

/// One piece of code on its way from SwiftSyntax's tree to ours. The types of this folder are all that knows SwiftSyntax.
final class Lowering {
  private static let quotedBytes = 60

  let file: SourceFile
  var names: NameResolver
  var depth: Int = 0
  /// Where the function or closure that is being lowered ends.
  var bodyEnd: Int
  /// How many statements that leave a block have been lowered in it.
  var exits: Int = 0
  /// Where the parsed piece starts in the file.
  private let start: Int

  private init(_ code: Code, names: NameResolver) {
    file = code.file
    start = code.range.lowerBound
    bodyEnd = code.range.upperBound
    self.names = names
  }

  var expressions: ExpressionLowering { ExpressionLowering(lowering: self) }
  var statements: StatementLowering { StatementLowering(lowering: self) }
  var patterns: PatternLowering { PatternLowering(lowering: self) }
  var closures: ClosureLowering { ClosureLowering(lowering: self) }

  static func routine(for code: Code, of member: Member?, in index: SourceIndex) -> Routine {
    let tree = ParsableSwift(code.file.bytes[code.range]).bytes.withUnsafeBufferPointer {
      Parser.parse(source: $0, maximumNestingLevel: ParsableSwift.deepestNesting)
    }
    let lowering = Lowering(code, names: NameResolver(for: code, of: member, in: index))
    if tree.hasError { lowering.reportError(in: Syntax(tree)) }
    let statements: [Statement]
    if case .arguments = code.role, let list = tree.statements.first?.item.as(TupleExprSyntax.self) {
      statements = [.expression(.tuple(lowering.expressions.arguments(list.elements)))]
    } else {
      statements = lowering.statements.block(tree.statements)
    }
    return Routine(statements: statements, variableNames: lowering.names.variableNames, block: lowering.names.block)
  }

  private func reportError(in tree: Syntax) {
    var node = tree
    while !node.is(UnexpectedNodesSyntax.self), let child = node.children(viewMode: .all).first(where: \.hasError) {
      node = child
    }
    let missing = node.as(TokenSyntax.self).flatMap { $0.presence == .missing && !$0.text.isEmpty ? $0.text : nil }
    let invalid = "the Swift here is not valid" + (missing.map { ": \($0) is missing" } ?? ", or is nested too deeply")
    file.report(invalid, at: offset(of: node))
  }

  func offset(of node: some SyntaxProtocol) -> Int {
    min(start + node.positionAfterSkippingLeadingTrivia.utf8Offset, file.bytes.count)
  }

  func range(of node: some SyntaxProtocol) -> Range<Int> {
    let from = offset(of: node)
    return from..<min(max(from, start + node.endPosition.utf8Offset), file.bytes.count)
  }

  func span(_ node: some SyntaxProtocol) -> Span { Span(range(of: node), in: file) }

  func code(_ range: Range<Int>) -> Code { Code(file: file, range: range, role: .body) }

  func type(_ node: some SyntaxProtocol) -> ValueType {
    // In an expression, a member can follow the type and look like a part of it.
    var lexer = Lexer(Array(file.bytes[range(of: node)]))
    return lexer.type().map(names.types.resolve) ?? .any
  }

  func name(_ token: TokenSyntax) -> String {
    let text = token.text
    return text.utf8.first == UInt8(ascii: "`") ? text.filter { $0 != "`" } : text
  }

  func unsupported(_ node: some SyntaxProtocol) -> Expression {
    let bytes = file.bytes[offset(of: node)...].prefix(min(node.trimmedLength.utf8Length, Self.quotedBytes))
    return .unsupported(String(decoding: bytes, as: UTF8.self).collapsingWhitespace, code(range(of: node)))
  }

  /// Whether the nesting limit is reached, which is then reported.
  func isTooDeep(at node: some SyntaxProtocol) -> Bool {
    guard depth >= Limits.nesting * 2 else { return false }
    file.report("an expression is more than \(Limits.nesting) levels deep", at: offset(of: node))
    return true
  }

  /// Lowers something whose variables end with it.
  func scoped<Result>(_ body: () -> Result) -> Result {
    let mark = names.openScope()
    defer { names.closeScope(at: mark) }
    return body()
  }
}
