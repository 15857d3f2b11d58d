import Foundation
import SaysoKit
import SaysoTesting
import Testing

@testable import Gallery

@MainActor
struct ControlTests {
  /// The page holds each control's code and its whole spoken interaction, so it is also their expected result.
  @Test func theManualShowsEachControlsCodeAndSpeech() throws {
    let bodies = try Paths.text("Examples/Gallery/After.swift").components(separatedBy: "-> [LiveElement] {\n")
      .dropFirst().map { text in
        text.components(separatedBy: "\n  }\n")[0].split(separator: "\n").map { $0.dropFirst(4) }.joined(
          separator: "\n")
      }
    let sections = try zip(Exhibit.all, bodies).map { exhibit, code in
      let heard = try [false, true].map { isAfter in
        try ReaderScript(exhibit.script).run(on: ScreenReader(app: exhibit.app(isAfter: isAfter))).steps.map {
          "\($0.command): \($0.feedback.captions.joined(separator: " / "))"
        }.joined(separator: "\n")
      }
      return
        "## \(exhibit.name)\n\n```swift\n\(code)\n```\n\nBefore:\n\n```text\n\(heard[0])\n```\n\nAfter:\n\n```text\n\(heard[1])\n```\n"
    }
    let page = try Paths.text("docs/controls.md")
    let expected = page.components(separatedBy: "## ")[0] + sections.joined(separator: "\n")
    if TranscriptRecording.environment == .all {
      try expected.write(
        to: Paths.repository.appendingPathComponent("docs/controls.md"), atomically: true, encoding: .utf8)
    }
    #expect(bodies.count == Exhibit.all.count)
    #expect(page == expected, "SAYSO_RECORD=all swift test --filter ControlTests writes the page again")
  }

  @Test func theAuditFindsNothingAfter() throws {
    for exhibit in Exhibit.all {
      let reader = ScreenReader(app: exhibit.app(isAfter: true))
      try reader.start()
      expectNoFindings(in: reader.screen, atLeast: .review)
      try reader.activate()
      expectNoFindings(in: reader.screen, atLeast: .review)
    }
  }

  @Test func aPageControlStopsAtItsBounds() throws {
    var pages: [Int] = []
    let (reader, _) = try started(AdjustableValue(label: "Photos", pages: 2) { pages.append($0) })
    #expect(try reader.swipeDown().sounds == [.boundary])
    expectSpeech(try reader.swipeUp(), "page 2 of 2")
    #expect(pages == [1])
  }

  @Test func barsAreMadeLazilyInTheChartsSpaceWithARotor() throws {
    var formatted = 0
    let frame = ScreenRect(x: 100, y: 100, width: 90, height: 50)
    let chart = AccessibleChart(
      label: "Walks", bars: [.init("A", 4), .init("B", 9), .init("X", .nan), .init("C", 2)], frame: frame
    ) { value in
      formatted += 1
      return "\(Int(value))"
    }
    #expect(formatted == 0)
    let (reader, _) = try started(chart)
    expectSpeech(try reader.touch(ScreenPoint(x: 175, y: 110)), "C, 2")
    try reader.first()
    try reader.turnRotor(to: .custom("Highest and lowest"))
    #expect(try reader.swipeDown().lines + reader.swipeDown().lines == ["B, 9", "C, 2"])
    #expect(formatted == 3)
    chart.bars = []
    expectSpeech(try reader.wait(0), "Walks, No data")
  }

  @Test func aFieldIsClearedAndTakesFocusBack() throws {
    let field = CaptionedField(caption: "Name", text: "Ana")
    let (reader, _) = try started(field)
    expectSpeech(try reader.next(), "Clear Name, Button")
    expectSpeech(try reader.activate(), "Name, Text field, Double tap to edit.")
    #expect(field.text == "" && reader.stops.count == 1)
  }

  @Test func aCodeIsReadDigitByDigitAndTheCountdownLeavesATypistAlone() throws {
    let app = LiveApp([])
    var codes: [String] = []
    app.topController.view.children = [
      OneTimeCodeField(
        label: "Code", length: 4, resendAfter: 2, clock: app.device.clock, onComplete: { codes.append($0) })
    ]
    let reader = ScreenReader(app: app)
    try reader.start()
    try reader.type("40715")
    expectSpeech(try reader.wait(5))
    expectSpeech(try reader.next(), "Resend, Button")
    #expect(try reader.activate().says("4 0 7 1") && codes == ["4071"])
    expectSpeech(try reader.next(), "Resend in, 2 seconds")
  }

  @Test func aThinBarsFrameGrowsEvenly() throws {
    let (reader, _) = try started(
      ThinProgressBar(label: "Upload", progress: .nan, frame: ScreenRect(x: 0, y: 100, width: 300, height: 8)))
    #expect(reader.focus?.element.frame == ScreenRect(x: 0, y: 96, width: 300, height: 16))
    #expect(reader.history.map(\.speech) == ["Upload 0%"])
  }

  @Test func aKeyTypesOnLiftingTheFinger() throws {
    var typed = ""
    let (reader, _) = try started(
      Keypad(rows: [["1", "+"]], frame: ScreenRect(x: 0, y: 0, width: 200, height: 50)) { typed += $0 })
    reader.options.typesByTouch = true
    #expect(try reader.touch(ScreenPoint(x: 150, y: 10)).says("add") && typed == "+")
  }

  @Test func theControlsOwnWordsCanBeTranslated() {
    var words = ControlWords()
    (words.sentAt, words.unread) = ({ "dikirim \($0)" }, { "\($0) belum dibaca" })
    let row = GroupedCell.chatRow(sender: "Ani", message: "Halo", time: "12.00", unread: 2, words: words)
    expectTranscript(of: LiveApp([row]).currentScreen(), ["Ani, Halo, dikirim 12.00, 2 belum dibaca"])
  }
}
