import Foundation

/// Known strings and their parts, beyond what every collection can do.
enum StringTable {
  static let table = LibraryTable(
    "String", of: Substring.self, conformsTo: ["StringProtocol", "RangeReplaceableCollection", "Codable"]
  ) { table in
    addInitializers(to: &table)
    addSearches(to: &table)
    addViews(to: &table)
    table.property("count") { $0.count }
    table.property("startIndex") { $0.startIndex }
    table.property("endIndex") { $0.endIndex }
    table.property("debugDescription") { String($0).debugDescription }
  }

  static let substrings = LibraryTable("Substring", of: Substring.self, conformsTo: ["StringProtocol"]) { table in
    table.function("(_?:)") { call -> Substring in call.arguments.isEmpty ? "" : try call[0] }
  }

  static let indices = LibraryTable("String.Index", of: String.Index.self, conformsTo: ["Comparable"]) { table in
    table.function("(utf16Offset:in:)") { call -> String.Index in
      let text: Substring = try call[1]
      let offset: Int = try call[0]
      guard (0...text.utf16.count).contains(offset) else {
        throw LibraryMiss.unmodelled("the index is outside its text")
      }
      return String.Index(utf16Offset: offset, in: text)
    }
    table.method("utf16Offset(in:)") { index, call -> Int in
      let text: Substring = try call[0]
      try call.require((text.startIndex...text.endIndex).contains(index))
      return index.utf16Offset(in: text)
    }
  }

  static let scalarViews = LibraryTable("String.UnicodeScalarView", of: Value.self) { table in
    table.function("(_?:)") { call -> [Unicode.Scalar] in call.arguments.isEmpty ? [] : try call.all(at: 0) }
  }

  private static func addInitializers(to table: inout TableBuilder<Substring>) {
    table.function("()") { _ in "" }
    table.function("(_:)") { call in try converted(call[0], in: call) }
    table.function("(describing:)") { call in try call.printed(call[0]) }
    table.function("(reflecting:)") { call -> PartialText in
      let value: Operand = try call[0]
      // The project's own types would be named with their module.
      guard value.value.text != nil || value.value.number != nil else { throw LibraryMiss.otherOverload }
      return try PartialText(joining: [.spoken(call.printed(value, asElement: true))], in: call)
    }
    table.function("(repeating:count:)") { call -> PartialText in
      let count: Int = try call[1]
      try call.spend(on: count)
      return try PartialText(joining: Array(repeating: call[0], count: count), in: call)
    }
    table.function("(_:radix:uppercase?:)") { call -> String in
      let value: Value = try call[0]
      guard let whole = value.wholeNumber else { throw LibraryCall.miss(for: value) }
      return String(
        whole, radix: try IntegerTable<Int>.radix(in: call), uppercase: try call.labelled("uppercase") ?? false)
    }
    table.function("(decoding:as:)") { call -> String in
      if let units: [UInt16] = try? call.all(at: 0), call.closure.namedType?.name.hasSuffix("UTF16") == true {
        return String(decoding: units, as: UTF16.self)
      }
      guard call.closure.namedType?.name.hasSuffix("UTF8") == true else { throw LibraryMiss.otherOverload }
      return String(decoding: try call.all(at: 0) as [UInt8], as: UTF8.self)
    }
  }

  private static func addSearches(to table: inout TableBuilder<Substring>) {
    table.method("hasPrefix(_:)") { text, call in text.hasPrefix(try call[0] as String) }
    table.method("hasSuffix(_:)") { text, call in text.hasSuffix(try call[0] as String) }
    table.method("contains(_:)") { text, call -> Bool in
      let wanted: String = try call[0]
      // For an empty text, Foundation's method and Swift's differ, and an app's imports bring in Foundation's.
      return !wanted.isEmpty && text.firstRange(of: wanted) != nil
    }
    table.method("firstRange(of:)") { text, call in text.firstRange(of: try call[0] as String) }
    table.method("ranges(of:)") { text, call in text.ranges(of: try call[0] as String) }
    table.method("trimmingPrefix(_:)") { text, call in text.trimmingPrefix(try call[0] as String) }
    table.method("split(separator:maxSplits?:omittingEmptySubsequences?:)") { text, call -> Operand in
      let limit: Int = try call.labelled("maxSplits") ?? .max
      try call.require(limit >= 0)
      try call.spend(on: text.utf8.count)
      let omitsEmpty: Bool = try call.labelled("omittingEmptySubsequences") ?? true
      if let character = Character.from(call.arguments[0].value) {
        return text.split(separator: character, maxSplits: limit, omittingEmptySubsequences: omitsEmpty).asOperand
      }
      let parts: [Substring] = text.split(
        separator: try call[0] as String, maxSplits: limit, omittingEmptySubsequences: omitsEmpty)
      return parts.asOperand
    }
    table.method("replacing(_:with:maxReplacements:)") { text, call -> String in
      let limit: Int = try call[2]
      try call.require(limit >= 0)
      return try replacing(Array(text.ranges(of: call[0] as String).prefix(limit)), in: text, with: call[1], call)
    }
    table.add(replacingInPlace)
  }

  private static func addViews(to table: inout TableBuilder<Substring>) {
    table.method("utf8") { text, call in try listed(text.utf8, in: call) }
    table.method("utf16") { text, call in try listed(text.utf16, in: call) }
    table.method("unicodeScalars") { text, call in try listed(text.unicodeScalars, in: call) }
  }

  /// Several strings can be put in for one, so the result is paid for first.
  static func replacing(_ ranges: [Range<String.Index>], in text: Substring, with new: String, _ call: LibraryCall)
    throws -> String
  {
    try call.spend(on: text.utf8.count + ranges.count * new.utf8.count)
    let starts = [text.startIndex] + ranges.map(\.upperBound)
    let ends = ranges.map(\.lowerBound) + [text.endIndex]
    return zip(starts, ends).map { text[$0..<$1] }.joined(separator: new)
  }

  private static var replacingInPlace: LibraryEntry {
    var entry = LibraryEntry("replace(_:with:maxReplacements?:)", result: .void) { call in
      call.receiver.value = try call.interpreter.call(
        "replacing", on: call.receiver.value, with: call.arguments, at: call.site)
      return .void
    }
    entry.effect = .writesReceiver
    return entry
  }

  private static func listed<View: Collection>(_ view: View, in call: LibraryCall) throws -> [View.Element] {
    try call.spend(on: view.count)
    return Array(view)
  }

  private static func converted(_ operand: Operand, in call: LibraryCall) throws -> PartialText {
    let value = operand.value.initial
    if let scalars = [Unicode.Scalar].from(value) {
      return try PartialText(joining: [.string(String(String.UnicodeScalarView(scalars)))], in: call)
    }
    if value.array != nil || DeferredSequence.from(value) != nil {
      let elements: Elements = try call[0]
      guard elements.items.allSatisfy({ $0.text != nil || $0.isUnknown }) else { throw LibraryMiss.otherOverload }
      elements.relyOnOrder(in: call)
      return try PartialText(joining: elements.items, in: call)
    }
    let isOwn = value.native == nil || value.number != nil || Unicode.Scalar.from(value) != nil
    guard isOwn, value.call == nil || value.isUnknown else { throw LibraryMiss.otherOverload }
    return try PartialText(joining: [value.text == nil ? operand.value : value], in: call)
  }
}

extension String.Index: NativeValue {
  static var typeName: String { "String.Index" }
}
