import SaysoKit

/// One run of a task's script, at one text size.
package struct TaskWalk: Sendable {
  /// How it has ended.
  package enum Ending: Equatable, Sendable {
    case finished
    /// The app stands in the way.
    case blocked(String)
    /// The script has failed, but that may rest on something that Sayso guessed.
    case undecided(String)

    /// Why it is not finished.
    package var reason: String? {
      switch self {
      case .finished: nil
      case .blocked(let reason), .undecided(let reason): reason
      }
    }
  }

  /// A command, with what was heard and the screen that was then showing.
  package struct Step: Sendable {
    package let step: ReaderScript.Step
    /// An index into the walk's screens.
    package let screen: Int

    package init(_ step: ReaderScript.Step, on screen: Int) {
      self.step = step
      self.screen = screen
    }
  }

  package let textSize: TextSize
  package var ending: Ending = .finished
  /// A `focus` counts as the swipes that it saves, and typing as one gesture.
  package var gestures: Int = 0
  /// The line of the script that takes the most swipes.
  package private(set) var longestStretch: (line: Int, swipes: Int) = (0, 0)
  package var steps: [Step] = []
  package var screens: [Screen] = []
  /// What was activated, adjusted or typed into, with the traits that its surroundings give it.
  package var controls: [ScreenElement] = []

  package mutating func addSwipes(_ count: Int, onLine line: Int) {
    gestures += count
    if count > longestStretch.swipes { longestStretch = (line, count) }
  }

  package init(at textSize: TextSize) { self.textSize = textSize }
}

/// Whether one of an app's common tasks can be finished, and what stands in its way.
package struct TaskResult: Sendable {
  package let name: String
  package let scriptPath: String
  package let walk: TaskWalk
  /// At 200% text and at the largest size.
  package let largerWalks: [TaskWalk]
  /// Those on its screens, whatever silences them elsewhere.
  package let findings: [Finding]

  package init(name: String, scriptPath: String, walk: TaskWalk, largerWalks: [TaskWalk], findings: [Finding]) {
    self.name = name
    self.scriptPath = scriptPath
    self.walk = walk
    self.largerWalks = largerWalks
    self.findings = findings
  }

  /// A script can press a control that a person could not have told from the others.
  package var ending: TaskWalk.Ending {
    if case .blocked = walk.ending { return walk.ending }
    let barrier = findings.first { $0.severity == .error && isOnControl($0) && AppStoreLabel.voiceOver.covers($0) }
    return barrier.map { .blocked($0.description) } ?? walk.ending
  }

  /// Whether the finding is about a control that the task uses.
  func isOnControl(_ finding: Finding) -> Bool {
    walk.controls.contains { $0.origin != nil && [finding.declaration, finding.origin].contains($0.origin) }
  }

  /// A sentence for each control on the way that Voice Control has no fitting name for.
  package var unnamedControls: [String] {
    let found = findings.filter { isOnControl($0) && $0.severity > .review && Rule.naming.contains($0.rule) }
    let silent = walk.controls.filter { control in
      control.lacksLabel && control.placeholder.isEmpty && control.inputLabels.isEmpty
        && !found.contains { $0.declaration == control.origin }
    }
    return (found.map(\.description) + silent.map { $0.sentence("has no name to be called by") }).uniqued()
  }

  /// A sentence for each control on the way that does not show itself to be one, and so is left out of a scan.
  package var unscannedControls: [String] {
    let plain = walk.controls.filter { !$0.isControl && $0.customActions.isEmpty && !$0.isRow }
    return plain.map { $0.sentence("has no trait of a control, so scanning may pass over it") }.uniqued()
  }
}

extension ScreenElement {
  fileprivate func sentence(_ predicate: String) -> String {
    "\(origin.map { "\($0): " } ?? "")\(called) \(predicate)."
  }

  /// UIKit makes the rows of a list respond by itself.
  fileprivate var isRow: Bool { facts.response?.isRowChoice == true || facts.kind?.hasSuffix("Cell") == true }
}

extension Rule {
  /// The rules that find a control which cannot be called by what it shows.
  static let naming: Set<String> = Set(
    [controlWithoutLabel, fileNameAsLabel, labelHidesText, labelOverwritesControls].map(\.id))
}
