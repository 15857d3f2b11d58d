/// What a file in a folder is likely to be. Only dumps and documents need their content read to tell.
enum FileKind: Equatable {
  case interfaceBuilder
  case colorSet
  /// Strings and images, which are read when a screen needs them.
  case resource
  case sourceCode(language: String)
  case unrelated
  /// To be told by content.
  case candidate

  static let unrelatedReason: String = "no screen, dump or screen document"

  init(_ file: InputFile) {
    switch file.pathExtension {
    case "storyboard", "xib": self = .interfaceBuilder
    case _ where file.isNamed: self = .candidate
    case "json" where file.path.hasSuffix(".colorset/Contents.json"): self = .colorSet
    case _ where file.path.contains(".xcassets/"), "strings", "stringsdict", "xcstrings": self = .resource
    case "swift": self = .sourceCode(language: "Swift")
    case "m", "mm", "h": self = .sourceCode(language: "Objective-C")
    case "", "json", "xml", "txt", "log", "csv", "out", "dump": self = .candidate
    default: self = .unrelated
    }
  }
}
