import Foundation
import SaysoKit

/// `PropertyListEncoder` and `PropertyListDecoder`, as far as getting back what was saved.
enum PropertyListTables {
  private struct Coder: NativeValue {
    static var valueType: ValueType? { nil }
    let name: String
    var asValue: Value { .native(Native(self, type: ValueType(name))) }
  }

  /// A property list's bytes are not known, so it is kept as the JSON that decodes to the same values.
  private struct Saved: NativeValue, NativeText, CustomStringConvertible {
    static var typeName: String { "Data" }
    let json: UnorderedJSON
    var words: SpokenText { .hole("bytes") }
    var description: String { json.description }
  }

  static let all: [LibraryTable] = [encoders, decoders]

  private static let encoders = LibraryTable("PropertyListEncoder", of: Coder.self) { table in
    table.function("()") { _ in Coder(name: "PropertyListEncoder") }
    table.method("encode(_:)") { _, call -> Saved in
      let encoded = try call.rethrowing { try ValueEncoder.encode(call[0], settings: JSONSettings.Encoding(), call) }
      guard let json = UnorderedJSON.from(encoded), let first = json.sorted.first, "[{".utf8.contains(first) else {
        throw LibraryMiss.unmodelled("a property list cannot be a single value")
      }
      return Saved(json: json)
    }
  }

  private static let decoders = LibraryTable("PropertyListDecoder", of: Coder.self) { table in
    table.function("()") { _ in Coder(name: "PropertyListDecoder") }
    table.method("decode(_:from:)") { _, call in
      try DecodingTables.decode(settings: JSONSettings(), call) { try (call[1] as Saved).json }
    }
  }
}
