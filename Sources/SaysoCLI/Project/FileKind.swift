/// What a file in a folder is likely to be. Only dumps and documents need their content read to tell.
enum FileKind: Equatable {
  case interfaceBuilder
  case colorSet
  /// A table that is read when a screen needs it.
  case strings
  /// The rest of an asset catalog.
  case resource
  case swift
  case objectiveC
  case unrelated
  /// To be told by content.
  case candidate

  static let unrelatedReason: String = "no screen, dump or screen document"

  init(_ file: InputFile) {
    switch file.pathExtension {
    case "storyboard", "xib": self = .interfaceBuilder
    case "swift": self = .swift
    case "m", "mm": self = .objectiveC
    case "strings", "stringsdict", "xcstrings": self = .strings
    case _ where file.isNamed: self = .candidate
    case "json" where file.path.hasSuffix(".colorset/Contents.json"): self = .colorSet
    case _ where file.path.contains(".xcassets/"), "h": self = .resource
    case "", "json", "xml", "txt", "log", "csv", "out", "dump": self = .candidate
    default: self = .unrelated
    }
  }
}
