import Foundation
import SaysoKit
import SaysoTerminal
import SaysoTesting
import Testing

@MainActor
private final class FakeTerminal: Terminal {
  let size: (columns: Int, rows: Int)? = (80, 24)
  var keys: [Key]
  var output = ""
  var isRaw = false

  init(_ keys: [Key]) { self.keys = keys }

  func begin(drawing: Bool) { isRaw = true }
  func end() { isRaw = false }
  func nextKey(within seconds: Double) -> Key? { keys.isEmpty ? nil : keys.removeFirst() }
  func write(_ text: String) { output += text }
}

@MainActor
struct RunAndExploreTests {
  private let screen = Screen(
    name: "Shop", elements: [.text("Title", y: 20), ScreenElement(label: "Pay \"now\"", traits: .button)])

  @Test func aVersionOneScriptDrivesAStoryboard() throws {
    let run = Run(["run", "-", Paths.pantry], input: try Paths.text("Tests/SaysoTests/Frozen/version-1.script.txt"))
    #expect(run.status == 0, "\(run.errors)")
  }

  @Test func stepsAreListedWithoutExpectations() throws {
    let run = Run(
      ["run", "-", Paths.pantry, "--screen", "Recipe", "--format", "json"],
      input: "focus \"Increment\"\nactivate\nexpect \"2\"\nnext")
    let steps = try run.json()["steps"]?.items ?? []
    #expect(steps.map { $0["command"]?.string } == ["start", "focus \"Increment\"", "activate"])
    #expect(steps.map { $0["speech"]?.items.map(\.string) } == [["Recipes Back button"], ["Increment Button"], []])
    #expect(run.status == 1 && run.errors == "-:3: expected to hear \"2\", but heard nothing\n")
  }

  @Test(
    arguments: [
      ("nxt", 2, "-:1: there is no command nxt. Did you mean next?"), ("\ntouch 1", 2, "-:2: write this as: touch X Y"),
      ("expect \"a", 2, "a quote is never closed"), ("wait -1", 2, "wait SECONDS"),
      ("expect \"Recipe\"", 1, "but heard \"Recipes, Heading\""),
      ("focus \"Cake\"", 1, "no stop on Recipes says \"Cake\""),
      ("rotor actions", 1, "the rotor has no \"actions\" here"),
    ] as [(String, Int32, String)])
  func aBadLineIsNamed(script: String, status: Int32, message: String) {
    let run = Run(["run", "-", Paths.pantry], input: script)
    #expect(run.status == status && run.errors.contains(message), "\(run.errors)")
  }

