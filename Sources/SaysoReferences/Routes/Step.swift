import SaysoKit
import SaysoSyntax
import SaysoViews

/// One thing that a member's code refers to, which may lead to a screen.
struct Step {
  enum Target {
    case member(Member)
    /// An instance is made: of a SwiftUI view, of a part of a screen, or of any other type.
    case instance(TypeInfo)
    case controller(Place)
    /// The value is made, so whatever a `switch` does for it may follow.
    case enumCase(Member)
  }

  var target: Target
  var position: Position = .part
  /// Whether it stands in a branch, inside the call that decides its position.
  var isConditional: Bool = false
  /// The cases for which a `switch` comes here.
  var cases: [Member] = []
  /// The screen whose callback it stands in.
  var caller: Place?
  let origin: SourceOrigin

  /// Whether the two differ at most in their targets and their lines.
  func standsAs(_ other: Step) -> Bool {
    position == other.position && isConditional == other.isConditional && caller == other.caller
      && cases.elementsEqual(other.cases, by: ===)
  }
}
