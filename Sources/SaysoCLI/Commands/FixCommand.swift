import SaysoAnalysis
import SaysoInput
import SaysoProject

extension Command {
  static let fix: Command = Command(
    name: "fix", operands: "PATH...",
    summary: "Make the edits that need no words and keep the default look, and list the rest.",
    examples: [
      "sayso fix MyApp/ --dry-run", "sayso fix MyApp/ --rule fixed-font", "sayso fix MyApp/ --interactive",
      #"sayso fix MyApp/ --finding ID --words "Share""#,
    ],
    options: [.dryRun, .fixedRule, .finding, .words, .interactive, .format("text", "json"), .all]
      + Option.project.filter { $0 != .timeout }
  ) { arguments, console in
    guard !arguments.operands.contains(where: { $0 == "-" || $0.contains("://") }) else {
      throw Failure("fix changes files, so it takes neither standard input nor an address.")
    }
    guard !arguments.has(.words) || arguments.all(.finding).count == 1 else {
      throw Failure("--words needs one --finding ID. sayso fix --dry-run lists the ids.")
    }
    guard !arguments.has(.finding) || !arguments.has(.interactive) && !arguments.has(.rule) else {
      throw Failure("--finding names what to mend, so it goes with neither --interactive nor --rule.")
    }
    guard arguments[.words]?.allSatisfy(\.isWhitespace) != true else { throw Failure("--words needs some words.") }
    return try Workers.run {
      let project = try Project(
        paths: arguments.operands, arguments: arguments, console: console, needs: [.findings, .speech])
      return try FixResult(of: project, arguments: arguments, console: console).deliver()
    }
  }
}

extension Option {
  static let dryRun: Option = Option(name: "--dry-run", help: "Change no file, and print a patch that git apply takes.")
  static let finding: Option = Option(
    name: "--finding", valueName: "ID", help: "Mend only the finding with this id. It can be given again.")
  static let words: Option = Option(name: "--words", valueName: "TEXT", help: "The label that the finding is to get.")
  static let interactive: Option = Option(
    name: "--interactive", help: "Show each edit with its speech, and ask for words.")
  fileprivate static let fixedRule: Option = Option(
    name: rule.name, valueName: rule.valueName,
    help: "Mend only this rule's findings, also where the look changes or they are for review. It can be given again.")
}
