import Foundation
import Testing

@MainActor
struct DiffTests {
  private func diff(_ old: [String: String], _ new: [String: String], _ options: String...) throws -> Run {
    try withFolder(old) { before in try withFolder(new) { Run(["diff", before, $0] + options) } }
  }

  @Test func eachKindOfChangeIsToldApart() throws {
    let old = swiftUI(#"Text("A"); Text("B"); Text("C"); Text("Gone"); Text("D"); Text("E")"#)
    let run = try diff(
      old, swiftUI(#"Text("New"); Text("B"); Text("C"); Text("D"); Text("Ee"); Text("A")"#), "--format", "json")
    let changes = try run.json()["changes"]?.items.map {
      [$0["kind"], $0["was"], $0["now"]].compactMap { $0?.string }.joined(separator: ": ")
    }
    #expect(changes == ["added: New", "reworded: E: Ee", "reordered: A (first): A (after Ee)", "removed: Gone"])
    #expect(run.status == 0)
  }

  @Test func aSharedChangeIsShownOnceAndOnlyANewFindingFails() throws {
    func app(_ label: String) -> [String: String] {
      swiftUI(
        "Search()",
        rest:
          "struct Other: View { var body: some View { Search() } }\nstruct Search: View { var body: some View { Button(action: {}) { Circle() }\(label) } }"
      )
    }
    let (good, bad) = (app(#".accessibilityLabel("Search")"#), app(""))
    let run = try diff(good, bad)
    #expect(
      run.output.hasPrefix(
        "Home.swift:9: reworded, on Home, Other, Search\n  was: Search, Button\n  now: Button\n\nNew: "))
    #expect(run.status == 1)
    #expect(try diff(bad, bad).status == 0)
    #expect(try diff(bad, good).output.contains("0 new findings, 1 fixed"))
  }

  @Test func aRefactoringGivesAnEmptyDiff() throws {
    let old = swiftUI(
      #"Text(name); if isOn { Button(action: {}) { Image("ic_x") } }"#, members: "let name: String; let isOn: Bool")
    let new = swiftUI(
      "Text(title)\nif shows { Close() }", members: "let title: String; let shows: Bool",
      rest: #"struct Close: View { var body: some View { Button {} label: { Image("ic_x") } } }"#)
    #expect(try diff(old, new).output.hasPrefix("No change in speech. 0 new findings, 0 fixed."))
  }

  @Test func statesOfOneNameAreNotMistakenForEachOther() throws {
    let app = swiftUI(
      #"ForEach(["a", "b"], id: \.self) { if store.hasAVeryLongNameThatIsCutShortInAState(forTheKey: $0) { Text($0) } }"#,
      members: "let store: Store")
    #expect(try diff(app, app).output.hasPrefix("No change in speech."))
  }

  @Test func markdownFitsAComment() throws {
    let long = String(repeating: "word ", count: 40)
    let texts = (0..<400).map { "Text(\"\(long) \($0)\")" }.joined(separator: "\n")
    let run = try diff(swiftUI("Text(\"A\")"), swiftUI(texts), "--format", "markdown")
    #expect(run.output.utf8.count < 65_536 && run.output.contains("Cut to fit a comment: "))
  }

  @Test func oneEditIsOneEntry() throws {
    func rows(_ word: String) -> [String: String] { swiftUI("ForEach(1..<4) { Text(\"\(word) \\($0)\") }") }
    let text = try diff(rows("Berth"), rows("Pier")).output
    #expect(text.contains("  was: Berth 1\n  now: Pier 1\n  And 2 more stops alike"))
    #expect(text.contains("1 change in speech."))
  }

  @Test func aStopThatAnotherStateHasIsNotRemoved() throws {
    let old = swiftUI(#"Text("Harbour"); Text("Tides")"#)
    let new = swiftUI(#"Text("Harbour"); if isOpen { Text("Tides") }"#, members: "let isOpen: Bool")
    #expect(try !diff(old, new).output.contains("removed"))
  }

  @Test func aChangeInActionsIsShown() throws {
    let old = swiftUI(#"Text("Parcel").accessibilityAction(named: "Track") {}"#)
    #expect(try diff(old, swiftUI(#"Text("Parcel")"#)).output.contains("was: Parcel (actions: Track)"))
  }

  @Test func aRouteThatGoesIsShown() throws {
    func app(_ link: String) -> [String: String] {
      swiftUI(
        "NavigationStack { Text(\"Harbour\"); \(link) }",
        rest: """
          @main struct Harbour: App { var body: some Scene { WindowGroup { Home() } } }
          struct Tides: View { var body: some View { Text("High water").navigationTitle("Tides") } }
          """)
    }
    let text = try diff(app(#"NavigationLink("Tides") { Tides() }"#), app("")).output
    #expect(text.contains("Removed route: Home to Tides") && text.contains("No other way to it is known."))
  }

  @Test func aTextThatStopsFittingIsShown() throws {
    let text = #"Text("High water is at six this evening")"#
    let run = try diff(swiftUI(text), swiftUI(text + ".lineLimit(1)"))
    #expect(run.output.contains("With larger text: "))
  }
}
