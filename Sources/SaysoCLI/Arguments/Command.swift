/// How a command ended.
enum ExitStatus: Int32, Sendable {
  case success = 0
  case findings = 1
  case failure = 2
}

/// A subcommand of `sayso`.
struct Command: Sendable {
  let name: String
  let operands: String
  let summary: String
  let examples: [String]
  let options: [Option]
  let run: @MainActor @Sendable (Arguments, Console) throws -> ExitStatus

  static let all: [Command] = [
    .read, .map, .route, .render, .audit, .fix, .diff, .hook, .explore, .runScript, .export, .compare, .lsp, .mcp,
    .rules, .completions,
  ]

  var help: String {
    let rows = (options + [.help]).map { option in
      (
        option.usage,
        option.help + (option.choices.isEmpty ? "" : " One of: \(option.choices.joined(separator: ", ")).")
      )
    }
    return """
      \(summary)

      Usage: sayso \(name) \(operands) [options]
      \(operands.contains("PATH") ? "\n\(Self.pathHelp)\n" : "")
      Options:
      \(Self.table(rows))

      Examples:
      \(examples.map { "  " + $0 }.joined(separator: "\n"))

      """
  }

  static var overview: String {
    """
    Sayso says what VoiceOver will say in an iOS app, and finds what shuts people out.
    It is a model of VoiceOver, and replaces no testing with disabled people.

    Usage: sayso COMMAND [options]

    Commands:
    \(table(all.map { ("\($0.name) \($0.operands)", $0.summary) }))

    \(pathHelp)

    sayso COMMAND --help gives a command's options, and sayso --version the version.
    Exit status: 0 done, 1 findings or a failed expectation, 2 bad usage or input that cannot be read.

    """
  }

  private static let pathHelp = """
    A PATH is a project folder, a Swift file, a storyboard, a XIB, a hierarchy dump, a screen document,
    the http:// address of WebDriverAgent or Appium, or - for standard input. The PATHs of one call form one project.
    """

  private static func table(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  " + $0 + String(repeating: " ", count: width + 2 - $0.count) + $1 }.joined(separator: "\n")
  }
}
