import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoEditing
import SaysoKit
import SaysoProject
import SaysoReports

/// The project that an editor has open, with its unsaved texts and what was last found in it.
struct EditorProject {
  /// Reads the configuration, and says where the files are.
  typealias Opening = () throws -> (workspace: Workspace, settings: AnalysisSettings)

  /// By address.
  var documents: [String: OpenDocument] = [:]
  /// Whether the whole has to be read again.
  var isStale: Bool = true
  private let opening: Opening
  private let cache: CacheFolder?
  private var analysis: Analysis?
  /// Of the last keystroke. It has parsed the code that the next one is likely to run.
  private var draft: Analysis?

  init(opening: @escaping Opening, cache: CacheFolder?) {
    self.opening = opening
    self.cache = cache
  }

  var hasBeenRead: Bool { analysis != nil }

  /// Whether something that was read is now another on disk.
  var hasChanged: Bool {
    (try? current()).map { differs(from: $0.snapshot, settings: $0.settings) } ?? false
  }

  /// Takes the document's text as the one to read, unless it is half typed.
  mutating func accept(_ uri: String) {
    guard let document = documents[uri], document.goodText != document.text else { return }
    guard !document.path.hasSuffix(".swift") || Editor.parses(document.text) else { return }
    documents[uri]?.goodText = document.text
    isStale = true
  }

  /// Reads every screen, most of them from the cache. Throws `CancellationError` if it was told to stop.
  mutating func readWhole(unless isCancelled: @escaping @Sendable () -> Bool) throws {
    var (snapshot, settings) = try current()
    settings.isCancelled = isCancelled
    let read = try Analysis(of: snapshot, settings: settings, needs: [.findings, .speech], cache: cache)
    let sources = SourceLines(of: snapshot)
    let findings = sources.identified(ProjectAudit(of: read).findings)
    let typed = documents.values.filter { $0.whole != nil }.compactMap(shownPath)
    if differs(from: snapshot, settings: settings, apartFrom: Set(typed)) { draft = nil }
    analysis = read
    isStale = false
    let prover = EditProver(for: read)
    for (uri, document) in documents {
      guard let path = snapshot.file(at: document.path)?.path else { continue }
      let review = FileReview(of: path, in: read)
      let result = OpenDocument.Result(
        lines: (prover.editor.text(of: path)?.text ?? "").editorLines,
        findings: prover.placing(findings.filter { $0.origin?.file == path }),
        digests: review.digests + read.digests.filter { $0.origin?.file != path && $0.isDeclared(in: path) })
      documents[uri]?.result = result
      documents[uri]?.whole = (result, Set(sources.identified(review.findings).map(\.id)))
    }
  }

  /// Runs only the views that the document declares. What other screens make of them is taken to be as it was.
  mutating func readQuickly(_ uri: String) throws {
    guard let analysis, let document = documents[uri], document.goodText == document.text, let whole = document.whole,
      let path = analysis.texts.snapshot.file(at: document.path)?.path, document.result?.lines != document.lines
    else { return }
    let part = try (draft ?? analysis).reading(path, holding: document.text, after: analysis)
    draft = part
    let review = FileReview(of: path, in: part)
    let own = EditProver(for: part).placing(SourceLines(of: part.texts.snapshot).identified(review.findings))
    let ids = Set(own.map(\.id))
    let kept = whole.result.findings.filter { finding in
      let line = finding.origin?.line ?? 1
      let isUntouched =
        whole.result.lines[safe: line - 1] == document.lines[safe: document.line(line, of: whole.result.lines) - 1]
      return isUntouched && (ids.contains(finding.id) || !whole.ownIDs.contains(finding.id))
    }
    let moved = kept.map { finding in
      var moved = finding
      moved.range =
        own.first { $0.id == finding.id }?.range ?? finding.range.map { document.range($0, of: whole.result.lines) }
      return moved
    }
    documents[uri]?.result = OpenDocument.Result(
      lines: document.lines,
      findings: moved + own.filter { !whole.ownIDs.contains($0.id) && !kept.map(\.id).contains($0.id) },
      digests: review.digests)
  }

  /// The findings on the lines of the document, with their edits.
  mutating func mends(in uri: String, onLines lines: ClosedRange<Int>) throws -> (findings: [Finding], editor: Editor)?
  {
    func wanted() -> [Finding] {
      let all = documents[uri]?.result?.findings ?? []
      return all.filter { $0.remedy != nil && $0.range.map { lines.overlaps($0.start.line...$0.end.line) } == true }
    }
    // An edit for an earlier text would land in the wrong place.
    guard documents[uri]?.goodText == documents[uri]?.text, !wanted().isEmpty || documents[uri]?.result == nil else {
      return nil
    }
    if isStale || hasChanged { try readWhole { false } }
    guard let analysis else { return nil }
    let prover = EditProver(for: analysis)
    let halfTyped = Set(documents.values.filter { $0.goodText != $0.text }.compactMap(shownPath))
    let findings = try prover.addingEdits(to: wanted()) {
      halfTyped.isDisjoint(with: $0.edit.changes.map(\.range.file))
    }
    return (findings, prover.editor)
  }

  /// The editor's own address for a file that it has open, and otherwise that on disk.
  func uri(ofFile path: String) -> String? {
    guard let url = analysis?.texts.snapshot.files.first(where: { $0.path == path })?.url else { return nil }
    return documents.values.first { $0.path.realPath == url.path.realPath }?.uri ?? url.absoluteURL.absoluteString
  }

  /// The first lines of the calls around a line of the document, from the innermost outwards.
  func linesOfViews(around line: Int, in document: OpenDocument) -> [Int] {
    var files = Editor.Project()
    files.contents = { _ in Data(document.text.utf8) }
    return Editor(of: files).firstLinesOfCalls(around: SourceOrigin(file: document.path, line: line))
  }

  func shownPath(of document: OpenDocument) -> String? { analysis?.texts.snapshot.file(at: document.path)?.path }

  private func differs(from snapshot: Snapshot, settings: AnalysisSettings, apartFrom paths: Set<String> = []) -> Bool {
    guard let analysis else { return false }
    return !analysis.texts.isUnaffected(by: snapshot, apartFrom: paths)
      || settings.configuration.fingerprint != analysis.settings.configuration.fingerprint
  }

  private func current() throws -> (snapshot: Snapshot, settings: AnalysisSettings) {
    var (workspace, settings) = try opening()
    for document in documents.values { workspace.setUnsavedText(document.goodText, ofFileAt: document.path) }
    return (try workspace.snapshot(), settings)
  }
}
