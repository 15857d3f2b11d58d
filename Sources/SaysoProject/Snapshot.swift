import Foundation
import SaysoInput

/// A project's files at one moment. Nothing that happens to them later shows in it.
package struct Snapshot: Sendable {
  /// Those of each folder are in the order of their paths.
  package let files: [ProjectFile]
  /// What was passed over, and the folders that could not be opened.
  package let leftOut: Reading

  /// The file that a path on disk leads to, if it is one of these.
  package func file(at path: String) -> ProjectFile? {
    let real = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    return files.first {
      $0.path.hasSuffix(real.lastPathComponent) && $0.url?.resolvingSymlinksInPath().path == real.path
    }
  }
}
