/// A progress bar whose focus frame is tall enough to find by touch, however thin it is drawn.
open class ThinProgressBar: LiveElement {
  /// How much is done, from 0 to 1.
  public var progress: Double
  private let minimumHeight: Double
  private let words: ControlWords

  /// Creates a bar that is drawn in the frame.
  public init(
    label: SpokenText, progress: Double, frame: ScreenRect, minimumHeight: Double = 16, words: ControlWords = .current
  ) {
    (self.progress, self.minimumHeight, self.words) = (progress, minimumHeight, words)
    super.init(ScreenElement(label: label, traits: .updatesFrequently, frame: frame))
  }

  /// Adds the percentage and grows the frame.
  open override func describe(_ element: inout ScreenElement) {
    element.value = SpokenText(words.percentage(of: progress))
    element.frame = element.frame?.grown(toWidth: 0, height: minimumHeight)
    super.describe(&element)
  }
}

extension ScreenRect {
  /// The rectangle, grown evenly on both sides to at least that size.
  fileprivate func grown(toWidth minimumWidth: Double, height minimumHeight: Double) -> ScreenRect {
    let (newWidth, newHeight) = (max(width, minimumWidth), max(height, minimumHeight))
    return ScreenRect(x: center.x - newWidth / 2, y: center.y - newHeight / 2, width: newWidth, height: newHeight)
  }
}
