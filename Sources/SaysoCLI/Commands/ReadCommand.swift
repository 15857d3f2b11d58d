import SaysoReports

extension Command {
  static let read: Command = Command(
    name: "read", operands: "PATH...", summary: "Print what VoiceOver says on each screen, in swipe order.",
    examples: [
      "sayso read MyApp/", "sayso read Main.storyboard --screen Checkout --locale de",
      "idb ui describe-all | sayso read -",
    ],
    options: [.format("text", "json"), .output, .noHints, .all] + Option.project
  ) { arguments, console in
    try Project.report(for: arguments, console: console) { report, _ in
      let result = try arguments.format == "json" ? JSONReport.transcripts(report) : TextReport.transcripts(report)
      try console.deliver(result, for: arguments)
      return .success
    }
  }
}
