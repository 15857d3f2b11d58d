/// The statements that stand directly in an initialiser. What they store in `self` is a first value, and no change.
struct InitializerBody {
  private var range: Range<Int> = 0..<0
  /// Blocks inside it, which may be closures that run later.
  private var blocks: [Range<Int>] = []

  /// An empty one.
  init() {}

  /// `nil` unless the word declares an initialiser with a body.
  init?(after word: Range<Int>, in bytes: [UInt8]) {
    guard bytes[word].elementsEqual("init".utf8) else { return nil }
    var lexer = Lexer(bytes, at: word.upperBound)
    if lexer.current == "?" { lexer.position += 1 }
    guard lexer.current == "(" else { return nil }
    lexer.skipBrackets()
    lexer.skipBlanks()
    guard lexer.current == "{" else { return nil }
    range = lexer.skipBrackets()
    lexer.position = range.lowerBound
    while lexer.position < range.upperBound {
      if lexer.current == "{" {
        blocks.append(lexer.skipBrackets())
      } else if lexer.takeLiteral() == nil {
        lexer.position += 1
      }
      lexer.skipBlanks()
    }
  }

  /// Whether the assignment is a `self.name = …` of these statements.
  func givesFirstValue(to path: ArraySlice<Range<Int>>, endingAt end: Int, in bytes: [UInt8]) -> Bool {
    guard path.count == 2, range.contains(end), bytes[path[path.startIndex]].elementsEqual("self".utf8) else {
      return false
    }
    return bytes[end - 1] == "=" && !blocks.contains { $0.contains(end) }
  }
}
