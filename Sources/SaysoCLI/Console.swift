import Foundation
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports
import SaysoServer

/// The process's standard streams, so that tests can stand in for them. It remembers what went wrong on the way.
struct Console: Sendable {
  var writeOutput: @Sendable (String) throws -> Void
  var writeError: @Sendable (String) -> Void
  var readInput: @Sendable () throws(Problem) -> Data
  /// The next line that a person types, or `nil` if there are no more.
  var readAnswer: @Sendable () -> String? = { readLine() }

  /// Whether a person is watching standard error.
  var isInteractive: Bool = false
  var cacheFolder: URL?
  /// The folder outside which no file may be read, for a command that the MCP server runs.
  var boundary: String?
  private let faults = Locked((output: Failure?.none, problems: Set<Problem>()))

  static let standard: Console = Console(
    writeOutput: { try FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
    writeError: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) },
    readInput: { () throws(Problem) in try TextFile.contents(of: .standardInput, shownAs: "-") },
    isInteractive: isatty(STDERR_FILENO) == 1, cacheFolder: CacheFolder.standardURL,
    boundary: ProcessInfo.processInfo.environment[AgentServer.boundaryVariable])

  /// Why some of the output was lost, if it was.
  var outputFailure: Failure? { faults.update { $0.output } }

  func cache(for arguments: Arguments) -> CacheFolder? {
    arguments.has(.noCache) ? nil : cacheFolder.map { CacheFolder(at: $0) }
  }

  /// Under `--strict`, fails if a problem has been shown.
  func checkStrictness(for arguments: Arguments) throws(Failure) {
    let count = faults.update { $0.problems.count }
    guard arguments.has(.strict), count > 0 else { return }
    throw Failure("--strict fails on \(count.counting("problem")) with the input.")
  }

  @Sendable func write(_ text: String) {
    do { try writeOutput(text) } catch {
      // A reader that closes the pipe, as head does, has had all that it wants.
      guard error.systemCode != EPIPE else { return }
      faults.update { $0.output = Failure("cannot write to standard output: \(error.cause).") }
    }
  }

  /// Writes a line that may hold users' text to standard error.
  func warn(_ line: String) { writeError(line.terminalSafe + "\n") }

  func note(_ sentence: String?) { if let sentence { warn("Note: \(sentence)") } }

  /// Shows those of the problems that have not been shown.
  func report(_ problems: [Problem]) {
    for problem in problems where faults.update({ $0.problems.insert(problem).inserted }) { warn(problem.description) }
  }

  /// The text of a file that is no part of the project, such as a script, or of standard input for `-`.
  func text(at path: String) throws(Problem) -> TextFile {
    if let boundary, path != "-", path.realPath.path(below: boundary) == nil {
      throw Problem(file: path, "the file is outside the folder that is served")
    }
    let file =
      try path == "-"
      ? TextFile(path: path, data: readInput()) : TextFile(path: path, contentsOf: URL(fileURLWithPath: path))
    note(file.encodingNote)
    return file
  }

  /// Writes a result to the file that `--output` names, or else to standard output.
  func deliver(_ result: String, for arguments: Arguments) throws(Failure) {
    guard let path = arguments[.output], path != "-" else { return write(result) }
    try Data(result.utf8).save(to: path)
  }
}
