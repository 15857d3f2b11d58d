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
