import Foundation
import SaysoInput
import SaysoProject

extension Command {
  static let hook: Command = Command(
    name: "hook", operands: "[FOLDER] [FILE...]",
    summary: "Check a commit for new findings. If a FILE is not staged, audit the FILEs whole.",
    examples: ["sayso hook", "sayso hook MyApp/ --fail-on warning"],
    options: Command.diff.options + [.baseline]
  ) { arguments, console in
    let folders = arguments.operands.filter(\.isFolder)
    let files = arguments.operands.filter { !folders.contains($0) }
    guard folders.count <= 1 else { throw Failure("hook takes at most one folder. See sayso hook --help.") }
    if let missing = files.first(where: { !FileManager.default.fileExists(atPath: $0) }) {
      throw Failure("\(missing): there is no such file or folder.")
    }
    let folder = folders.first ?? "."
    guard let repository = Repository(containing: folder.realPath) else {
      throw Failure("\(folder) is not in a git repository, which hook needs.")
    }
    // pre-commit sets this before a push, and for `run --from-ref`.
    let base = arguments[.base] ?? ProcessInfo.processInfo.environment["PRE_COMMIT_FROM_REF"]
    // A project with no stop yet passes, or a new app could not make its first commit.
    if try base != nil || repository.hasStaged(all: files) {
      let version = try GitVersion(of: base ?? "HEAD", folder: folder)
      let merged = try base == nil ? repository.mergedCommit.map { try GitVersion(of: $0 + "..", folder: folder) } : nil
      return try Workers.run {
        var diff = try DiffResult(of: folder, since: .commit(version), arguments: arguments, console: console)
        try diff.project.refuseConflicts(in: files)
        if let merged {
          diff.keepFindings(
            alsoNewIn: try DiffResult(of: folder, since: .commit(merged), arguments: arguments, console: console))
        }
        return try diff.deliver()
      }
    }
    return try Workers.run {
      let needs = arguments.needsOfFormat.union(.findings)
      let project = try Project(paths: [folder], arguments: arguments, console: console, needs: needs, mayBeEmpty: true)
      try project.refuseConflicts(in: files)
      let report = try project.report(for: arguments, console: console)
      var audit = try AuditResult(of: project, report: report, arguments: arguments, console: console)
      let named = Set(files.map(\.realPath))
      let paths = Set(
        project.snapshot.files.filter { $0.url.map { named.contains($0.path.realPath) } == true }.map(\.path))
      try audit.applyBaseline()
      audit.findings.removeAll { !paths.contains($0.origin?.file ?? "") }
      return try audit.deliver()
    }
  }
}
