import Foundation

/// Text that may be only partly known, such as `Hello ‹user.name›`, and may change language on the way.
public struct SpokenText: Hashable, Sendable {
  /// One stretch of the text.
  public enum Run: Hashable, Sendable {
    /// Known words, with their BCP 47 language if it differs from the element's.
    case words(String, language: String? = nil)
    /// Words that the input does not give, named by where they come from.
    case hole(String)
  }

  /// The stretches, in order. None is empty, and neighbours in one language are one run.
  public private(set) var runs: [Run] = []

  /// Creates text from its stretches.
  public init(runs: [Run] = []) {
    for run in runs { append(run) }
  }

  /// Creates known text.
  public init(_ words: String, language: String? = nil) {
    append(.words(words, language: language))
  }

  /// Text that is wholly unknown, named by where it comes from.
  public static func hole(_ source: String) -> SpokenText { SpokenText(runs: [.hole(source)]) }

  /// A picture in an attributed text that has no label. What VoiceOver says for it differs between versions.
  package static let attachment: SpokenText = .hole("unnamed attachment")

  /// Whether there is nothing to say. A hole is never empty.
  public var isEmpty: Bool {
    runs.allSatisfy { run in
      if case .words(let words, _) = run { words.allSatisfy(\.isWhitespace) } else { false }
    }
  }

  /// Whether any part is unknown.
  public var hasHoles: Bool { runs.contains { if case .hole = $0 { true } else { false } } }

  /// The text, if all of it is known.
  public var known: String? { hasHoles ? nil : description }

  /// Joins two texts with nothing between them.
  public static func + (left: SpokenText, right: SpokenText) -> SpokenText {
    var result = left
    for run in right.runs { result.append(run) }
    return result
  }

  /// The same text with each known run changed.
  package func mappingWords(_ transform: (String) -> String) -> SpokenText {
    SpokenText(
      runs: runs.map { run in
        if case .words(let words, let language) = run { .words(transform(words), language: language) } else { run }
      })
  }

  /// The same text, where runs that name no language are in the given one.
  package func defaulting(toLanguage language: String?) -> SpokenText {
    SpokenText(
      runs: runs.map { run in if case .words(let words, nil) = run { .words(words, language: language) } else { run } })
  }

  private mutating func append(_ run: Run) {
    guard case .words(let words, let language) = run else { return runs.append(run) }
    if case .words(let earlier, language)? = runs.last {
      runs[runs.count - 1] = .words(earlier + words, language: language)
    } else if !words.isEmpty {
      runs.append(run)
    }
  }
}

extension SpokenText: ExpressibleByStringInterpolation, CustomStringConvertible {
  /// Creates known text from a literal.
  public init(stringLiteral words: String) { self.init(words) }

  /// The text, with each hole between `‹` and `›`.
  public var description: String {
    runs.reduce(into: "") { result, run in
      switch run {
      case .words(let words, _): result += words
      case .hole(let source): result += "‹\(source)›"
      }
    }
  }
}

extension Sequence where Element == SpokenText {
  /// The texts that are not empty, with a separator between them.
  public func joined(separator: String) -> SpokenText {
    SpokenText(runs: Array(filter { !$0.isEmpty }.map(\.runs).joined(separator: [.words(separator)])))
  }
}

extension StringProtocol {
  /// The text on one line, with single spaces.
  package var collapsingWhitespace: String { split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}

extension SpokenText: Codable {
  private struct StoredRun: Codable {
    var text: String?
    var language: String?
    var hole: String?
  }

  /// Reads a string, or an array of strings, `{"hole": …}` and `{"text": …, "language": …}`.
  public init(from decoder: any Decoder) throws {
    if let words = try? String(from: decoder) {
      self.init(words)
      return
    }
    guard var items = try? decoder.unkeyedContainer() else {
      throw decoder.corruption("text is a string, or an array of strings and holes")
    }
    self.init()
    while !items.isAtEnd {
      let item = try items.superDecoder()
      let run = try (try? String(from: item)).map { StoredRun(text: $0) } ?? StoredRun(from: item)
      guard let read = run.hole.map(Run.hole) ?? run.text.map({ .words($0, language: run.language) }) else {
        throw item.corruption("a part of a text needs \"text\" or \"hole\"")
      }
      append(read)
    }
  }

  /// Writes a string where that is enough, and an array otherwise.
  public func encode(to encoder: any Encoder) throws {
    if self == SpokenText(description) { return try description.encode(to: encoder) }
    var items = encoder.unkeyedContainer()
    for run in runs {
      switch run {
      case .words(let words, nil): try items.encode(words)
      case .words(let words, let language): try items.encode(StoredRun(text: words, language: language))
      case .hole(let source): try items.encode(StoredRun(hole: source))
      }
    }
  }
}
