import Foundation
import SaysoAnalysis
import SaysoAudit
import SaysoEditing
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoReports
import SaysoServer

/// The edits that one call of `fix` makes, on their way to the files. Make it through `Workers`.
struct FixResult {
  private let fix: ProjectFix
  private let choice: ProjectFix.Choice
  private let project: Project
  private let arguments: Arguments
  private let console: Console

  init(of project: Project, arguments: Arguments, console: Console) throws {
    var choice = ProjectFix.Choice()
    choice.rules = try arguments.chosenRules()
    if arguments.has(.finding) {
      choice.findings = Set(arguments.all(.finding))
      choice.words = arguments[.finding].flatMap { id in arguments[.words].map { [id: $0] } } ?? [:]
      if let wrong = choice.findings?.subtracting(project.analysis.identifiedFindings.compactMap(\.id)).min() {
        throw Failure(
          "no finding has the id \(wrong). An id changes when its line does, and sayso audit --format json lists them.")
      }
    } else if arguments.has(.interactive) {
      let listsAll = arguments.has(.all)
      let findings = project.analysis.identifiedFindings.filter {
        choice.rules.isEmpty ? listsAll || $0.severity > .review : choice.rules.contains($0.rule)
      }
      choice = FixInterview(console: console).choice(
        among: try EditProver(for: project.analysis).addingEdits(to: findings))
    }
    fix = try ProjectFix(of: project.analysis, choice: choice, audit: \.identifiedFindings)
    self.choice = choice
    self.project = project
    self.arguments = arguments
    self.console = console
  }

  func deliver() throws -> ExitStatus {
    let isDryRun = arguments.has(.dryRun)
    let files = project.snapshot.files.compactMap { file in fix.contents[file.path].map { (file: file, data: $0) } }
    try console.checkStrictness(for: arguments)
    let patch = isDryRun ? try files.map(patch).joined() : nil
    if !isDryRun { try save(files) }
    let missed = (choice.findings ?? []).subtracting(fix.made.compactMap(\.finding.id))
    let rest = fix.findings.filter { finding in
      choice.findings == nil
        ? choice.rules.isEmpty || choice.rules.contains(finding.rule) : missed.contains(finding.id ?? "")
    }
    let made = fix.made.map { mend in
      var finding = mend.finding
      finding.edits = [mend.edit]
      return finding
    }
    let result = FixReport(
      made: made, left: try EditProver(for: fix.analysis).addingEdits(to: rest), isDryRun: isDryRun)
    let report = try project.report(for: arguments, console: console)
    if arguments.format == "json" {
      console.write(try result.json(report, patch: patch))
    } else if let patch {
      console.write(patch)
      console.writeError(result.text(report))
    } else {
      console.write(result.text(report))
    }
    for id in missed.sorted() {
      console.warn("No edit was made for the finding \(id): it needs words, or none could be proven.")
    }
    return missed.isEmpty ? .success : .findings
  }

  private func patch(of file: ProjectFile, holding data: Data) throws(Failure) -> String {
    let old = project.analysis.texts.bytes(of: file) ?? Data()
    guard let patch = Patch(of: project.snapshot.pathForServices(of: file), from: old, to: data) else {
      throw Failure("\(file.path) is not UTF-8, so a patch cannot show its edits. Without --dry-run, they are made.")
    }
    return patch.text
  }

  /// An edit can span files, so none is written unless all of them can be.
  private func save(_ files: [(file: ProjectFile, data: Data)]) throws(Failure) {
    for (file, _) in files {
      guard file.isAsFound else { throw Failure("\(file.path) has changed since it was read, so no file was written.") }
      let path = (file.url?.path ?? file.path).realPath
      guard [path, path.folderPath].allSatisfy(FileManager.default.isWritableFile) else {
        throw Failure("\(file.path) or its folder is read-only, so no file was written.")
      }
    }
    for (file, data) in files { try data.save(to: file.url?.path ?? file.path) }
  }
}

extension Analysis {
  fileprivate var identifiedFindings: [Finding] {
    SourceLines(of: texts.snapshot).identified(ProjectAudit(of: self).findings)
  }
}
