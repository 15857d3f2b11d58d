import Foundation

/// What only an `NSString` has. Its value is a text like any other.
enum TextObjectTables {
  static let all: [LibraryTable] = [making, paths, parts]

  private static let type = ValueType("NSString")

  private static let making = LibraryTable("NSString", of: Value.self) { table in
    table.function("(string:)") { call in Operand(try call[0], type: type) }
    table.function("(format:_...:)") { call in Operand(try FormatTables.text(call).asValue, type: type) }
    table.function("localizedStringWithFormat(_:_...:)") { call in
      Operand(try FormatTables.text(call, locale: call.locale).asValue, type: type)
    }
  }

  private static let paths = LibraryTable("String", of: String.self) { table in
    table.property("lastPathComponent") { NSString(string: $0).lastPathComponent }
    table.property("pathExtension") { NSString(string: $0).pathExtension }
    table.property("pathComponents") { NSString(string: $0).pathComponents }
    table.property("deletingLastPathComponent") { NSString(string: $0).deletingLastPathComponent }
    table.property("deletingPathExtension") { NSString(string: $0).deletingPathExtension }
    table.method("appendingPathComponent(_:)") { text, call in
      NSString(string: text).appendingPathComponent(try call[0])
    }
    table.method("appendingPathExtension(_:)") { text, call -> String? in
      let suffix: String = try call[0]
      try ensure(!text.isEmpty && text != "/" && !suffix.contains("/"), else: "the path takes no such extension")
      return NSString(string: text).appendingPathExtension(suffix)
    }
  }

  private static let parts = LibraryTable("String", of: Substring.self) { table in
    table.method("uppercased") { text, call in try asObject(text, call).uppercased() }
    table.method("lowercased") { text, call in try asObject(text, call).lowercased() }
    table.property("length") { $0.utf16.count }
    table.property("integerValue") { NSString(string: String($0)).integerValue }
    table.property("intValue") { NSString(string: String($0)).intValue }
    table.property("doubleValue") { NSString(string: String($0)).doubleValue }
    table.property("floatValue") { NSString(string: String($0)).floatValue }
    table.property("boolValue") { NSString(string: String($0)).boolValue }
    table.method("isEqual(to:)") { text, call in text.utf16.elementsEqual(try (call[0] as String).utf16) }
    table.method("substring(with:)") { text, call in String(text[try TextRange.range(call[0], in: text, call)]) }
    table.method("substring(from:)") { text, call in String(text[try index(in: text, call)...]) }
    table.method("substring(to:)") { text, call in String(text[..<(try index(in: text, call))]) }
  }

  /// For a property whose name a `String` has as a method.
  private static func asObject(_ text: Substring, _ call: LibraryCall) throws -> Substring {
    guard call.receiver.type?.name == type.name else { throw LibraryMiss.otherOverload }
    return text
  }

  /// From an index or an offset.
  private static func index(in text: Substring, _ call: LibraryCall) throws -> String.Index {
    let place: Value = try call[0]
    if let offset = Int.from(place) {
      return try TextRange.range(NSRange(location: offset, length: 0), in: text).lowerBound
    }
    return try TextRange.range(.range(RangeValue(from: place, to: nil, isClosed: false)), in: text, call).lowerBound
  }
}
