import SwiftParser
import SwiftSyntax

/// A file of a case as the compiler's own parser sees it, so that replays do not lean on the code under test.
struct ParsedSwift {
  /// Words that would change a result if anything searched raw text.
  private static let misleadingComment = """
    // Announcement UIAccessibility.post AccessibilityFocusState accessibilityLabel = fatalError reduceMotion \
    isAccessibilityElement = true removeFromSuperview asyncAfter oldValue return self .init( setTitle( title = 999
    """

  let text: String
  let tokens: [TokenSyntax]

  init(_ text: String) {
    self.text = text
    tokens = Array(Parser.parse(source: text).tokens(viewMode: .sourceAccurate))
  }

  var identifiers: [String] { tokens.compactMap(\.identifierName) }

  /// The text with a comment at the end of each line of code. Every line keeps its number.
  func addingMisleadingComments() -> String {
    zip(tokens, tokens.dropFirst().map(Optional.some) + [nil]).map { token, next in
      let endsLine = next?.leadingTrivia.first?.isNewline == true
      let isInString = next?.ancestors.contains {
        $0.is(StringLiteralExprSyntax.self) && $0.position < token.endPosition
      }
      return token.description + (endsLine && isInString == false ? " " + Self.misleadingComment : "")
    }.joined()
  }
}

extension TokenSyntax {
  var identifierName: String? { if case .identifier(let name) = tokenKind { name } else { nil } }
}

extension SyntaxProtocol {
  /// From the parent outwards.
  var ancestors: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent).dropFirst() }
}
