import SaysoKit
import SaysoReports

/// Draws a map of the screen beside its stops, with the captions and the source line below.
final class MapDisplay: Display {
  private let terminal: any Terminal
  private var captions: [String] = []
  private var source: String?
  private var body: [String] = []
  private var drawnSize: (columns: Int, rows: Int) = (0, 0)

  init(terminal: any Terminal) { self.terminal = terminal }

  private var size: (columns: Int, rows: Int) {
    let size = terminal.size ?? (80, 24)
    return (max(size.columns, 20), max(size.rows, 12))
  }

  func showChoices(_ names: [String], selection: Int, filter: String, isFirst: Bool) {
    let rows = window(of: names, around: selection, height: size.rows - 3)
    draw(["Choose a screen: \(filter)", ""] + rows, footer: "Arrows or typing choose. Return opens. Escape quits.")
  }

  func begin(screenNamed name: String) { captions = [] }

  func update(_ reader: ScreenReader, captions new: [String], source: String?) {
    captions = (captions + new).suffix(20)
    self.source = source
    let (columns, rows) = size
    let height = rows - 9
    let index = reader.stops.firstIndex { $0.id == reader.focus?.id }
    let mapWidth = columns < 60 ? 0 : min(columns / 2 - 2, 42)
    let map = ScreenMap(reader: reader, width: mapWidth, height: height).lines
    let names = reader.stops.enumerated().map {
      "\($0 + 1). \($1.utterance(after: $1, options: SpeechOptions(language: reader.options.speech.language, speaksHints: false)))"
    }
    let list = window(of: names, around: index, height: height)
    let place = index.map { "stop \($0 + 1) of \(reader.stops.count)" } ?? "no stops"
    let spoken = captions.flatMap { $0.wrapped(to: columns - 2, indentation: "  ") }.suffix(5)
    body =
      ["\(reader.screen.name), \(place). Rotor: \(reader.rotor)"]
      + (0..<height).map { (map[safe: $0] ?? "") + " " + (list[safe: $0] ?? "") }
      + [String(repeating: "─", count: columns)] + Array(repeating: "", count: 5 - spoken.count) + spoken + [
        source ?? ""
      ]
    draw(body, footer: "Arrows swipe. Return taps. r turns the rotor. ? shows all keys. q quits.")
  }

  func redrawIfResized(_ reader: ScreenReader) {
    if drawnSize != size { update(reader, captions: [], source: source) }
  }

  func showHelp(_ lines: [String]) {
    let half = (lines.count + 1) / 2
    let rows = (0..<half).map {
      lines[$0] + String(repeating: " ", count: max(36 - lines[$0].count, 1)) + (lines[safe: $0 + half] ?? "")
    }
    draw(["Keys", ""] + rows, footer: "Press a key to go on.")
  }

  func showSource(_ line: String) {
    draw(line.wrapped(to: size.columns - 2, indentation: "  "), footer: "Press a key to go on.")
  }

  func showPrompt(_ prompt: String, text: String) { draw(body, footer: "\(prompt): \(text)_") }

  /// The part of a list around the cursor, which is marked by a sign and not by colour.
  private func window(of names: [String], around cursor: Int?, height: Int) -> [String] {
    let first = max(min((cursor ?? 0) - height / 2, names.count - height), 0)
    return names.enumerated().dropFirst(first).prefix(height).map { ($0 == cursor ? "> " : "  ") + $1 }
  }

  private func draw(_ lines: [String], footer: String) {
    drawnSize = size
    let rows = (0..<drawnSize.rows - 1).map { lines[safe: $0] ?? "" } + [footer]
    terminal.write(
      "\u{1B}[H" + rows.map { "\u{1B}[2K" + $0.terminalSafe.prefix(drawnSize.columns) }.joined(separator: "\r\n"))
  }
}

/// The stops' numbers at their places on the screen. The one with focus stands between `>` and `<`.
private struct ScreenMap {
  let lines: [String]

  @MainActor
  init(reader: ScreenReader, width: Int, height: Int) {
    guard width > 8, height > 3 else {
      lines = []
      return
    }
    let (columns, rows) = (width - 2, height - 2)
    var grid = Array(repeating: [Character](repeating: " ", count: columns), count: rows)
    let placed = reader.stops.enumerated().compactMap { index, stop in
      reader.visibleFrame(of: stop).map { (number: index + 1, frame: $0, hasFocus: stop.id == reader.focus?.id) }
    }
    let bounds = reader.screen.root.frame.flatMap { $0.width > 0 && $0.height > 0 ? $0 : nil } ?? .phone
    // The cursor is drawn last, so that nothing covers it.
    for item in placed.filter({ !$0.hasFocus }) + placed.filter(\.hasFocus) where bounds.contains(item.frame.center) {
      let tag = Array(item.hasFocus ? ">\(item.number)<" : "\(item.number)")
      let row = min(Int((item.frame.center.y - bounds.y) / bounds.height * Double(rows)), rows - 1)
      let start = min(Int(max(item.frame.x - bounds.x, 0) / bounds.width * Double(columns)), columns - tag.count)
      let end = Int(min(item.frame.maxX - bounds.x, bounds.width) / bounds.width * Double(columns))
      guard start >= 0 else { continue }
      for column in start..<max(end - 1, start) where grid[row][column] == " " { grid[row][column] = "·" }
      grid[row].replaceSubrange(start..<start + tag.count, with: tag)
    }
    if placed.isEmpty { grid[0] = Array("No positions are known.".padding(to: columns)) }
    let edge = String(repeating: "─", count: columns)
    lines = ["┌\(edge)┐"] + grid.map { "│\(String($0))│" } + ["└\(edge)┘"]
  }
}

extension String {
  fileprivate func padding(to width: Int) -> String {
    String((self + String(repeating: " ", count: width)).prefix(width))
  }
}
