import Foundation
import SaysoAudit
import SaysoInput
import SaysoKit
internal import SwiftSyntax

/// Finds the code that a finding is about, and drafts edits that may mend it. None of them is proven.
package final class Editor {
  /// What it has to know of a project. Files go by the paths that are shown for them.
  package struct Project {
    package var contents: (String) -> Data? = { _ in nil }
    /// The `Contents.json` of each colour set, by the colour's name.
    package var colorSets: [String: String] = [:]
    package var oldestSystem: (String) -> SystemVersion? = { _ in nil }
    /// Whether it has a strings table.
    package var isLocalized: Bool = false

    package init() {}
  }

  let project: Project
  private var texts: [String: SourceText?] = [:]
  private var swiftFiles: [String: SwiftFile] = [:]

  package init(of project: Project) { self.project = project }

  package func text(of path: String) -> SourceText? {
    if let known = texts[path] { return known }
    let text = project.contents(path).flatMap { SourceText(path: path, data: $0) }
    texts[path] = .some(text)
    return text
  }

  /// The call or the tag that the finding is about, or else all the code on its line.
  package func range(of finding: Finding) -> CodeRange? {
    guard let origin = finding.origin, let source = text(of: origin.file) else { return nil }
    let calls = swiftFile(at: origin)?.calls(onLine: origin.line) ?? []
    guard let call = calls.first(where: { $0.name == finding.remedy?.kind && origin == finding.remedy?.declaration })
    else {
      return source.range(source.code(onLine: origin.line))
    }
    return source.range(call.offsets)
  }

  /// The likeliest first. With words, only those that write them.
  package func drafts(for finding: Finding, words: String? = nil) -> [Edit] {
    guard let remedy = finding.remedy else { return [] }
    let job = EditJob(finding: finding, remedy: remedy, words: words, editor: self)
    let aims = remedy.aims.filter { words == nil || $0 == .label || $0 == .nameGroup }
    return aims.flatMap(job.drafts).uniqued(by: \.changes)
  }

  /// Whether the edit leaves its files as well formed as they were, with all their comments, and can be saved in their encodings.
  package func keepsForm(_ edit: Edit) -> Bool {
    Dictionary(grouping: edit.changes, by: \.range.file).allSatisfy { path, changes in
      guard let old = text(of: path), case let new = old.applying(changes), new.data != nil else { return false }
      guard let swift = swiftFile(at: SourceOrigin(file: path, line: 1)) else { return true }
      let edited = SwiftFile(new)
      return (swift.tree.hasError || !edited.tree.hasError) && edited.tree.commentCount >= swift.tree.commentCount
    }
  }

  /// What each changed file would hold.
  package func contents(with changes: [Edit.Change]) -> [String: Data] {
    let byFile = Dictionary(grouping: changes, by: \.range.file)
    return byFile.compactMapValues { own in own.first.flatMap { text(of: $0.range.file) }?.applying(own).data }
  }

  package func isColorSet(_ path: String) -> Bool { project.colorSets.values.contains(path) }

  /// Whether the text is Swift with no fault in its syntax.
  package static func parses(_ text: String) -> Bool {
    SourceText(path: "", data: Data(text.utf8)).map { !SwiftFile($0).tree.hasError } ?? false
  }

  /// The first lines of the calls around the line, from the innermost outwards.
  package func firstLinesOfCalls(around origin: SourceOrigin) -> [Int] {
    guard let file = swiftFile(at: origin), let token = file.tokens(onLine: origin.line).first else { return [] }
    return token.ancestors.filter { $0.is(FunctionCallExprSyntax.self) }.map {
      file.source.line(at: $0.offsets.lowerBound)
    }.uniqued()
  }

  func swiftFile(at origin: SourceOrigin) -> SwiftFile? {
    guard origin.file.lowercased().hasSuffix(".swift") else { return nil }
    if swiftFiles[origin.file] == nil { swiftFiles[origin.file] = text(of: origin.file).map(SwiftFile.init) }
    return swiftFiles[origin.file]
  }

  func colorSet(named name: String) -> SourceText? { project.colorSets[name].flatMap(text) }
}

/// One finding that is to be mended.
struct EditJob {
  let finding: Finding
  let remedy: Remedy
  let words: String?
  let editor: Editor

  var isLocalized: Bool { editor.project.isLocalized }
  var oldestSystem: SystemVersion? { finding.origin.flatMap { editor.project.oldestSystem($0.file) } }

  func swiftFile(at origin: SourceOrigin) -> SwiftFile? { editor.swiftFile(at: origin) }

  /// A caption says more than the name of an action does, and code that gives the words says most.
  func wording(suggesting own: Wording.Suggestion?) -> Wording {
    let caption = remedy.caption.map { Wording.Suggestion(text: $0, code: own?.code) }
    return Wording(given: words, suggestion: caption ?? own)
  }

  func drafts(for aim: Remedy.Aim) -> [Edit] {
    var inCode =
      remedy.technology == .swiftUI
      ? SwiftUIEditor(job: self).drafts(for: aim) : UIKitEditor(job: self).drafts(for: aim)
    if case .recolor(let recoloring) = aim { inCode = ColorEditor(job: self, recoloring: recoloring).drafts }
    let inMarkup = markup.flatMap { MarkupEditor(job: self, tag: $0).drafts(for: aim) }
    guard case .scale(let font, _) = aim else { return inMarkup + inCode }
    // A weight is kept only in code, and code sets its font after Interface Builder has.
    let isForCode = font.weight ?? .regular != .regular || finding.origin.flatMap(swiftFile) != nil
    let all = inMarkup.isEmpty || isForCode && !inCode.isEmpty ? inCode : inMarkup + inCode.filter(\.isCapped)
    return markup.contains(where: \.isInCell) ? all.map(\.inRowOfUnknownHeight) : all
  }

  var outlet: ViewSetUp? {
    remedy.outlet.flatMap { place in swiftFile(at: place).flatMap { ViewSetUp.outlet(onLine: place.line, in: $0) } }
  }

  /// What a label from Interface Builder needs there to grow. A button keeps its height, which may be what settles the layout.
  var makingRoom: [Edit.Change] { markup.filter { $0.name == "label" }.flatMap(\.makingRoom) }

  private var markup: [MarkupTag] {
    [finding.origin, remedy.declaration].compactMap { $0 }.uniqued().filter { swiftFile(at: $0) == nil }.compactMap {
      place in
      editor.text(of: place.file).flatMap { MarkupTag(onLine: place.line, in: $0) }
    }
  }
}

extension Edit {
  func about(_ view: CodeRange) -> Edit {
    var edit = self
    edit.subject = view
    return edit
  }

  func changingLook(_ doesChange: Bool) -> Edit {
    var edit = self
    edit.changesLook = doesChange
    return edit
  }

  /// A row's height is often set where layout cannot follow it, so listening again does not show that the text fits.
  fileprivate var inRowOfUnknownHeight: Edit {
    var edit = changingLook(true)
    edit.title += " (check that its row can grow)"
    return edit
  }

  func writing(_ wording: Wording) -> Edit {
    var edit = self
    edit.needsWords = wording.given == nil
    edit.suggestion = wording.suggestion?.text
    return edit
  }
}
