import Foundation
import SaysoInput
import SaysoProject
import SaysoServer

extension Command {
  static let lsp: Command = Command(
    name: "lsp", operands: "[FOLDER]",
    summary: "Serve an editor, by the Language Server Protocol on standard input and output.",
    examples: ["sayso lsp", "sayso lsp --target MyApp"],
    options: [.target, .locale, .device, .config, .jobs, .noCache, .stdio, .inProcess]
  ) { arguments, console in
    guard arguments.operands.count <= 1 else {
      throw Failure("lsp takes at most one folder. The default is the editor's.")
    }
    guard arguments.has(.inProcess) else {
      let command = [try Program.path, lsp.name, Option.inProcess.name] + arguments.words
      return try Workers.run { EditorSupervisor(running: command).run() } ? .success : .findings
    }
    try Workers.run {
      let server = EditorServer(cache: console.cache(for: arguments)) { editorsFolder in
        let folder = (arguments.operands.first ?? editorsFolder ?? ".").orFolderOfProject
        let options = try ProjectOptions(arguments, paths: [folder])
        return (options.workspace(of: [(folder, folder)], console: console), options.settings)
      }
      server.run()
    }
    return .success
  }

  static let mcp: Command = Command(
    name: "mcp", operands: "[FOLDER]",
    summary: "Serve a coding agent, by the Model Context Protocol on standard input and output.",
    examples: ["sayso mcp MyApp/"], options: []
  ) { arguments, _ in
    let folder = (arguments.operands.first ?? ".").orFolderOfProject
    guard arguments.operands.count <= 1, folder.isFolder else {
      throw Failure("mcp takes the folder of one project, such as: sayso mcp MyApp/")
    }
    let server = AgentServer(program: try Program.path, serving: folder)
    try Workers.run { server.run() }
    return .success
  }
}

extension Option {
  fileprivate static let stdio: Option = Option(name: "--stdio", help: "Changes nothing. Some editors always pass it.")
  fileprivate static let inProcess: Option = Option(
    name: "--in-process", help: "Serve without the second process that starts this one again after a crash.")
}
