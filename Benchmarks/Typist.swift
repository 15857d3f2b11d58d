import Foundation

/// Types into one file through `sayso lsp`, and waits for the diagnostics of each keystroke.
struct Typist {
  private static let keystrokes = 9

  let sayso: Program
  let folder: URL
  private let input = Pipe()
  private let output = Pipe()

  init(sayso: Program, folder: URL) {
    self.sayso = sayso
    self.folder = folder
  }

  /// The seconds for each keystroke in the file's first literal.
  func times(in file: URL) throws -> [Double] {
    let server = Process()
    server.executableURL = URL(fileURLWithPath: sayso.path)
    server.arguments = ["lsp"]
    server.environment = sayso.environment
    server.standardInput = input
    server.standardOutput = output
    try server.run()
    defer {
      try? input.fileHandleForWriting.close()
      server.waitUntilExit()
    }
    let text = try String(contentsOf: file, encoding: .utf8)
    let end = text.firstRange(of: Change.startOfLiteral)?.upperBound ?? text.endIndex
    try send(["id": 1, "method": "initialize", "params": ["rootUri": folder.absoluteString]])
    return try (0...Self.keystrokes).map { version in
      let typed = String(text[..<end]) + String(repeating: "x", count: version) + text[end...]
      let document: [String: Any] = ["uri": file.absoluteString, "version": version, "text": typed]
      let start = Date()
      try send([
        "method": version == 0 ? "textDocument/didOpen" : "textDocument/didChange",
        "params": ["textDocument": document, "contentChanges": [["text": typed]]],
      ])
      try wait(for: "\"version\":\(version)")
      return -start.timeIntervalSinceNow
    }.suffix(Self.keystrokes)
  }

  private func send(_ message: [String: Any]) throws {
    let body = try JSONSerialization.data(withJSONObject: message.merging(["jsonrpc": "2.0"]) { own, _ in own })
    try input.fileHandleForWriting.write(contentsOf: Data("Content-Length: \(body.count)\r\n\r\n".utf8) + body)
  }

  private func wait(for words: String) throws {
    var received = Data()
    while received.range(of: Data(words.utf8)) == nil {
      let more = output.fileHandleForReading.availableData
      guard !more.isEmpty else { throw Program.Failure(command: [sayso.path, "lsp"]) }
      received += more
    }
  }
}
