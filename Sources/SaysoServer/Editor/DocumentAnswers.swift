import SaysoAudit
import SaysoEditing
import SaysoKit

/// Puts what is known of a document as the protocol wants it.
struct DocumentAnswers {
  static let transcriptCommand: String = "sayso.transcript"

  /// The protocol's error, warning and hint.
  private static let severities: [Severity: JSONValue] = [.error: 1, .warning: 2, .review: 4]
  private static let mostWordings = 6
  private static let longestHint = 60

  let document: OpenDocument
  /// The path that findings have for it.
  let path: String?

  var diagnostics: JSONValue { .array(document.result?.findings.compactMap(diagnostic) ?? []) }

  /// For the first of the lines that declares a stop.
  func hover(onFirstOf lines: [Int]) -> JSONValue {
    let all = speech
    guard let wordings = lines.lazy.compactMap({ all[$0] }).first else { return .null }
    let rest =
      wordings.count > Self.mostWordings
      ? ["And \((wordings.count - Self.mostWordings).counting("more wording"))."] : []
    let text = (["VoiceOver says:"] + wordings.prefix(Self.mostWordings) + rest).joined(separator: "\n")
    return ["contents": ["kind": "plaintext", "value": .string(text)]]
  }

  func hints(onLines lines: ClosedRange<Int>) -> JSONValue {
    let hints = speech.filter { lines.contains($0.key) }.sorted { $0.key < $1.key }.map { line, wordings -> JSONValue in
      let words = wordings[0].count > Self.longestHint ? wordings[0].prefix(Self.longestHint) + "…" : wordings[0]
      let end = JSONValue(CodeRange.Position(line: line, column: .max), onLine: text(ofLine: line))
      return ["position": end, "label": "says: \(words)", "paddingLeft": true]
    }
    return .array(hints)
  }

  var lenses: JSONValue {
    let lenses = ownScreens.compactMap { digest -> JSONValue? in
      guard let result = document.result, let origin = digest.origin else { return nil }
      let start = CodeRange.Position(line: document.line(origin.line, of: result.lines), column: 1)
      let command: JSONValue = [
        "title": "VoiceOver: \((digest.transcripts.first?.stops.count ?? 0).counting("stop"))",
        "command": .string(Self.transcriptCommand), "arguments": [.string(document.uri), .string(digest.name)],
      ]
      return ["range": JSONValue(CodeRange(in: "", from: start, to: start), in: text), "command": command]
    }
    return .array(lenses)
  }

  /// As the screen starts.
  func transcript(of name: String) -> String? {
    guard let stops = ownScreens.first(where: { $0.name == name })?.transcripts.first?.stops else { return nil }
    return ([name] + zip(1..., stops).map { "\($0). \($1.text)" }).joined(separator: "\n")
  }

  /// `uri` gives the address of a file by its shown path.
  func action(for finding: Finding, by edit: Edit, editor: Editor, uri: (String) -> String?) -> JSONValue {
    var changes: [String: JSONValue] = [:]
    for (file, own) in Dictionary(grouping: edit.changes, by: \.range.file) {
      guard let address = uri(file), let source = editor.text(of: file) else { continue }
      changes[address] = .array(
        own.map { ["range": JSONValue($0.range, in: source.text(ofLine:)), "newText": .string($0.text)] })
    }
    let words = edit.needsWords ? edit.suggestion.map { " (suggestion: \($0))" } ?? " (fill in the words)" : ""
    return [
      "title": .string(edit.title + words), "kind": "quickfix",
      "isPreferred": .bool(!edit.needsWords && !edit.changesLook),
      "diagnostics": .array([diagnostic(for: finding)].compactMap { $0 }), "edit": ["changes": .object(changes)],
    ]
  }

  private var ownScreens: [ScreenDigest] { document.result?.digests.filter { $0.origin?.file == path } ?? [] }

  /// By line, each way in which the stops that it declares are heard.
  private var speech: [Int: [String]] {
    guard let result = document.result else { return [:] }
    let stops = result.digests.flatMap(\.transcripts).flatMap(\.stops).filter { $0.origin?.file == path }
    let byLine = Dictionary(grouping: stops) { $0.origin?.line ?? 1 }.sorted { $0.key < $1.key }
    return Dictionary(
      byLine.map { (document.line($0, of: result.lines), $1.map(\.text).uniqued()) }, uniquingKeysWith: +)
  }

  private func diagnostic(for finding: Finding) -> JSONValue? {
    guard let result = document.result, let range = finding.range else { return nil }
    return [
      "range": JSONValue(document.range(range, of: result.lines), in: text),
      "severity": Self.severities[finding.severity] ?? .null,
      "code": .string(finding.rule), "source": "sayso", "message": "\(finding.message) \(finding.fix)",
      "data": ["id": .string(finding.id ?? "")],
    ]
  }

  private func text(ofLine line: Int) -> String { String(document.lines[safe: line - 1] ?? "") }
}
