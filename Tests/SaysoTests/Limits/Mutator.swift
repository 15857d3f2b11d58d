/// Damages a text, token by token.
struct Mutator {
  private static let extremes = [
    "0", "-1", "9223372036854775807", "-9223372036854775808", "1e308", "-1e308", "0.0001", "nan", "inf", "2000000000",
    "\"\"", "nil", "null", "[]", "{}", "true", "self", "%@%9$@", "%999999999d", "\u{0}", "é👩‍👩‍👧", "(0.0/0.0)", "\\", "\n",
  ]

  private var generator: SeededGenerator
  private let pool: [Substring]

  init(seed: UInt64, donors: [String]) {
    (generator, pool) = (SeededGenerator(state: seed), donors.flatMap(Self.tokens))
  }

  private static func tokens(of text: String) -> [Substring] {
    var start = text.startIndex
    return zip(text.indices, text.indices.dropFirst() + [text.endIndex]).compactMap { index, next in
      func isWord(_ index: String.Index) -> Bool {
        index < text.endIndex && (text[index].isLetter || text[index].isNumber)
      }
      if isWord(index), isWord(next) { return nil }
      defer { start = next }
      return text[start..<next]
    }
  }

  mutating func mutate(_ text: String) -> String {
    var tokens = Self.tokens(of: text)
    for _ in 0...number(below: 4) where !tokens.isEmpty {
      let start = number(below: tokens.count)
      let range = start..<min(start + 1 + number(below: 12), tokens.count)
      let extreme = Self.extremes[number(below: Self.extremes.count)][...]
      switch number(below: 10) {
      case 0: tokens.removeSubrange(range)
      case 1:
        tokens.insert(contentsOf: Array(repeating: tokens[range], count: 1 + number(below: 30)).joined(), at: start)
      case 2: tokens.replaceSubrange(range, with: pool[number(below: pool.count)...].prefix(20))
      case 3: tokens[start] = extreme
      case 4..<7:
        tokens[tokens[start...].firstIndex { $0.first?.isNumber == true } ?? start] = extreme
      default:
        let word = pool[number(below: pool.count)...].first { $0.count > 1 }
        tokens[tokens[start...].firstIndex { $0.count > 1 } ?? start] = word ?? extreme
      }
    }
    return tokens.joined()
  }

  private mutating func number(below limit: Int) -> Int { Int.random(in: 0..<limit, using: &generator) }
}
