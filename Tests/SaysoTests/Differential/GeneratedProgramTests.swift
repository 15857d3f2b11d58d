import Foundation
import Testing

/// `SAYSO_SEED` is the seed of the first program, and `SAYSO_PROGRAMS` their number.
@MainActor
struct GeneratedProgramTests {
  private static let programsInBatch: UInt64 = 100
  private static let leastRightShare = 0.9

  private func setting(_ name: String) -> UInt64? { ProcessInfo.processInfo.environment[name].flatMap { UInt64($0) } }

  @Test func noneIsWrongAndMostAreRight() throws {
    let first = setting("SAYSO_SEED") ?? 1
    let end = first + (setting("SAYSO_PROGRAMS") ?? 40)
    var verdicts: [Batch.Outcome.Verdict: Int] = [:]
    for start in stride(from: first, to: end, by: Int(Self.programsInBatch)) {
      var files = ["Prelude.swift": Grammar.prelude]
      for seed in start..<min(start + Self.programsInBatch, end) {
        files["case_\(seed).swift"] = ProgramGenerator.program(seed: seed)
      }
      for outcome in try Batch(files: files).outcomes() {
        verdicts[outcome.verdict, default: 0] += 1
        if outcome.verdict == .wrong { Issue.record("\(outcome)\n\(files[outcome.name + ".swift"] ?? "")") }
      }
    }
    let right = verdicts[.right, default: 0]
    print(
      "\(right) programs are right, \(verdicts[.missed, default: 0]) not known, \(verdicts[.wrong, default: 0]) wrong.")
    #expect(Double(right) >= Double(end - first) * Self.leastRightShare)
  }

  @Test func aSeedAlwaysGivesTheSameProgram() {
    #expect(ProgramGenerator.program(seed: 7) == ProgramGenerator.program(seed: 7))
    #expect(ProgramGenerator.program(seed: 7).count != ProgramGenerator.program(seed: 8).count)
  }

  @Test func aCertainTextThatDiffersIsWrong() throws {
    let source = """
      func case_a() -> String { "a" }
      func case_b() -> String { "b" }  // says: c
      func case_c() -> String { "c" }  // maybe
      func case_d() -> String { "\\(Int.random(in: 1...1))" }
      """
    #expect(try Batch(files: ["A.swift": source]).outcomes().map(\.verdict) == [.right, .wrong, .wrong, .missed])
  }
}
