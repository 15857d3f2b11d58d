import Foundation
import Testing

@MainActor
struct CaptureTests {
  nonisolated static let source = """
    <?xml version="1.0" encoding="UTF-8"?>
    <AppiumAUT><XCUIElementTypeApplication name="Shop" label="Shop" accessible="false" x="0" y="0" width="402" height="874">
      <XCUIElementTypeStaticText name="title" label="Basket" value="Basket" traits="StaticText, Header" accessible="true" x="16" y="60" width="90" height="30"/>
      <XCUIElementTypeTextField label="Code" value="ABC" placeholderValue="ABC" traits=""
        accessible="true" x="16" y="100" width="200" height="44"/>
      <XCUIElementTypeButton label="Gift" value="1" traits="Button, Selected" accessible="true" x="16" y="160" width="90" height="44"/>
      <XCUIElementTypeButton name="pay_button" enabled="false" traits="Button" accessible="true" x="16" y="220" width="90" height="44"/>
    </XCUIElementTypeApplication></AppiumAUT>
    """
  nonisolated static let sourceHeard = [
    "Basket, Heading", "Code, ABC, Text field, Double tap to edit.", "selected, Gift, Button", "dimmed, Button",
  ]

  nonisolated static let description = """
    Attributes: Application, 0x1, pid: 7, label: 'Shop'
    Element subtree:
     →Application, 0x1, pid: 7, label: 'Shop'
        Window (Main), 0x2, {{0.0, -0.0}, {402.0, 874.0}}
          Button, 0x3, {{0.0, 10.0}, {90.0, 44.0}}, identifier: 'a', label: 'Rock 'n' roll, Disabled', Selected
            StaticText, 0x4, {{0.0, 10.0}, {90.0, 44.0}}, label: 'Rock'
          StaticText, 0x5, {{0.0, 70.0}, {90.0, 44.0}}, label: 'Two
    lines'
          TextField, 0x6, {{0.0, 130.0}, {90.0, 44.0}}, label: 'Note', value: Leave it at the do...
    Path to element:
     →Application, 0x1, pid: 7, label: 'Shop'
    """
  nonisolated static let descriptionHeard = [
    "selected, Rock 'n' roll, Disabled, Button", "Two lines",
    "Note, Leave it at the do‹rest of value›, Text field, Double tap to edit.",
  ]

  private func read(_ input: String) -> Run { Run(["read", "-"], input: input) }

  @Test func pageSourceIsReadWithXCTestsChangesUndone() throws {
    #expect(read(Self.source).heard == Self.sourceHeard)
    let stops = try Run(["read", "-", "--format", "json"], input: Self.source).json()["screens"]?.items[0]["stops"]?
      .items
    #expect(stops?.map { $0["line"]?.number } == [3, 4, 6, 7])
    #expect(stops?[0]["unknown"]?.items.contains { $0.string == "hint" } == true)
  }

  @Test func pageSourceInsideAReplyIsUnwrapped() throws {
    let reply = String(decoding: try JSONEncoder().encode(["value": Self.source, "sessionId": "1"]), as: UTF8.self)
    #expect(read(reply).heard == Self.sourceHeard)
  }

  @Test func webDriverJSON() {
    let dump = """
      {"value": {"type": "Application", "isEnabled": "1", "isAccessible": "0", "children": [
        {"type": "Switch", "label": "Sync", "value": "1", "traits": "Button", "isEnabled": "1", "isAccessible": "1",
         "customActions": "Reset", "rect": {"x": 0, "y": 0, "width": 51, "height": 31}}]}}
      """
    #expect(read(dump).heard == ["Sync, Switch button, on, Double tap to toggle setting. Actions available"])
  }

  @Test func debugDescriptionKeepsQuotesAndLineBreaksInLabels() {
    #expect(read(Self.description).heard == Self.descriptionHeard)
  }

  @Test(arguments: [(source, sourceHeard), (description, descriptionHeard)])
  func aDumpPastedFromALogReadsTheSame(dump: String, expected: [String]) {
    let lines = dump.split(separator: "\n").enumerated().map {
      "2026-01-05 10:00:\($0.offset * 3) Runner[41] \($0.element)"
    }
    #expect(read("\u{FEFF}The failing screen:\r\n" + lines.joined(separator: "\r\n")).heard == expected)
  }

