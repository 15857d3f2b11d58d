import SaysoKit

/// A string. A literal also keeps the key and arguments that it would be looked up with.
package final class TextValue {
  /// Stands for each interpolation in ``key``.
  package static let slot: Character = "\u{FFFC}"

  package let spoken: SpokenText
  package let key: String?
  package let arguments: [Value]
  /// Where it is a part of another string, whose indices it shares.
  private let slice: Substring?

  package init(_ spoken: SpokenText, key: String? = nil, arguments: [Value] = []) {
    self.spoken = spoken
    self.key = key
    self.arguments = arguments
    slice = nil
  }

  init(slice: Substring) {
    spoken = SpokenText(String(slice))
    key = nil
    arguments = []
    self.slice = slice
  }

  /// The text, if it has no holes.
  var known: String? {
    if spoken.runs.count == 1, case .words(let words, _) = spoken.runs[0] { return words }
    return spoken.known
  }

  var substring: Substring? { slice ?? known?[...] }
  var isSlice: Bool { slice != nil }
}
