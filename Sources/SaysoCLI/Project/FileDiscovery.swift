import Foundation
import SaysoCaptures
import SaysoInput

/// Finds the files of a project, and lists what it leaves out.
struct FileDiscovery {
  private(set) var files: [InputFile] = []
  private(set) var reading = Reading()
  /// Real paths, so that a link cannot lead in a circle or to a file twice.
  private var seen: Set<String> = []

  private var excluded = IgnoreRules()

  /// `prefixes` has, for each path, what the patterns expect before the paths inside it.
  init(paths: [String], excluding patterns: [String], below prefixes: [String]) throws {
    excluded.add(patterns, in: "")
    guard !paths.isEmpty else { throw Failure("give a folder or a file to read, such as: sayso read MyApp/") }
    for (path, prefix) in zip(paths, prefixes) {
      var isFolder: ObjCBool = false
      let url = URL(fileURLWithPath: path).standardizedFileURL
      if path == "-" {
        if seen.insert(path).inserted { files.append(InputFile(path: path, url: nil, isNamed: true)) }
      } else if Driver.isAddress(path) {
        continue
      } else if !FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) {
        throw Failure("\(path): no such file or folder.")
      } else if isFolder.boolValue {
        let earlier = Set(files.map(\.path))
        let start = files.count
        walk(url, below: prefix)
        // Two folders can hold the same relative path, and the files must not be taken for one.
        for index in files.indices[start...] where earlier.contains(files[index].path) {
          files[index] = InputFile(
            path: path + (path.hasSuffix("/") ? "" : "/") + files[index].path, url: files[index].url, isNamed: false)
        }
      } else if seen.insert(url.resolvingSymlinksInPath().path).inserted {
        files.append(InputFile(path: path, url: url, isNamed: true))
      }
    }
  }

  private mutating func walk(_ root: URL, below outer: String) {
    var pending = [(folder: root.resolvingSymlinksInPath().path, prefix: "")]
    guard seen.insert(pending[0].folder).inserted else { return }
    var found: [InputFile] = []
    var ignored = IgnoreRules()
    while let (folder, prefix) = pending.popLast() {
      guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
        reading.problems.append(
          Problem(file: prefix.isEmpty ? root.path : prefix, "the folder cannot be opened: check its permissions"))
        continue
      }
      if names.contains(".gitignore"),
        let file = try? TextFile(path: prefix + ".gitignore", contentsOf: URL(fileURLWithPath: folder + "/.gitignore"))
      {
        ignored.add(file.text.split(separator: "\n"), in: prefix)
      }
      for name in names.sorted() where !name.hasPrefix(".") {
        let path = prefix + name
        guard let (real, isFolder) = Self.resolve(folder + "/" + name) else {
          reading.skipped.append(Skipped(file: path, reason: "a broken link or a special file"))
          continue
        }
        guard seen.insert(real).inserted else { continue }
        if excluded.ignores(outer + path, isFolder: isFolder) {
          reading.skipped.append(Skipped(file: path, reason: "excluded by the configuration"))
        } else if isFolder || name.hasSuffix(".swift") || name.hasSuffix(".storyboard") || name.hasSuffix(".xib"),
          ignored.ignores(path, isFolder: isFolder)
        {
          reading.skipped.append(Skipped(file: path, reason: "ignored by git"))
        } else if !isFolder {
          found.append(
            InputFile(path: path, url: URL(fileURLWithPath: folder + "/" + name, isDirectory: false), isNamed: false))
        } else if let reason = Self.reasonToSkip(folder: name, at: real) {
          reading.skipped.append(Skipped(file: path, reason: reason))
        } else {
          pending.append((real, path + "/"))
        }
      }
    }
    files += found.sorted { $0.path < $1.path }
  }

  private static func resolve(_ path: String) -> (real: String, isFolder: Bool)? {
    var status = stat()
    guard lstat(path, &status) == 0 else { return nil }
    let isLink = status.st_mode & S_IFMT == S_IFLNK
    let real = isLink ? URL(fileURLWithPath: path).resolvingSymlinksInPath().path : path
    guard !isLink || lstat(real, &status) == 0, [S_IFDIR, S_IFREG].contains(status.st_mode & S_IFMT) else { return nil }
    return (real, status.st_mode & S_IFMT == S_IFDIR)
  }

  private static func reasonToSkip(folder name: String, at path: String) -> String? {
    if ["Pods", "Carthage", "node_modules"].contains(name) { return "other people's code" }
    if name.hasSuffix("Tests"),
      FileManager.default.enumerator(atPath: path)?.contains(where: {
        [".swift", ".m"].contains(where: "\($0)".hasSuffix)
      }) == true
    {
      return "tests"
    }
    let products = [".app", ".framework", ".xcframework", ".xcarchive", ".dSYM", ".storyboardc", ".nib"]
    if ["build", "DerivedData"].contains(name) || products.contains(where: name.hasSuffix) { return "build products" }
    return [".xcodeproj", ".xcworkspace"].contains(where: name.hasSuffix) ? FileKind.unrelatedReason : nil
  }
}
