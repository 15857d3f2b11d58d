/// A `Regex`, kept as its source so that runs on several threads can share it.
struct RegexPattern: NativeValue {
  enum Extent: String, CaseIterable { case firstMatch, wholeMatch, prefixMatch }

  static var typeName: String { "Regex" }

  let source: String
  /// Whether it is a literal, whose matches have its captures as members.
  let isTyped: Bool
  var ignoresCase = false

  func regex(for text: Substring) throws -> Regex<AnyRegexOutput> {
    guard let regex = try? Regex(source) else { throw LibraryMiss.unmodelled("its pattern cannot be read") }
    try RegexCost.check(ignoresCase ? "(?i)" + source : source, on: String(text))
    return ignoresCase ? regex.ignoresCase() : regex
  }

  func match(_ extent: Extent, in text: Substring) throws -> Value? {
    let regex = try regex(for: text)
    switch extent {
    case .firstMatch: return text.firstMatch(of: regex).map(value)
    case .wholeMatch: return text.wholeMatch(of: regex).map(value)
    case .prefixMatch: return text.prefixMatch(of: regex).map(value)
    }
  }

  /// A typed match is a tuple of its captures, followed by the two properties of its own.
  func value(of match: Regex<AnyRegexOutput>.Match) -> Value {
    guard isTyped else {
      return UntypedMatch(
        captures: match.output.map { RegexCapture(name: $0.name, substring: $0.substring, range: $0.range) }
      ).asValue
    }
    let captures = match.output.map { capture in
      let type = capture.type == Substring.self ? Substring.valueType : Substring?.valueType
      return Argument(capture.name, Operand(capture.substring.asValue, type: type))
    }
    let output = captures.count == 1 ? captures[0].operand : Operand(.tuple(captures))
    return .tuple(captures + [Argument("output", output), Argument("range", match.range.asOperand)])
  }
}

/// A match of a pattern that was made from a string.
struct UntypedMatch: NativeValue {
  static var typeName: String { "AnyRegexOutput" }

  let captures: [RegexCapture]
}

/// One group of such a match.
struct RegexCapture: NativeValue {
  static var typeName: String { "AnyRegexOutput.Element" }

  let name: String?
  let substring: Substring?
  let range: Range<String.Index>?
}
