import Foundation

/// Foundation's ways to search and to compare texts.
enum TextSearchTables {
  static let all: [LibraryTable] = [searching, comparing, results]

  /// How the Finder sorts.
  static let standardOrder: String.CompareOptions = [.caseInsensitive, .numeric, .widthInsensitive, .forcedOrdering]
  private static let standardSearch: String.CompareOptions = [.caseInsensitive, .diacriticInsensitive]

  private static let searching = LibraryTable("String", of: Substring.self) { table in
    table.method("range(of:options?:range?:locale?:)") { text, call -> Operand in
      let target: String = try call[0]
      let options: String.CompareOptions = try call.labelled("options") ?? []
      let part = text[try TextRange.labelled(in: text, call)]
      return result(
        try range(of: target, in: part, options: options, locale: call.optional("locale"), call), in: text, call)
    }
    table.method("rangeOfCharacter(from:options?:range?:)") { text, call -> Operand in
      let part = text[try TextRange.labelled(in: text, call)]
      let copy = String(part)
      let found = try copy.rangeOfCharacter(from: call[0], options: call.labelled("options") ?? [])
      return result(try found.map { try TextRange.range(NSRange($0, in: copy), in: part) }, in: text, call)
    }
    table.method("localizedStandardRange(of:)") { text, call -> Operand in
      result(try range(of: call[0], in: text, options: standardSearch, locale: call.locale, call), in: text, call)
    }
    table.method("localizedStandardContains(_:)") { text, call -> Bool in
      try range(of: call[0], in: text, options: standardSearch, locale: call.locale, call) != nil
    }
    table.method("localizedCaseInsensitiveContains(_:)") { text, call -> Bool in
      try range(of: call[0], in: text, options: .caseInsensitive, locale: call.locale, call) != nil
    }
    table.method("commonPrefix(with:options?:)") { text, call -> String in
      try text.commonPrefix(with: call[0] as String, options: call.labelled("options") ?? [])
    }
  }

  private static let comparing = LibraryTable("String", of: String.self) { table in
    table.method("compare(_:options?:range?:locale?:)") { text, call -> ComparisonResult in
      let part = String(text[try TextRange.labelled(in: text[...], call)])
      let options: String.CompareOptions = try call.labelled("options") ?? []
      try ensure(!options.contains(.regularExpression), else: "a pattern has no order")
      return try part.compare(call[0] as String, options: options, locale: call.optional("locale"))
    }
    table.method("caseInsensitiveCompare(_:)") { text, call in text.caseInsensitiveCompare(try call[0] as String) }
    let localized: KeyValuePairs<String, String.CompareOptions> = [
      "localizedCompare(_:)": [], "localizedCaseInsensitiveCompare(_:)": .caseInsensitive,
      "localizedStandardCompare(_:)": standardOrder,
    ]
    for (signature, options) in localized {
      table.method(signature) { text, call in text.compare(try call[0] as String, options: options, locale: call.locale)
      }
    }
  }

  private static let results = LibraryTable("ComparisonResult", of: ComparisonResult.self, conformsTo: ["Hashable"]) {
    table in
    table.constants([
      "orderedAscending": .orderedAscending, "orderedSame": .orderedSame, "orderedDescending": .orderedDescending,
    ])
    table.property("rawValue") { $0.rawValue }
  }

  static func range(
    of target: String, in text: Substring, options: String.CompareOptions, locale: Locale?, _ call: LibraryCall
  ) throws -> Range<String.Index>? {
    let copy = String(text)
    let found: NSRange?
    if options.contains(.regularExpression) {
      found = try BoundedPattern(target, comparing: options).matches(in: copy, call).first?.range
    } else {
      try call.spend(on: copy.utf8.count)
      found = copy.range(of: target, options: options, locale: locale).map { NSRange($0, in: copy) }
    }
    return try found.map { try TextRange.range($0, in: text) }
  }

  /// An `NSString` answers with an `NSRange`.
  private static func result(_ range: Range<String.Index>?, in text: Substring, _ call: LibraryCall) -> Operand {
    call.receiver.type?.name == "NSString" ? TextRange.offsets(of: range, in: text).asOperand : range.asOperand
  }
}

extension ComparisonResult: NativeValue {
  static var typeName: String { "ComparisonResult" }
}

extension String.CompareOptions: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    [
      "caseInsensitive": .caseInsensitive, "literal": .literal, "backwards": .backwards, "anchored": .anchored,
      "numeric": .numeric, "diacriticInsensitive": .diacriticInsensitive, "widthInsensitive": .widthInsensitive,
      "forcedOrdering": .forcedOrdering, "regularExpression": .regularExpression,
    ]
  }
}
