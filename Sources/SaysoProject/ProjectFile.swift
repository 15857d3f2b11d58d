import Foundation

/// One version of one file of a snapshot. A `SnapshotReader` gives its text.
package struct ProjectFile: Sendable {
  /// Relative to the folder that was given, or as typed.
  package internal(set) var path: String
  /// `nil` for standard input.
  package let url: URL?
  /// Whether it was named on the command line, so that failing to read it fails the command.
  package let isNamed: Bool
  /// Whether it is read whatever the targets and its imports say.
  package internal(set) var isIncluded: Bool = false
  package let kind: FileKind
  /// For a storyboard or XIB in an `.lproj` folder, its tables in the folders beside that one.
  package internal(set) var translations: [ProjectFile] = []
  var contents: FileContents
  /// With no link in it.
  var realPath: String?

  /// Whether the disk still has this version.
  package var isAsFound: Bool { contents.isAsFound }

  init(path: String, url: URL?, isNamed: Bool, contents: FileContents) {
    self.path = path
    self.url = url
    self.isNamed = isNamed
    self.contents = contents
    kind = FileKind(path: path, url: url, isNamed: isNamed)
  }
}
