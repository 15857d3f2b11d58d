import SaysoAudit
import SaysoInput
import SaysoKit
internal import SwiftParser
internal import SwiftSyntax

/// A Swift file's syntax, by line.
final class SwiftFile {
  let source: SourceText
  let tree: SourceFileSyntax
  private(set) lazy var indentationStep: String = source.indentationStep
  private lazy var tokensByLine = Dictionary(grouping: tree.tokens(viewMode: .sourceAccurate)) { [source] in
    source.line(at: $0.offsets.lowerBound)
  }

  init(_ source: SourceText) {
    self.source = source
    tree = ParsableSwift(source.bytes[...]).bytes.withUnsafeBufferPointer {
      Parser.parse(source: $0, maximumNestingLevel: ParsableSwift.deepestNesting)
    }
  }

  func tokens(onLine line: Int) -> [TokenSyntax] { tokensByLine[line] ?? [] }

  /// The calls whose names are on the line, from left to right.
  func calls(onLine line: Int) -> [FunctionCallExprSyntax] {
    tokens(onLine: line).compactMap { token in
      token.ancestor(FunctionCallExprSyntax.self).flatMap { $0.nameToken?.id == token.id ? $0 : nil }
    }
  }

  /// The statements that start on the line, or else the one that it is a part of.
  func statements(onLine line: Int) -> [CodeBlockItemSyntax] {
    tokens(onLine: line).compactMap { $0.ancestor(CodeBlockItemSyntax.self) }.uniqued(by: \.id)
  }

  func range(of node: some SyntaxProtocol) -> CodeRange { source.range(node.offsets) }

  func replacing(_ node: some SyntaxProtocol, with text: String) -> Edit.Change {
    source.change(node.offsets, to: text)
  }

  /// Adds statements after one, on lines of their own if that has its own.
  func adding(_ statements: [String], after item: some SyntaxProtocol) -> Edit.Change {
    guard let end = endOfLine(after: item) else {
      return source.insertion(of: statements.map { "; " + $0 }.joined(), at: item.offsets.upperBound)
    }
    let indentation = source.indentation(at: item.offsets.lowerBound)
    return source.insertion(of: statements.map { "\n" + indentation + $0 }.joined(), at: end)
  }

  /// Where its last line ends, if only a comment follows it there.
  func endOfLine(after node: some SyntaxProtocol) -> Int? {
    let last = source.line(at: node.offsets.upperBound)
    let next = node.lastToken(viewMode: .sourceAccurate)?.nextToken(viewMode: .sourceAccurate)
    guard next.map({ source.line(at: $0.offsets.lowerBound) > last }) ?? true,
      source.line(at: node.endPosition.utf8Offset) == last
    else { return nil }
    return source.extent(ofLine: last).upperBound
  }

  /// Whether nothing stands before it on its first line.
  func startsLine(_ node: some SyntaxProtocol) -> Bool {
    source.code(onLine: source.line(at: node.offsets.lowerBound)).lowerBound == node.offsets.lowerBound
  }
}
