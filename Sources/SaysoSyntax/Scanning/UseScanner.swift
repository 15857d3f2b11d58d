import SaysoKit

/// Finds the chains of names in code, such as `cell.title.text`, and what is done with each, without parsing.
///
/// It reads tokens, so comments, the text of strings and spacing play no part.
struct UseScanner {
  /// Takes a chain's names, what is done with it, and the offset after its assignment operator or its last name.
  typealias Visitor = (_ path: ArraySlice<Range<Int>>, _ kind: Use.Kind, _ end: Int) -> Void

  private static let deepestNesting = 32
  private static let longestTuple = 200

  private var lexer: Lexer
  /// The names of the chains that are open, outermost first.
  private var names: [Range<Int>] = []

  static func scan(_ range: Range<Int>, of bytes: [UInt8], visit: Visitor) {
    var scanner = UseScanner(lexer: Lexer(bytes))
    scanner.scan(range, depth: 0, visit: visit)
  }

  /// The names that the code may change: those in a chain that is assigned to, and those that a method is called on.
  static func writtenNames(in range: Range<Int>, of bytes: [UInt8]) -> Set<Fingerprint> {
    var names: Set<Fingerprint> = []
    let lexer = Lexer(bytes)
    var initializer = InitializerBody()
    scan(range, of: bytes) { path, kind, end in
      if path.count == 1, let body = InitializerBody(after: path[path.startIndex], in: bytes) { initializer = body }
      if kind == .write, initializer.givesFirstValue(to: path, endingAt: end, in: bytes) { return }
      // A key path can be written through.
      let isKeyPath = lexer[(path.first?.lowerBound ?? 0) - 1] == "\\"
      guard kind != .read || isKeyPath else { return }
      for word in path.dropLast(kind == .call && !isKeyPath ? 1 : 0) {
        names.insert(Fingerprint(word: lexer.withoutDollar(word), of: bytes))
      }
    }
    return names
  }

  private mutating func scan(_ range: Range<Int>, depth: Int, visit: Visitor) {
    guard depth < Self.deepestNesting else { return }
    lexer.position = range.lowerBound
    var isDeclaring = false
    while true {
      lexer.skipBlanks()
      guard lexer.position < range.upperBound else { return }
      let start = lexer.position
      if startsName(at: start) || lexer.current == "." && startsName(at: start + 1) && lexer[start - 1] != "." {
        isDeclaring = chain(isDeclared: isDeclaring, depth: depth, visit: visit)
        continue
      }
      isDeclaring = false
      guard let interpolations = lexer.takeLiteral() else {
        lexer.position += 1
        continue
      }
      let end = lexer.position
      for inner in interpolations { scan(inner, depth: depth + 1, visit: visit) }
      lexer.position = end
    }
  }

  private func startsName(at offset: Int) -> Bool { lexer[offset].isWordPart || lexer[offset] == "`" }

  /// Reads one chain. Returns whether it was a keyword that declares the next name.
  private mutating func chain(isDeclared: Bool, depth: Int, visit: Visitor) -> Bool {
    let start = lexer.position
    let first = names.count
    defer { names.removeLast(names.count - first) }
    if lexer.current == "." {
      names.append(start..<start)
      lexer.position += 1
    }
    names.append(name())
    if names.count == first + 1, lexer.isDeclaringKeyword(names[first]) { return true }
    while takeLink(depth: depth, visit: visit) { names.append(name()) }
    guard !isDeclared, !lexer[start].isDigit else { return false }
    let end = lexer.position
    if takeAssignment() || isLent(at: start) {
      visit(names[first...], .write, lexer.position)
    } else {
      visit(names[first...], lexer[end] == "(" || lexer.peek() == "{" ? .call : .read, end)
    }
    return false
  }

  private mutating func name() -> Range<Int> {
    let isQuoted = lexer.current == "`"
    if isQuoted { lexer.position += 1 }
    let start = lexer.position
    while lexer.current.isWordPart { lexer.position += 1 }
    defer { if isQuoted, lexer.current == "`" { lexer.position += 1 } }
    return start..<lexer.position
  }

  /// Passes `?`, `!` and subscripts, and then a dot if a name follows it.
  private mutating func takeLink(depth: Int, visit: Visitor) -> Bool {
    while lexer.current == "?" || lexer.current == "!" && lexer[lexer.position + 1] != "=" || lexer.current == "[" {
      guard lexer.current == "[" else {
        lexer.position += 1
        continue
      }
      let inner = lexer.skipBrackets()
      let end = lexer.position
      scan(inner, depth: depth + 1, visit: visit)
      lexer.position = end
    }
    let end = lexer.position
    if lexer.take("."), startsName(at: lexer.position) { return true }
    lexer.position = end
    return false
  }

  private mutating func takeAssignment() -> Bool {
    let end = lexer.position
    lexer.skipBlanks()
    let start = lexer.position
    while lexer.current.isOperator, lexer.current != "=", lexer.current != ":" { lexer.position += 1 }
    let isComparison =
      lexer.position == start + 1 && (lexer[start] == "<" || lexer[start] == ">" || lexer[start] == "!")
    if lexer.current == "=", lexer[lexer.position + 1] != "=", !isComparison, lexer[start] != "~" {
      lexer.position += 1
      return true
    }
    lexer.position = end
    return isInAssignedTuple
  }

  /// Whether only plain chains follow, up to the `) =` of `(a, b.c) = …`.
  private var isInAssignedTuple: Bool {
    guard lexer.current == "," || lexer.current == ")" else { return false }
    var ahead = lexer.position
    while lexer[ahead].isWordPart || lexer[ahead] == "," || lexer[ahead] == " " || lexer[ahead] == "." {
      ahead += 1
      if ahead > lexer.position + Self.longestTuple { return false }
    }
    guard lexer[ahead] == ")" else { return false }
    var rest = lexer
    rest.position = ahead + 1
    rest.skipBlanks()
    return rest.current == "=" && rest[rest.position + 1] != "="
  }

  /// Whether the chain is handed out to be written: `&total` or `$name`.
  private func isLent(at start: Int) -> Bool {
    lexer[start - 1] == "&" && lexer[start - 2] != "&" || lexer[start] == "$" && !lexer[start + 1].isDigit
  }
}

extension Lexer {
  fileprivate func isDeclaringKeyword(_ word: Range<Int>) -> Bool {
    let start = word.lowerBound
    switch word.count {
    case 3:
      return self[start] == "l" && self[start + 1] == "e" && self[start + 2] == "t"
        || self[start] == "v" && self[start + 1] == "a" && self[start + 2] == "r"
    case 4: return self[start] == "f" && self[start + 1] == "u" && self[start + 2] == "n" && self[start + 3] == "c"
    default: return false
    }
  }
}

extension Fingerprint {
  /// The same as for the word as a string.
  init(word: Range<Int>, of bytes: [UInt8]) {
    self = Fingerprint(bytes: bytes[word.clamped(to: bytes.indices)]).adding(0xFF)
  }
}
