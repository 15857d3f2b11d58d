import SaysoKit
import SaysoTesting
import Testing

@MainActor
func started(_ elements: LiveElement...) throws -> (ScreenReader, LiveApp) {
  let app = LiveApp(elements)
  let reader = ScreenReader(app: app)
  try reader.start()
  return (reader, app)
}

let swipeHint = "Swipe up or down with one finger to adjust the value."

@MainActor
struct ScreenReaderTests {
  @Test func aBareStepperNeverSpeaksItsCountAndAWrappedOneDoes() throws {
    var count = 0
    let minus = LiveElement(label: "Decrement", traits: .button) { count -= 1 }
    minus.onDescribe = { if count == 0 { $0.traits.insert(.notEnabled) } }
    let number = LiveElement(label: "")
    number.onDescribe = { $0.label = "\(count)" }
    let wrapper = LiveElement(children: [
      minus, LiveElement(label: "Increment", traits: .button) { count += 1 }, number,
    ])
    let (reader, app) = try started(wrapper)
    expectTranscript(of: app.currentScreen(), ["Decrement, dimmed, Button", "Increment, Button", "0"])
    try reader.next()
    expectSpeech(try reader.activate())
    #expect(count == 1)

    (wrapper.isElement, wrapper.label, wrapper.traits) = (true, "Counter", .adjustable)
    wrapper.onDescribe = { $0.value = "\(count)" }
    wrapper.onIncrement = { count += 1 }
    expectTranscript(of: app.currentScreen(), ["Counter, 1, adjustable, \(swipeHint)"])
    try reader.wait(0)
    expectSpeech(try reader.swipeUp(), "2")
  }

  @Test func aModalTakesFocusSendsATapToItsButtonAndClosesOnEscape() throws {
    var taps = 0
    let alert = ModalAlert(title: "Saved", buttons: [.init("OK") { taps += 1 }])
    let opener = LiveElement(label: "Save", traits: .button)
    let (reader, app) = try started(LiveElement(label: "Title"), opener)
    opener.onTap = { alert.present(in: app) }
    try reader.next()
    expectSpeech(try reader.activate(), "Alert, Saved, OK, Button")
    #expect(try reader.next().sounds == [.boundary] && reader.previous().sounds == [.boundary])
    expectSpeech(try reader.activate(), "Save, Button")
    try reader.activate()
    expectSpeech(try reader.escape(), "Save, Button")
    #expect(taps == 1)
  }

  @Test func aBookReadsOnUntilASwipeCutsItOff() throws {
    let pages = [["One.", "Two."], ["Three.", "Four.", "Five."]]
    var (page, line, cutOff) = (0, 0, [String]())
    let (reader, app) = try started(LiveElement(label: "Book"), LiveElement(label: "Close", traits: .button))
    app.onAnnouncementFinished = { text, wasCutOff in
      guard !wasCutOff else { return cutOff.append(text.description) }
      line += 1
      if line == pages[page].count {
        (page, line) = (page + 1, 0)
        app.post(.pageScrolled("Page 2"))
      }
      app.post(.announcement(SpokenText(pages[page][line]), priority: .queued))
    }
    app.post(.announcement("One."))
    expectSpeech(try reader.wait(1.4), "One.", "Two.", "Page 2", "Three.", "Four.")
    expectSpeech(try reader.next(), "Close, Button")
    #expect(cutOff == ["Four."])
    expectSpeech(try reader.wait(60))
  }

  @Test func anAppCanChangeItsPickerWhenVoiceOverComesOn() throws {
    let app = LiveApp([LiveElement(label: "Small", traits: .button), LiveElement(label: "Large", traits: .button)])
    app.device.observe { change in
      guard change == .feature(.voiceOver, isOn: true) else { return }
      app.topController.view.children = [AdjustableValue(label: "Size", options: ["Small", "Large"])]
    }
    expectTranscript(of: app.currentScreen(), ["Small, Button", "Large, Button"])
    let reader = ScreenReader(app: app)
    expectSpeech(try reader.start(), "Size, Small, adjustable, \(swipeHint)")
    expectSpeech(try reader.swipeUp(), "Large")
  }

  @Test func aDoubleTapCanLandOnAnotherControl() throws {
    var tapped: [String] = []
    let card = LiveElement(label: "Card", frame: ScreenRect(x: 0, y: 0, width: 200, height: 100)) {
      tapped.append("card")
    }
    let badge = LiveElement(label: "Badge", frame: ScreenRect(x: 90, y: 40, width: 20, height: 20)) {
      tapped.append("badge")
    }
    let (reader, _) = try started(card, badge)
    try reader.activate()
    card.activationPoint = ScreenPoint(x: 5, y: 5)
    try reader.activate()
    #expect(tapped == ["badge", "card"])
  }

  @Test func escapePopsAStackButNotPastAnOverlay() throws {
    let app = LiveApp(root: LiveController(title: "Home", [LiveElement(label: "Welcome")]))
    let reader = ScreenReader(app: app)
    try reader.start()
    let overlay = LiveElement(children: [LiveElement(label: "Offer")])
    overlay.isModal = true
    app.push(LiveController([LiveElement(label: "Detail")]))
    expectSpeech(try reader.wait(0), "Home, Back button")
    app.topController.view.children.append(overlay)
    expectSpeech(try reader.wait(0), "Offer")
    #expect(try reader.escape().sounds == [.notFound])
    overlay.removeFromParent()
    try reader.wait(0)
    expectSpeech(try reader.escape(), "Welcome")
  }

