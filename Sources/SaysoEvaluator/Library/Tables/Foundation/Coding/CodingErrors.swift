import Foundation
import SaysoKit

/// `DecodingError`, `EncodingError` and `CodingKey`.
enum CodingErrors {
  /// Its sentence differs between versions of Foundation, so only the path is known.
  struct Context: NativeValue, NativeText {
    static var typeName: String { "DecodingError.Context" }
    let path: [KeyName]
    /// Set if the app wrote it.
    var sentence: SpokenText?
    var words: SpokenText { .hole("context") }
  }

  static let all: [LibraryTable] = [errors, contexts, keys]

  private static let type = ValueType("DecodingError")

  /// The error as the app catches it.
  static func value(of error: any Error) -> Value? {
    func made(_ name: String, _ first: Value?, _ context: DecodingError.Context) -> Value {
      let payload = [first, Context(path: context.codingPath.map(KeyName.init)).asValue]
      return .externalCase(name, payload.compactMap { $0.map { Argument(nil, $0) } }, of: type)
    }
    let wanted = Value.unmodelled("type", because: "the type in a decoding error is not modelled")
    return switch error as? DecodingError {
    case .keyNotFound(let key, let context): made("keyNotFound", KeyName(key).asValue, context)
    case .typeMismatch(_, let context): made("typeMismatch", wanted, context)
    case .valueNotFound(_, let context): made("valueNotFound", wanted, context)
    case .dataCorrupted(let context): made("dataCorrupted", nil, context)
    default: nil
    }
  }

  private static let errors = LibraryTable("DecodingError", of: Value.self, conformsTo: ["Error"]) { table in
    for signature in ["dataCorrupted(_:)", "keyNotFound(_:_:)", "typeMismatch(_:_:)", "valueNotFound(_:_:)"] {
      table.function(signature) { call -> Value in
        let context: Context = try call[call.arguments.count - 1]
        let payload = call.arguments.dropLast() + [Argument(nil, context.asValue)]
        return .externalCase(String(signature.prefix { $0 != "(" }), Array(payload), of: type)
      }
    }
    table.function("dataCorruptedError(forKey?:in:debugDescription:)") { call -> Value in
      let place: DecodingPlace? = try call.labelled("in")
      var path = try place?.path ?? []
      if call.arguments[0].label == "forKey" { path.append(try KeyName(call.arguments[0], of: place?.keyType, call)) }
      let context = Context(path: path, sentence: try call.words(call.arguments.count - 1))
      return .externalCase("dataCorrupted", [Argument(nil, context.asValue)], of: type)
    }
  }

  private static let contexts = LibraryTable(Context.typeName, of: Context.self) { table in
    table.function("(codingPath:debugDescription:underlyingError?:)") { call in
      try Context(path: call[0], sentence: call.words(1))
    }
    table.property("codingPath") { $0.path }
    table.property("debugDescription") { $0.sentence ?? .hole("debugDescription") }
  }

  private static let keys = LibraryTable("CodingKey", of: Value.self) { table in
    table.method("stringValue") { key, call -> String in
      if case .enumCase(let value) = key { return try KeyName.name(of: value.member, call) }
      return try (call.bridgedReceiver() as KeyName).stringValue
    }
    table.method("intValue") { _, call in try (call.bridgedReceiver() as KeyName).intValue }
  }
}
