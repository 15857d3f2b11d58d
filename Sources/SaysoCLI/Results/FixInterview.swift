import SaysoAnalysis
import SaysoAudit
import SaysoKit
import SaysoReports

/// Asks a person about each edit, in whole lines that a screen reader follows.
struct FixInterview {
  /// What a person types in place of words.
  private enum Reply: String {
    case yes = "y"
    case no = "n"
    case quit = "q"

    /// "No" and "Quit" can be labels, so only one letter is a reply.
    init?(_ answer: String) { self.init(rawValue: answer.lowercased()) }
  }

  let console: Console

  func choice(among findings: [Finding]) -> ProjectFix.Choice {
    var choice = ProjectFix.Choice()
    choice.findings = []
    let offered = findings.filter { $0.edits?.isEmpty == false }
    for (number, finding) in zip(1..., offered) {
      guard let edit = finding.edits?.first, let id = finding.id else { continue }
      for line in ["\(number) of \(offered.count). \(finding.description)"] + question(about: edit, of: finding) {
        console.warn(line)
      }
      guard let answer = console.readAnswer()?.collapsingWhitespace, Reply(answer) != .quit else { break }
      guard !answer.isEmpty, Reply(answer) != .no else { continue }
      let isYes = Reply(answer) == .yes || !edit.needsWords && answer.lowercased() == "yes"
      let words = isYes ? edit.suggestion : answer
      guard edit.needsWords ? words != nil : isYes else { continue }
      choice.findings?.insert(id)
      if edit.needsWords { choice.words[id] = words }
    }
    return choice
  }

  private func question(about edit: Edit, of finding: Finding) -> [String] {
    let ending = "Return or \(Reply.no.rawValue) skips it, and \(Reply.quit.rawValue) ends the questions."
    guard edit.needsWords else {
      let look = edit.changesLook ? "It changes the look. " : ""
      return FixReport.lines(of: finding) + ["\(look)Type \(Reply.yes.rawValue) to make this edit. \(ending)"]
    }
    let suggestion = edit.suggestion.map { ", or \(Reply.yes.rawValue) for the suggestion \"\($0)\"" } ?? ""
    return ["  Heard: \(edit.was.isEmpty ? "nothing" : edit.was)", "Type its label\(suggestion). \(ending)"]
  }
}
