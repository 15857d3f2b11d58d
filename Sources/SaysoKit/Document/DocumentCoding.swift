/// A key of a screen document.
struct DocumentKey: CodingKey, ExpressibleByStringLiteral {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) { self.stringValue = stringValue }
  init(stringLiteral value: String) { stringValue = value }
  init?(intValue: Int) { nil }
}

/// One key of a document's object, tied to the property that it holds, so that reading and writing cannot drift apart.
struct DocumentField<Owner>: Sendable {
  let name: String
  let read: @Sendable (inout Owner, KeyedDecodingContainer<DocumentKey>) throws -> Void
  let write: @Sendable (Owner, _ blank: Owner, inout KeyedEncodingContainer<DocumentKey>) throws -> Void

  init<Value: Codable & Equatable>(_ name: String, _ path: any WritableKeyPath<Owner, Value> & Sendable)
  where Value: SendableMetatype {
    let key = DocumentKey(stringValue: name)
    self.name = name
    read = { owner, container in
      if let value = try container.decodeIfPresent(Value.self, forKey: key) { owner[keyPath: path] = value }
    }
    write = { owner, blank, container in
      if owner[keyPath: path] != blank[keyPath: path] { try container.encode(owner[keyPath: path], forKey: key) }
    }
  }
}

/// A value that is stored as an object in which every key is optional, and defaults are left out.
protocol DocumentObject {
  static var blank: Self { get }
  static var fields: [DocumentField<Self>] { get }
}

extension DocumentObject {
  static func read(from decoder: any Decoder) throws -> Self {
    let container = try decoder.container(keyedBy: DocumentKey.self)
    var result = blank
    for field in fields { try field.read(&result, container) }
    return result
  }

  func write(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: DocumentKey.self)
    let blank = Self.blank
    for field in Self.fields { try field.write(self, blank, &container) }
  }
}

extension Decoder {
  func corruption(_ message: String) -> DecodingError {
    .dataCorrupted(.init(codingPath: codingPath, debugDescription: message))
  }
}
