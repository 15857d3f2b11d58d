import Foundation
import SaysoAudit
import SaysoKit
import Testing

/// What the audit and the reports make of a state's decisions and basis.
@MainActor
struct StateTests {
  private static let nameless = #"{"isElement": true, "id": "go", "traits": ["button"]}"#
  private static let named = #"{"isElement": true, "id": "go", "traits": ["button"], "label": "Go"}"#
  private static let text = #"{"isElement": true, "id": "text", "label": "Welcome"}"#

  /// A document of the first state and one more for each basis.
  private func document(first: String, _ others: (basis: String, element: String)...) -> String {
    let later = others.enumerated().map { number, state in
      """
      {"name": "Home", "state": "step is \(number)", "root": {"children": [\(state.element)]},
       "scenario": {"id": "s\(number)", "parent": "first", "basis": "\(state.basis)"}, "origin": {"file": "Home", "line": 1}}
      """
    }
    let start = """
      {"name": "Home", "scenario": {"id": "first", "basis": "start"}, "root": {"children": [\(first)]},
       "origin": {"file": "Home", "line": 1}}
      """
    return #"{"screens": [\#(([start] + later).joined(separator: ","))]}"#
  }

  private func severities(_ document: String) throws -> [Severity] {
    let screens = try JSONDecoder().decode([String: [Screen]].self, from: Data(document.utf8))["screens"]
    return Audit.findings(in: screens ?? []).map(\.severity)
  }

  @Test func anErrorThatOnlyAnAssumptionBringsAboutIsLowered() throws {
    #expect(try severities(document(first: Self.named, ("assumed", Self.nameless))) == [.warning])
  }

  @Test func anErrorHoldsInAPossibleStateThoughAnAssumedOneCameFirst() throws {
    let states = document(first: Self.named, ("assumed", Self.nameless), ("possible", Self.nameless))
    #expect(try severities(states) == [.error])
  }

  @Test func anErrorHoldsInEveryStateThatHasTheElement() throws {
    #expect(try severities(document(first: Self.text, ("assumed", Self.nameless))) == [.error])
  }

  @Test func outputSaysWhatAStateRestsOn() throws {
    let states = document(first: Self.text, ("assumed", Self.nameless), ("possible", Self.named))
    let screens = try Run(["read", "-", "--format", "json"], input: states).json()["screens"]?.items
    #expect(screens?.map { $0["basis"]?.string } == ["start", "assumed", "possible"])
    let text = Run(["read", "-"], input: states).output
    #expect(text.contains("When step is 0 (assumed: ") && !text.contains("When step is 1 (assumed"))
  }

  @Test func anAssumedStateDoesNotHideAPossibleOneThatSoundsTheSame() throws {
    let states = document(first: Self.text, ("assumed", Self.named), ("possible", Self.named), ("assumed", Self.named))
    let screens = try Run(["read", "-", "--format", "json"], input: states).json()["screens"]?.items
    #expect(screens?.map { $0["basis"]?.string } == ["start", "assumed", "possible"])
  }

  @Test func aDiffSaysWhenAChangeIsInAnAssumedState() throws {
    let old = document(first: Self.text, ("assumed", Self.named))
    let run = try withFolder(["old/a.sayso.json": old, "new/a.sayso.json": old.replacing("Go", with: "Start")]) {
      Run(["diff", $0 + "/old", $0 + "/new"])
    }
    #expect(run.output.contains("reworded, on Home, when step is 0 (assumed: "))
  }

  @Test func aStopThatIsThereByAGuessSaysWhy() throws {
    let guess = #"{"isElement": true, "label": "Sale", "facts": {"assumption": "the price is made up"}}"#
    #expect(
      Run(["read", "-"], input: document(first: guess)).output.contains("Sale  [uncertain: the price is made up]"))
  }

  @Test func aStateThatHasOnlyANameIsComparedWithTheFirst() throws {
    let states = [("", "plain"), ("picked and not busy", "ringed")].map { state, look in
      """
      {"name": "Home", "state": "\(state)", "origin": {"file": "Home", "line": 1},
       "root": {"children": [{"isElement": true, "label": "Red", "traits": ["button"], "facts": {"look": "\(look)"}}]}}
      """
    }
    let run = Run(["audit", "-", "--all"], input: #"{"screens": [\#(states.joined(separator: ","))]}"#)
    #expect(run.output.contains("[state-not-spoken]"))
  }

  @Test func statesWhoseParentsGoInACircleStillOpen() throws {
    let circle = document(first: Self.text, ("possible", Self.named)).replacing(
      #""parent": "first""#, with: #""parent": "s0""#)
    #expect(try withFolder(["a.sayso.json": circle]) { Run(["diff", $0, $0]) }.status == 0)
  }

  @Test func anExportKeepsTheDecisionsThatTheAuditNeeds() throws {
    let body = #"if isOpen { Button("Aisle") { isSelected.toggle() }.foregroundStyle(isSelected ? .blue : .primary) }"#
    let files = swiftUI(
      #"Button("Seats") { isOpen = true }; "# + body,
      members: "@State var isOpen = false; @State var isSelected = false")
    let direct = try Run("audit", files: files).output
    #expect(direct.contains("warning: The button \"Aisle\" looks different when isSelected"))
    #expect(Run(["audit", "-"], input: try Run("export", files: files).output).output == direct)
  }
}
