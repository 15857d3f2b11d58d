import SaysoKit

/// Something that went wrong with an input.
package struct Problem: Error, Hashable, Encodable, Sendable, CustomStringConvertible {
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

/// What came of reading some input.
package struct Reading: Sendable {
  package var screens: [Screen]
  package var problems: [Problem]
  package var skipped: [Skipped]

  package init(screens: [Screen] = [], problems: [Problem] = [], skipped: [Skipped] = []) {
    self.screens = screens
    self.problems = problems
    self.skipped = skipped
  }

  package static func += (left: inout Reading, right: Reading) {
    left.screens += right.screens
    left.problems += right.problems
    left.skipped += right.skipped
  }
}

/// Bounds on input, far above real projects, that keep memory and recursion finite.
package enum Limits {
  package static let fileBytes: Int = 128 << 20
  /// Levels of XML elements, or of JSON objects and arrays.
  package static let nesting: Int = 400
}
