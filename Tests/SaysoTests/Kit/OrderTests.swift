import SaysoKit
import Testing

struct OrderTests {
  @Test(arguments: [(Screen.Idiom.phone, 7.9, "AB"), (.phone, 8, "BA"), (.pad, 12.9, "AB"), (.pad, 13, "BA")])
  func topsWithinTheThresholdShareARow(idiom: Screen.Idiom, drop: Double, expected: String) {
    let screen = Screen(idiom: idiom, root: ScreenElement(children: [.text("B", x: 90, y: 0), .text("A", y: drop)]))
    #expect(Transcript(of: screen).lines.joined() == expected)
  }

  @Test func theHighestFrameOpensARow() {
    #expect(heard(.text("C", x: 0, y: 12), .text("A", x: 50, y: 6), .text("B", x: 100, y: 0)) == ["A", "B", "C"])
  }

  @Test func rightToLeftReadsFromTheRight() {
    let screen = Screen(
      direction: .rightToLeft, root: ScreenElement(children: [.text("left", y: 0), .text("right", x: 90, y: 0)]))
    #expect(Transcript(of: screen).lines == ["right", "left"])
  }

  @Test func aModalSilencesOnlyItsSiblings() {
    let modal = ScreenElement(children: [.text("dialog", y: 50)]).with { $0.isModal = true }
    #expect(
      heard(ScreenElement(children: [.text("behind", y: 0), modal]), .text("aunt", y: 90)) == ["dialog", "aunt"])
    #expect(heard(.text("shown", y: 0), modal.with { $0.isHidden = true }) == ["shown"])
  }

  @Test func groupingKeepsAColumnTogether() {
    let column = ScreenElement(children: [.text("caption", y: 0), .text("value", y: 30)])
    #expect(heard(column, .text("beside", x: 90, y: 0)) == ["caption", "beside", "value"])
    #expect(
      heard(column.with { $0.groupsChildren = true }, .text("beside", x: 90, y: 0)) == ["caption", "value", "beside"])
  }

  @Test func anElementWithNoFrameFollowsTheOneBeforeIt() {
    #expect(
      heard(.text("low", y: 90), ScreenElement(label: "unplaced"), .text("high", y: 0)) == ["high", "low", "unplaced"])
  }

  @Test(arguments: 0..<20 as Range<UInt64>)
  func orderDoesNotDependOnTheOrderOfSubviews(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    let elements = (0..<30).map { ScreenElement.text("\($0)", x: Double($0), y: .random(in: 0..<80, using: &random)) }
    #expect(
      Transcript(of: Screen(elements: elements)).lines
        == Transcript(of: Screen(elements: elements.shuffled(using: &random))).lines)
  }

  @Test func anIDSurvivesEditsElsewhereAndChangesOfState() {
    let button = ScreenElement(label: "Follow", traits: .button)
    let before = Screen(elements: [button]).stops()
    let after = Screen(elements: [
      ScreenElement(label: "New"), ScreenElement(label: "Following", traits: [.button, .selected]),
    ]).stops()
    #expect(before[0].id == after[1].id)
    #expect(Set(Screen(elements: [button, button].map { $0.with { $0.id = "twin" } }).stops().map(\.id)).count == 2)
  }
}
