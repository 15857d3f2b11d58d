import Foundation
import SaysoInput
import SaysoProject
import SaysoReports

/// The process's standard streams, so that tests can stand in for them.
struct Console: Sendable {
  var write: @Sendable (String) -> Void
  var writeError: @Sendable (String) -> Void
  var readInput: @Sendable () throws(Problem) -> Data

  /// Whether a person is watching standard error.
  var isInteractive: Bool = false
  var cacheFolder: URL?

  static let standard: Console = Console(
    write: { try? FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
    writeError: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) },
    readInput: { () throws(Problem) in try TextFile.contents(of: .standardInput, shownAs: "-") },
    isInteractive: isatty(STDERR_FILENO) == 1, cacheFolder: CacheFolder.standardURL)

  /// Writes a line that may hold users' text to standard error.
  func warn(_ line: String) { writeError(line.terminalSafe + "\n") }

  /// Writes a result to the file that `--output` names, or else to standard output.
  func deliver(_ result: String, for arguments: Arguments) throws(Failure) {
    guard let path = arguments[.output], path != "-" else { return write(result) }
    try Data(result.utf8).save(to: path)
  }
}

extension Data {
  /// Writes the file whole or not at all.
  func save(to path: String) throws(Failure) {
    let url = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let type = (try? FileManager.default.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType
    guard type != .typeDirectory else { throw Failure("cannot write \(path): it is a folder.") }
    guard FileManager.default.fileExists(atPath: url.deletingLastPathComponent().path) else {
      throw Failure("cannot write \(path): its folder does not exist.")
    }
    do {
      // Replacing a device such as /dev/null with a new file would break it for everyone.
      if type == nil || type == .typeRegular { return try write(to: url, options: .atomic) }
      try FileHandle(forWritingTo: url).write(contentsOf: self)
    } catch {
      throw Failure("cannot write \(path): \(error.localizedDescription)")
    }
  }
}
