import Foundation
import SaysoInput

/// Where a project's files are, with the edits that have not been saved. It makes snapshots of them.
package struct Workspace: Sendable {
  /// A folder or a file that was given, or `-` for standard input.
  package struct Root: Sendable {
    let path: String
    /// What the patterns that exclude files expect before the paths inside it.
    let prefix: String

    package init(_ path: String, below prefix: String = "") {
      self.path = path
      self.prefix = prefix
    }
  }

  private let roots: [Root]
  private let excluded: [String]
  private let standardInput: FileContents
  /// By the file's real path.
  private var unsaved: [String: String] = [:]

  package init(
    roots: [Root], excluding patterns: [String] = [],
    standardInput: @escaping @Sendable () throws(Problem) -> Data = { Data() }
  ) {
    self.roots = roots
    excluded = patterns
    self.standardInput = FileContents(.stream(standardInput))
  }

  /// Takes the text in place of what is on disk, where there need be nothing yet. `nil` goes back to the disk.
  package mutating func setUnsavedText(_ text: String?, ofFileAt path: String) {
    let url = URL(fileURLWithPath: path).standardizedFileURL
    // Links are only resolved in a path that exists.
    let folder = url.deletingLastPathComponent().resolvingSymlinksInPath()
    unsaved[folder.appendingPathComponent(url.lastPathComponent).resolvingSymlinksInPath().path] = text
  }

  /// Finds the files as they are now. It reads none of them but `.gitignore`.
  package func snapshot() throws(Failure) -> Snapshot {
    var discovery = FileDiscovery(excluding: excluded, unsaved: unsaved)
    for root in roots {
      if root.path == "-" { discovery.add(standardInput: standardInput) } else { try discovery.add(root) }
    }
    var finder = TranslationFinder(unsaved: unsaved)
    let files = discovery.files.map { file in
      var file = file
      if file.kind == .interfaceBuilder { file.translations = finder.tables(of: file) }
      return file
    }
    return Snapshot(files: files, leftOut: discovery.leftOut)
  }
}
