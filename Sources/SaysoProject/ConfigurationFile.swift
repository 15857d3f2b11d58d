import Foundation
import SaysoInput

/// A project's `.sayso.json`, found and read.
package struct ConfigurationFile: Sendable {
  package static let name: String = ".sayso.json"

  package let text: TextFile

  /// Reads the file that is named, or else the one in the first folder given, or in the current one.
  package init?(named path: String?, beside folders: [String]) throws(Problem) {
    let usual = (folders + ["."]).lazy.map { $0 + ($0.hasSuffix("/") ? "" : "/") + Self.name }
    guard let found = path ?? usual.first(where: FileManager.default.fileExists) else { return nil }
    text = try TextFile(path: found, contentsOf: URL(fileURLWithPath: found))
  }

  /// The way from this file's folder down to the one given, which its patterns start with.
  package func prefix(of folder: String) -> String {
    let home = URL(fileURLWithPath: text.path).standardizedFileURL.pathComponents.dropLast()
    let parts = URL(fileURLWithPath: folder).standardizedFileURL.pathComponents
    return parts.starts(with: home) ? parts.dropFirst(home.count).map { $0 + "/" }.joined() : ""
  }
}
