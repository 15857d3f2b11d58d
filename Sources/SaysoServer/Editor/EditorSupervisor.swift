import Foundation
import SaysoProject

/// Stands between an editor and the process that serves it. Swift cannot catch a crash, so this starts another.
package final class EditorSupervisor {
  private enum Event: Sendable {
    case fromEditor(Data?)
    case editorHasGone
    case fromWorker(Data?)
    case workerHasGone
  }

  /// Of the handshake that a new worker is told again. Its answer is not passed on.
  private static let repeatedID: JSONValue = "sayso-restart"

  private let command: [String]
  private let inbox = Inbox<Event>()
  private var worker: (process: Process, input: FileHandle)?
  private var handshake: Message?
  /// By address, the last message that gave the text.
  private var documents: [String: Message] = [:]
  private var unanswered: [JSONValue] = []
  private var isShutDown: Bool = false

  /// `command` is the program that serves, with its arguments.
  package init(running command: [String]) { self.command = command }

  /// Returns whether the editor asked for the end, as the protocol has it.
  package func run() -> Bool {
    inbox.receive(from: .standardInput, as: Event.fromEditor, then: .editorHasGone)
    var isEnding = false
    while !isEnding || worker != nil {
      switch inbox.next(within: 60) {
      case .fromEditor(let data) where !isEnding: isEnding = !pass(data)
      case .editorHasGone: isEnding = true
      case .fromWorker(let data): passBack(data)
      case .workerHasGone: giveUpOnRequests()
      case .fromEditor, nil: break
      }
      // The worker answers what it has been asked, and then ends by itself.
      if isEnding { try? worker?.input.close() }
    }
    return isShutDown
  }

  /// Returns whether more is to come.
  private func pass(_ data: Data?) -> Bool {
    do {
      guard let message = try Message(data), let data else { return true }
      guard message.editorMethod != .exit else { return false }
      if worker == nil { start() }
      note(message)
      try? worker?.input.write(contentsOf: MessageStream.framed(data))
      if worker == nil { giveUpOnRequests() }
    } catch {
      reply(error.answer.data)
    }
    return true
  }

  /// Keeps what another worker would have to be told.
  private func note(_ message: Message) {
    switch message.editorMethod {
    case .initialize: handshake = handshake ?? message
    case .didOpen, .didChange: if let uri = message.uri, message.text != nil { documents[uri] = message }
    case .didClose: documents[message.uri ?? ""] = nil
    case .shutdown: isShutDown = true
    default: break
    }
    unanswered += [message.id].compactMap { $0 }
  }

  private func passBack(_ data: Data?) {
    guard let data, let json = JSONValue(parsing: data), json["id"] != Self.repeatedID else { return }
    if let position = unanswered.firstIndex(of: json["id"] ?? .null) { unanswered.remove(at: position) }
    reply(data)
  }

  /// The next message starts another worker, so one that crashes at once does not do so without end.
  private func giveUpOnRequests() {
    worker = nil
    for id in unanswered {
      reply(MessageError(.internalError, "Sayso crashed, and starts again with the next message", id: id).answer.data)
    }
    unanswered = []
  }

  private func start() {
    let process = Process()
    let pipes = (input: Pipe(), output: Pipe())
    process.executableURL = command.first.map { URL(fileURLWithPath: $0) }
    process.arguments = Array(command.dropFirst())
    process.standardInput = pipes.input
    process.standardOutput = pipes.output
    guard (try? process.run()) != nil else { return }
    worker = (process, pipes.input.fileHandleForWriting)
    inbox.receive(from: pipes.output.fileHandleForReading, as: Event.fromWorker, then: .workerHasGone)
    let greeting = handshake.map { Message.notification($0.method, $0.parameters).adding(["id": Self.repeatedID]) }
    let openings = documents.sorted { $0.key < $1.key }.map { uri, last in
      let document: JSONValue = [
        "uri": .string(uri), "text": .string(last.text ?? ""),
        "version": last.parameters["textDocument"]?["version"] ?? .null,
      ]
      return Message.notification(EditorMethod.didOpen.rawValue, ["textDocument": document])
    }
    for message in [greeting].compactMap({ $0 }) + openings {
      try? worker?.input.write(contentsOf: MessageStream.framed(message.data))
    }
  }

  private func reply(_ data: Data) { try? FileHandle.standardOutput.write(contentsOf: MessageStream.framed(data)) }
}
