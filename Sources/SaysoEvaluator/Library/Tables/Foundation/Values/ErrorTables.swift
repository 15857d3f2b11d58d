import Foundation
import SaysoKit

/// `NSError`, and what Foundation adds to the project's errors.
enum ErrorTables {
  static let all: [LibraryTable] = [errors, localizedErrors, objects, networkErrors, keys]

  private static let errors = LibraryTable("Error", of: Value.self) { table in
    table.method("localizedDescription") { error, call -> Operand in
      // Without a description of its own, an error gets a sentence of the system's that names the app's module.
      guard error.staticType?.info?.inherits(from: "LocalizedError") == true else { return systemWords }
      let description = try call.interpreter.member("errorDescription", of: error, at: call.site)
      return description.initial.isNull ? systemWords : Operand(description, type: .string)
    }
  }

  private static let localizedErrors = LibraryTable("LocalizedError", of: Value.self) { table in
    for name in ["errorDescription", "failureReason", "recoverySuggestion", "helpAnchor"] {
      table.property(name) { _ -> String? in nil }
    }
  }

  private static let objects = LibraryTable("NSError", of: ErrorObject.self, conformsTo: ["Error"]) { table in
    table.function("(domain:code:userInfo?:)") { call -> ErrorObject in
      let entries = try call.optional("userInfo", as: Value.self).map(call.entries) ?? []
      return try ErrorObject(domain: call[0], code: call[1], userInfo: Dictionary(entries) { $1 })
    }
    table.property("domain") { try $0.known.domain }
    table.property("code") { try $0.known.code }
    table.property("userInfo") { Value.dictionary(sorting: try $0.known.userInfo) }
    table.method("localizedDescription") { error, call -> Operand in
      error.details?.userInfo[NSLocalizedDescriptionKey].map { Operand($0, type: .string) } ?? systemWords
    }
    table.property("localizedFailureReason") { try $0.optionalText(NSLocalizedFailureReasonErrorKey) }
    table.property("localizedRecoverySuggestion") { try $0.optionalText(NSLocalizedRecoverySuggestionErrorKey) }
  }

  private struct NetworkError: NativeValue, NativeText, Hashable {
    static var typeName: String { "URLError" }
    /// The name of its code.
    let code: String
    var words: SpokenText { .hole("error") }
  }

  private static let networkErrors = LibraryTable("URLError", of: NetworkError.self, conformsTo: ["Error", "Hashable"])
  { table in
    table.function("(_:)") { call -> NetworkError in
      guard let code = try (call[0] as Value).constantName else { throw LibraryMiss.otherOverload }
      return NetworkError(code: code)
    }
    table.property("code") { Value.externalCase($0.code, of: ValueType("URLError.Code")) }
  }

  private static let keys = LibraryTable(Library.freeFunctions, of: String.self) { table in
    table.constants([
      "NSLocalizedDescriptionKey": NSLocalizedDescriptionKey,
      "NSLocalizedFailureReasonErrorKey": NSLocalizedFailureReasonErrorKey,
      "NSLocalizedRecoverySuggestionErrorKey": NSLocalizedRecoverySuggestionErrorKey,
      "NSUnderlyingErrorKey": NSUnderlyingErrorKey, "NSURLErrorDomain": NSURLErrorDomain,
      "NSCocoaErrorDomain": NSCocoaErrorDomain,
    ])
  }

  private static var systemWords: Operand {
    Operand(.spoken(.hole("localizedDescription")), type: .string)
  }
}

/// An `NSError`.
struct ErrorObject: NativeValue, NativeText, CustomStringConvertible {
  struct Details {
    let domain: String
    let code: Int
    let userInfo: [String: Value]
  }

  static var typeName: String { "NSError" }
  /// Its user info can hold objects of one run, so runs must not share it.
  static var isMutableObject: Bool { true }

  /// `nil` for an error of Foundation's own, whose details differ between systems.
  let details: Details?

  init() { details = nil }
  init(domain: String, code: Int, userInfo: [String: Value]) {
    details = Details(domain: domain, code: code, userInfo: userInfo)
  }

  var words: SpokenText { .hole("error") }
  var description: String { details.map { "\($0.domain) \($0.code)" } ?? "error" }

  fileprivate var known: Details {
    get throws {
      guard let details else { throw LibraryMiss.unmodelled("the details of Foundation's errors are not modelled") }
      return details
    }
  }

  fileprivate func optionalText(_ key: String) throws -> Operand {
    Operand(try known.userInfo[key] ?? .null, type: ValueType.string.optional)
  }
}
