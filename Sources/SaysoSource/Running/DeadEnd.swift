import SaysoEvaluator
import SaysoKit

/// What came of a gesture that has led to no other screen.
struct DeadEnd {
  private static let mostListed = 2

  var obstacles: [Obstacles.Entry] = []
  /// Whether the element had anything to run.
  var hasAction: Bool = false
  var hasTimer: Bool = false
  let before: ScreenElement

  /// Says whether it is the app that does nothing, or Sayso that has stopped.
  func remarks(after root: ScreenElement) -> [String] {
    guard obstacles.isEmpty else {
      // The later ones mostly follow from the first guess.
      let helpful = obstacles.filter { $0.given != nil }.uniqued(by: \.given)
      return (helpful.isEmpty ? obstacles.prefix(1) : helpful.prefix(Self.mostListed)).map { obstacle in
        "Sayso could not tell what happens at \(obstacle.origin): \(obstacle.cause)."
          + (obstacle.given.map { " To say, add: \($0)" } ?? "")
      }
    }
    guard root == before else { return [] }
    if hasTimer { return ["Nothing has changed yet. The app waits for a timer, and wait lets time pass."] }
    return [hasAction ? "The action ran, and changed nothing on the screen." : "No action of this stop was found."]
  }
}
