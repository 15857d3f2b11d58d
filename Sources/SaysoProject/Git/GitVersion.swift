import Foundation
import SaysoInput

/// What a commit has in place of the work tree's files, where the two differ. It is held in memory.
///
/// What git ignores belongs to no commit, so both versions have it.
package struct GitVersion: Sendable {
  /// A path that differs, as it is in the commit.
  private struct Change {
    /// The start of git's mode for it.
    enum Kind: Substring {
      case absent = "000"
      case file = "100"
      case link = "120"
      case submodule = "160"
    }

    let kind: Kind
    let id: String
    var path: String
    /// Whether the work tree should have something there.
    let remains: Bool
  }

  private(set) var replacements: [String: FileTree.Replacement] = [:]
  /// What has changed in the folder, and of which one version is not at hand.
  package private(set) var uncompared: [Problem] = []
  package let note: String?
  private let folder: String

  /// The whole repository is covered, since a link or a translation can lead out of the folder.
  package init(of ref: String, folder given: String) throws(Failure) {
    folder = given.realPath
    guard case .folder = FileTree().entry(at: folder) else {
      throw Failure("\(given): --base needs a folder of a git repository. --only narrows the result to one file.")
    }
    guard let repository = Repository(containing: folder) else {
      throw Failure("\(given) is not in a git repository, which --base needs.")
    }
    let base = try GitBase(ref, in: repository)
    note = base.note
    try add(base.id, of: repository)
  }

  /// What the commit has at the path, if that is a file of text which has changed since.
  package func changedContents(ofFileAt path: String) -> Data? {
    if case .file(let data)? = replacements[path.realPath], !data.isEmpty { data } else { nil }
  }

  private mutating func add(_ commit: String, of repository: Repository) throws(Failure) {
    for draft in try repository.untracked(in: repository.top).drafts { replacements[draft] = .nothing }
    var changes = try Self.changes(since: commit, in: repository)
    changes.removeAll { leaveOutIfSparse($0) }
    changes += try movesIntoFolder(since: commit, among: changes, in: repository)
    let wanted = changes.filter { $0.kind == .link || $0.kind == .file && Self.isRead($0.path) }
    let contents = try Self.contents(of: wanted, in: repository)
    for change in changes {
      let data = contents[change.id] ?? Data()
      switch change.kind {
      case .absent: replacements[change.path] = .nothing
      case .file: replacements[change.path] = .file(data)
      case .link: replacements[change.path] = .link(to: String(decoding: data, as: UTF8.self))
      case .submodule: try addSubmodule(change)
      }
    }
  }

  /// A sparse checkout has files that git knows and the disk lacks.
  private mutating func leaveOutIfSparse(_ change: Change) -> Bool {
    guard change.remains, change.kind != .submodule, FileTree().entry(at: change.path) == nil else { return false }
    if Self.isRead(change.path), let shown = change.path.path(below: folder) {
      uncompared.append(Problem(file: shown, "this file has changed, and is not compared: it is not checked out"))
    }
    return true
  }

  /// A file that came from outside the folder is not new, so its old version is read in its new place.
  private func movesIntoFolder(since commit: String, among changes: [Change], in repository: Repository)
    throws(Failure) -> [Change]
  {
    let gone = changes.filter { !$0.remains && $0.path.path(below: folder) == nil }
    guard !gone.isEmpty else { return [] }
    let byPath = Dictionary(gone.map { ($0.path, $0) }) { first, _ in first }
    // Git gives the status, the old path and the new path.
    var fields = try repository.fields(["diff-index", "-z", "-M", "--diff-filter=R", "--name-status", commit, "--"])[
      ...]
    var moves: [Change] = []
    while fields.popFirst() != nil, let old = fields.popFirst(), let new = fields.popFirst() {
      guard var move = byPath[repository.top.joining(old)] else { continue }
      move.path = repository.top.joining(new)
      if move.path.path(below: folder) != nil { moves.append(move) }
    }
    return moves
  }

  private mutating func addSubmodule(_ change: Change) throws(Failure) {
    let submodule = Repository(containing: change.path).flatMap { $0.top == change.path ? $0 : nil }
    if let submodule, submodule.commit(named: change.id) != nil { return try add(change.id, of: submodule) }
    guard let shown = change.path.path(below: folder) else { return }
    let cause = submodule == nil ? "it is not checked out" : "it lacks the old commit \(change.id)"
    uncompared.append(Problem(file: shown, "this submodule has changed, and is not compared: \(cause)"))
  }

  private static func isRead(_ path: String) -> Bool {
    let kind = FileKind(path: path, url: URL(fileURLWithPath: path, isDirectory: false), isNamed: false)
    return kind != .unrelated && kind != .resource
  }

  /// Git gives `:OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS` and then the path.
  private static func changes(since commit: String, in repository: Repository) throws(Failure) -> [Change] {
    var fields = try repository.fields(["diff-index", "-z", "--no-renames", "--ignore-submodules=none", commit, "--"])[
      ...]
    var changes: [Change] = []
    while let about = fields.popFirst()?.dropFirst().split(separator: " "), let path = fields.popFirst() {
      guard about.count > 2, let kind = Change.Kind(rawValue: about[0].prefix(3)) else { continue }
      changes.append(
        Change(kind: kind, id: String(about[2]), path: repository.top.joining(path), remains: about.last != "D"))
    }
    return changes
  }

  /// By id. Git gives `ID TYPE SIZE` on a line, and then the bytes and a line break.
  private static func contents(of changes: [Change], in repository: Repository) throws(Failure) -> [String: Data] {
    guard !changes.isEmpty else { return [:] }
    var rest = try repository.output(["cat-file", "--batch"], input: changes.map { $0.id + "\n" }.joined())
    var contents: [String: Data] = [:]
    for change in changes {
      let header = rest.prefix { $0 != UInt8(ascii: "\n") }
      rest = rest.dropFirst(header.count + 1)
      let size = String(decoding: header, as: UTF8.self).split(separator: " ").last.flatMap { Int($0) }
      guard let size, (0...rest.count).contains(size) else {
        throw Failure("git does not have the old version of \(change.path). In a partial clone, fetch it first.")
      }
      contents[change.id] = Data(rest.prefix(size))
      rest = rest.dropFirst(size + 1)
    }
    return contents
  }
}
