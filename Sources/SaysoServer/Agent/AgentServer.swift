import Foundation
import SaysoProject
import SaysoReports

/// The Model Context Protocol server. Each call of a tool runs in a process of its own, whose crash is only an error.
package struct AgentServer: Sendable {
  private enum Method: String {
    case initialize, ping
    case discover = "server/discover"
    case listTools = "tools/list"
    case callTool = "tools/call"
  }

  /// Names the folder outside which a command may read nothing.
  package static let boundaryVariable: String = "SAYSO_BOUNDARY"

  /// Each request of this revision names it, and there is no handshake.
  private static let newestVersion = "2026-07-28"
  private static let handshakeVersions = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]
  private static let metaPrefix = "io.modelcontextprotocol/"
  private static let identity: JSONValue = ["name": "sayso", "version": .string(Report.version)]
  private static let capabilities: JSONValue = ["tools": [:]]
  /// The tools are the same for everyone, for as long as the server runs.
  private static let caching: [String: JSONValue] = ["ttlMs": 3_600_000, "cacheScope": "public"]
  private static let instructions: JSONValue = """
    Sayso says what VoiceOver will say in this iOS app, from its source. After you change a view: audit, fix, then listen \
    with read. It is a model of VoiceOver, so never tell the user that the app is accessible.
    """

  private let program: String
  private let folder: String

  /// `program` is the path of `sayso` itself.
  package init(program: String, serving folder: String) {
    self.program = program
    self.folder = folder.realPath
  }

  /// Serves standard input until that ends. Call it through `Workers`.
  package func run() {
    var stream = MessageStream(.standardInput)
    while let line = stream.nextLine() {
      guard line?.allSatisfy({ $0 <= UInt8(ascii: " ") }) != true, let answer = answer(to: line) else { continue }
      try? FileHandle.standardOutput.write(contentsOf: answer.data + [UInt8(ascii: "\n")])
    }
  }

  private func answer(to line: Data?) -> JSONValue? {
    do {
      guard let message = try Message(line), message.id != nil else { return nil }
      return message.answer { try result(of: message) }
    } catch {
      return error.answer
    }
  }

  private func result(of message: Message) throws -> JSONValue {
    let versions = JSONValue.array(([Self.newestVersion] + Self.handshakeVersions).map(JSONValue.string))
    let version = message.parameters["_meta"]?[Self.metaPrefix + "protocolVersion"]
    if let version, !versions.items.contains(version) {
      throw MessageError(
        .unsupportedVersion, "Unsupported protocol version", data: ["supported": versions, "requested": version])
    }
    let method = Method(rawValue: message.method)
    let isNewest = version?.string == Self.newestVersion || method == .discover
    let caching = isNewest ? Self.caching : [:]
    let result: JSONValue
    switch method {
    case .initialize:
      let agreed =
        Self.handshakeVersions.first { $0 == message.parameters["protocolVersion"]?.string }
        ?? Self.handshakeVersions[0]
      result = [
        "protocolVersion": .string(agreed), "capabilities": Self.capabilities, "serverInfo": Self.identity,
        "instructions": Self.instructions,
      ]
    case .discover:
      result = JSONValue.object(caching).adding([
        "supportedVersions": versions, "capabilities": Self.capabilities, "instructions": Self.instructions,
      ])
    case .ping: result = [:]
    case .listTools: result = JSONValue.object(caching).adding(["tools": .array(AgentTool.tools.map(\.listing))])
    case .callTool: result = try call(message.parameters)
    case nil: throw MessageError(.methodNotFound, "there is no method \(message.method)")
    }
    return result.adding(
      isNewest ? ["resultType": "complete", "_meta": .object([Self.metaPrefix + "serverInfo": Self.identity])] : [:])
  }

  /// What is wrong with the arguments is told to the agent, which can then try again.
  private func call(_ parameters: JSONValue) throws -> JSONValue {
    guard let tool = AgentTool.tools.first(where: { $0.name == parameters["name"]?.string }) else {
      throw MessageError(.invalidParameters, "there is no tool \(parameters["name"]?.string ?? "with no name")")
    }
    func content(_ text: String) -> JSONValue { [["type": "text", "text": .string(text)]] }
    do {
      let json = try run(tool, with: parameters["arguments"]?.members ?? [:])
      return [
        "content": content(String(decoding: json.data, as: UTF8.self)), "structuredContent": json, "isError": false,
      ]
    } catch {
      return ["content": content((error as? MessageError)?.message ?? error.sentence), "isError": true]
    }
  }

  private func run(_ tool: AgentTool, with arguments: [String: JSONValue]) throws -> JSONValue {
    let (words, input) = try tool.command(with: arguments)
    guard (folder + "/" + ConfigurationFile.name).realPath.path(below: folder) != nil else {
      throw Failure("\(ConfigurationFile.name) is a link out of the folder that is served.")
    }
    let environment = ProcessInfo.processInfo.environment.merging([Self.boundaryVariable: folder]) { _, new in new }
    let run = try Subprocess([program] + words, in: folder, environment: environment, input: Data((input ?? "").utf8))
    guard run.status <= 1, let json = JSONValue(parsing: run.output) else {
      let lastLines = run.errors.split(separator: "\n").suffix(3).map { $0.prefix(600) }.joined(separator: "\n")
      throw Failure(run.status == 2 ? lastLines : "Sayso crashed on this call. Other calls still work.")
    }
    return AgentResult(json, listsReviews: arguments[AgentTool.all.name] == true).json
  }
}
