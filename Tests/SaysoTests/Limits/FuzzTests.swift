import Foundation
import Testing

/// Damages the project's own samples and gives them to the tool, which has to answer each in a form that can be read.
///
/// `SAYSO_FUZZ_SECONDS` makes each target run for that long, from `SAYSO_FUZZ_SEED`. The input that is being tried is
/// kept in the file `SAYSO_FUZZ_KEEP`, where a crash or a hang leaves it.
@MainActor
struct FuzzTests {
  private let environment = ProcessInfo.processInfo.environment

  @Test func readers() throws {
    let frozen = try ["version-1.sayso.json", "comparison-1.sayso.json"].map {
      try Paths.text("Tests/SaysoTests/Frozen/" + $0)
    }
    let user = swiftUI(#"Text("key"); Text("\(2) items").foregroundStyle(Color("Ink"))"#)
    let samples =
      (frozen + FuzzSamples.dumps).map { (name: "dump.txt", text: $0, others: [:]) }
      + [("Main.storyboard", try Paths.text("Examples/Pantry/Base.lproj/Main.storyboard"), [:])]
      + FuzzSamples.resources.sorted { $0.key < $1.key }.map { ($0.key, $0.value, user) }
    try fuzz(samples)
  }

  @Test func evaluator() throws {
    let trails = try ["TrailsApp", "TrailList", "TrailDetail"].map { try Paths.text("Examples/Trails/\($0).swift") }
    try fuzz(([trails.joined()] + FuzzSamples.sources).map { ("Home.swift", $0, [:]) })
  }

  private func fuzz(_ samples: [(name: String, text: String, others: [String: String])]) throws {
    let end = environment["SAYSO_FUZZ_SECONDS"].flatMap(Double.init).map(Date.init(timeIntervalSinceNow:))
    var mutator = Mutator(
      seed: environment["SAYSO_FUZZ_SEED"].flatMap { UInt64($0) } ?? 1, donors: samples.map(\.text))
    var (runs, answered) = (0, 0)
    while end.map({ Date() < $0 }) ?? (runs < 60) {
      let sample = samples[runs % samples.count]
      let text = mutator.mutate(sample.text)
      if let path = environment["SAYSO_FUZZ_KEEP"] { try Data(text.utf8).write(to: URL(fileURLWithPath: path)) }
      let run = try withFolder(sample.others.merging([sample.name: text]) { $1 }) { folder in
        let command = [["read"], ["audit"], ["run", "-"]][runs / samples.count % 3]
        return Run(
          command + [folder, "--format", "json"], input: "next\nactivate\nnext\nup\nactivate\nlast\nactivate\nescape")
      }
      #expect(run.status == 2 ? !run.errors.isEmpty : (try? run.json()["formatVersion"]?.number) == 1, "\(text)")
      (runs, answered) = (runs + 1, answered + (run.status == 2 ? 0 : 1))
    }
    #expect(answered > runs / 5, "Most inputs are refused at once, so little is tried.")
    if end != nil { print("Tried \(runs) inputs, of which \(answered) gave screens.") }
  }
}

private struct Mutator {
  private static let extremes = [
    "0", "-1", "9223372036854775807", "-9223372036854775808", "1e308", "-1e308", "0.0001", "nan", "inf", "2000000000",
    "\"\"", "nil", "null", "[]", "{}", "true", "self", "%@%9$@", "%999999999d", "\u{0}", "é👩‍👩‍👧", "(0.0/0.0)", "\\", "\n",
  ]

  private var generator: SeededGenerator
  private let pool: [Substring]

  init(seed: UInt64, donors: [String]) {
    (generator, pool) = (SeededGenerator(state: seed), donors.flatMap(Self.tokens))
  }

  private static func tokens(of text: String) -> [Substring] {
    var start = text.startIndex
    return zip(text.indices, text.indices.dropFirst() + [text.endIndex]).compactMap { index, next in
      func isWord(_ index: String.Index) -> Bool {
        index < text.endIndex && (text[index].isLetter || text[index].isNumber)
      }
      if isWord(index), isWord(next) { return nil }
      defer { start = next }
      return text[start..<next]
    }
  }

  mutating func mutate(_ text: String) -> String {
    var tokens = Self.tokens(of: text)
    for _ in 0...number(below: 4) where !tokens.isEmpty {
      let start = number(below: tokens.count)
      let range = start..<min(start + 1 + number(below: 12), tokens.count)
      let extreme = Self.extremes[number(below: Self.extremes.count)][...]
      switch number(below: 10) {
      case 0: tokens.removeSubrange(range)
      case 1:
        tokens.insert(contentsOf: Array(repeating: tokens[range], count: 1 + number(below: 30)).joined(), at: start)
      case 2: tokens.replaceSubrange(range, with: pool[number(below: pool.count)...].prefix(20))
      case 3: tokens[start] = extreme
      case 4..<7:
        tokens[tokens[start...].firstIndex { $0.first?.isNumber == true } ?? start] = extreme
      default:
        let word = pool[number(below: pool.count)...].first { $0.count > 1 }
        tokens[tokens[start...].firstIndex { $0.count > 1 } ?? start] = word ?? extreme
      }
    }
    return tokens.joined()
  }

  private mutating func number(below limit: Int) -> Int { Int.random(in: 0..<limit, using: &generator) }
}
