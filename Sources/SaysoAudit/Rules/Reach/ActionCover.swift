import SaysoKit

/// Tells which controls a stop's named actions stand for.
struct ActionCover {
  private let actions: [SpokenText]

  init(_ actions: [SpokenText]) { self.actions = actions }

  /// An action stands for a control whose name it shares a word with. Each other action may stand for a control whose
  /// name is not known, and one with an unknown name for any.
  func uncovered(_ controls: [Node]) -> [Node] {
    var spare = actions
    let unmatched = controls.filter { control in
      let words = Set(control.label.words)
      let position = spare.firstIndex { $0 == control.label || !words.isDisjoint(with: $0.words) }
      return position.map { spare.remove(at: $0) } == nil
    }
    return unmatched.filter { control in
      let isNamed = [.visibleText, .explicit].contains(control.facts.labelSource) && !control.label.hasHoles
      return spare.firstIndex { !isNamed || $0.hasHoles }.map { spare.remove(at: $0) } == nil
    }
  }
}