  @Test func aMagicTapGoesUpTheChainAndThenToTheMediaPlayer() throws {
    var asked: [String] = []
    let inner = LiveElement(label: "Call")
    let outer = LiveElement(children: [inner])
    let (reader, app) = try started(outer)
    for (name, link) in [("element", inner), ("container", outer), ("controller", app.topController), ("app", app)]
      as [(String, LiveResponder)]
    {
      link.onMagicTap = {
        asked.append(name)
        return false
      }
    }
    #expect(try reader.magicTap().sounds == [.playPause])
    #expect(asked == ["element", "container", "controller", "app"] && app.device.isPlayingMedia)
  }

  @Test func scrollingSaysThePageAndTouchFollowsIt() throws {
    let rows = (1...10).map {
      ScreenElement(label: "Row \($0)", frame: ScreenRect(x: 0, y: Double($0 - 1) * 100, width: 400, height: 100))
    }
    let list = ScreenElement(frame: ScreenRect(x: 0, y: 0, width: 400, height: 400), children: rows).with {
      $0.isScrollable = true
    }
    let reader = ScreenReader(screen: Screen(elements: [list]))
    try reader.start()
    expectSpeech(try reader.scroll(.down), "Row 5", "Page 2 of 3")
    expectSpeech(try reader.touch(ScreenPoint(x: 9, y: 150)), "Row 6")
    try reader.last()
    expectSpeech(try reader.describePosition(), "Page 3 of 3, Center of screen")
    #expect(try reader.scroll(.down).sounds == [.boundary])
    #expect(try reader.touch(ScreenPoint(x: 9, y: 450)).sounds == [.emptySpace])
  }

  @Test func touchFollowsAPathAndADragSpeaksEachElementOnce() throws {
    let wedge = ScreenElement(label: "Wedge", frame: ScreenRect(x: 0, y: 0, width: 100, height: 100)).with {
      $0.path = [ScreenPoint(x: 0, y: 0), ScreenPoint(x: 100, y: 0), ScreenPoint(x: 0, y: 100)]
      $0.imageDescription = "A slice of pie"
    }
    let reader = ScreenReader(screen: Screen(elements: [wedge]))
    let heard = try reader.drag(along: [10.0, 20, 90].map { ScreenPoint(x: $0, y: $0) })
    #expect(heard.lines == ["Wedge"] && heard.sounds == [.emptySpace])
    expectSpeech(try reader.describePosition(), "A slice of pie, Top of screen")
  }

  @Test func readAllTurnsPagesUntilNothingChanges() throws {
    var page = 1
    let text = LiveElement(label: "", traits: .causesPageTurn)
    text.onDescribe = { $0.label = "Page \(page)" }
    text.onScroll = { direction in
      page = min(page + 1, 3)
      return direction == .next
    }
    let (reader, _) = try started(SwitchRow("Night", isOn: true), text)
    expectSpeech(try reader.readAll(), "Night, Switch button, on", "Page 1", "Page 2", "Page 3")
    try reader.startReadingAll()
    try reader.stopSpeech()
    expectSpeech(try reader.wait(60))
  }

  @Test func typingSpeaksTheEditingStateAndHidesSecrets() throws {
    let (reader, _) = try started(
      LiveElement(label: "PIN", traits: [.textEntry, .secureText]), LiveElement(label: "End"))
    reader.options.speech.speaksHints = false
    expectSpeech(
      try reader.type("42"), "PIN, Secure text field, Is editing, Character mode, insertion point at start", "••")
    try reader.next()
    expectSpeech(
      try reader.previous(), "PIN, Secure text field, Is editing, ••, Character mode, insertion point at end")
  }

  @Test func announcementsKeepTheirPriorities() throws {
    var ended: [String] = []
    let (reader, app) = try started(LiveElement(label: "A"))
    app.onAnnouncementFinished = { ended.append("\($0) \($1 ? "cut" : "done")") }
    for (text, priority) in [("first", .standard), ("low", .low), ("urgent", .high), ("second", .standard)]
      as [(SpokenText, AppNotification.Priority)]
    {
      app.post(.announcement(text, priority: priority))
    }
    expectSpeech(try reader.waitUntilQuiet(), "first", "urgent", "second")
    #expect(ended == ["first cut", "low cut", "urgent done", "second done"])
  }

  @Test func anAnnouncementInAButtonsActionCanBeLostAsOnADevice() throws {
    let button = LiveElement(label: "Copy", traits: .button)
    let (reader, app) = try started(button)
    button.onTap = { app.post(.announcement("Copied")) }
    expectSpeech(try reader.activate(), "Copied")
    reader.options.losesAnnouncementsOnActivation = true
    expectSpeech(try reader.activate())
  }

  @Test func focusStaysThroughALayoutChangeAndMovesOnWhenItsElementGoes() throws {
    let rows = ["A", "B", "C"].map { LiveElement(label: $0) }
    var focus: [Bool] = []
    rows[1].onFocusChange = { focus.append($0) }
    let (reader, app) = try started(LiveElement(children: rows))
    try reader.next()
    app.post(.layoutChanged(.speak("Sorted")))
    expectSpeech(try reader.wait(0), "Sorted")
    expectSpeech(try reader.rotateDevice(), "B")
    rows[1].removeFromParent()
    expectSpeech(try reader.wait(0), "C")
    app.post(.screenChanged(.speak("Inbox")))
    expectSpeech(try reader.wait(0), "Inbox", "A")
    #expect(focus == [true, false])
  }

  @Test func changesOfSettingsAreHeldInTheBackground() {
    let device = SimulatedDevice()
    var changes: [DeviceChange] = []
    let stop = device.observe { changes.append($0) }
    device.isAppInBackground = true
    device.settings = DeviceSettings(features: [.reduceMotion], textSize: .accessibility2)
    #expect(changes == [])
    device.isAppInBackground = false
    stop()
    device.settings[.boldText] = true
    #expect(changes == [.feature(.reduceMotion, isOn: true), .textSize(.accessibility2)])
  }
}
