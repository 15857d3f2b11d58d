import Foundation
import SaysoInput

/// Finds the tables of a storyboard or XIB. They lie beside its folder, and so may be outside what was given.
struct TranslationFinder {
  private static let folderSuffix = ".lproj"
  /// The folder in which Xcode keeps a catalog of all languages.
  private static let catalogFolder = "mul.lproj"

  private let unsaved: [String: String]
  private var languageFolders: [URL: [String]] = [:]

  init(unsaved: [String: String]) { self.unsaved = unsaved }

  mutating func tables(of document: ProjectFile) -> [ProjectFile] {
    guard let url = document.url, url.deletingLastPathComponent().path.hasSuffix(Self.folderSuffix) else { return [] }
    let home = url.deletingLastPathComponent().deletingLastPathComponent()
    let name = url.deletingPathExtension().lastPathComponent
    let shownHome = document.path.split(separator: "/", omittingEmptySubsequences: false).dropLast(2)
    return folders(in: home).compactMap { folder in
      let path = "\(folder)/\(name).\(folder == Self.catalogFolder ? "xcstrings" : "strings")"
      let url = home.appendingPathComponent(path, isDirectory: false)
      let edit = unsaved.isEmpty ? nil : unsaved[url.resolvingSymlinksInPath().path]
      guard edit != nil || FileManager.default.fileExists(atPath: url.path) else { return nil }
      let contents = FileContents(edit.map(FileContents.Source.unsaved) ?? .disk(url, FileStamp(ofFileAt: url.path)))
      return ProjectFile(
        path: (shownHome + [path[...]]).joined(separator: "/"), url: url, isNamed: false, contents: contents)
    }
  }

  private mutating func folders(in home: URL) -> [String] {
    if let known = languageFolders[home] { return known }
    let names = (try? FileManager.default.contentsOfDirectory(atPath: home.path)) ?? []
    let found = names.filter { $0.hasSuffix(Self.folderSuffix) }.sorted()
    languageFolders[home] = found
    return found
  }
}
