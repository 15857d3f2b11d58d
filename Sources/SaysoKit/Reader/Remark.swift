/// Why a gesture has led nowhere, in an app that runs from source. VoiceOver says none of this.
package struct Remark: Equatable, Sendable {
  /// A way for what Sayso could not follow to turn out.
  package enum Outcome: String, CaseIterable, Sendable {
    case succeeds = "it succeeds"
    case fails = "it fails"
    case isEmpty = "it is empty"
  }

  package let text: String
  /// Whether it is Sayso that has stopped, and not the app that does nothing.
  package let isObstacle: Bool
  /// The `given` line that brings each outcome about.
  package let answers: [Outcome: String]

  package init(_ text: String, isObstacle: Bool = false, answers: [Outcome: String] = [:]) {
    self.text = text
    self.isObstacle = isObstacle
    self.answers = answers
  }
}
