/// A property of an element that can be unknown or assumed.
public enum ElementProperty: String, CaseIterable, Codable, Sendable {
  case label, value, hint, placeholder, identifier, language, traits, frame, path, activationPoint
  case isElement, hidden, elementsHidden, modal, groupsChildren, containerType, scrollable, headingLevel, expanded
  case customActions, customRotors, customContent, inputLabels, children, elements
  case font, colors, gestures
}

/// What a container tells VoiceOver about the elements inside it.
public enum ContainerType: String, CaseIterable, Codable, Sendable {
  /// Its label is spoken on the way in.
  case semanticGroup
  /// Its first and last elements say that the list starts and ends.
  case list
  /// Its first and last elements say that the landmark starts and ends.
  case landmark
  /// Its elements speak their row, column and headers.
  case dataTable
  /// Its elements are tabs, and are counted.
  case tabBar
  /// Its elements are counted.
  case segmentedControl
}

/// A place in a file.
public struct SourceOrigin: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
  /// The file's path, as it is shown to people.
  public var file: String
  /// The line, from 1.
  public var line: Int

  /// Creates an origin.
  public init(file: String, line: Int) {
    self.file = file
    self.line = line
  }

  /// Reads an origin. A line below 1 counts as the first.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    file = try container.decode(String.self, forKey: .file)
    line = min(max(try container.decode(Int.self, forKey: .line), 1), Int(Int32.max))
  }

  /// The place as `file:line`.
  public var description: String { "\(file):\(line)" }

  /// Orders by file, then by line.
  public static func < (left: SourceOrigin, right: SourceOrigin) -> Bool {
    (left.file, left.line) < (right.file, right.line)
  }
}

/// An element's place in a data table.
public struct TableCell: Hashable, Sendable {
  /// The first row that it covers, from 1.
  public var row: Int?
  /// The first column that it covers, from 1.
  public var column: Int?
  /// How many rows it covers.
  public var rowSpan: Int
  /// How many columns it covers.
  public var columnSpan: Int
  /// Whether it names its row.
  public var isRowHeader: Bool
  /// Whether it names its column.
  public var isColumnHeader: Bool

  /// Creates a place in a table.
  public init(
    row: Int?, column: Int?, rowSpan: Int = 1, columnSpan: Int = 1, isRowHeader: Bool = false,
    isColumnHeader: Bool = false
  ) {
    self.row = row
    self.column = column
    self.rowSpan = rowSpan
    self.columnSpan = columnSpan
    self.isRowHeader = isRowHeader
    self.isColumnHeader = isColumnHeader
  }
}

/// An app's own rotor: a name, and the elements that it moves between.
public struct CustomRotor: Hashable, Sendable {
  /// What is spoken when the rotor is turned to it.
  public var name: String
  /// The elements, in the order in which they are visited.
  public var entries: [ElementID]

  /// Creates a rotor.
  public init(name: String, entries: [ElementID] = []) {
    self.name = name
    self.entries = entries
  }
}

/// A named detail of an element, which the rotor's More Content setting reads.
public struct CustomContent: Hashable, Sendable {
  /// The detail's name.
  public var label: SpokenText
  /// The detail itself.
  public var value: SpokenText
  /// Whether it is spoken at once, after the element's value.
  public var isImportant: Bool

  /// Creates a detail.
  public init(label: SpokenText, value: SpokenText, isImportant: Bool = false) {
    self.label = label
    self.value = value
    self.isImportant = isImportant
  }
}
