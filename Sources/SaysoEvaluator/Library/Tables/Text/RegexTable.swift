/// Regular expressions of Swift's own.
enum RegexTable {
  static let patterns = LibraryTable("Regex", of: RegexPattern.self) { table in

    table.function("(_:)") { call -> RegexPattern in
      let pattern = RegexPattern(source: try call[0], isTyped: false)
      _ = try pattern.regex(for: "")
      return pattern
    }
    table.method("ignoresCase(_?:)") { pattern, call -> RegexPattern in
      var changed = pattern
      changed.ignoresCase = call.arguments.isEmpty ? true : try call[0]
      return changed
    }
    for extent in RegexPattern.Extent.allCases {
      table.method("\(extent.rawValue)(in:)") { pattern, call in try pattern.match(extent, in: call[0]) }
    }
  }

  static let texts = LibraryTable("String", of: Substring.self) { table in
    for extent in RegexPattern.Extent.allCases {
      table.method("\(extent.rawValue)(of:)") { text, call in try pattern(of: call).match(extent, in: text) }
    }
    table.method("matches(of:)") { text, call -> [Value] in
      let pattern = try pattern(of: call)
      return text.matches(of: try pattern.regex(for: text)).map(pattern.value)
    }
    table.method("contains(_:)") { text, call in text.contains(try pattern(of: call).regex(for: text)) }
    table.method("starts(with:)") { text, call in text.starts(with: try pattern(of: call).regex(for: text)) }
    table.method("firstRange(of:)") { text, call in text.firstRange(of: try pattern(of: call).regex(for: text)) }
    table.method("ranges(of:)") { text, call in text.ranges(of: try pattern(of: call).regex(for: text)) }
    table.method("trimmingPrefix(_:)") { text, call in text.trimmingPrefix(try pattern(of: call).regex(for: text)) }
    table.method("split(separator:)") { text, call -> [Substring] in
      text.split(separator: try pattern(of: call).regex(for: text))
    }
    table.method("replacing(_:maxReplacements?:with:)") { text, call in try replacing(in: text, call) }
    table.method("replacing(_:with:maxReplacements:)") { text, call in try replacing(in: text, call) }
  }

  static let matches = LibraryTable(UntypedMatch.typeName, of: UntypedMatch.self) { table in
    table.elements { $0.captures.map(\.asValue) }
    table.property("output") { $0 }
    table.property("count") { $0.captures.count }
    table.property("range") { $0.captures.first?.range.map(\.asValue) ?? .null }
    table.property("0") { $0.captures.first?.substring.map(\.asValue) ?? .null }
    table.method("subscript(_:)") { match, call -> Operand in
      if let name = call.arguments[0].value.string { return match.captures.first { $0.name == name }.asOperand }
      let position: Int = try call[0]
      try call.require(match.captures.indices.contains(position))
      return match.captures[position].asOperand
    }
  }

  static let captures = LibraryTable(RegexCapture.typeName, of: RegexCapture.self) { table in
    table.property("substring") { $0.substring }
    table.property("range") { $0.range }
  }

  private static func pattern(of call: LibraryCall) throws -> RegexPattern {

    guard let pattern = RegexPattern.from(call.arguments[0].value) else { throw LibraryMiss.otherOverload }
    return pattern
  }

  private static func replacing(in text: Substring, _ call: LibraryCall) throws -> String {
    let pattern = try pattern(of: call)
    let limit: Int = try call.labelled("maxReplacements") ?? .max
    try call.require(limit >= 0)
    let matches = text.matches(of: try pattern.regex(for: text)).prefix(limit)
    guard call.closure.function != nil else {
      return try StringTable.replacing(matches.map(\.range), in: text, with: call.labelled("with") ?? "", call)
    }
    var result = ""
    var rest = text.startIndex
    for match in matches {
      let new: String = try call.bridged(Argument(nil, call.apply(call.closure, to: Operand(pattern.value(of: match)))))
      try call.spend(on: new.utf8.count)
      result += text[rest..<match.range.lowerBound] + new
      rest = match.range.upperBound
    }
    return result + text[rest...]
  }
}
