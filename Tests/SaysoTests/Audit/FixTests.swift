import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoKit
import SaysoProject
import Testing

/// What `fix` writes, and what it leaves. Each kind of edit has its case in the corpus.
@MainActor
struct FixTests {
  private let app = swiftUI(
    """
    Text("Watering").font(.system(size: 22))
    Text("Weekly").font(.system(size: 14))
    Image("bg_leaves")
    Button(action: shareTapped) { Image("ic_share") }
    """)

  private func text(in folder: String, _ name: String = "Home.swift") throws -> String {
    String(decoding: try Data(contentsOf: URL(fileURLWithPath: folder + "/" + name)), as: UTF8.self)
  }

  private func finding(_ severity: String, in folder: String) throws -> JSONNode {
    try #require(
      Run(["audit", folder, "--format", "json"]).json()["findings"]?.items.first { $0["severity"]?.string == severity })
  }

  @Test func itMakesWhatNeedsNoWordsAndKeepsTheLookAndListsTheRest() throws {
    try withFolder(app) { folder in
      let run = Run(["fix", folder])
      let fixed = try text(in: folder)
      #expect(
        [".font(.title2)", "(.isHeader)", "Hidden(true)", "size: 14"].allSatisfy(fixed.contains)
          && !fixed.contains("Label"))
      #expect(
        run.output.contains("  was: bg_leaves, Image\n  now: nothing\n")
          && run.output.contains(#"Suggestion: "Share"."#))
      #expect(run.output.contains("--rule fixed-font makes 1 more edit"))
      #expect(Run(["fix", folder]).output.contains("Made 0 edits"))
      #expect(try text(in: folder) == fixed)
      #expect(Run(["fix", folder, "--rule", "fixed-font"]).status == 0)
      #expect(try !text(in: folder).contains("size: 14"))
    }
  }

  @Test func aDryRunIsAPatchThatGitTakes() throws {
    let saved = "\u{FEFF}" + (app["Home.swift"] ?? "").replacing("\n", with: "\r\n").dropLast()
    try withRepository(["My App/Home é.swift": saved]) { folder in
      let patch = Run(["fix", folder + "/My App", "--dry-run"]).output
      #expect(try text(in: folder, "My App/Home é.swift") == saved)
      try write(patch, to: folder + "/.git/edits.patch")
      try git("git apply .git/edits.patch && git diff >.git/patched && git checkout -q .", in: folder)
      _ = Run(["fix", folder + "/My App"])
      #expect(try shell("test -s .git/patched && git diff | cmp - .git/patched", in: folder).status == 0)
    }
  }

  @Test func jsonAndSARIFCarryTheEditWithItsSpeech() throws {
    try withFolder(app) { folder in
      let error = try finding("error", in: folder)
      let edit = try #require(error["edits"]?.items.first)
      #expect(["line", "column", "endLine", "endColumn"].map { error[$0]?.number } == [8, 1, 8, 50])
      #expect(
        ["needsWords", "suggestion", "was", "now"].map { edit[$0]?.string } == [
          "1", "Share", "ic_share, Button", "Share, Button",
        ])
      let result = try Run(["audit", folder, "--format", "sarif"]).json()["runs"]?.items.first?["results"]?.items.first
      let replacement = result?["fixes"]?.items.first?["artifactChanges"]?.items.first?["replacements"]?.items.first
      #expect(replacement?["insertedContent"]?["text"]?.string == edit["changes"]?.items.first?["text"]?.string)
      #expect(replacement?["deletedRegion"]?["startColumn"]?.number == 50)
    }
  }

  @Test(arguments: ["Examples/Trails", "Examples/Pantry"])
  func aLabelWithNoSuggestionStillHasAnEdit(example: String) {
    let run = Run(["fix", Paths.repository.appendingPathComponent(example).path, "--dry-run"])
    #expect(run.errors.contains(/Needs words: .*: heard as ic.(share|heart).24 Button/))
  }

  @Test func noLabelIsInventedUnasked() throws {
    try withFolder(app) { folder in
      let run = Run(["fix", folder, "--finding", try #require(finding("error", in: folder)["id"]?.string)])
      #expect(run.status == 1)
      #expect(try text(in: folder) == app["Home.swift"])
      #expect(Run(["fix", folder, "--finding", "none"]).errors.contains("no finding has the id none"))
    }
  }

  @Test func anInterviewTakesWordsAndSkips() throws {
    try withFolder(app) { folder in
      let run = Run(["fix", folder, "--interactive"], input: "Send the plan\ny\nN\nQ")
      #expect(run.errors.contains("  Heard: ic_share, Button\nType its label, or y for the suggestion \"Share\"."))
      #expect(run.output.contains("Made 2 edits"))
      let fixed = try text(in: folder)
      #expect(fixed.contains(#".accessibilityLabel("Send the plan")"#))
    }
  }

  @Test func aFileThatChangesMeanwhileIsNoLongerAsFound() throws {
    try withFolder(app) { folder in
      let file = try #require(Workspace(roots: [Workspace.Root(folder)]).snapshot().files.first)
      #expect(file.isAsFound)
      try write("// Saved by the editor.\n", to: folder + "/Home.swift")
      #expect(!file.isAsFound)
    }
  }

  @Test func anOldTargetGetsTheModifiersThatItHas() throws {
    var files = app
    files["App.xcodeproj/project.pbxproj"] = """
      { rootObject = P; objects = {
        P = { isa = PBXProject; mainGroup = G; targets = (T); };
        G = { isa = PBXGroup; sourceTree = "<group>"; children = (F); };
        F = { isa = PBXFileReference; sourceTree = "<group>"; path = Home.swift; };
        B = { isa = PBXBuildFile; fileRef = F; };
        S = { isa = PBXSourcesBuildPhase; files = (B); };
        C = { isa = XCBuildConfiguration; name = Release; buildSettings = { SDKROOT = iphoneos; IPHONEOS_DEPLOYMENT_TARGET = 13.0; }; };
        L = { isa = XCConfigurationList; buildConfigurations = (C); };
        T = { isa = PBXNativeTarget; name = App; productType = "com.apple.product-type.application"; buildPhases = (S); buildConfigurationList = L; };
      }; }
      """
    let patch = try Run("fix", files: files, "--dry-run").output
    #expect(
      patch.contains(".accessibility(hidden: true)") && !patch.contains(".accessibilityAdd")
        && !patch.contains(".title2"))
  }

  @Test(arguments: 0..<12 as Range<UInt64>)
  func anyWordsStayAStringInAnyFile(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let pieces = [
      "\"", "\\", "\\(x)", "\")", "*a*", "%d", "é", "日本", "👩🏽‍🦯", "<", "&amp;", "'", "//", "-->", "[a](b)", "`",
    ]
    let words = "Send" + (0..<4).map { _ in pieces.randomElement(using: &random) ?? "" }.joined() + "now"
    let ending = Bool.random(using: &random) ? "\r\n" : "\n"
    let step = Bool.random(using: &random) ? "\t" : "   "
    let forms = [
      (
        "Home.swift",
        "struct Home: View {\n→var body: some View {\n→→Text(\"é👩🏽‍🦯\"); Button(action: {}) { Image(\"ic_x\") }\n→}\n}\n"
      ),
      (
        "Home.swift",
        "class Home: UIViewController {\n→override func viewDidLoad() {\n→→let é = UIButton() // 日本\n→→é.setImage(UIImage(named: \"ic_x\"), for: .normal)\n→→view.addSubview(é)\n→}\n}"
      ),
      (
        "Home.xib",
        "<document type=\"com.apple.InterfaceBuilder3.CocoaTouch.XIB\" targetRuntime=\"iOS.CocoaTouch\">\n→<objects>\n→→<button userLabel=\"日本\" id=\"b\">\n→→→<state key=\"normal\" image=\"ic_x\"/>\n→→</button>\n→</objects>\n</document>\n"
      ),
    ]
    let (name, form) = forms[Int(seed) % forms.count]
    let before = form.replacing("→", with: step).replacing("\n", with: ending)
    try withFolder([name: before]) { folder in
      let run = Run([
        "fix", folder, "--finding", try #require(finding("error", in: folder)["id"]?.string), "--words=" + words,
      ])
      let labels = try Run(["read", folder, "--format", "json"]).json()["screens"]?.items.first?["stops"]?.items.map {
        $0["label"]?.string
      }
      #expect(labels?.last == words, "\(run.errors)")
      let after = try text(in: folder, name)
      #expect(Array(after.utf8).difference(from: Array(before.utf8)).removals.isEmpty)
      #expect(after.filter(\.isNewline).allSatisfy { String($0) == ending })
      #expect(
        after.split(whereSeparator: \.isNewline).allSatisfy {
          $0.prefix(while: \.isWhitespace).replacing(step, with: "").isEmpty
        })
    }
  }

  @Test func anIDStaysWithItsCopyOfALine() throws {
    let button = #"Button(action: {}) { Image("ic_x") }"#
    try withFolder(swiftUI([button, button, button].joined(separator: "\n"))) { folder in
      let findings = try Run(["audit", folder, "--format", "json"]).json()["findings"]?.items ?? []
      let ids = findings.filter { $0["severity"]?.string == "error" }.compactMap { $0["id"]?.string }
      for (id, words) in zip(ids, ["Rewind", "Pause"]) { _ = Run(["fix", folder, "--finding", id, "--words", words]) }
      #expect(Run(["read", folder]).heard == ["Rewind, Button", "Pause, Button", "ic_x, Button"])
    }
  }

  @Test(arguments: [
    #"var mark: some View { if title.isEmpty { return Image(decorative: "a") }; return Image("bg_leaves") }"#,
    "let make: () -> Image = { Image(\"bg_leaves\") }\nvar mark: some View { make() }",
    #"var mark: some View { Text("Autumn crops").font(.system(size: 17, /* as designed */ weight: .regular)) }"#,
  ])
  func noEditChangesATypeThatIsFixedOrDropsAComment(members: String) throws {
    let files = swiftUI("Text(title)\nmark", members: "let title = \"Harvest\"\n" + members)
    try withFolder(files) { folder in
      #expect(
        Run(["fix", folder]).output.contains(
          "Made 0 edits in 0 files. 0 findings need words, and 1 error or warning has no edit"))
    }
  }

  @Test func aFileKeepsItsPermissions() throws {
    try withFolder(app) { folder in
      let path = folder + "/Home.swift"
      try FileManager.default.setAttributes([.posixPermissions: 0o640], ofItemAtPath: path)
      #expect(Run(["fix", folder]).output.contains("in 1 file"))
      #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o640)
    }
  }

  @Test func aFontIsLeftWhereLargerTextWouldBeCutOff() throws {
    let row = #"List { Text("Courts that you reserve are here").font(.system(size: 17))"#
    #expect(try Run("fix", files: swiftUI(row + " }")).output.contains("Made 1 edit"))
    #expect(try Run("fix", files: swiftUI(row + ".lineLimit(1) }")).output.contains("Made 0 edits"))
  }

  @Test func aFontInACellIsChangedOnlyWhenAskedFor() throws {
    let cell = """
      <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
      <tableViewCell id="c"><tableViewCellContentView key="contentView" id="v"><subviews>
      <label text="Harvest" numberOfLines="0" id="l">
      <fontDescription key="fontDescription" type="system" pointSize="17"/>
      </label>
      </subviews></tableViewCellContentView></tableViewCell></objects></document>
      """
    #expect(try Run("fix", files: ["Cell.xib": cell]).output.contains("Made 0 edits"))
    #expect(
      try Run("fix", files: ["Cell.xib": cell], "--rule", "fixed-font").output.contains("(check that its row can grow)")
    )
  }

  @Test func aSuggestionLooksInsideATaskAndWhatHasNoEditIsListed() throws {
    let body = #"Button { Task { await syncLibrary() } } label: { Image("ic_sync") }"# + "\n" + #"Text("2h 5m left")"#
    let output = try Run("fix", files: swiftUI(body), "--all").output
    #expect(output.contains(#"Suggestion: "Sync library"."#) && output.contains("No edit: Home.swift:6: "))
  }
}
