/// One chain of names in code, such as `cell.title.text`, and what is done with it.
package struct Use: Sendable {
  package enum Kind: Sendable {
    case read, call
    /// It is assigned to, or lent out with `&` or `$`.
    case write
  }

  /// The first name is empty where the chain starts with a dot. `$` is left off.
  package let path: [String]
  package let kind: Kind
  /// The word that follows the assignment operator, such as `true`.
  package let assignedWord: String?
  package let site: Span

  package var name: String { path.last ?? "" }

  /// That of a call's first argument.
  package var firstLabel: String? {
    var lexer = Lexer(site.file.bytes, at: site.range.upperBound)
    guard kind == .call, lexer.take("("), let word = lexer.word() else { return nil }
    return lexer.peek() == ":" ? word : nil
  }

  init(_ names: ArraySlice<Range<Int>>, kind: Kind, end: Int, in file: SourceFile) {
    var lexer = Lexer(file.bytes, at: end)
    path = names.map { [lexer] in lexer.text(lexer.withoutDollar($0)) }
    self.kind = kind
    assignedWord = kind == .write && lexer[end - 1] == "=" ? lexer.word() : nil
    site = file.span(from: names.first?.lowerBound ?? end, to: end)
  }
}

/// The names that a piece of code uses. They are read from its tokens, so comments and the text of strings do not count.
package struct Uses: Sendable {
  package let all: [Use]
  private let names: Set<String>

  init(in range: Range<Int>, of file: SourceFile) {
    var all: [Use] = []
    UseScanner.scan(range, of: file.bytes) { all.append(Use($0, kind: $1, end: $2, in: file)) }
    self.all = all
    names = Set(all.lazy.flatMap(\.path))
  }

  package func mentions(_ name: String) -> Bool { names.contains(name) }
  package func writes(_ name: String) -> Bool { has(name, as: .write) }
  package func calls(_ name: String) -> Bool { has(name, as: .call) }

  private func has(_ name: String, as kind: Use.Kind) -> Bool {
    mentions(name) && all.contains { $0.kind == kind && $0.name == name }
  }
}

extension Lexer {
  /// `$name` stands for `name`, and `$0` for itself.
  func withoutDollar(_ word: Range<Int>) -> Range<Int> {
    !word.isEmpty && self[word.lowerBound] == "$" && !self[word.lowerBound + 1].isDigit ? word.dropFirst() : word
  }
}
