import Foundation
import SaysoInput

/// A case's files on disk, and what the command line makes of them.
@MainActor
struct CaseFolder {
  struct Stop: Hashable, CustomStringConvertible {
    let speech: String
    let isCertain: Bool

    var description: String { "\(isCertain ? "says" : "maybe"): \(speech)" }
  }

  struct Found: Hashable, CustomStringConvertible {
    let severity: String
    let rule: String
    let file: String
    let line: Int

    var description: String { "\(file):\(line) \(severity): \(rule)" }
  }

  /// A command that gave no result.
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  private let path: String
  private let example: CorpusCase

  static func holding<Result>(_ example: CorpusCase, _ body: (CaseFolder) throws -> Result) throws -> Result {
    let files = Dictionary(example.files.map { ($0.path, $0.text) }) { first, _ in first }
    return try withFolder(files) { try body(CaseFolder(path: $0, example: example)) }
  }

  /// The stops of each state of the case's screen.
  func states() throws -> [[Stop]] {
    let screens = try json(of: run(["read", path, "--screen", example.screen, "--no-hints"]))["screens"]?.items ?? []
    return screens.map { screen in
      (screen["stops"]?.items ?? []).map {
        Stop(speech: $0["speech"]?.string ?? "", isCertain: $0["certain"]?.bool == true)
      }
    }
  }

  /// The audit of all its screens, as JSON. The cache is in a hidden folder, which is no part of the project.
  func audit(usingCache: Bool = false) -> Run {
    run(["audit", path, "--no-edits"], cache: usingCache ? URL(fileURLWithPath: path + "/.cache") : nil)
  }

  func findings(in audit: Run) throws -> [Found] {
    (try json(of: audit)["findings"]?.items ?? []).map {
      Found(
        severity: $0["severity"]?.string ?? "", rule: $0["rule"]?.string ?? "", file: $0["file"]?.string ?? "",
        line: Int($0["line"]?.number ?? 0))
    }
  }

  /// Makes the case's edits, and gives what the file then holds.
  func fixed(_ file: String) throws -> String {
    let id = try json(of: audit())["findings"]?.items.first { $0["rule"]?.string == example.fix.rule }?["id"]?.string
    let choice = example.fix.words.map { ["--finding", id ?? "", "--words", $0] } ?? ["--rule", example.fix.rule]
    if id != nil { _ = try json(of: run(["fix", path] + choice)) }
    return try String(contentsOfFile: path + "/" + file, encoding: .utf8)
  }

  /// What is heard on landing and after each command, with ` | ` between utterances.
  func drive(_ commands: [String]) throws -> [String] {
    let words = ["run", "-", path, "--screen", example.screen, "--no-hints"]
    let result = try json(of: run(words, input: commands.joined(separator: "\n")))
    if let message = result["failure"]?["message"]?.string { throw Failure(description: "the script: \(message)") }
    return (result["steps"]?.items ?? []).map {
      ($0["speech"]?.items ?? []).compactMap(\.string).joined(separator: " | ")
    }
  }

  private func run(_ words: [String], input: String = "", cache: URL? = nil) -> Run {
    Run(words + ["--format", "json", "--jobs", "1"] + example.options, input: input, cache: cache)
  }

  private func json(of run: Run) throws -> JSONNode {
    guard !run.output.isEmpty else { throw Failure(description: run.errors.trimmed) }
    return try run.json()
  }
}
