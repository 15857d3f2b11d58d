import Foundation
import SaysoInput

/// A file of the project.
struct InputFile: Sendable {
  /// Relative to the folder that was given, or as typed.
  let path: String
  /// `nil` for standard input.
  let url: URL?
  /// Whether it was named on the command line, so that failing to read it fails the command.
  let isNamed: Bool

  var pathExtension: String { url?.pathExtension.lowercased() ?? "" }

  func text(console: Console, mayBeEmpty: Bool = false) throws(Problem) -> TextFile {
    let data = if let url { try TextFile.contents(of: url, shownAs: path) } else { try console.readInput() }
    let file = try TextFile(path: path, data: data)
    guard mayBeEmpty || !file.text.allSatisfy(\.isWhitespace) else {
      throw file.problem(url == nil ? "standard input is empty" : "the file is empty")
    }
    return file
  }
}
