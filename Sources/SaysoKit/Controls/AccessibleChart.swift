/// A chart as one stop that sums it up, or as a stop for each bar.
open class AccessibleChart: LiveElement {
  /// One value of the chart.
  public struct Bar: Sendable {
    /// What it measures.
    public var label: String
    /// How much. A bar whose value is no finite number is left out.
    public var value: Double

    /// Creates a bar.
    public init(_ label: String, _ value: Double) {
      self.label = label
      self.value = value
    }
  }

  /// How a chart is read.
  public enum Presentation: Sendable {
    /// One stop that gives each value's share of the whole.
    case summary
    /// A stop for each bar, and a rotor for the highest and the lowest.
    case bars
  }

  /// The values. Their elements are made only when VoiceOver asks for them.
  public var bars: [Bar] { didSet { invalidateElements() } }

  private let presentation: Presentation
  private let words: ControlWords
  private let format: (Double) -> String

  /// Creates a chart whose bars share the width of the frame.
  public init(
    label: SpokenText, bars: [Bar], presentation: Presentation = .bars, frame: ScreenRect? = nil,
    words: ControlWords = .current,
    format: ((Double) -> String)? = nil
  ) {
    (self.bars, self.presentation, self.words, self.format) = (bars, presentation, words, format ?? \.shortDescription)
    super.init(ScreenElement(label: label, frame: frame))
    if presentation == .bars { makeElements = { [weak self] in self?.makeBars() ?? [] } }
  }

  private var usable: [Bar] { bars.filter(\.value.isFinite) }

  /// Adds the summary, or the rotor.
  open override func describe(_ element: inout ScreenElement) {
    let bars = usable
    let total = bars.map { abs($0.value) }.reduce(0, +)
    if bars.isEmpty {
      element.value = SpokenText(words.noData)
    } else if presentation == .summary {
      element.value = bars.map { SpokenText("\($0.label) \(words.percentage(of: abs($0.value) / total))") }.joined(
        separator: ", ")
    } else {
      let byValue = bars.indices.sorted { bars[$0].value < bars[$1].value }
      (element.isElement, element.containerType) = (false, .semanticGroup)
      element.customRotors = [
        CustomRotor(
          name: words.highestAndLowest, entries: [byValue.last, byValue.first].compactMap { $0.map(barID) }.uniqued())
      ]
    }
    super.describe(&element)
  }

  /// Ids go by place, so that focus stays on a bar when the values change.
  private func barID(_ index: Int) -> ElementID { "\(properties.id.rawValue).\(index)" }

  private func makeBars() -> [LiveElement] {
    let bars = usable
    return bars.enumerated().map { index, bar in
      var properties = ScreenElement(label: SpokenText(bar.label), value: SpokenText(format(bar.value)))
      properties.id = barID(index)
      let element = LiveElement(properties)
      // Each takes its whole column, so that a short bar is as easy to find by touch as a tall one.
      element.frameInContainer = (frameInContainer ?? self.properties.frame).map { frame in
        let width = frame.width / Double(bars.count)
        return ScreenRect(x: width * Double(index), y: 0, width: width, height: frame.height)
      }
      return element
    }
  }
}
