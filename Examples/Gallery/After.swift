import SaysoKit

/// Each control, made with its builder. `docs/controls.md` shows these bodies, and a test keeps it current.
@MainActor
enum After {
  static func stepper(_ app: LiveApp) -> [LiveElement] {
    [AdjustableValue(label: "Guests", value: 1, in: 1...2)]
  }

  static func chatRow(_ app: LiveApp) -> [LiveElement] {
    let mute = LiveElement.Action("Mute") { app.post(.announcement("Muted")) }
    return [
      GroupedCell.chatRow(sender: "Ana", message: "Lunch?", time: "12:00", unread: 2, actions: [mute]),
      GroupedCell.chatRow(sender: "Ben", message: "Thanks", time: "9:30"),
    ]
  }

  static func calendarDay(_ app: LiveApp) -> [LiveElement] {
    [
      GroupedCell.calendarDay("December 1st", details: ["69", "Resting"]) {},
      GroupedCell.calendarDay("December 2nd", isSelected: true) {},
    ]
  }

  static func chartSummary(_ app: LiveApp) -> [LiveElement] {
    let zones: [AccessibleChart.Bar] = [.init("Low", 3), .init("Resting", 16), .init("High", 6)]
    return [AccessibleChart(label: "Heart rate", bars: zones, presentation: .summary)]
  }

  static func barChart(_ app: LiveApp) -> [LiveElement] {
    let days: [AccessibleChart.Bar] = [.init("Monday", 4), .init("Tuesday", 9), .init("Wednesday", 2)]
    let frame = ScreenRect(x: 16, y: 100, width: 360, height: 200)
    return [AccessibleChart(label: "Walks", bars: days, frame: frame) { "\(Int($0)) kilometres" }]
  }

  static func tabs(_ app: LiveApp) -> [LiveElement] {
    [TabStrip(["Day", "Week", "Month"])]
  }

  static func switchRow(_ app: LiveApp) -> [LiveElement] {
    [SwitchRow("Reminders", isOn: false)]
  }

  static func accordion(_ app: LiveApp) -> [LiveElement] {
    [Accordion("Shipping", content: [LiveElement(label: "Arrives in two days")])]
  }

  static func headings(_ app: LiveApp) -> [LiveElement] {
    [SectionHeading("Fruit"), LiveElement(label: "Apple"), SectionHeading("Vegetables"), LiveElement(label: "Leek")]
  }

  static func alert(_ app: LiveApp) -> [LiveElement] {
    let alert = ModalAlert(title: "Delete this note?", buttons: [.init("Keep") {}, .init("Delete") {}])
    return [LiveElement(label: "Delete note", traits: .button) { alert.present(in: app) }]
  }

  static func field(_ app: LiveApp) -> [LiveElement] {
    [CaptionedField(caption: "Email") { $0.contains("@") ? nil : "An address needs an at sign" }]
  }

  static func code(_ app: LiveApp) -> [LiveElement] {
    [OneTimeCodeField(label: "Code", resendAfter: 3, clock: app.device.clock)]
  }

  static func progress(_ app: LiveApp) -> [LiveElement] {
    [ThinProgressBar(label: "Upload", progress: 0.4, frame: ScreenRect(x: 16, y: 100, width: 370, height: 8))]
  }

  static func keypad(_ app: LiveApp) -> [LiveElement] {
    [Keypad(rows: [["7", "×"], ["0", "⌫"]], frame: ScreenRect(x: 0, y: 600, width: 402, height: 200)) { _ in }]
  }
}
