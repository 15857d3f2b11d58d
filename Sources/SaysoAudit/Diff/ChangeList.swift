import SaysoKit

/// Gathers the differences between stops into one entry for each edit.
struct ChangeList {
  private(set) var changes: [SpeechDiff.Change] = []
  private var places: [[String?]: Int] = [:]
  private var counted: Set<[String?]> = []

  mutating func add(
    _ kind: SpeechDiff.Change.Kind, was: HeardScreen.Line?, now: HeardScreen.Line?, on screen: String,
    in state: HeardScreen.State
  ) {
    let origin = (now ?? was)?.origin
    // One edit to a translation rewords stops on many lines.
    let whole = [kind.rawValue, was?.key, now?.key, kind == .reworded ? nil : origin?.description]
    let keys = [whole] + editKeys(kind, was: was, now: now)
    let isNewWording = counted.insert(whole).inserted
    let known = keys.lazy.compactMap { [places] in places[$0] }.first
    for key in keys where places[key] == nil { places[key] = known ?? changes.count }
    guard let known else {
      return changes.append(
        SpeechDiff.Change(
          kind: kind, was: was?.text, now: now?.text, origin: origin, state: state.name, basis: state.basis,
          screens: [screen]))
    }
    if !changes[known].screens.contains(screen) { changes[known].screens.append(screen) }
    if isNewWording { changes[known].alike.append(SpeechDiff.Wording(was: was?.text, now: now?.text)) }
  }

  /// One line of source makes stops with different data. Where its words are a part of theirs, the same part changes.
  private func editKeys(_ kind: SpeechDiff.Change.Kind, was: HeardScreen.Line?, now: HeardScreen.Line?) -> [[String?]] {
    guard let origin = (now ?? was)?.origin, origin.file.hasSuffix(".swift") || origin.line > 1 else { return [] }
    guard kind == .reworded, let was, let now else { return [[kind.rawValue, origin.description]] }
    let old = was.key.split(separator: " ")
    let steps = now.key.split(separator: " ").difference(from: old).map { step in
      switch step {
      case .insert(_, let word, _): "+" + word.filter { $0 != "," }
      case .remove(_, let word, _): "-" + word.filter { $0 != "," }
      }
    }
    // A word that only gains or loses a comma is no part of the edit.
    let edit = steps.filter { !steps.contains(($0.hasPrefix("+") ? "-" : "+") + $0.dropFirst()) }.joined(separator: " ")
    return now.sources.map { [edit, String($0)] }
  }
}
