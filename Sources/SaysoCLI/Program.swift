import Foundation
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports

/// The `sayso` command.
@main
enum Program {

  /// Where this program is, for a server that runs it again.
  static var path: String {
    get throws(Failure) {
      guard let path = Bundle.main.executablePath else { throw Failure("cannot find the path of this program.") }
      return path
    }
  }

  @MainActor
  static func main() {
    // A reader that closes the pipe, such as head, then makes a write fail instead of killing the process.
    signal(SIGPIPE, SIG_IGN)
    exit(run(Array(CommandLine.arguments.dropFirst()), console: .standard).rawValue)
  }

  @MainActor
  static func run(_ words: [String], console: Console) -> ExitStatus {
    do {
      let status = try dispatch(words, console: console)
      if let failure = console.outputFailure { throw failure }
      return status
    } catch let problem as Problem {
      console.warn(problem.description)
    } catch {
      for line in ((error as? Failure)?.message ?? "\(error)").split(separator: "\n").enumerated() {
        console.warn((line.offset == 0 ? "sayso: " : "") + line.element)
      }
    }
    return .failure
  }

  @MainActor
  private static func dispatch(_ words: [String], console: Console) throws -> ExitStatus {
    switch words.first {
    case nil:
      console.writeError(Command.overview)
      return .failure
    case "--version":
      console.write("sayso \(Report.version)\n")
    case "--help", "-h", "help":
      console.write(try words[safe: 1].map { try command(named: $0).help } ?? Command.overview)
    case let name?:
      let command = try command(named: name)
      let arguments = try Arguments(words.dropFirst(), for: command)
      guard arguments.has(.help) else { return try perform(command, with: arguments, console: console) }
      console.write(command.help)
    }
    return .success
  }

  @MainActor
  private static func perform(_ command: Command, with arguments: Arguments, console: Console) throws -> ExitStatus {
    try OutputGuard(for: arguments).checkKinds()
    let status = try command.run(arguments, console)
    try console.checkStrictness(for: arguments)
    return status
  }

  private static func command(named name: String) throws(Failure) -> Command {
    if let command = Command.all.first(where: { $0.name == name }) { return command }
    let suggestion = name.suggestion(among: Command.all.map(\.name) + ["--help", "--version"])
    throw Failure("there is no command \(name).\(suggestion) See sayso --help.")
  }
}
