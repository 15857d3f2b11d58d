extension Screen: Codable {
  /// The version of the screen document format that this release writes.
  public static let formatVersion: Int = 1

  /// Reads a screen document. Only `root` is required.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: DocumentKey.self)
    let version = try container.decodeIfPresent(Int.self, forKey: "formatVersion") ?? Self.formatVersion
    guard version <= Self.formatVersion else {
      throw decoder.corruption("format version \(version) needs a newer Sayso; this one reads \(Self.formatVersion)")
    }
    self.init(
      name: try container.decodeIfPresent(String.self, forKey: "name") ?? "",
      direction: try container.decodeIfPresent(Direction.self, forKey: "direction") ?? .leftToRight,
      idiom: try container.decodeIfPresent(Idiom.self, forKey: "idiom") ?? .phone,
      root: try container.decode(ScreenElement.self, forKey: "root"))
    state = try container.decodeIfPresent(String.self, forKey: "state") ?? ""
    scenario = try container.decodeIfPresent(Scenario.self, forKey: "scenario")
    codeFile = try container.decodeIfPresent(String.self, forKey: "codeFile")
    isComponent = try container.decodeIfPresent(Bool.self, forKey: "component") ?? false
    origin = try container.decodeIfPresent(SourceOrigin.self, forKey: "origin")
    notes = try container.decodeIfPresent([String].self, forKey: "notes") ?? []
  }

  /// Writes a screen document.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: DocumentKey.self)
    try container.encode(Self.formatVersion, forKey: "formatVersion")
    try container.encode(name, forKey: "name")
    try container.encode(direction, forKey: "direction")
    try container.encode(idiom, forKey: "idiom")
    try container.encode(root, forKey: "root")
    try container.encodeIfPresent(state.isEmpty ? nil : state, forKey: "state")
    try container.encodeIfPresent(scenario, forKey: "scenario")
    try container.encodeIfPresent(codeFile, forKey: "codeFile")
    try container.encodeIfPresent(isComponent ? true : nil, forKey: "component")
    try container.encodeIfPresent(origin, forKey: "origin")
    try container.encodeIfPresent(notes.isEmpty ? nil : notes, forKey: "notes")
  }
}

extension ScreenElement: Codable, DocumentObject {
  static let blank: ScreenElement = ScreenElement(children: [])
  static let fields: [DocumentField<ScreenElement>] = [
    .init("id", \.id), .init("label", \.label), .init("value", \.value), .init("hint", \.hint),
    .init("placeholder", \.placeholder), .init("identifier", \.identifier), .init("language", \.language),
    .init("traits", \.traits), .init("frame", \.frame), .init("path", \.path),
    .init("activationPoint", \.activationPoint), .init("isElement", \.isElement), .init("hidden", \.isHidden),
    .init("elementsHidden", \.hidesElements), .init("modal", \.isModal), .init("groupsChildren", \.groupsChildren),
    .init("containerType", \.containerType), .init("scrollable", \.isScrollable),
    .init("sortPriority", \.sortPriority), .init("headingLevel", \.headingLevel), .init("expanded", \.isExpanded),
    .init("cell", \.cell), .init("customActions", \.customActions), .init("customRotors", \.customRotors),
    .init("customContent", \.customContent), .init("inputLabels", \.inputLabels),
    .init("imageDescription", \.imageDescription), .init("children", \.children), .init("elements", \.elements),
    .init("unknown", \.sortedUnknown), .init("assumed", \.sortedAssumed), .init("caveat", \.caveat),
    .init("origin", \.origin), .init("facts", \.facts),
  ]

  /// The keys that a node of a screen document may have.
  package static var documentKeys: [String] { fields.map(\.name) }

  package var sortedUnknown: [ElementProperty] {
    get { ElementProperty.allCases.filter(unknown.contains) }
    set { unknown = Set(newValue) }
  }

  package var sortedAssumed: [ElementProperty] {
    get { ElementProperty.allCases.filter(assumed.contains) }
    set { assumed = Set(newValue) }
  }

  /// Reads a node of a screen document.
  public init(from decoder: any Decoder) throws { self = try Self.read(from: decoder) }

  /// Writes a node of a screen document.
  public func encode(to encoder: any Encoder) throws { try write(to: encoder) }
}

extension TableCell: Codable, DocumentObject {
  static let blank: TableCell = TableCell(row: nil, column: nil)
  static let fields: [DocumentField<TableCell>] = [
    .init("row", \.row), .init("column", \.column), .init("rowSpan", \.rowSpan), .init("columnSpan", \.columnSpan),
    .init("rowHeader", \.isRowHeader), .init("columnHeader", \.isColumnHeader),
  ]

  /// Reads a node's `cell`.
  public init(from decoder: any Decoder) throws { self = try Self.read(from: decoder) }

  /// Writes a node's `cell`.
  public func encode(to encoder: any Encoder) throws { try write(to: encoder) }
}

extension CustomContent: Codable, DocumentObject {
  static let blank: CustomContent = CustomContent(label: "", value: "")
  static let fields: [DocumentField<CustomContent>] = [
    .init("label", \.label), .init("value", \.value), .init("important", \.isImportant),
  ]

  /// Reads an entry of a node's `customContent`.
  public init(from decoder: any Decoder) throws { self = try Self.read(from: decoder) }

  /// Writes an entry of a node's `customContent`.
  public func encode(to encoder: any Encoder) throws { try write(to: encoder) }
}

extension CustomRotor: Codable, DocumentObject {
  static let blank: CustomRotor = CustomRotor(name: "")
  static let fields: [DocumentField<CustomRotor>] = [.init("name", \.name), .init("entries", \.entries)]

  /// Reads a name, or an object with a name and entries.
  public init(from decoder: any Decoder) throws {
    self = try (try? String(from: decoder)).map { CustomRotor(name: $0) } ?? Self.read(from: decoder)
  }

  /// Writes a name, or an object if there are entries.
  public func encode(to encoder: any Encoder) throws {
    if entries.isEmpty { try name.encode(to: encoder) } else { try write(to: encoder) }
  }
}
