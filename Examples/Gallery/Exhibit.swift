import SaysoKit

/// One control, as apps often build it and as Sayso's builder does.
@MainActor
struct Exhibit {
  let name: String
  /// The gestures that show the difference.
  let script: String
  let before: @MainActor (LiveApp) -> [LiveElement]
  let after: @MainActor (LiveApp) -> [LiveElement]

  func title(isAfter: Bool) -> String { "\(name), \(isAfter ? "after" : "before")" }

  func app(isAfter: Bool) -> LiveApp {
    let app = LiveApp(root: LiveController(title: title(isAfter: isAfter)))
    app.topController.view.children = isAfter ? after(app) : before(app)
    return app
  }

  static let all: [Exhibit] = [
    .init(name: "Adjustable value", script: "up\nup", before: Before.stepper, after: After.stepper),
    .init(name: "Chat row", script: "down\nnext", before: Before.chatRow, after: After.chatRow),
    .init(name: "Calendar day", script: "next", before: Before.calendarDay, after: After.calendarDay),
    .init(name: "Chart summary", script: "next", before: Before.chart, after: After.chartSummary),
    .init(name: "Bar chart", script: "next\nlast", before: Before.chart, after: After.barChart),
    .init(name: "Tabs", script: "next\nactivate", before: Before.tabs, after: After.tabs),
    .init(name: "Switch row", script: "activate", before: Before.switchRow, after: After.switchRow),
    .init(name: "Accordion", script: "activate\nnext", before: Before.accordion, after: After.accordion),
    .init(name: "Section heading", script: "rotor headings\ndown", before: Before.headings, after: After.headings),
    .init(name: "Modal alert", script: "activate\nnext\nescape", before: Before.alert, after: After.alert),
    .init(
      name: "Text field", script: "focus \"Text field\"\ntype \"ana\"\nwait 5\nnext", before: Before.field,
      after: After.field),
    .init(name: "One-time code", script: "next\nwait 6", before: Before.code, after: After.code),
    .init(name: "Progress bar", script: "touch 100 98", before: Before.progress, after: After.progress),
    .init(name: "Keypad", script: "next\nactivate", before: Before.keypad, after: After.keypad),
  ]
}
