import Foundation
import Testing

@testable import SaysoCLI

@MainActor
struct CommandLineTests {
  /// Every `$ sayso …` in a console block of the page, with the output that stands under it.
  @Test(arguments: ["README.md", "docs/source.md", "docs/map.md", "docs/tasks.md"])
  func thePagesShowRealOutput(page: String) throws {
    let blocks = try Paths.text(page).components(separatedBy: "```console\n").dropFirst().map {
      $0.components(separatedBy: "```")[0]
    }
    #expect(!blocks.isEmpty)
    for block in blocks {
      let lines = block.split(separator: "\n", maxSplits: 1)
      let words = lines[0].matches(of: /"([^"]*)"|\S+/).map { $0.1 ?? $0.0 }.drop { $0 != "sayso" }.dropFirst().map {
        $0.hasPrefix("Examples/") ? Paths.repository.appendingPathComponent(String($0)).path : String($0)
      }
      #expect(Run(words).output.replacing(Paths.repository.path + "/", with: "") == String(lines[1]))
    }
  }

  @Test func theReadmeShowsARealDiffAndARealFix() throws {
    let names = ["TrailsApp.swift", "TrailList.swift", "TrailDetail.swift"]
    let files = Dictionary(uniqueKeysWithValues: try names.map { ($0, try Paths.text("Examples/Trails/" + $0)) })
    let readme = try Paths.text("README.md")
    try withRepository(files) { folder in
      let id = try #require(readme.firstMatch(of: /--finding (\S+) --words Share/)).1
      #expect(
        readme.contains("```text\n" + Run(["fix", folder, "--finding", String(id), "--words", "Share"]).output + "```"))
      try git("git checkout -q .", in: folder)
      let list = files["TrailList.swift"]?.replacing(#".accessibilityLabel("Filter")"#, with: "")
      try write(list ?? "", to: folder + "/TrailList.swift")
      #expect(readme.contains("```text\n" + Run(["diff", "--base", "HEAD", folder]).output + "```"))
    }
  }

  @Test func twoFoldersWithOnePathKeepTheirFindingsApart() throws {
    let code = #"struct V: View { var body: some View { Button(action: {}) { Circle() } } }"#
    let run = try withFolder(["a/V.swift": code, "b/V.swift": code]) { Run(["audit", $0 + "/a", $0 + "/b"]) }
    #expect(run.output.contains("2 errors"))
  }

  @Test(arguments: [
    ["--output", "@/.sayso.json"], ["--baseline", "@/b.json", "--output", "@/b.json"], ["@/bad.strings"],
  ])
  func whatWouldLoseOrMisreadAFileIsRefused(words: [String]) throws {
    let others = [".sayso.json": "{}", "b.json": #"{"baseline": []}"#, "bad.strings": #""a" = "#]
    let run = try withFolder(swiftUI(#"Text("A")"#).merging(others) { $1 }) { folder in
      Run(["audit"] + words.map { $0.replacing("@", with: folder) } + [folder])
    }
    #expect(run.status == 2)
  }

  @Test(arguments: Command.all.map(\.name))
  func everyCommandHasHelp(name: String) {
    let run = Run([name, "--help"])
    #expect(run.status == 0 && run.output.contains("Usage: sayso \(name)"))
    #expect(Run(["--help"]).output.contains("  \(name) "))
  }

  @Test(arguments: [
    (["raed"], "Did you mean read?"), (["read", "x", "--fromat", "json"], "Did you mean --format?"),
    (["read", "x", "--format", "jsn"], "Did you mean json?"), (["read", "x", "--locale"], "--locale needs a value"),
    (["read", "x", "--jobs", "0"], "--jobs takes a whole number"), (["read"], "give a folder or a file"),
    (["read", "no/such.xib"], "no/such.xib: no such file or folder"),
    (["rules", "small-targt"], "Did you mean small-target?"),
    (["read", Paths.pantry, "--screen", "Setings"], "Did you mean Settings?"),
    (["read", Paths.pantry, "--output", "/no/such/file"], "its folder does not exist"),
  ])
  func badUsageExitsWithTwoAndSaysWhy(words: [String], message: String) {
    let run = Run(words)
    #expect(run.status == 2 && run.output.isEmpty)
    #expect(run.errors.contains(message), "\(run.errors)")
  }

  @Test(arguments: [([], 1), (["--fail-on", "never"], 0), (["--screen", "Steps"], 0)] as [([String], Int32)])
  func auditFailsOnErrors(options: [String], status: Int32) {
    #expect(Run(["audit", Paths.pantry] + options).status == status)
  }

  @Test func jsonKeepsItsContract() throws {
    let read = try Run(["read", Paths.pantry, "--format=json"]).json()
    #expect(["formatVersion", "screens", "problems", "skipped"].allSatisfy(read.has))
    let screen = try #require(read["screens"]?.items.first)
    #expect(screen["file"]?.string == "Base.lproj/Main.storyboard" && screen["state"]?.string == "")
    #expect(
      ["speech", "label", "value", "hint", "traits", "certain", "file", "line"].allSatisfy {
        screen["stops"]?.items[0].has($0) == true
      })
    let finding = try #require(Run(["audit", Paths.pantry, "--format", "json"]).json()["findings"]?.items.first)
    #expect(
      ["rule", "severity", "message", "fix", "speech", "file", "line", "screens", "wcag", "related"].allSatisfy(
        finding.has))
  }

  @Test func onlyNarrowsTheReportAndOutputGoesToAFile() throws {
    let file = xib(#"<switch id="a"/>"#)
    try withFolder(["A.xib": file, "B.xib": file]) { folder in
      #expect(Run(["audit", folder, "--only", folder + "/B.xib", "--output", folder + "/out"]).output == "")
      let report = try String(contentsOfFile: folder + "/out", encoding: .utf8)
      #expect(report.hasPrefix("B.xib:4: error") && !report.contains("A.xib"))
    }
  }

  @Test func aLabelCannotDriveTheTerminal() {
    let run = Run(["read", "-"], input: #"{"root": {"isElement": true, "label": "a\u001b[2Jb\nc"}}"#)
    #expect(run.heard == [#"a\u{1b}[2Jb c"#])
  }

  @Test func aLinkThatLeadsInACircleEnds() throws {
    try withFolder(["A.xib": xib(#"<label text="Once" id="a"/>"#)]) { folder in
      try FileManager.default.createSymbolicLink(atPath: folder + "/again", withDestinationPath: folder)
      #expect(Run(["read", folder]).heard == ["Once"])
    }
  }
}
