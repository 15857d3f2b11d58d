import SaysoKit
import SaysoTesting
import Testing

@MainActor
struct RotorTests {
  @Test func headingsJumpFromSectionToSection() throws {
    let (reader, _) = try started(
      SectionHeading("Fruit"), LiveElement(label: "Heading north"), SectionHeading("Nuts", level: 2))
    expectSpeech(try reader.turnRotor(to: .headings), "Headings")
    expectSpeech(try reader.swipeDown(), "Nuts, Heading level 2")
    expectSpeech(try reader.swipeDown(), "Heading not found")
    expectSpeech(try reader.swipeUp(), "Fruit, Heading")
  }

  @Test func settingsAreOfferedOnlyWhereTheyApply() throws {
    let rich = LiveElement(label: "Two\nlines", traits: [.adjustable, .link])
    rich.actions = [.init("Pin") {}]
    (rich.customContent, rich.customRotors) = (
      [CustomContent(label: "Size", value: "Big")], [CustomRotor(name: "Unread")]
    )
    #expect(
      try started(LiveElement(label: "Plain")).0.rotorSettings == [
        .characters, .words, .speakingRate, .containers, .headings,
      ])
    #expect(
      try started(rich).0.rotorSettings.map(\.description) == [
        "Characters", "Words", "Lines", "Speaking Rate", "Containers", "Headings", "Links", "Form Controls",
        "Adjust Value", "Actions", "More Content", "Unread",
      ])
  }

  @Test(arguments: [
    (RotorSetting.characters, ["O", "n"]), (.words, ["One", "two"]), (.lines, ["One two", "three"]),
    (.speakingRate, ["45%", "40%"]),
    (.moreContent, ["Size, Big"]), (.links, ["Terms, Link", "Link not found"]),
    (.formControls, ["Form, Send, Button", "Form control not found"]),
    (.containers, ["Form, Send, Button", "Container not found"]),
  ])
  func swipingDownFollowsTheSetting(setting: RotorSetting, expected: [String]) throws {
    let text = ScreenElement(label: "One two\nthree").with {
      $0.customContent = [CustomContent(label: "Size", value: "Big")]
    }
    let form = ScreenElement(
      label: "Form", containerType: .semanticGroup, children: [ScreenElement(label: "Send", traits: .button)])
    let reader = ScreenReader(screen: Screen(elements: [text, ScreenElement(label: "Terms", traits: .link), form]))
    try reader.start()
    try reader.turnRotor(to: setting)
    #expect(try reader.swipeDown().lines + reader.swipeDown().lines == expected)
  }

  @Test func actionsGoRoundAndADoubleTapRunsTheChosenOne() throws {
    var done: [String] = []
    let row = GroupedCell(
      actions: [.init("Pin") { done.append("pin") }], onSelect: { done.append("open") }, parts: { "Note" })
    let (reader, _) = try started(row)
    expectSpeech(try reader.swipeDown(), "Pin")
    expectSpeech(try reader.swipeDown(), "Activate, Default")
    try reader.activate()
    try reader.swipeUp()
    try reader.activate()
    #expect(done == ["open", "pin"])
  }
}
