import SaysoKit

/// Each control as it often ships: right to the eye, and wrong to the ear.
@MainActor
enum Before {
  static func stepper(_ app: LiveApp) -> [LiveElement] {
    var guests = 1
    let count = LiveElement(label: "")
    count.onDescribe = { $0.label = "\(guests)" }
    return [
      count, LiveElement(label: "Decrement", traits: .button) { guests = max(guests - 1, 1) },
      LiveElement(label: "Increment", traits: .button) { guests = min(guests + 1, 2) },
    ]
  }

  static func chatRow(_ app: LiveApp) -> [LiveElement] {
    texts("Ana", "12:00", "Lunch?", "2") + [LiveElement(label: "ic_mute", traits: .button)]
  }

  static func calendarDay(_ app: LiveApp) -> [LiveElement] { texts("1", "2", "69", "Resting") }

  static func chart(_ app: LiveApp) -> [LiveElement] { [LiveElement(label: "", traits: .image)] }

  static func tabs(_ app: LiveApp) -> [LiveElement] { texts("Day", "Week", "Month") }

  static func switchRow(_ app: LiveApp) -> [LiveElement] {
    let toggle = LiveElement(label: "", value: "0", traits: [.button, .switchButton])
    toggle.onTap = { [weak toggle] in toggle?.value = toggle?.value == "0" ? "1" : "0" }
    return texts("Reminders") + [toggle]
  }

  static func accordion(_ app: LiveApp) -> [LiveElement] {
    let content = hidden("Arrives in two days")
    return [LiveElement(label: "Shipping") { content.isHidden.toggle() }, content]
  }

  static func headings(_ app: LiveApp) -> [LiveElement] { texts("Fruit", "Apple", "Vegetables", "Leek") }

  static func alert(_ app: LiveApp) -> [LiveElement] {
    let alert = LiveElement(children: texts("Delete this note?"))
    alert.isHidden = true
    alert.children += ["Keep", "Delete"].map {
      LiveElement(label: $0, traits: .button) { [weak alert] in alert?.isHidden = true }
    }
    return [LiveElement(label: "Delete note", traits: .button) { alert.isHidden = false }] + texts("Shopping list") + [
      alert
    ]
  }

  static func field(_ app: LiveApp) -> [LiveElement] {
    let field = LiveElement(label: "", traits: .textEntry)
    let error = LiveElement(label: "An address needs an at sign")
    error.onDescribe = { $0.isHidden = field.value.isEmpty || field.value.description.contains("@") }
    return texts("Email") + [field, LiveElement(label: "", traits: .button) { field.value = "" }, error]
  }

  static func code(_ app: LiveApp) -> [LiveElement] {
    let countdown = LiveElement(label: "")
    countdown.onDescribe = { [clock = app.device.clock] in
      $0.label = clock.now < 3 ? "0:0\(3 - Int(clock.now))" : "Resend"
    }
    return [LiveElement(label: "", traits: .textEntry), countdown]
  }

  static func progress(_ app: LiveApp) -> [LiveElement] {
    [LiveElement(label: "", value: "40%", frame: ScreenRect(x: 16, y: 100, width: 370, height: 8))]
  }

  static func keypad(_ app: LiveApp) -> [LiveElement] {
    ["7", "x", "0", "ic_backspace"].map { LiveElement(label: $0, traits: .button) }
  }

  private static func texts(_ labels: SpokenText...) -> [LiveElement] {
    labels.map { LiveElement(label: $0, traits: .staticText) }
  }

  private static func hidden(_ label: SpokenText) -> LiveElement {
    let element = LiveElement(label: label, traits: .staticText)
    element.isHidden = true
    return element
  }
}
