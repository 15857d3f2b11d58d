import SaysoKit

/// One state of a screen at several text sizes, side by side, as an SVG file.
package struct PictureSheet {
  package static let opening: String = "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"sayso\""

  private static let margin: Double = 28
  private static let headingHeight: Double = 100
  private static let noteSize: Double = 14
  private static let noteLeading: Double = 20
  /// The width of an average letter in a note.
  private static let letterWidth: Double = 7.4
  private static let caveat = "An estimate by Sayso, not a screenshot."

  private let screen: Screen
  private let palette: Palette
  private let numbers: [ElementID: Int]

  package init(screen: Screen, appearance: Palette, numbersStops: Bool) {
    self.screen = screen
    palette = appearance
    let stops = numbersStops ? screen.stops() : []
    numbers = Dictionary(zip(stops.map(\.id), 1...)) { first, _ in first }
  }

  /// What marks a fault in the picture and in the words below it.
  static func letter(ofFault index: Int) -> String {
    let letters = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    return String(letters[index % letters.count]) + (index < letters.count ? "" : "\(index / letters.count)")
  }

  static func faults(in picture: Picture) -> [String] {
    picture.faults.enumerated().map { "\(letter(ofFault: $0)): \($1.summary)." }
  }

  package var svg: String {
    let title = screen.state.isEmpty ? screen.name : "\(screen.name), when \(screen.state)"
    var body = note(title, at: ScreenPoint(x: Self.margin, y: 36), size: 20, isBold: true)
    body += note(Self.caveat, at: ScreenPoint(x: Self.margin, y: 58))
    var corner = ScreenPoint(x: Self.margin, y: 0)
    for (position, picture) in screen.pictures.enumerated() {
      let (elements, height) = column(for: picture, prefix: "p\(position)")
      body += "<g transform=\"translate(\(corner.x.svg) \(Self.headingHeight.svg))\">\n\(elements)</g>\n"
      corner = ScreenPoint(
        x: corner.x + picture.screen.width + Self.margin, y: max(corner.y, Self.headingHeight + height + Self.margin))
    }
    let whole = ScreenRect(x: 0, y: 0, width: corner.x, height: corner.y)
    let sizes = screen.pictures.map { picture in
      "\(name(of: picture.textSize)): "
        + (picture.faults.isEmpty ? "no fault found." : Self.faults(in: picture).joined(separator: " "))
    }
    return """
      \(Self.opening) width="\(whole.width.svg)" height="\(whole.height.svg)" viewBox="0 0 \(whole.width.svg) \(whole.height.svg)" \
      role="img" font-family="\(PictureDrawing.fonts)">
      <title>\(title.xmlSafe)</title>
      <desc>\(([Self.caveat] + sizes).joined(separator: " ").xmlSafe)</desc>
      \(PictureDrawing.rectangle(whole, style: "fill:\(palette.css("systemGray5"))"))
      \(body)</svg>

      """
  }

  private func name(of size: TextSize) -> String {
    let meanings: [TextSize: String] = [
      .large: " (the default)", .doubled: " (200%)", .accessibility5: " (the largest)",
    ]
    return "Text size \(size.rawValue)\(meanings[size] ?? "")"
  }

  private func column(for picture: Picture, prefix: String) -> (elements: String, height: Double) {
    let drawing = PictureDrawing(picture, palette: palette, prefix: prefix, numbers: numbers)
    var elements =
      note(name(of: picture.textSize), at: ScreenPoint(x: 0, y: -10), size: 16, isBold: true) + drawing.elements
    var bottom = drawing.height
    for line in Self.faults(in: picture).flatMap({ $0.wrapped(to: Int(picture.screen.width / Self.letterWidth)) }) {
      bottom += Self.noteLeading
      elements += note(line, at: ScreenPoint(x: 0, y: bottom + 4))
    }
    return (elements, bottom)
  }

  private func note(_ words: String, at point: ScreenPoint, size: Double = noteSize, isBold: Bool = false) -> String {
    PictureDrawing.text(
      words, at: point, size: size, color: palette.css("label"), more: isBold ? " font-weight=\"600\"" : "")
  }
}
