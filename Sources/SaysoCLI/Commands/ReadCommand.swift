import SaysoReports
import SaysoTerminal

extension Command {
  static let read: Command = Command(
    name: "read", operands: "PATH...", summary: "Print what VoiceOver says on each screen, in swipe order.",
    examples: [
      "sayso read MyApp/", "sayso read Main.storyboard --screen Checkout --locale de",
      "idb ui describe-all | sayso read -",
    ],
    options: [.format("text", "json"), .output, .noHints, .pronounce, .speak, .audio, .all] + Option.project
  ) { arguments, console in
    try Project.report(for: arguments, console: console) { report, _ in
      let result = try arguments.format == "json" ? JSONReport.transcripts(report) : TextReport.transcripts(report)
      let voice = arguments.has(.audio) || arguments.has(.speak) ? try Voice() : nil
      try console.deliver(result, for: arguments)
      let utterances = report.transcripts.flatMap(\.entries).map(\.utterance)
      if let path = arguments[.audio] { try voice?.recording(of: utterances).save(to: path) }
      if arguments.has(.speak) { try voice?.speakAndWait(utterances) }
      return .success
    }
  }
}
