import SaysoKit
import SaysoUIKit
import Testing

/// A plain object that stands where a UIKit one would.
@MainActor
private final class Thing: AccessibleObject {
  var properties: ScreenElement
  var subobjects: [Thing]
  var listedObjects: [Thing]?
  var owner: Thing?
  var handles: (ElementAction) -> Bool = { _ in false }

  init(_ label: SpokenText? = nil, _ subobjects: [Thing] = []) {
    properties = label.map { ScreenElement(label: $0) } ?? ScreenElement(children: [])
    self.subobjects = subobjects
  }

  var identity: ObjectIdentifier { ObjectIdentifier(self) }
  func perform(_ action: ElementAction) -> Bool { handles(action) }
}

@MainActor
struct BridgeTests {
  @Test func objectsAreHeardInTheirListedOrderAndACircleEnds() {
    let (first, second) = (Thing("First"), Thing("Second"))
    let root = Thing(nil, [first, second, Thing("Left out")])
    root.listedObjects = [second, root, first]
    #expect(Transcript(of: ObjectApp(name: "") { root }.currentScreen()).lines == ["Second", "First"])
  }

  @Test func escapeGoesUpToTheControllerAndTheNewScreenIsHeard() throws {
    let (sheet, controller) = (Thing(nil, [Thing("Sheet")]), Thing())
    var front = sheet
    sheet.owner = controller
    controller.handles = { action in
      if action == .escape { front = Thing(nil, [Thing("Home")]) }
      return action == .escape
    }
    let reader = ScreenReader(app: ObjectApp(name: "") { front })
    #expect(try reader.start().utterances.map(\.speech) == ["Sheet"])
    #expect(try reader.escape().utterances.map(\.speech) == ["Home"])
  }

  @Test func aPublishedControlActsAndSpeaksItsNewValue() throws {
    var taps = 0
    let publication = Publication([
      AdjustableValue(label: "Guests", value: 2, in: 1...8), LiveElement(label: "Book", traits: .button) { taps += 1 },
    ])
    #expect(
      publication.perform(.increment, on: publication.stops[0].id)
        && publication.perform(.activate, on: publication.stops[1].id))
    #expect(publication.stops[0].value == "3" && taps == 1)
    let rotor = CustomRotor(name: "Buttons", entries: [publication.stops[1].id])
    #expect(publication.entry(of: rotor, from: publication.stops[0].id, forwards: true) == publication.stops[1].id)
    #expect(publication.entry(of: rotor, from: publication.stops[0].id, forwards: false) == nil)
  }

  @Test func aFocusFrameGrowsAboutItsMiddle() {
    #expect(
      ScreenRect(x: 0, y: 20, width: 100, height: 4).enlarged(to: 44) == ScreenRect(x: 0, y: 0, width: 100, height: 44))
  }
}
