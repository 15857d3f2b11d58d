import Foundation
import SaysoAnalysis
import SaysoKit
import SaysoProject
import SaysoReports

/// The language server. It answers messages first, and reads the project while there is none.
package final class EditorServer {
  /// Gives the workspace and the settings for a folder.
  package typealias Opening = (_ folder: String?) throws -> (workspace: Workspace, settings: AnalysisSettings)

  /// How long typing has to pause before the whole project is read, and how often the disk is looked at, in seconds.
  private static let pause = 0.4
  private static let diskInterval = 2.0
  private static let capabilities: JSONValue = [
    "positionEncoding": "utf-16", "textDocumentSync": ["openClose": true, "change": 1, "save": true],
    "hoverProvider": true,
    "inlayHintProvider": true, "codeActionProvider": ["codeActionKinds": ["quickfix"]], "codeLensProvider": [:],
    "executeCommandProvider": ["commands": [.string(DocumentAnswers.transcriptCommand)]],
  ]

  private let opening: Opening
  private let cache: CacheFolder?
  /// `nil` stands for the end of the input.
  private let inbox = Inbox<Message?>()
  private var project: EditorProject?
  private var isShutDown: Bool = false
  private var lastComplaint: String?

  package init(cache: CacheFolder?, opening: @escaping Opening) {
    self.opening = opening
    self.cache = cache
  }

  /// Serves standard input until that ends. Call it through `Workers`, behind an `EditorSupervisor`.
  package func run() {
    inbox.receive(from: .standardInput, as: { try? Message($0) }, then: nil)
    while true {
      let isDue = project?.isStale == true && project?.documents.isEmpty == false
      guard let next = inbox.next(within: !isDue ? Self.diskInterval : project?.hasBeenRead == true ? Self.pause : 0)
      else {
        if isDue {
          readWhole()
        } else if project?.documents.isEmpty == false, project?.hasChanged == true {
          project?.isStale = true
        }
        continue
      }
      guard let message = next else { return }
      if let answer = message.answer(with: { try result(of: message) }) { send(answer) }
    }
  }

  private func result(of message: Message) throws -> JSONValue {
    if message.editorMethod == .initialize { return try initialize(with: message.parameters) }
    guard project != nil else { throw MessageError(.notInitialized, "initialize has to come first") }
    guard !isShutDown else { throw MessageError(.invalidRequest, "the server has been shut down") }
    guard message.id == nil || !isWaiting(.cancel, where: { $0.parameters["id"] == message.id }) else {
      throw MessageError(.cancelled, "the request was cancelled")
    }
    let position = message.parameters["position"]?["line"]?.int ?? 0
    switch message.editorMethod {
    case .didOpen, .didChange: try take(message)
    case .didClose: close(message.uri ?? "")
    case .didSave, .filesChanged: project?.isStale = true
    case .shutdown: isShutDown = true
    case .hover:
      guard let answers = try answers(for: message.uri), (0..<answers.document.lines.count).contains(position) else {
        return .null
      }
      return answers.hover(
        onFirstOf: [position + 1] + (project?.linesOfViews(around: position + 1, in: answers.document) ?? []))
    case .inlayHint: return try answers(for: message.uri)?.hints(onLines: message.lines) ?? []
    case .codeLens: return try answers(for: message.uri)?.lenses ?? []
    case .codeAction: return try actions(in: message.uri ?? "", onLines: message.lines)
    case .executeCommand: return try transcript(for: message.parameters)
    case .initialize, .initialized, .exit, .cancel: break
    case nil: throw MessageError(.methodNotFound, "there is no method \(message.method)")
    }
    return .null
  }

  private func initialize(with parameters: JSONValue) throws -> JSONValue {
    guard project == nil else { throw MessageError(.invalidRequest, "initialize has been sent before") }
    let root = (parameters["workspaceFolders"]?.items.first?["uri"] ?? parameters["rootUri"])?.string
    let folder = root.flatMap { URL(string: $0)?.path } ?? parameters["rootPath"]?.string
    project = EditorProject(opening: { [opening] in try opening(folder) }, cache: cache)
    return ["capabilities": Self.capabilities, "serverInfo": ["name": "sayso", "version": .string(Report.version)]]
  }

  private func take(_ message: Message) throws {
    guard let uri = message.uri, let text = message.text else { return }
    var document = project?.documents[uri] ?? OpenDocument(uri: uri, text: text)
    document?.text = text
    document?.version = message.parameters["textDocument"]?["version"]
    project?.documents[uri] = document
    // A later text makes this one not worth reading, unless a request is about this one.
    let next = inbox.waiting.first ?? nil
    guard next?.editorMethod != .didChange || next?.uri != uri else { return }
    project?.accept(uri)
    if document?.whole == nil { project?.isStale = true }
    try project?.readQuickly(uri)
    publish(uri, evenIfSame: true)
  }

  private func close(_ uri: String) {
    guard project?.documents.removeValue(forKey: uri) != nil else { return }
    project?.isStale = true
    send(Message.notification("textDocument/publishDiagnostics", ["uri": .string(uri), "diagnostics": []]))
  }

  /// Any message stops it, unless a request waits for it. What it has read by then is in the cache.
  private func readWhole(isAskedFor: Bool = false) {
    do {
      try project?.readWhole { [inbox] in inbox.waiting.contains { !isAskedFor || $0 == nil } }
      lastComplaint = nil
    } catch is CancellationError {
      return
    } catch {
      project?.isStale = false
      if lastComplaint != error.sentence { show("Sayso: " + error.sentence, isError: true) }
      lastComplaint = error.sentence
    }
    for uri in project?.documents.keys.sorted() ?? [] { publish(uri, evenIfSame: false) }
  }

  /// Until the project has been read once, there is nothing to answer with.
  private func answers(for uri: String?) throws -> DocumentAnswers? {
    guard let uri, project?.documents[uri] != nil else { return nil }
    if project?.documents[uri]?.result == nil, project?.isStale == true { readWhole(isAskedFor: true) }
    return project?.documents[uri].map { DocumentAnswers(document: $0, path: project?.shownPath(of: $0)) }
  }

  private func actions(in uri: String, onLines lines: ClosedRange<Int>) throws -> JSONValue {
    guard try answers(for: uri) != nil, let (findings, editor) = try project?.mends(in: uri, onLines: lines),
      let answers = try answers(for: uri), let project
    else { return [] }
    publish(uri, evenIfSame: false)
    return .array(
      findings.flatMap { finding in
        (finding.edits ?? []).map { answers.action(for: finding, by: $0, editor: editor, uri: project.uri) }
      })
  }

  private func transcript(for parameters: JSONValue) throws -> JSONValue {
    let words = parameters["arguments"]?.items.compactMap(\.string) ?? []
    guard parameters["command"]?.string == DocumentAnswers.transcriptCommand,
      let text = try answers(for: words.first)?.transcript(of: words.last ?? "")
    else {
      throw MessageError(
        .invalidParameters, "\(DocumentAnswers.transcriptCommand) takes an open document and a screen in it")
    }
    show(text, isError: false)
    return .string(text)
  }

  private func publish(_ uri: String, evenIfSame: Bool) {
    guard let document = project?.documents[uri], document.result != nil || project?.isStale == false else { return }
    let diagnostics = DocumentAnswers(document: document, path: nil).diagnostics
    guard evenIfSame || diagnostics != document.published else { return }
    project?.documents[uri]?.published = diagnostics
    let version = document.version.map { ["version": $0] } ?? [:]
    let parameters: JSONValue = ["uri": .string(uri), "diagnostics": diagnostics]
    send(Message.notification("textDocument/publishDiagnostics", parameters.adding(version)))
  }

  private func isWaiting(_ method: EditorMethod, where isMeant: (Message) -> Bool) -> Bool {
    inbox.waiting.contains { $0?.editorMethod == method && $0.map(isMeant) == true }
  }

  private func show(_ text: String, isError: Bool) {
    let (error, information): (JSONValue, JSONValue) = (1, 3)
    send(Message.notification("window/showMessage", ["type": isError ? error : information, "message": .string(text)]))
  }

  private func send(_ message: JSONValue) {
    try? FileHandle.standardOutput.write(contentsOf: MessageStream.framed(message.data))
  }
}

extension Message {
  /// Those of its range, counting from 1.
  fileprivate var lines: ClosedRange<Int> {
    let ends = ["start", "end"].map { min(max(parameters["range"]?[$0]?["line"]?.int ?? 0, 0), Int(Int32.max)) + 1 }
    return min(ends[0], ends[1])...max(ends[0], ends[1])
  }
}
