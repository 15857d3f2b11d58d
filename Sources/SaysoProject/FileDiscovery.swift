import Foundation
import SaysoInput

/// Finds the files of a project, and lists what it leaves out.
struct FileDiscovery {
  /// What a name in a folder leads to.
  private struct Entry {
    let realPath: String
    let isFolder: Bool
    let stamp: FileStamp
  }

  /// Git ignores generated resources too, and the app is built with those.
  private static let suffixesThatGitMayIgnore = [".swift", ".storyboard", ".xib"]

  private(set) var files: [ProjectFile] = []
  private(set) var leftOut = Reading()
  /// Real paths, so that a link cannot lead in a circle or to a file twice.
  private var seen: Set<String> = []
  private var excluded = IgnoreRules()
  private let unsaved: [String: String]

  init(excluding patterns: [String], unsaved: [String: String]) {
    excluded.add(patterns, in: "")
    self.unsaved = unsaved
  }

  mutating func add(standardInput: FileContents) {
    if seen.insert("-").inserted {
      files.append(ProjectFile(path: "-", url: nil, isNamed: true, contents: standardInput))
    }
  }

  mutating func add(_ root: Workspace.Root) throws(Failure) {
    let path = root.path
    let url = URL(fileURLWithPath: path).standardizedFileURL
    let realPath = url.resolvingSymlinksInPath().path
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) || unsaved[realPath] != nil else {
      throw Failure("\(path): no such file or folder.")
    }
    guard seen.insert(realPath).inserted else { return }
    guard isFolder.boolValue else {
      let source: FileContents.Source =
        unsaved[realPath].map { .unsaved($0) } ?? entry(at: realPath).map { .disk(url, $0.stamp) }
        ?? .stream { () throws(Problem) in try TextFile.contents(of: url, shownAs: path) }
      return files.append(ProjectFile(path: path, url: url, isNamed: true, contents: FileContents(source)))
    }
    let earlier = Set(files.map(\.path))
    for var file in walk(realPath, shownAs: url.path, below: root.prefix) {
      // Two folders can hold the same relative path, and the files must not be taken for one.
      if earlier.contains(file.path) { file.path = path + (path.hasSuffix("/") ? "" : "/") + file.path }
      files.append(file)
    }
  }

  private mutating func walk(_ root: String, shownAs shownRoot: String, below outer: String) -> [ProjectFile] {
    var pending = [(folder: root, prefix: "")]
    var found: [ProjectFile] = []
    var ignored = IgnoreRules()
    while let (folder, prefix) = pending.popLast() {
      guard let names = names(in: folder) else {
        leftOut.problems.append(
          Problem(file: prefix.isEmpty ? shownRoot : prefix, "the folder cannot be opened: check its permissions"))
        continue
      }
      if names.contains(".gitignore"),
        let file = try? TextFile(path: prefix + ".gitignore", contentsOf: URL(fileURLWithPath: folder + "/.gitignore"))
      {
        ignored.add(file.text.split(separator: "\n"), in: prefix)
      }
      for name in names where !name.hasPrefix(".") {
        let path = prefix + name
        guard let entry = entry(at: folder + "/" + name) else {
          leftOut.skipped.append(Skipped(file: path, reason: "a broken link or a special file"))
          continue
        }
        guard seen.insert(entry.realPath).inserted else { continue }
        if excluded.ignores(outer + path, isFolder: entry.isFolder) {
          leftOut.skipped.append(Skipped(file: path, reason: "excluded by the configuration"))
        } else if entry.isFolder || Self.suffixesThatGitMayIgnore.contains(where: name.hasSuffix),
          ignored.ignores(path, isFolder: entry.isFolder)
        {
          leftOut.skipped.append(Skipped(file: path, reason: "ignored by git"))
        } else if !entry.isFolder {
          let url = URL(fileURLWithPath: folder + "/" + name, isDirectory: false)
          let contents = FileContents(unsaved[entry.realPath].map { .unsaved($0) } ?? .disk(url, entry.stamp))
          found.append(ProjectFile(path: path, url: url, isNamed: false, contents: contents))
        } else if let reason = TargetGuesses.reasonToSkip(folder: name, holdsCode: { Self.holdsCode(entry.realPath) }) {
          leftOut.skipped.append(Skipped(file: path, reason: reason))
        } else {
          pending.append((entry.realPath, path + "/"))
        }
      }
    }
    return found.sorted { $0.path < $1.path }
  }

  /// With those of the files that have never been saved.
  private func names(in folder: String) -> [String]? {
    guard let saved = try? FileManager.default.contentsOfDirectory(atPath: folder) else { return nil }
    let edited = unsaved.keys.filter { $0.hasPrefix(folder + "/") }.map { String($0.dropFirst(folder.count + 1)) }
    return (saved + edited.filter { !$0.contains("/") && !saved.contains($0) }).sorted()
  }

  /// `nil` unless it is a folder or a plain file.
  private func entry(at path: String) -> Entry? {
    var status = stat()
    guard lstat(path, &status) == 0 else {
      return unsaved[path] == nil ? nil : Entry(realPath: path, isFolder: false, stamp: FileStamp(status))
    }
    let isLink = status.st_mode & S_IFMT == S_IFLNK
    let real = isLink ? URL(fileURLWithPath: path).resolvingSymlinksInPath().path : path
    guard !isLink || lstat(real, &status) == 0, [S_IFDIR, S_IFREG].contains(status.st_mode & S_IFMT) else { return nil }
    return Entry(realPath: real, isFolder: status.st_mode & S_IFMT == S_IFDIR, stamp: FileStamp(status))
  }

  private static func holdsCode(_ folder: String) -> Bool {
    FileManager.default.enumerator(atPath: folder)?.contains { [".swift", ".m"].contains(where: "\($0)".hasSuffix) }
      == true
  }
}
