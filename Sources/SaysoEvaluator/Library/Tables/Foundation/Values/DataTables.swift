import Foundation

/// `Data`. What it does not do itself, it does as any collection.
enum DataTables {
  static let all: [LibraryTable] = [making, reading, changing]

  private static let making = LibraryTable(
    "Data", "NSData", of: Data.self, conformsTo: ["RandomAccessCollection", "Hashable", "Codable"]
  ) { table in
    table.elements { $0.map(\.asValue) }
    table.function("(capacity?:)") { _ in Data() }
    table.function("(_:)") { call in try call.bytes(0) }
    table.function("(count:)") { call -> Data in
      try call.spend(on: call[0])
      return Data(count: try call[0])
    }
    table.function("(repeating:count:)") { call -> Data in
      try call.spend(on: call[1])
      return try Data(repeating: call[0], count: call[1])
    }
    table.function("(base64Encoded:options?:)") { call -> Data? in
      let options: Data.Base64DecodingOptions = try call.labelled("options") ?? []
      if let encoded = Data.from(try call[0]) { return Data(base64Encoded: encoded, options: options) }
      return Data(base64Encoded: try call[0] as String, options: options)
    }
    table.function("+(_:_:)") { call in try joined(call.bytes(0), call.bytes(1), call) }
  }

  private static let reading = LibraryTable("Data", of: Data.self) { table in
    table.property("count") { $0.count }
    table.property("isEmpty") { $0.isEmpty }
    table.property("startIndex") { $0.startIndex }
    table.property("endIndex") { $0.endIndex }
    table.property("description") { $0.description }
    table.method("base64EncodedString(options?:)") { data, call in
      data.base64EncodedString(options: try call.labelled("options") ?? [])
    }
    table.method("base64EncodedData()") { data, _ in data.base64EncodedData() }
    table.method("prefix(_:)") { data, call in data.prefix(try length(call)) }
    table.method("suffix(_:)") { data, call in data.suffix(try length(call)) }
    table.method("dropFirst(_?:)") { data, call in data.dropFirst(try length(call)) }
    table.method("dropLast(_?:)") { data, call in data.dropLast(try length(call)) }
    table.method("subdata(in:)") { data, call in data.subdata(in: try range(in: data, call)) }
    table.settable("subscript(_:)") { data, call in
      data[try index(in: data, call)]
    } set: { data, call in
      data[try index(in: data, call)] = try call.assigned()
    }
    table.method("subscript(_:)") { data, call in data[try range(in: data, call)] }
  }

  private static let changing = LibraryTable("Data", of: Data.self) { table in
    table.change("append(_:)") { data, call in data = try joined(data, call[0], call) }
    table.change("append(_:)") { data, call in data.append(try call[0] as UInt8) }
    table.change("append(contentsOf:)") { data, call in data = try joined(data, call.bytes(0), call) }
    table.change("removeAll()") { data, _ in data.removeAll() }
  }

  private static func joined(_ first: Data, _ second: Data, _ call: LibraryCall) throws -> Data {
    try call.spend(on: first.count + second.count)
    return first + second
  }

  private static func length(_ call: LibraryCall) throws -> Int {
    let length: Int = call.arguments.isEmpty ? 1 : try call[0]
    try call.require(length >= 0)
    return length
  }

  private static func index(in data: Data, _ call: LibraryCall) throws -> Int {
    let index: Int = try call[0]
    try call.require(data.indices.contains(index))
    return index
  }

  private static func range(in data: Data, _ call: LibraryCall) throws -> Range<Int> {
    guard case .range(let ends) = try call[0] as Value else { throw LibraryMiss.otherOverload }
    let low: Int = try ends.low.map { try call.bridged(Argument(nil, $0)) } ?? data.startIndex
    let given: Int? = try ends.high.map { try call.bridged(Argument(nil, $0)) }
    try call.require((given ?? 0) <= data.endIndex)
    let high = given.map { ends.isClosed ? $0 + 1 : $0 } ?? data.endIndex
    try call.require(data.startIndex <= low && low <= high && high <= data.endIndex)
    return low..<high
  }
}

extension LibraryCall {
  /// An argument that is any sequence of bytes.
  func bytes(_ position: Int) throws -> Data {
    let value: Value = try self[position]
    if let data = Data.from(value) { return data }
    let bytes = try items(of: value).map { item -> UInt8 in
      guard let byte = item.int.flatMap(UInt8.init(exactly:)) else {
        throw item.isUnknown ? LibraryMiss.unknown : .otherOverload
      }
      return byte
    }
    return Data(bytes)
  }
}

extension Data: NativeValue {}

extension Data.Base64DecodingOptions: NamedOptions {
  static var named: KeyValuePairs<String, Self> { ["ignoreUnknownCharacters": .ignoreUnknownCharacters] }
}

extension Data.Base64EncodingOptions: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    [
      "lineLength64Characters": .lineLength64Characters, "lineLength76Characters": .lineLength76Characters,
      "endLineWithLineFeed": .endLineWithLineFeed, "endLineWithCarriageReturn": .endLineWithCarriageReturn,
    ]
  }
}
