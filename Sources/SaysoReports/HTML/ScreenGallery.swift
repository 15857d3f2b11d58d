import SaysoAudit
import SaysoKit

/// The stops, fonts and pictures of an HTML report. Each is kept once, since states share most of theirs.
struct ScreenGallery {
  struct StopRecord: Encodable, Hashable {
    let text: String
    let doubt: String?
    let frame: ScreenRect?
    let isEstimate: Bool
    let origin: String?
    /// An index into the fonts.
    let font: Int?
  }

  struct PictureRecord: Encodable {
    let size: String
    let height: Double
    /// An index into the drawings.
    let drawing: Int
    /// Where each stop is in it.
    let frames: [ScreenRect?]
    let faults: [String]
  }

  struct State: Encodable {
    let name: String
    let notes: [String]
    let width: Double
    /// Indices into the stops.
    let stops: [Int]
    let pictures: [PictureRecord]
  }

  /// Values in the order in which they were first asked for.
  struct Table<Value: Hashable> {
    private(set) var values: [Value] = []
    private var indices: [Value: Int] = [:]

    mutating func index(of value: Value) -> Int {
      if let known = indices[value] { return known }
      indices[value] = values.count
      values.append(value)
      return values.count - 1
    }
  }

  private(set) var stops: Table<StopRecord> = Table()
  private(set) var fonts: Table<FontDescription> = Table()
  /// SVG files, which the page shows as images.
  private(set) var drawings: Table<String> = Table()

  mutating func state(of screen: Screen, options: SpeechOptions) -> State {
    let entries = Transcript(of: screen, options: options).entries
    return State(
      name: TextReport.condition(screen.state, basis: screen.basis), notes: screen.notes,
      width: (screen.pictures.first?.screen ?? screen.root.frame ?? .phone).width, stops: entries.map { index(of: $0) },
      pictures: screen.pictures.map { record(of: $0, stops: entries.map(\.stop)) })
  }

  private mutating func index(of entry: Transcript.Entry) -> Int {
    let element = entry.stop.element
    let record = StopRecord(
      text: entry.utterance.description,
      doubt: entry.utterance.isCertain ? nil : element.reasonForDoubt ?? "part of it is not known",
      frame: element.frame,
      isEstimate: !element.isCertain(about: .frame), origin: element.origin?.description,
      font: element.facts.font.map { fonts.index(of: $0) })
    return stops.index(of: record)
  }

  private mutating func record(of picture: Picture, stops: [Stop]) -> PictureRecord {
    let drawing = PictureDrawing(picture, palette: .either)
    let area = "viewBox=\"0 0 \(picture.screen.width.svg) \(drawing.height.svg)\""
    let style = "style=\"color-scheme:light dark\" font-family=\"\(PictureDrawing.fonts)\""
    let frames = stops.map {
      drawing.places[$0.id].flatMap { ScreenRect(numbers: [$0.x, $0.y, $0.width, $0.height].map { $0.rounded() }) }
    }
    return PictureRecord(
      size: picture.textSize.rawValue, height: drawing.height,
      drawing: drawings.index(of: "\(PictureSheet.opening) \(area) \(style)>\(drawing.elements)</svg>"), frames: frames,
      faults: PictureSheet.faults(in: picture))
  }
}
