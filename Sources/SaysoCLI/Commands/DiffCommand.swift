import SaysoInput
import SaysoProject

extension Command {
  static let diff: Command = Command(
    name: "diff", operands: "OLD NEW | --base REF [FOLDER]",
    summary: "Show how speech and findings change between two folders, or since a git ref.",
    examples: [
      "sayso diff --base main", "sayso diff --base origin/main MyApp/ --format markdown", "sayso diff before/ after/",
    ],
    options: [
      .base, .format("text", "json", "markdown", "html", "github", "sarif"), .output, .failOn, .noHints, .all,
      .screenshot,
    ] + Option.project
  ) { arguments, console in
    let operands = arguments.operands
    guard arguments.has(.base) ? operands.count <= 1 : operands.count == 2 else {
      throw Failure("diff takes two folders, or --base REF and at most one folder. See sayso diff --help.")
    }
    guard !operands.contains(where: { $0.contains("://") }) else {
      throw Failure("diff takes no address. Save each screen with sayso export, and compare the files.")
    }
    let path = operands.last ?? "."
    let older: DiffResult.Older =
      try arguments[.base].map { .commit(try GitVersion(of: $0, folder: path)) } ?? .folder(operands[0])
    var diff = try Workers.run { try DiffResult(of: path, since: older, arguments: arguments, console: console) }
    guard diff.hasScreens || arguments.has(.only) else {
      throw Failure("found no screen\(arguments[.screen].map { " called \($0)" } ?? "") in either version of \(path).")
    }
    try diff.compareTasks()
    let status = try Workers.run { [diff] in try diff.deliver() }
    guard diff.hasStops || status == .findings else {
      throw Failure("no stop was read in either version, so nothing was compared. sayso read --all says why.")
    }
    return status
  }
}
