import SaysoKit
import SaysoReports

/// How the explorer shows things.
@MainActor
protocol Display: AnyObject {
  func showChoices(_ names: [String], selection: Int, filter: String, isFirst: Bool)
  func begin(screenNamed name: String)
  func update(_ reader: ScreenReader, captions: [String], source: String?)
  func redrawIfResized(_ reader: ScreenReader)
  func showHelp(_ lines: [String])
  func showSource(_ line: String)
  func showPrompt(_ prompt: String, text: String)
}

/// Only ever adds whole lines, which is what a screen reader in a terminal follows best.
final class PlainDisplay: Display {
  private let terminal: any Terminal
  private var lastLine: String?

  init(terminal: any Terminal) { self.terminal = terminal }

  func showChoices(_ names: [String], selection: Int, filter: String, isFirst: Bool) {
    if isFirst {
      print(names + ["Choose a screen: type its number or name, or use the arrow keys. Then press Return."])
    } else if lastLine != names[safe: selection] ?? "No screen matches." {
      print([names[safe: selection] ?? "No screen matches."])
    }
  }

  func begin(screenNamed name: String) { print(["\(name). Press ? for the keys, and q to quit."]) }
  func update(_ reader: ScreenReader, captions: [String], source: String?) { print(captions) }
  func redrawIfResized(_ reader: ScreenReader) {}
  func showHelp(_ lines: [String]) { print(lines) }
  func showSource(_ line: String) { print([line]) }

  func showPrompt(_ prompt: String, text: String) {
    if text.isEmpty { print(["\(prompt), then press Return."]) }
  }

  private func print(_ lines: [String]) {
    lastLine = lines.last ?? lastLine
    terminal.write(lines.map { $0.terminalSafe + "\n" }.joined())
  }
}
