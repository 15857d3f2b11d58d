import Foundation
import SaysoInput

/// Where a project's files are, with the edits that have not been saved. It makes snapshots of them.
package struct Workspace: Sendable {
  /// A folder or a file that was given, or `-` for standard input.
  package struct Root: Sendable {
    let path: String
    /// What the patterns that exclude and include files expect before the paths inside it.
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
  private var replacements: [String: FileTree.Replacement] = [:]
  /// Whether files that git has never been told about count.
  package var readsDrafts: Bool = true

  /// Patterns for what is read whatever git, the targets and imports say.
  package var included: [String] = []

  /// The real path of a folder, outside which no file is read, whatever links to it.
  package var boundary: String?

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
    replacements[path.realPath] = text.map { .file(Data($0.utf8)) }
  }

  /// Takes the files as a commit has them.
  package mutating func goBack(to version: GitVersion) { replacements = version.replacements }

  private func isInside(_ file: ProjectFile) -> Bool {
    guard let boundary, let url = file.url else { return true }
    return url.path.realPath.path(below: boundary) != nil
  }

  /// Finds the files as they are now, and reads none of them.
  package func snapshot() throws(Failure) -> Snapshot {
    let tree = FileTree(replacements)
    var discovery = FileDiscovery(in: tree, excluding: excluded, including: included, readsDrafts: readsDrafts)
    for root in roots {
      if root.path == "-" { discovery.add(standardInput: standardInput) } else { try discovery.add(root) }
    }
    let finder = TranslationFinder(in: tree)
    let files = discovery.files.filter(isInside).map { file in
      var file = file
      if file.kind == .interfaceBuilder { file.translations = finder.tables(of: file).filter(isInside) }
      return file
    }
    var leftOut = discovery.leftOut
    leftOut.skipped += discovery.files.filter { !isInside($0) }.map {
      Skipped(file: $0.path, reason: "a link out of the folder that is served")
    }
    let repository = roots.lazy.filter { $0.path != "-" }.compactMap { Repository(containing: $0.path.realPath) }.first
    return Snapshot(
      files: files, leftOut: leftOut, repository: repository, links: discovery.links,
      folderNames: discovery.folderNames)
  }
}
