import Foundation
import SaysoInput
import Testing

@MainActor
struct FormatTests {
  /// An error whose message and speech hold a label that is made to break out of each format.
  private let hostile = swiftUI(
    #"Button("Pay") {}.accessibilityLabel(Text(verbatim: "</script><b>]]>\u{1B}[2J|\n::error::@all"))"#)

  private func output(_ format: String, _ files: [String: String]? = nil) throws -> String {
    try Run("audit", files: files ?? hostile, "--format", format).output
  }

  @Test(arguments: ["text", "json", "html", "markdown", "sarif", "junit", "github", "xcode", "evidence"])
  func aLabelCannotCommandATerminalOrAWorkflow(format: String) throws {
    let text = try output(format)
    #expect(!text.isEmpty && !text.contains("\u{1B}") && !text.contains("\n::error::"))
  }

  @Test func aLabelStaysTextInMarkup() throws {
    #expect(try output("html").components(separatedBy: "</script>").count == 3)
    #expect(try output("markdown").contains(#"\</script\>\<b\>"#) && !output("markdown").contains("@all"))
    let junit = try output("junit")
    let failure = try MarkupNode.parse(junit[...], in: TextFile(path: "junit", text: junit)).subtree.first {
      $0.name == "failure"
    }
    #expect(failure?.text.contains("</script><b>]]>") == true)
  }

  @Test func annotationsNameTheFileAndLine() throws {
    #expect(try output("github").hasPrefix("::error file=Home.swift,line=5,title=label-hides-text::This button"))
    #expect(try output("xcode").contains("/Home.swift:5: error: This button"))
  }

  @Test func xcodeSeesNoErrorBelowWhatFails() throws {
    let run = try Run("audit", files: hostile, "--format", "xcode", "--fail-on", "never")
    #expect(run.output.contains("/Home.swift:5: warning: This button") && !run.output.contains("error:"))
  }

  @Test func gitHubGetsTheWorstFirstAndACountOfTheRest() throws {
    var files = Dictionary(uniqueKeysWithValues: (10..<22).map { ("A\($0).swift", buttonView("A\($0)")) })
    files["Z.swift"] =
      buttonView("Z") + ["X", "Y"].map { "struct \($0): View { var body: some View { Z() } }\n" }.joined()
    let text = try output("github", files)
    #expect(text.hasPrefix("::error file=Z.swift,"))
    #expect(text.contains("\nGitHub shows the first 10 of each level. Only in this log: 3 more errors.\n"))
  }

  @Test func anAuditInMarkdownFitsAComment() throws {
    let buttons = (0..<400).map { "Button(action: go) { Image(\"ic_\($0)\") }" }.joined(separator: "\n")
    let text = try Run("audit", files: swiftUI(buttons), "--format", "markdown", "--all").output
    #expect(text.utf8.count < 65_536 && text.contains(" more errors. `sayso audit` lists them all."))
  }

  @Test func aSARIFFingerprintSurvivesMovedLines() throws {
    func result(_ files: [String: String]) throws -> JSONNode? {
      try Run("audit", files: files, "--format", "sarif").json()["runs"]?.items.first?["results"]?.items.first
    }
    let first = try #require(try result(hostile)?["partialFingerprints"]?["sayso/v1"]?.string)
    #expect(try result(hostile.mapValues { "\n\n" + $0 })?["partialFingerprints"]?["sayso/v1"]?.string == first)
  }

  @Test func evidenceNeverClaimsSupport() throws {
    let text = try output("evidence")
    #expect(text.contains("| 2.5.3 Label in Name | fails |") && text.contains("| Voice Control | do not claim |"))
    #expect(
      text.contains("| 2.4.2 Page Titled | nothing found |")
        && text.contains("| Larger Text | nothing found: confirm on a device |"))
    #expect(!text.lowercased().contains("support"))
  }

  @Test func completionsOfferAnOptionsChoices() throws {
    try withFolder(["sayso.bash": Run(["completions", "bash"]).output]) { folder in
      let asked = try shell(
        #"source sayso.bash; COMP_WORDS=(sayso audit --format s); COMP_CWORD=3; _sayso; echo "${COMPREPLY[@]}""#,
        in: folder)
      #expect(asked.output == "sarif\n")
    }
    #expect(Run(["completions", "zsh"]).output.contains(":LEVEL:(error warning review never)"))
  }
}
