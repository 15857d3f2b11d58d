import Foundation

/// `NSRegularExpression`, its matches, and `NSRange`.
enum PatternTables {
  struct Match: NativeValue, CustomStringConvertible {
    static var typeName: String { "NSTextCheckingResult" }
    let real: NSTextCheckingResult
    var description: String { "\(real.range)" }
  }

  /// `NSPredicate(format: "SELF MATCHES %@", pattern)`, with which apps check what was typed.
  struct WholeMatch: NativeValue {
    static var typeName: String { "NSPredicate" }
    let pattern: BoundedPattern
  }

  static let all: [LibraryTable] = [patterns, matches, predicates, ranges, indexRanges, functions]

  private static let patterns = LibraryTable("NSRegularExpression", of: BoundedPattern.self) { table in
    table.function("(pattern:options?:)") { call in
      try call.rethrowing { try BoundedPattern(call[0], options: call.labelled("options") ?? []) }
    }
    table.function("escapedPattern(for:)") { call in NSRegularExpression.escapedPattern(for: try call[0]) }
    table.function("escapedTemplate(for:)") { call in NSRegularExpression.escapedTemplate(for: try call[0]) }
    table.property("pattern") { $0.real.pattern }
    table.method("matches(in:options?:range:)") { pattern, call in try found(by: pattern, call) }
    table.method("firstMatch(in:options?:range:)") { pattern, call in try found(by: pattern, call).first }
    table.method("numberOfMatches(in:options?:range:)") { pattern, call in try found(by: pattern, call).count }
    table.method("rangeOfFirstMatch(in:options?:range:)") { pattern, call in
      try found(by: pattern, call).first?.real.range ?? NSRange(location: NSNotFound, length: 0)
    }
    table.method("stringByReplacingMatches(in:options?:range:withTemplate:)") { pattern, call -> String in
      try pattern.replacingMatches(
        in: call[0], options: call.labelled("options") ?? [], range: call.labelled("range"),
        with: call[call.arguments.count - 1], call)
    }
  }

  private static let matches = LibraryTable("NSTextCheckingResult", of: Match.self) { table in
    table.property("range") { $0.real.range }
    table.property("numberOfRanges") { $0.real.numberOfRanges }
    table.method("range(at:)") { match, call -> NSRange in
      let group: Int = try call[0]
      try call.require((0..<match.real.numberOfRanges).contains(group))
      return match.real.range(at: group)
    }
    table.method("range(withName:)") { match, call -> NSRange in
      let name: String = try call[0]
      try ensure(match.real.regularExpression?.pattern.contains("(?<\(name)>") == true, else: "no group has that name")
      return match.real.range(withName: name)
    }
  }

  private static let predicates = LibraryTable("NSPredicate", of: WholeMatch.self) { table in
    table.function("(format:_:)") { call -> WholeMatch in
      let format: String = try call[0]
      let options: [String: String.CompareOptions] = ["SELF MATCHES %@": [], "SELF MATCHES[C] %@": .caseInsensitive]
      guard let chosen = options[format.uppercased()] else { throw LibraryMiss.otherOverload }
      return WholeMatch(pattern: try BoundedPattern("\\A(?:\(call[1] as String))\\z", comparing: chosen))
    }
    table.method("evaluate(with:)") { predicate, call in try !predicate.pattern.matches(in: call[0], call).isEmpty }
  }

  private static let ranges = LibraryTable("NSRange", of: NSRange.self, conformsTo: ["Hashable"]) { table in
    table.function("()") { _ in NSRange(location: 0, length: 0) }
    table.function("(location:length:)") { call in try NSRange(location: call[0], length: call[1]) }
    table.function("(_:in:)") { call -> NSRange in
      let text: Substring = try call[1]
      return TextRange.offsets(of: try TextRange.range(call[0], in: text, call), in: text)
    }
    table.variable("location", \.location)
    table.variable("length", \.length)
    table.property("lowerBound") { $0.location }
    table.property("upperBound") { try end(of: $0) }
    table.method("contains(_:)") { range, call -> Bool in
      let offset: Int = try call[0]
      return try offset < end(of: range) && offset >= range.location
    }
  }

  private static let indexRanges = LibraryTable("Range", of: Value.self) { table in
    table.function("(_:in:)") { call -> Range<String.Index>? in
      let offsets: NSRange = try call[0]
      let text: Substring = try call[1]
      return offsets.fits(length: text.utf16.count) ? try TextRange.range(offsets, in: text) : nil
    }
  }

  private static let functions = LibraryTable(Library.freeFunctions, of: Value.self) { table in
    table.function("NSNotFound") { _ in NSNotFound }
    table.function("NSMakeRange(_:_:)") { call in try NSRange(location: call[0], length: call[1]) }
    table.function("NSMaxRange(_:)") { call in try end(of: call[0]) }
  }

  private static func found(by pattern: BoundedPattern, _ call: LibraryCall) throws -> [Match] {
    try pattern.matches(in: call[0], options: call.labelled("options") ?? [], range: call.labelled("range"), call)
      .map(Match.init)
  }

  private static func end(of range: NSRange) throws -> Int {
    try range.location.addingOrTrapping(range.length)
  }
}
