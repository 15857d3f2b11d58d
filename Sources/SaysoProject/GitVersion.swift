import Foundation

/// The files of a folder that were different at a git ref, copied out of the object store.
/// The work tree and the index are not touched.
package struct GitVersion: Sendable {
  private let scratch: URL
  private var unchanged: Set<String> = []
  private var submodules: [String] = []
  package var path: String { scratch.appendingPathComponent("tree").path }

  package init(of ref: String, folder: String) throws {
    guard
      (try? URL(fileURLWithPath: folder).resolvingSymlinksInPath().resourceValues(forKeys: [.isDirectoryKey]))?
        .isDirectory == true
    else {
      throw Failure("\(folder): --base needs a folder of a git repository. --only narrows the result to one file.")
    }
    scratch = FileManager.default.temporaryDirectory.appendingPathComponent("sayso-\(UUID().uuidString)")
    try FileManager.default.createDirectory(
      atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    do { try copy(ref, from: folder) } catch {
      remove()
      throw error
    }
  }

  package func remove() { try? FileManager.default.removeItem(at: scratch) }

  /// The whole project as it was, from a snapshot of this folder and one of the work tree.
  package func completing(_ changed: Snapshot, with workTree: Snapshot) -> Snapshot {
    let files = changed.files + workTree.files.filter { isUnchanged($0.path) }
    return Snapshot(files: files.sorted { $0.path < $1.path }, leftOut: changed.leftOut)
  }

  /// Whether the work tree's file stands for the one at the ref. A submodule's old version is not looked up.
  private func isUnchanged(_ path: String) -> Bool {
    unchanged.contains(path) || submodules.contains(where: path.hasPrefix)
  }

  private mutating func copy(_ ref: String, from folder: String) throws {
    guard try git(["rev-parse", "--git-dir"], in: folder) != nil else {
      throw Failure("\(folder) is not in a git repository, which --base needs.")
    }
    guard let found = try git(["rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"], in: folder),
      case let commit = String(decoding: found.dropLast(), as: UTF8.self),
      let listing = try git(["ls-tree", "-r", "-z", commit], in: folder),
      let differing = try git(
        ["diff-index", "--name-only", "--relative", "--ignore-submodules", "-z", commit, "--"], in: folder)
    else { throw Failure("git knows no commit \(ref). In a shallow clone, fetch it first.") }
    let changed = Set([UInt8](differing).split(separator: 0).map { String(decoding: $0, as: UTF8.self) })
    // A storyboard finds its translations in the folders beside its own, so they are copied together.
    let homes = Set(changed.compactMap(Self.homeOfTranslations))
    var entries: [(id: Substring, path: String)] = []
    for entry in [UInt8](listing).split(separator: 0) {
      guard let tab = entry.firstIndex(of: 0x09) else { continue }
      let (about, path) = (
        String(decoding: entry[..<tab], as: UTF8.self), String(decoding: entry[(tab + 1)...], as: UTF8.self)
      )
      if about.hasPrefix("160") { submodules.append(path + "/") }
      let isWanted =
        changed.contains(path) || path.hasSuffix(".gitignore")
        || !homes.isEmpty && Self.homeOfTranslations(path).map(homes.contains) == true
      guard isWanted else {
        unchanged.insert(path)
        continue
      }
      let kind = FileKind(path: path, url: URL(fileURLWithPath: "/" + path, isDirectory: false), isNamed: false)
      if about.hasPrefix("100"), let id = about.split(separator: " ").last, !path.split(separator: "/").contains(".."),
        kind != .unrelated && kind != .resource || path.hasSuffix(".gitignore")
      {
        entries.append((id, path))
      }
    }
    guard let contents = try git(["cat-file", "--batch"], in: folder, input: entries.map { $0.id + "\n" }.joined())
    else { throw Failure("git could not read \(ref).") }
    var (offset, folders) = (0, Set<URL>())
    for entry in entries {
      let header = contents[min(offset, contents.count)...].prefix { $0 != 0x0A }
      offset += header.count + 1
      guard let size = String(decoding: header, as: UTF8.self).split(separator: " ").last.flatMap({ Int($0) }),
        offset + size <= contents.count
      else {
        throw Failure("git does not have \(entry.path) as it was at \(ref). In a partial clone, fetch it first.")
      }
      let url = URL(fileURLWithPath: path + "/" + entry.path, isDirectory: false)
      if folders.insert(url.deletingLastPathComponent()).inserted {
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      }
      try contents[offset..<offset + size].write(to: url)
      offset += size + 1
    }
  }

  private static func homeOfTranslations(_ path: String) -> [Substring]? {
    let folders = path.split(separator: "/").dropLast()
    return folders.last?.hasSuffix(".lproj") == true ? Array(folders.dropLast()) : nil
  }

  /// What git prints, or `nil` if it fails.
  private func git(_ arguments: [String], in folder: String, input: String = "") throws -> Data? {
    let (request, reply) = (scratch.appendingPathComponent("request"), scratch.appendingPathComponent("reply"))
    try Data(input.utf8).write(to: request)
    try Data().write(to: reply)
    let process = Process()
    (process.executableURL, process.arguments) = (
      URL(fileURLWithPath: "/usr/bin/env"), ["git", "-C", folder] + arguments
    )
    // A hook's variables would point git at the top of the repository, whatever the folder.
    process.environment = ProcessInfo.processInfo.environment.filter {
      !["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"].contains($0.key)
    }
    (process.standardInput, process.standardOutput) = (
      try FileHandle(forReadingFrom: request), try FileHandle(forWritingTo: reply)
    )
    process.standardError = FileHandle.nullDevice
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    guard process.terminationStatus != 127 else { throw Failure("--base needs git, which is not on the PATH.") }
    return process.terminationStatus == 0 ? try Data(contentsOf: reply) : nil
  }
}
