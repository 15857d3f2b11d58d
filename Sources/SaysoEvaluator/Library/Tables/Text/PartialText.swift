import SaysoKit

/// A string that may have holes, with the unknowns that they stand for, so that their doubt stays with it.
struct PartialText: Bridged {
  private(set) var spoken: SpokenText
  private var unknowns: [Value]

  init(joining pieces: [Value], in call: LibraryCall) throws {
    let runs = try pieces.flatMap { try ($0.text?.spoken ?? call.printed(Operand($0))).runs }
    spoken = SpokenText()
    unknowns = pieces.flatMap { $0.text?.arguments ?? [$0] }.filter { $0.doubt != nil }
    try call.spend(on: runs.reduce(0) { $0 + ($1.words?.utf8.count ?? 1) })
    spoken = SpokenText(runs: runs)
  }

  private init(_ text: TextValue) {
    spoken = text.spoken
    unknowns = text.arguments.filter { $0.doubt != nil }
  }

  static var valueType: ValueType? { .string }
  static func from(_ value: Value) -> PartialText? { value.text.map(PartialText.init) }
  var asValue: Value { .text(TextValue(spoken, arguments: unknowns)) }

  /// The known stretches.
  var words: [String] { spoken.runs.compactMap(\.words) }

  func mappingWords(_ transform: (String) -> String) -> PartialText { with(spoken.mappingWords(transform).runs) }

  func with(_ runs: [SpokenText.Run]) -> PartialText {
    var changed = self
    changed.spoken = SpokenText(runs: runs)
    return changed
  }
}

extension SpokenText.Run {
  fileprivate var words: String? { if case .words(let words, _) = self { words } else { nil } }
}
