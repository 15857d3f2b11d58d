extension Scenario: Codable {
  /// Ids are written as text, because many readers of JSON cannot hold 64 bits in a number.
  private static let idRadix = 36

  package init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: DocumentKey.self)
    func id(_ text: String) -> UInt64 { UInt64(text, radix: Self.idRadix) ?? Fingerprint(text).value }
    self.init(
      id: id(try container.decode(String.self, forKey: "id")),
      parent: try container.decodeIfPresent(String.self, forKey: "parent").map(id),
      decisions: try container.decodeIfPresent([Decision].self, forKey: "decisions") ?? [],
      basis: try container.decodeIfPresent(StateBasis.self, forKey: "basis") ?? .possible)
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: DocumentKey.self)
    try container.encode(String(id, radix: Self.idRadix), forKey: "id")
    try container.encodeIfPresent(parent.map { String($0, radix: Self.idRadix) }, forKey: "parent")
    try container.encodeIfPresent(decisions.isEmpty ? nil : decisions, forKey: "decisions")
    try container.encode(basis, forKey: "basis")
  }
}

extension Decision: Codable {
  private static let kinds: [String: Kind] = [
    "true": .flag(true), "false": .flag(false), "present": .presence(true), "absent": .presence(false),
    "filled": .content(true), "empty": .content(false), "equal": .equality(true), "unequal": .equality(false),
    "holds": .condition(true), "fails": .condition(false), "event": .event,
  ]

  package init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: DocumentKey.self)
    self.init(
      try container.decodeIfPresent(String.self, forKey: "kind").flatMap { Self.kinds[$0] } ?? .condition(true),
      subject: try container.decodeIfPresent(String.self, forKey: "subject") ?? "",
      subjectType: try container.decodeIfPresent(String.self, forKey: "type"),
      isAboutDevice: try container.decodeIfPresent(Bool.self, forKey: "device") ?? false,
      isChange: try container.decodeIfPresent(Bool.self, forKey: "change") ?? false,
      words: try container.decode(String.self, forKey: "words"),
      basis: try container.decodeIfPresent(StateBasis.self, forKey: "basis") ?? .possible)
    isAboutClock = try container.decodeIfPresent(Bool.self, forKey: "clock") ?? false
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: DocumentKey.self)
    try container.encodeIfPresent(Self.kinds.first { $0.value == kind }?.key, forKey: "kind")
    try container.encode(subject, forKey: "subject")
    try container.encodeIfPresent(subjectType, forKey: "type")
    try container.encodeIfPresent(isAboutDevice ? true : nil, forKey: "device")
    try container.encodeIfPresent(isAboutClock ? true : nil, forKey: "clock")
    try container.encodeIfPresent(isChange ? true : nil, forKey: "change")
    try container.encode(words, forKey: "words")
    try container.encode(basis, forKey: "basis")
  }
}
