/// What is heard when swiping through a screen from its first stop to its last.
public struct Transcript: Sendable, CustomStringConvertible {
  /// One swipe.
  public struct Entry: Sendable {
    /// Where focus lands.
    public let stop: Stop
    /// What is said there.
    public let utterance: Utterance
  }

  /// The swipes, in order.
  public let entries: [Entry]

  /// Swipes through the screen.
  public init(of screen: Screen, options: SpeechOptions = SpeechOptions()) {
    let stops = screen.stops()
    entries = stops.indices.map { index in
      Entry(stop: stops[index], utterance: stops[index].utterance(after: stops[safe: index - 1], options: options))
    }
  }

  /// One line for each stop, with commas between the parts.
  public var lines: [String] { entries.map(\.utterance.description) }

  /// The lines as one text.
  public var description: String { lines.joined(separator: "\n") }
}
