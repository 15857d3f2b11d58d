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

  @Test func layout() throws {
    let files = Corpus.cases.filter { $0.document.hasPrefix("layout-") }.flatMap(\.files)
    try fuzz(
      files.map { ($0.path, $0.text, [:]) }, with: [["audit"], ["read", "--text-size", "ax5"], ["fix", "--dry-run"]])
  }

  @Test func projectReader() throws {
    var sketch = ProjectSketch()
    sketch.target(
      "App", sources: ["Home.swift"], products: ["Kit"], settings: "OTHER_SWIFT_FLAGS = \"$(FLAGS)\";",
      base: "App.xcconfig")
    let files = [
      "App.xcodeproj/project.pbxproj": sketch.text,
      "App.xcconfig":
        "#include? \"App.xcconfig\"\nFLAGS[sdk=iphoneos*] = $(inherited) -D A\nIPHONEOS_DEPLOYMENT_TARGET = 16.0",
      "Kit/Package.swift": """
      import PackageDescription
      let names = ["Kit"]
      let package = Package(name: "Kit", platforms: [.iOS(.v16)], products: [.library(name: "Kit", targets: names)],
        targets: [.target(name: "Kit", dependencies: ["Kit"], path: "Sources", exclude: ["Old"], swiftSettings: [.define("A")])])
      """,
      ".sayso.json":
        #"{"exclude": ["Old/**"], "locales": ["de"], "rules": {"fixed-font": "off"}, "components": {"A": "button"}}"#,
    ]
    let others = files.merging(swiftUI(#"Text("Home")"#)) { own, _ in own }
    try fuzz(files.sorted { $0.key < $1.key }.map { ($0.key, $0.value, others) })
  }

  @Test func scripts() throws {
    var others = [".sayso.json": #"{"tasks": {"Walk": "walk.txt"}}"#]
    for name in ["TrailsApp", "TrailList", "TrailDetail"] {
      others[name + ".swift"] = try Paths.text("Examples/Trails/\(name).swift")
    }
    let script = """
      given Trail.nearby = [Trail(name: "Ridge", kilometres: 2 * 3)]
      focus "Ridge"
      activate
      rotor headings
      down
      touch 20 300
      wait 2.5
      scroll down
      type "é"
      read-all
      given TrailDetail.isBooked throws CancellationError()
      escape
      """
    let samples = [script, try Paths.text("Examples/Trails/Tasks/book.txt")]
    try fuzz(samples.map { ("walk.txt", $0, others) }, with: [["run"]], answeringOneIn: 10)
  }

  private func fuzz(
    _ samples: [(name: String, text: String, others: [String: String])],
    with commands: [[String]] = [["read"], ["audit"], ["run", "-"]], answeringOneIn share: Int = 5
  ) throws {
    let end = environment["SAYSO_FUZZ_SECONDS"].flatMap(Double.init).map(Date.init(timeIntervalSinceNow:))
    var mutator = Mutator(
      seed: environment["SAYSO_FUZZ_SEED"].flatMap { UInt64($0) } ?? 1, donors: samples.map(\.text))
    var (runs, answered) = (0, 0)
    while end.map({ Date() < $0 }) ?? (runs < 60) {
      let sample = samples[runs % samples.count]
      let text = mutator.mutate(sample.text)
      if let path = environment["SAYSO_FUZZ_KEEP"] { try Data(text.utf8).write(to: URL(fileURLWithPath: path)) }
      let run = try withFolder(sample.others.merging([sample.name: text]) { $1 }) { folder in
        let command = commands[runs / samples.count % commands.count]
        return Run(
          command + [folder, "--format", "json"], input: "next\nactivate\nnext\nup\nactivate\nlast\nactivate\nescape")
      }
      #expect(run.status == 2 ? !run.errors.isEmpty : (try? run.json()["formatVersion"]?.number) == 1, "\(text)")
      (runs, answered) = (runs + 1, answered + (run.status == 2 ? 0 : 1))
    }
    #expect(answered > runs / share, "Most inputs are refused at once, so little is tried.")
    if end != nil { print("Tried \(runs) inputs, of which \(answered) gave screens.") }
  }
}
