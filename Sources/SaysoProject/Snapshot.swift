import Foundation
import SaysoInput

/// A project's files at one moment. Nothing that happens to them later shows in it.
package struct Snapshot: Sendable {
  /// Those of each folder are in the order of their paths.
  package private(set) var files: [ProjectFile]
  /// What was passed over, and the folders that could not be opened.
  package let leftOut: Reading
  /// The one that the first root is in.
  package let repository: Repository?
  /// By the real path of a file or folder, the links that lead to it.
  let links: [String: [String]]
  /// By a folder's real path, the names of the folders in it.
  let folderNames: [String: [String]]

  /// The same files, of which some hold something else. They go by the paths that are shown for them.
  package func replacing(_ contents: [String: Data]) -> Snapshot {
    var snapshot = self
    for position in files.indices {
      if let data = contents[files[position].path] { snapshot.files[position].contents = FileContents(.memory(data)) }
    }
    return snapshot
  }

  func subfolders(of folder: String) -> [String] { folderNames[folder] ?? [] }

  /// The absolute paths by which a project file may know the file.
  func places(of file: ProjectFile) -> [String] {
    guard let real = file.realPath else { return [] }
    guard !links.isEmpty else { return [real] }
    let linked = real.pathAndFoldersAbove.flatMap { part in (links[part] ?? []).map { $0 + real.dropFirst(part.count) }
    }
    return [real] + linked
  }

  /// The file that a path on disk leads to, if it is one of these.
  package func file(at path: String) -> ProjectFile? {
    let real = path.realPath
    let names = [real.lastPathPart, path.lastPathPart]
    return files.first { names.contains(where: $0.path.hasSuffix) && $0.url?.path.realPath == real }
  }

  /// Whether a path that is not among these leads to a file from a folder above them, as when part of a project is read.
  package func isNearbyButUnread(_ path: String) -> Bool {
    guard !files.contains(where: { $0.path == path }), let first = files.first?.realPath else { return false }
    return first.folderPath.pathAndFoldersAbove.contains { FileManager.default.fileExists(atPath: $0.joining(path)) }
  }

  /// The file's path from the top of the repository, where CI services start theirs, or else from the current folder.
  package func pathForServices(of file: ProjectFile) -> String {
    file.url?.path.realPath.path(below: repository?.top ?? ".".realPath) ?? file.path
  }
}
