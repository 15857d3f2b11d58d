import Testing

@MainActor
struct CorpusTests {
  @Test(arguments: Corpus.selected)
  func holds(example: CorpusCase) { example.check() }

  @Test func someCasesAreSelected() { #expect(!Corpus.selected.isEmpty, "SAYSO_CORPUS matches no file or title") }
}

/// The runner has to be able to fail, in each way that a case can be wrong.
@MainActor
struct RunnerTests {
  private func differences(_ body: String, script: String? = nil) -> [String] {
    let markdown = """
      ## A case
      ```swift Home.swift
      struct Home: View {
        @State var isOpen = false
        let name: String
        var body: some View {
          \(body)
        }
      }
      ```
      \(script.map { "```script\n\($0)\n```" } ?? "")
      """
    return CorpusCase.all(in: markdown, named: "test.md").flatMap { CaseCheck($0).differences }
  }

  @Test(arguments: [
    #"Text("A")  // says: B"#, #"Text("A")  // maybe: A"#, "Text(name)  // says: ‹name›",
    #"Text("A"); Text("B")  // says: A"#, #"Text("A"); Text("B")  // says 2: A // says: B"#,
    #"Text("A, B")  // says: A B"#, #"Text("A")  // later: A"#, #"Text("A")  // never: A"#,
    #"Text("A")  // error: control-without-label"#, "Button(action: {}) { Circle() }",
    "Button(action: {}) { Circle() }  // warning: control-without-label",
  ])
  func aWrongCaseFails(body: String) { #expect(differences(body) != []) }

  @Test func aScriptIsCheckedAtEachStep() {
    let body = #"Text("A"); Button("Go") {}  // says 2: Go, Button // says: A"#
    #expect(differences(body, script: "start => A\nnext => Go, Button") == [])
    #expect(differences(body, script: "next => A") != [])
  }

  @Test func renamingKeepsWhatIsApplesAndTheTextOfStrings() {
    let source = """
      struct Row: View {
        @State var isOn: Bool
        let title: String
        func shout(text: String) -> String { "text \\(text)" }
        var body: some View { Toggle(shout(text: title), isOn: $isOn).font(.title); Row(isOn: true, title: "") }
      }
      """
    let renamed = """
      struct Zq104: View {
        @State var zq103: Bool
        let zq100: String
        func zq102(text zq101: String) -> String { "text \\(zq101)" }
        var body: some View { Toggle(zq102(text: zq100), isOn: $zq103).font(.title); Zq104(zq103: true, zq100: "") }
      }

      """
    #expect(Renaming(of: CorpusCase("A row", files: ["Row.swift": source])).result.files.map(\.text) == [renamed])
  }

  @Test func commentsAreAddedOutsideStringsOnly() {
    let lines = ParsedSwift("let a = \"\"\"\n  one\n  \"\"\"\nlet b = 1\n").addingMisleadingComments().split(
      separator: "\n")
    #expect(lines.map { $0.contains("// Announcement") } == [false, false, true, true])
  }
}