  @Test func anAlertSilencesTheScreenBehindIt() {
    let dump = """
      Window (Main), 0x2, {{0.0, 0.0}, {402.0, 874.0}}
        Button, 0x3, {{0.0, 10.0}, {90.0, 44.0}}, label: 'Behind'
        Alert, 0x4, {{50.0, 300.0}, {300.0, 200.0}}, label: 'Sure?'
          StaticText, 0x5, {{60.0, 310.0}, {90.0, 20.0}}, label: 'Sure?'
          Button, 0x6, {{60.0, 400.0}, {90.0, 44.0}}, label: 'Yes'
      """
    #expect(read(dump).heard == ["Alert, Sure?", "Yes, Button"])
  }

  @Test func anEmptyGroupFromIDBIsAGapAndNotNothing() {
    let dump = """
      [{"type": "Application", "AXLabel": "Shop", "children": [
        {"type": "TextField", "subrole": "AXSecureTextField", "AXLabel": "PIN", "help": "Four digits. Double tap to edit.", "traits": []},
        {"type": "Group", "AXLabel": "Tab Bar", "children": []}]}]
      """
    #expect(
      read(dump).heard == ["PIN, Secure text field, Four digits. Double tap to edit.", "‹Tab Bar: not captured›"])
  }

  @Test func maestroHasNoRolesSoNothingIsCertainOrAnError() throws {
    let tree = """
      {"attributes": {"bounds": "[0,0][0,0]"}, "children": [
        {"attributes": {"accessibilityText": "Shop", "bounds": "[0,0][393,852]"}, "children": [
          {"attributes": {"accessibilityText": "Pay", "bounds": "[0,200][90,244]", "enabled": "false"}},
          {"attributes": {"hintText": "Email", "value": "Email", "text": "Email", "bounds": "[0,100][90,144]"}}]}]}
      """
    let log = "[ {\n" + #""command": {}, "metadata": {"error": {"hierarchyRoot": \#(tree)}}}]"#
    for dump in ["Running on iPhone 15\nNone: \n" + tree, log] {
      #expect(read(dump).heard == ["Email", "Pay, dimmed"])
      #expect(read(dump).output.contains("Every stop is uncertain"))
      #expect(Run(["audit", "-"], input: dump).status == 0)
    }
  }

  @Test func maestroCompact() {
    let dump = """
      element_num,depth,attributes,parent_num
      0,0,"accessibilityText=Shop; bounds=[0,0][393,852]",
      1,1,"accessibilityText=Say ""hi"", then go; bounds=[0,90][90,134]; selected=true",0
      """
    #expect(read(dump).heard == ["selected, Say \"hi\", then go"])
  }

  @Test func accessibilitySnapshotKeepsItsOwnOrder() {
    func element(_ label: String, index: Int) -> String {
      #"{"element": {"traversalIndex": \#(index), "_0": {"label": "\#(label)", "traits": ["button"], "shape": {"frame": [[0, 0], [44, 44]]}}}}"#
    }
    let dump =
      #"[\#(element("B", index: 1)), {"container": {"_0": {"type": {"semanticGroup": {"label": "Lamp"}}}, "children": [\#(element("A", index: 0))]}}]"#
    #expect(read(dump).heard == ["Lamp, A, Button", "B, Button"])
  }

  @Test(arguments: [
    (#"<hierarchy><node class="android.view.View"/></hierarchy>"#, "Android"),
    (#"{"attributes": {"bounds": "[0,0][9,9]", "class": "android.view.View"}}"#, "Android"),
    ("<AppiumAUT>\n</AppiumAUT>", "-:1: the hierarchy is empty"),
    (#"[{"type": "Application", "AXLabel": null, "AXFrame": "{{0, 0}, {0, 0}}"}]"#, "the hierarchy is empty"),
    (
      #"{"value": {"error": "invalid session id", "message": "Gone"}}"#,
      "saved error reply, not a hierarchy (invalid session id: Gone)"
    ),
    ("<AppiumAUT>\n<XCUIElementTypeWindow>\n<XCUIElementTypeBut", "-:3: the XML is cut off"),
    ("[\n{\"AXLabel\": \"a\",\n", "-:2: the JSON is cut off"),
    ("<!DOCTYPE a [<!ENTITY b \"c\">]>\n<document type=\"com.apple.InterfaceBuilder3\">&b;</document>", "entities"),
    (#"{"root": \#(String(repeating: #"{"isElement": false, "children": ["#, count: 5000))"#, "nested more than"),
    ("<AppiumAUT>" + String(repeating: "<XCUIElementTypeOther>", count: 5000), "nested more than"),
    (" \n", "standard input is empty"), ("Dear diary", "no Swift, storyboard, XIB, hierarchy dump or screen document"),
  ])
  func whatCannotBeReadGetsItsCause(input: String, cause: String) {
    let run = read(input)
    #expect(run.status == 2)
    #expect(run.errors.contains(cause), "\(run.errors)")
  }
}
