import Foundation
import SaysoInput
import SaysoKit

/// The text of one version of a file. It is read when it is first asked for, and never gives another text.
final class FileContents: Sendable {
  enum Source: Sendable {
    /// A plain file, as it was when it was found.
    case disk(URL, FileStamp)
    /// What can be read only once, such as standard input or a pipe.
    case stream(@Sendable () throws(Problem) -> Data)
    /// An edit that is not saved, or a version from git.
    case memory(Data)
  }

  private let source: Source
  private let kept = Locked<Result<TextFile, Problem>?>(nil)

  init(_ source: Source) { self.source = source }

  /// Whether the two are known to be the same version, without reading either.
  func isSameVersion(as other: FileContents) -> Bool {
    switch (source, other.source) {
    case (.disk(let url, let stamp), .disk(let otherURL, let otherStamp)): url == otherURL && stamp == otherStamp
    case (.memory(let data), .memory(let otherData)): data == otherData
    default: self === other
    }
  }

  /// A file on disk that is not worth keeping is read again each time, and its stamp shows that it is the same.
  func text(shownAs path: String, isWorthKeeping: Bool) throws(Problem) -> TextFile {
    let result = kept.update { kept in
      if let kept { return kept }
      let result = Result { () throws(Problem) in try read(shownAs: path) }
      if case .disk = source, !isWorthKeeping { return result }
      kept = result
      return result
    }
    var file = try result.get()
    file.path = path
    return file
  }

  /// Those of a file that is no text, such as an image.
  var bytes: Data? {
    switch source {
    case .disk(let url, _): try? Data(contentsOf: url, options: .mappedIfSafe)
    case .memory(let data): data
    case .stream: nil
    }
  }

  /// Whether it is a file on disk that nothing has touched since it was found.
  var isAsFound: Bool {
    if case .disk(let url, let stamp) = source { FileStamp(ofFileAt: url.path) == stamp } else { false }
  }

  /// Differs between two versions of a file, and takes no reading of one on disk.
  var version: Fingerprint {
    if case .disk(_, let stamp) = source { return Fingerprint("\(stamp)") }
    return Fingerprint(bytes: Array(bytes ?? Data())[...])
  }

  private func read(shownAs path: String) throws(Problem) -> TextFile {
    switch source {
    case .memory(let data): return try TextFile(path: path, data: data)
    case .stream(let read): return try TextFile(path: path, data: read())
    case .disk(let url, let stamp):
      let file = try TextFile(path: path, contentsOf: url)
      guard FileStamp(ofFileAt: url.path) == stamp else {
        throw file.problem("the file changed while Sayso was running")
      }
      return file
    }
  }
}
