import Foundation
import SaysoInput
import SaysoProject

/// A request or a notification of JSON-RPC.
struct Message: Sendable {
  /// `nil` for a notification.
  let id: JSONValue?
  let method: String
  let parameters: JSONValue

  /// `nil` for an answer, which neither server asks for. The bytes are `nil` if there were too many.
  init?(_ data: Data?) throws(MessageError) {
    guard let data else {
      throw MessageError(.invalidRequest, "the message is larger than \(Limits.messageBytes >> 20) MiB")
    }
    guard let json = JSONValue(parsing: data) else { throw MessageError(.parseError, "the message is not JSON") }
    id = json["id"].flatMap { $0.string != nil || $0.int != nil ? $0 : nil }
    guard let method = json["method"]?.string, id == json["id"] else {
      if json.members?["result"] != nil || json["error"] != nil { return nil }
      throw MessageError(.invalidRequest, "a message needs a method, and an id that is a string or a number", id: id)
    }
    self.method = method
    parameters = json["params"] ?? [:]
  }

  static func notification(_ method: String, _ parameters: JSONValue) -> JSONValue {
    ["jsonrpc": "2.0", "method": .string(method), "params": parameters]
  }

  /// The answer with the result, or with what went wrong. `nil` for a notification.
  func answer(with result: () throws -> JSONValue) -> JSONValue? {
    do {
      let result = try result()
      return id.map { ["jsonrpc": "2.0", "id": $0, "result": result] }
    } catch {
      var fault = error as? MessageError ?? MessageError(.internalError, error.sentence)
      fault.id = id
      return id == nil ? nil : fault.answer
    }
  }
}

/// What a request is told in place of a result.
struct MessageError: Error {
  /// Those of JSON-RPC, then of LSP, then of MCP.
  enum Code: Int {
    case parseError = -32700
    case invalidRequest = -32600
    case methodNotFound = -32601
    case invalidParameters = -32602
    case internalError = -32603
    case notInitialized = -32002
    case cancelled = -32800
    case unsupportedVersion = -32022
  }

  let code: Code
  let message: String
  var id: JSONValue?
  var data: JSONValue?

  init(_ code: Code, _ message: String, id: JSONValue? = nil, data: JSONValue? = nil) {
    self.code = code
    self.message = message
    self.id = id
    self.data = data
  }

  var answer: JSONValue {
    let error: JSONValue = ["code": JSONValue(code.rawValue), "message": .string(message)]
    return ["jsonrpc": "2.0", "id": id ?? .null, "error": error.adding(data.map { ["data": $0] } ?? [:])]
  }
}

extension Error {
  /// For people.
  var sentence: String { (self as? Failure)?.message ?? "\(self)" }
}
