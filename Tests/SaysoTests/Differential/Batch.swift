import Foundation
import SaysoInput

/// Swift files that are one program, in which each `func case_NAME() -> String` is a question for Sayso and `swiftc`.
///
/// A case whose first line ends in `// says: text` has that answer, and one that ends in `// maybe` must have none.
struct Batch {
  /// What became of one case.
  struct Outcome: CustomStringConvertible {
    enum Verdict { case right, missed, wrong }

    let name: String
    /// `nil` if nobody can know it.
    let expected: String?
    /// The text of each state.
    let texts: [String]
    let isCertain: Bool

    var verdict: Verdict {
      guard let expected else { return isCertain && texts.count == 1 ? .wrong : .right }
      if isCertain, !texts.contains(expected) { return .wrong }
      return isCertain && Set(texts) == [expected] ? .right : .missed
    }

    var description: String {
      "\(name) is \(expected ?? "not known"), and Sayso \(isCertain ? "says" : "guesses") \(texts)"
    }
  }

  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  private struct Case {
    let name: String
    let file: String
    let answer: String?
    let isMarked: Bool
  }

  private let files: [String: String]
  private let cases: [Case]

  init(files: [String: String]) {
    self.files = files
    cases = files.sorted { $0.key < $1.key }.flatMap { file, text in
      text.split(separator: "\n").filter { $0.hasPrefix("func case_") }.map { line in
        let answer = line.firstRange(of: "// says: ").map { String(line[$0.upperBound...]) }
        let name = line.dropFirst("func ".count).prefix { $0 != "(" }
        return Case(
          name: String(name), file: file, answer: answer, isMarked: answer != nil || line.hasSuffix("// maybe"))
      }
    }
  }

  @MainActor
  func outcomes() throws -> [Outcome] {
    let answers = try compiledAnswers()
    let views = cases.map { "struct View_\($0.name): View { var body: some View { Text(verbatim: \($0.name)()) } }\n" }
    let app = files.merging(["Views.swift": "import SwiftUI\n" + views.joined()]) { first, _ in first }
    let screens = try Run("read", files: app, "--components", "--format", "json").json()["screens"]?.items ?? []
    let states = Dictionary(grouping: screens) { $0["name"]?.string ?? "" }
    return cases.map { example in
      let stops = (states["View_\(example.name)"] ?? []).map { $0["stops"]?.items ?? [] }
      return Outcome(
        name: example.name, expected: example.answer ?? answers[example.name],
        texts: stops.map { $0.compactMap { $0["label"]?.string }.joined(separator: " ") },
        isCertain: !stops.isEmpty && stops.joined().allSatisfy { $0["certain"]?.bool == true })
    }
  }

  private func compiledAnswers() throws -> [String: String] {
    let asked = cases.filter { !$0.isMarked }
    let onlyMarked = Set(cases.map(\.file)).subtracting(asked.map(\.file))
    var sources = files.filter { !onlyMarked.contains($0.key) }
    sources["main.swift"] = """
      import Foundation
      var answers: [String: String] = [:]
      \(asked.map { "answers[\"\($0.name)\"] = \($0.name)()" }.joined(separator: "\n"))
      try JSONEncoder().encode(answers).write(to: URL(fileURLWithPath: "answers.json"))
      """
    return try withFolder(sources) { folder in
      let options = [
        "-Onone", "-swift-version", "5", "-wmo", "-suppress-warnings", "-module-name", "Cases", "-o", "cases",
      ]
      try execute(["swiftc"] + options + sources.keys.sorted(), in: folder)
      try execute([folder + "/cases"], in: folder)
      return try JSONDecoder().decode(
        [String: String].self, from: Data(contentsOf: URL(fileURLWithPath: folder + "/answers.json")))
    }
  }

  private func execute(_ command: [String], in folder: String) throws {
    let process = Process()
    let pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["TZ=UTC"] + command
    process.currentDirectoryURL = URL(fileURLWithPath: folder)
    process.standardOutput = pipe
    process.standardError = pipe
    try process.run()
    let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { throw Failure(description: "\(command[0]) failed: \(output)") }
  }
}