  @Test func plainExploringPrintsLinesAndRecordsAScriptThatPasses() throws {
    let terminal = FakeTerminal([.character("2"), .enter, .right, .right, .character("r"), .down, .character("q")])
    let choices = ["Other", "Shop"].map { Explorer.Choice(name: $0) { [screen] in ScreenReader(screen: screen) } }
    var explorer = Explorer(choices: choices, terminal: terminal, isPlain: true, voice: nil)
    var script = ""
    explorer.saveScript = { script = $0 }
    try explorer.run()
    #expect(
      terminal.output.hasSuffix("Title\nPay \"now\", Button\n[boundary sound]\nPay \"now\", Button\nWords\nPay\n"))
    #expect(!terminal.output.contains("\u{1B}") && !terminal.isRaw)
    let outcome = try ReaderScript(script).run(on: ScreenReader(screen: screen))
    #expect(
      outcome.failure == nil && outcome.steps.map(\.command) == ["start", "next", "next", "rotor \"Words\"", "down"])
  }

  @Test func theMapMarksTheCursorAndHelpListsTheKeys() throws {
    let terminal = FakeTerminal([.character("?")])
    var explorer = Explorer(
      choices: [.init(name: "Shop") { [screen] in ScreenReader(screen: screen) }], terminal: terminal, isPlain: false,
      voice: nil)
    try explorer.run()
    #expect(["│>1<", "> 1. Title", "Shop, stop 1 of 2", "m: magic tap"].allSatisfy(terminal.output.contains))
  }

  @Test(arguments: [
    ("\u{1B}[C", Key.right), ("\u{1B}OA", .up), ("\u{1B}[6~", .pageDown), ("\u{1B}", .escape), ("é", .character("é")),
  ])
  func keysAreDecoded(bytes: String, key: Key) { #expect(Key(bytes: Array(bytes.utf8)) == key) }

  @Test func eachRunGoesToAVoiceOfItsLanguage() {
    let label = "Say " + SpokenText("bonjour", language: "fr")
    let runs = Transcript(of: Screen(elements: [ScreenElement(label: label, value: "2")])).entries[0].utterance
      .voiceRuns
    #expect(runs.map { "\($0.language): \($0.text)" } == ["en: Say ", "fr: bonjour, ", "en: two, "])
  }

  @Test func aMissingSpeechProgramGivesTheInstallCommand() {
    #expect(
      #expect(throws: Voice.Failure.self) { try Voice(searchPath: "") }?.description.contains(
        "apt-get install espeak-ng") == true)
  }

  @Test(.enabled(if: (try? Voice()) != nil, "no speech program is installed"))
  func audioIsAWaveFileWithSoundInIt() throws {
    try withFolder([:]) { folder in
      #expect(
        Run(["read", Paths.pantry, "--screen", "Steps", "--locale", "de", "--audio", folder + "/a.wav"]).status == 0)
      let data = try Data(contentsOf: URL(fileURLWithPath: folder + "/a.wav"))
      #expect(data.starts(with: "RIFF".utf8) && data.count { $0 != 0 } > 40_000)
    }
  }
}

struct TestingHelperTests {
  private let screen = Screen(elements: [ScreenElement(label: "Pay", traits: .button), ScreenElement()])

  @Test func aFailureShowsTheDifferenceAtTheCallersLine() {
    withKnownIssue {
      expectTranscript(of: screen, ["Buy, Button", ""], line: 7)
      expectNoFindings(in: Screen(elements: [ScreenElement(traits: .button)]), line: 7)
    } matching: { issue in
      let text = issue.comments.map(\.rawValue).joined()
      return issue.sourceLocation?.line == 7
        && (text.hasSuffix("1. expected: Buy, Button\n1. heard:    Pay, Button") || text.contains("no label"))
    }
  }

  @Test func aSnapshotIsRecordedOnceAndThenCompared() throws {
    try withFolder([:]) { folder in
      let file = URL(fileURLWithPath: folder + "/new/a.txt")
      let (first, changed) = (Transcript(of: screen), Transcript(of: Screen(elements: [ScreenElement(label: "Buy")])))
      #expect(verifyTranscript(first, against: file, record: .never)?.hasPrefix("There is no transcript") == true)
      #expect(verifyTranscript(first, against: file, record: .missing)?.hasPrefix("Recorded") == true)
      #expect(verifyTranscript(changed, against: file, record: .missing)?.contains("1. heard:    Buy") == true)
      #expect(verifyTranscript(first, against: file, record: .failed) == nil)
      #expect(verifyTranscript(changed, against: file, record: .failed)?.hasPrefix("Recorded") == true)
      #expect(verifyTranscript(changed, against: file, record: .all)?.hasPrefix("Recorded") == true)
    }
  }

  @Test func aMissingSnapshotIsLookedForBesideTheTest() {
    withKnownIssue {
      expectTranscriptSnapshot(of: screen, named: "a b", record: .never)
    } matching: { issue in
      issue.comments.contains {
        $0.rawValue.contains("__Transcripts__/RunAndExploreTests/aMissingSnapshotIsLookedForBesideTheTest.a-b.txt")
      }
    }
  }

  @Test func aVersionOneSnapshotStillMatches() {
    let file = Paths.repository.appendingPathComponent("Tests/SaysoTests/Frozen/version-1.transcript.txt")
    #expect(verifyTranscript(Transcript(of: screen), against: file, record: .never) == nil)
  }
}
