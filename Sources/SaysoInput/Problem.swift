import SaysoKit

/// Something that went wrong with an input.
package struct Problem: Error, Hashable, Codable, Sendable, CustomStringConvertible {
  package let file: String
  package let line: Int
  package let message: String

  package init(file: String, line: Int = 1, _ message: String) {
    self.file = file
    self.line = max(line, 1)
    self.message = message
  }

  package var description: String { "\(file):\(line): \(message)" }
}

/// Something that was passed over on purpose.
package struct Skipped: Hashable, Encodable, Sendable {
  package let file: String
  package let reason: String

  package init(file: String, reason: String) {
    self.file = file
    self.reason = reason
  }
}

/// One type whose source was run.
package struct Evaluated: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case swiftUIView = "SwiftUI views"
    case controller = "view controllers"
    case uiKitView = "UIKit views"
  }

  package let kind: Kind
  package let hitBudget: Bool

  package init(kind: Kind, hitBudget: Bool) {
    self.kind = kind
    self.hitBudget = hitBudget
  }
}

/// What came of reading some input.
package struct Reading: Sendable {
  package var screens: [Screen]
  package var problems: [Problem]
  package var skipped: [Skipped]
  /// The views and controllers whose source was run.
  package var evaluated: [Evaluated] = []

  package init(screens: [Screen] = [], problems: [Problem] = [], skipped: [Skipped] = []) {
    self.screens = screens
    self.problems = problems
    self.skipped = skipped
  }

  package static func += (left: inout Reading, right: Reading) {
    left.screens += right.screens
    left.problems += right.problems
    left.skipped += right.skipped
    left.evaluated += right.evaluated
  }
}

/// Bounds on input, far above real projects, that keep memory and recursion finite.
package enum Limits {
  package static let fileBytes: Int = 128 << 20
  /// Levels of XML elements, or of JSON objects and arrays.
  package static let nesting: Int = 400
  /// Expressions that are evaluated for one state of one screen, or for one event of a running app.
  package static let evaluationSteps: Int = 400_000
  /// Runs of one view, each for another state.
  package static let states: Int = 64
  /// Steps for a function of the model layer, after which its result is an unknown.
  package static let probeSteps: Int = 3000
  /// Steps over all states of a view, after which the branches of its components are left to their own reading.
  package static let componentSteps: Int = 8000
  /// A reply of WebDriverAgent or Appium.
  package static let replyBytes: Int = 64 << 20
  /// All files in the cache folder together.
  package static let cacheBytes: Int = 200 << 20
  package static let callDepth: Int = 160
  /// Numbers in a range that is looped over.
  package static let loopCount: Int = 1000
}
