import Foundation
import SaysoInput
import Testing

/// Tasks, and the verdicts that rest on them.
@MainActor
struct TaskTests {
  private let trails = Paths.repository.appendingPathComponent("Examples/Trails").path

  private func app(
    _ body: String, script: String = "focus \"Pay\"\nactivate\nfocus \"Paid\"", configuration: String = ""
  ) -> [String: String] {
    var files = swiftUI(
      "VStack {\n\(body)\nif isPaid { Text(\"Paid\") }\n}", members: "@State var isPaid = false",
      rest: "@main struct Shop: App { var body: some Scene { WindowGroup { Home() } } }")
    files[".sayso.json"] = #"{ "tasks": { "Pay": "pay.txt" }\#(configuration) }"#
    files["pay.txt"] = script
    return files
  }

  private let button = #"Button("Pay") { isPaid = true }"#

  @Test func theExampleHasATaskThatCannotBeFinished() throws {
    let run = Run(["run", trails, "--format", "json"])
    let tasks = try run.json()["tasks"]?.items ?? []
    #expect(
      run.status == 1 && tasks.map { $0["result"]?.string } == ["finished", "blocked"]
        && tasks.first?["gestures"]?.number == 10)
    #expect(Run(["run", trails, "--task", "Book a guide"]).status == 0)
    let junit = Run(["run", trails, "--format", "junit"]).output
    #expect(
      try MarkupNode.parse(junit[...], in: TextFile(path: "", text: junit)).subtree.count { $0.name == "failure" } == 1)
  }

  @Test func aHiddenControlBlocksAndMissingDataOnlyLeavesItOpen() throws {
    let hidden = try Run("run", files: app(button + ".accessibilityHidden(true)")).output
    #expect(hidden.contains("it cannot be finished.") && hidden.contains("It is on the screen, from Home.swift:6."))
    let unknown = try Run("run", files: app(#"Button("Pay") { Bank.charge { _ in print(1) } }"#))
    #expect(unknown.status == 1 && unknown.output.contains("it is not known whether it can be finished."))
  }

  @Test func eachWayOfUsingTheAppIsJudged() throws {
    let tapped = try Run("run", files: app(#"Text("Pay").onTapGesture { isPaid = true }"#)).output
    #expect(
      tapped.contains("Switch Control: 1 fault")
        && tapped.contains("Voice Control: the control on the way can be named"))
    let renamed = try Run("run", files: app(#"Button("Checkout") { isPaid = true }.accessibilityLabel("Pay")"#)).output
    #expect(renamed.contains("Voice Control: 1 fault"))
    let long = String(repeating: "Read these terms with care. ", count: 24)
    let pushed = try Run("run", files: app("Text(\"\(long)\").fixedSize(horizontal: false, vertical: true)\n" + button))
      .output
    #expect(pushed.contains("VoiceOver: it can be finished") && pushed.contains("200% text: it cannot be finished."))
  }

  @Test func aDiffSaysWhenATaskBreaksOrGrows() throws {
    func diff(to body: String, script: String? = nil) throws -> Run {
      try withRepository(app(button)) { folder in
        try write(app(body)["Home.swift"] ?? "", to: folder + "/Home.swift")
        if let script { try write(script, to: folder + "/pay.txt") }
        return Run(["diff", "--base", "HEAD", folder])
      }
    }
    let broken = try diff(to: #"Button("Pay") {}"#)
    #expect(broken.status == 1 && broken.output.hasPrefix("Broken task: Pay."))
    let longer = try diff(to: "ForEach(0..<8) { Text(\"Offer \\($0)\") }\n" + button)
    #expect(longer.status == 0 && longer.output.hasPrefix("Longer task: Pay took 2 gestures, and now takes 10."))
    let open = try diff(to: #"Button(Remote.title()) { isPaid = true }"#)
    #expect(open.status == 0 && open.output.contains("Undecided task: Pay."))
    #expect(
      try !diff(to: #"Button("Buy") { isPaid = true }"#, script: "focus \"Buy\"\nactivate").output.contains("task"))
  }

  @Test func nothingSilencesTheEvidence() throws {
    let body =
      "// sayso:ignore control-without-label\nButton(action: {}) { Circle() }\n" + button + ".font(.system(size: 17))"
    try withFolder(app(body, configuration: #", "rules": { "fixed-font": "off" }"#)) { folder in
      let run = Run(["audit", folder, "--format", "evidence"])
      #expect(run.status == 0)
      for label in ["VoiceOver", "Voice Control", "Larger Text"] {
        #expect(!run.output.contains("| \(label) | nothing found"))
      }
      #expect(
        run.output.contains("| Larger Text | do not claim |") && run.output.contains("| Captions | not examined |"))
      #expect(run.output.ranges(of: "| Level A.").count == 31 && run.output.ranges(of: "| Level AA.").count == 24)
    }
    #expect(try !Run("audit", files: swiftUI("Spacer()"), "--format", "evidence").output.contains("| nothing found"))
  }

  @Test func aResultFromADeviceIsShownWithItsDate() throws {
    var files = app(button, configuration: #", "deviceResults": "device.json""#)
    files["device.json"] = try Paths.text("Tests/SaysoTests/Frozen/device-results-1.json")
    let text = try Run("audit", files: files, "--format", "evidence").output
    #expect(text.contains("| Voice Control | do not claim | Failed on a device on 2026-03-02: It shows no number. |"))
    #expect(text.contains("| 1.3.4 Orientation | needs a device test | Level AA. Passed on a device on 2026-03-01. |"))
    files["device.json"] = files["device.json"]?.replacing("Voice Control", with: "Voice Contrl")
    #expect(
      try Run("audit", files: files, "--format", "evidence").errors.contains(
        "device.json:4: there is no label Voice Contrl. Did you mean"))
  }

  @Test func typingOutsideAFieldLeavesATaskOpen() throws {
    let files = app(button, script: "focus \"Pay\"\ntype \"12\"")
    #expect(try Run("run", files: files).output.contains("pay.txt:2: nothing was typed"))
    let evidence = try withFolder(files) { Run(["audit", $0, "--format", "evidence"]).output }
    #expect(!evidence.contains("| VoiceOver | nothing found"))
  }

  @Test func aLineThatTakesManySwipesIsNamed() throws {
    let run = try Run("run", files: app(#"ForEach(1...30, id: \.self) { Text("Row \($0)") }"# + "\n" + button))
    #expect(run.output.contains("Line 1 alone takes 30 swipes."))
  }
}
