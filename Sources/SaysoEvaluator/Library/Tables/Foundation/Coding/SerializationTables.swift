import Foundation

/// `JSONSerialization`.
enum SerializationTables {
  static let all: [LibraryTable] = [
    LibraryTable("JSONSerialization", of: Value.self) { table in
      table.function("jsonObject(with:options?:)") { call -> Operand in
        let json: UnorderedJSON = try call[0]
        let options: JSONSerialization.ReadingOptions = try call.labelled("options") ?? []
        try call.spend(on: json.sorted.count)
        let object = try call.rethrowing { try JSONSerialization.jsonObject(with: json.sorted, options: options) }
        return Operand(try value(of: object, depth: 0), type: .any)
      }
      table.function("data(withJSONObject:options?:)") { call -> JSONData in
        let options: JSONSerialization.WritingOptions = try call.labelled("options") ?? []
        let object = try object(of: call[0], depth: 0, call)
        try ensure(JSONSerialization.isValidJSONObject(object), else: "the object is not valid JSON")
        let data = try call.rethrowing {
          try JSONSerialization.data(withJSONObject: object, options: options.union(.sortedKeys))
        }
        return JSONData(asValue: UnorderedJSON(sorted: data).value(isOrdered: options.contains(.sortedKeys)))
      }
    },
    LibraryTable("NSNull", of: JSONNull.self, conformsTo: ["Hashable"]) { table in
      table.function("()") { _ in JSONNull() }
    },
    LibraryTable("Data", of: UnorderedJSON.self) { table in
      table.property("count") { $0.sorted.count }
      table.property("isEmpty") { $0.sorted.isEmpty }
    },
  ]

  private struct JSONNull: NativeValue, Hashable, CustomStringConvertible {
    static var typeName: String { "NSNull" }
    var description: String { "<null>" }
  }

  private static func value(of object: Any, depth: Int) throws -> Value {
    try ensure(depth < JSONSettings.deepestValue, else: "the JSON is nested too deeply")
    return switch object {
    case let text as String: .string(text)
    case let number as NSNumber: NumberObject(number).asValue
    case let items as [Any]: .array(try items.map { try value(of: $0, depth: depth + 1) })
    case let entries as [String: Any]:
      .dictionary(sorting: try entries.mapValues { try value(of: $0, depth: depth + 1) })
    default: JSONNull().asValue
    }
  }

  private static func object(of value: Value, depth: Int, _ call: LibraryCall) throws -> Any {
    try call.interpreter.spend(1)
    try ensure(depth < JSONSettings.deepestValue, else: "the value is nested too deeply")
    let value = call.interpreter.unknowns.decided(value)
    if let number = NumberObject.from(value) { return number.real }
    if value.isNull || JSONNull.from(value) != nil { return NSNull() }
    if case .array(let items) = value { return try items.map { try object(of: $0, depth: depth + 1, call) } }
    guard case .dictionary = value else { return try call.bridged(Argument(nil, value)) as String }
    return Dictionary(try call.entries(of: value).map { ($0.key, try object(of: $0.value, depth: depth + 1, call)) }) {
      $1
    }
  }
}

extension JSONSerialization.ReadingOptions: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    [
      "fragmentsAllowed": .fragmentsAllowed, "allowFragments": .fragmentsAllowed, "mutableContainers": [],
      "mutableLeaves": [],
    ]
  }
}

extension JSONSerialization.WritingOptions: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    ["prettyPrinted": .prettyPrinted, "sortedKeys": .sortedKeys, "withoutEscapingSlashes": .withoutEscapingSlashes]
  }
}
