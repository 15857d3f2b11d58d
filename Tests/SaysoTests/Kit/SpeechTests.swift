import SaysoKit
import Testing

struct SpeechTests {
  @Test(arguments: [
    (ScreenElement(label: "Pay", traits: [.button, .notEnabled]), "Pay, dimmed, Button"),
    (ScreenElement(label: "Week", traits: [.button, .selected]), "selected, Week, Button"),
    (ScreenElement(label: "Close button", traits: .button), "Close, Button"),
    (ScreenElement(label: "Delete", hint: "Delete", traits: .button), "Delete, Button"),
    (ScreenElement(hint: "Saves it.", traits: .button), "Saves it. Button"),
    (ScreenElement(label: "Back", traits: [.button, .backButton]), "Back button"),
    (ScreenElement(label: "7", traits: [.button, .keyboardKey]), "7"),
    (
      ScreenElement(label: "Sync", value: "1", traits: .toggleButton),
      "Sync, Switch button, on, Double tap to toggle setting."
    ),
    (
      ScreenElement(label: "Sync", value: "0", traits: [.button, .switchButton, .notEnabled]),
      "Sync, dimmed, Switch button, off"
    ),
    (
      ScreenElement(label: "Town", traits: .textEntry).with { $0.placeholder = "Oslo" },
      "Town, Oslo, Text field, Double tap to edit."
    ),
    (ScreenElement(label: "Hours", traits: .header).with { $0.headingLevel = 2 }, "Hours, Heading level 2"),
    (
      ScreenElement(label: "Fees", traits: .button).with { $0.isExpanded = false },
      "Fees, Button, Collapsed, Double-tap to expand"
    ),
    (ScreenElement(label: "Senden", traits: .button).with { $0.language = "de-AT" }, "Senden, Taste"),
  ])
  func partsComeInVoiceOversOrder(element: ScreenElement, expected: String) {
    #expect(heard(element) == [expected])
  }

  @Test func hintsCanBeTurnedOff() {
    let slider = ScreenElement(label: "Volume", value: "40%", hint: "Sets the alarm.", traits: .adjustable)
    #expect(heard(slider, options: SpeechOptions(speaksHints: false)) == ["Volume, 40%, adjustable"])
  }

  @Test func aGroupIsNamedOnlyOnTheWayIn() {
    let group = ScreenElement(
      label: "Lamp", containerType: .semanticGroup, children: [.text("On", y: 0), .text("Off", y: 40)])
    #expect(heard(group, .text("After", y: 90)) == ["Lamp, On", "Off", "After"])
  }

  @Test func actionsAreMentionedOnlyWhenTheyChange() {
    let rows = [["Pin"], ["Pin"], ["Unpin"]].map { (names: [SpokenText]) in
      ScreenElement(label: "Row").with { $0.customActions = names }
    }
    #expect(heard(rows[0], rows[1], rows[2]) == ["Row, Actions available", "Row", "Row, Actions available"])
  }

  @Test func tabsAreCounted() {
    let bar = ScreenElement(
      containerType: .tabBar,
      children: [ScreenElement(label: "Home", traits: [.button, .selected]), ScreenElement(label: "Me")])
    #expect(heard(bar) == ["Tab Bar, selected, Home, Tab, 1 of 2", "Me, Tab, 2 of 2"])
  }

  @Test func aTableCellSpeaksItsHeaders() {
    func cell(_ label: SpokenText, _ row: Int, _ column: Int) -> ScreenElement {
      ScreenElement(label: label).with { $0.cell = TableCell(row: row, column: column, isColumnHeader: row == 1) }
    }
    let table = ScreenElement(
      containerType: .dataTable,
      children: [cell("City", 1, 1), cell("Temp", 1, 2), cell("Oslo", 2, 1), cell("4", 2, 2)])
    #expect(heard(table) == ["City, Row 1, Column 1", "Temp, Column 2", "Oslo, Row 2, Column 1", "Temp, 4, Column 2"])
  }

  @Test func anUnknownLabelIsAHoleAndNotSilence() {
    let entries = Transcript(
      of: Screen(elements: [
        ScreenElement(traits: .button).with { $0.unknown = [.label] },
        ScreenElement(label: "Hello " + .hole("user.name")),
        ScreenElement(traits: .button),
      ])
    ).entries
    #expect(entries.map(\.utterance.speech) == ["‹label› Button", "Hello ‹user.name›", "Button"])
    #expect(entries.map(\.utterance.isCertain) == [false, false, true])
  }
}
