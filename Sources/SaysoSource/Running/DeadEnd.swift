import SaysoEvaluator
import SaysoKit

/// How much is said about a double tap.
package enum Explanation: Sendable {
  /// Why it has led nowhere, if it has.
  case deadEnds
  /// Each guess of its action, and of the drawing after it.
  case everyGuess
}

/// What came of a gesture that has led to no other screen.
struct DeadEnd {
  var obstacles: [Obstacles.Entry] = []
  /// Whether the element had anything to run.
  var hasAction: Bool = false
  var hasTimer: Bool = false
  let before: ScreenElement

  /// Says whether it is the app that does nothing, or Sayso that has stopped.
  func remarks(after root: ScreenElement) -> [Remark] {
    guard obstacles.isEmpty else { return hasMovedOn(to: root) ? [] : likeliestCauses.map(Self.remark) }
    guard root == before else { return [] }
    if hasTimer { return [Remark("Nothing has changed yet. The app waits for a timer, and wait lets time pass.")] }
    return [
      Remark(hasAction ? "The action ran, and changed nothing on the screen." : "No action of this stop was found.")
    ]
  }

  /// One for each place at which Sayso has guessed, whatever came of it.
  var everyGuess: [Remark] { obstacles.uniqued(by: \.origin).map(Self.remark) }

  /// The first guess often decides the rest, but may be an observer's. The last one is nearest to the end.
  private var likeliestCauses: [Obstacles.Entry] {
    let helpful = obstacles.filter { !$0.answers.isEmpty }
    return helpful.isEmpty ? Array(obstacles.prefix(1)) : (helpful.prefix(1) + helpful.suffix(1)).uniqued(by: \.answers)
  }

  /// Whether most of what was there has gone, as when another tab is chosen.
  private func hasMovedOn(to root: ScreenElement) -> Bool {
    let kept = Set(root.subtree.map(\.id))
    let earlier = before.subtree.filter(\.isElement)
    return earlier.count { !kept.contains($0.id) } * 2 > earlier.count
  }

  private static func remark(on obstacle: Obstacles.Entry) -> Remark {
    let advice = obstacle.answers[.succeeds].map { " To say, add: \($0)" } ?? ""
    return Remark(
      "Sayso could not tell what happens at \(obstacle.origin): \(obstacle.cause).\(advice)", isObstacle: true,
      answers: obstacle.answers)
  }
}
