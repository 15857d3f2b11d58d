import SaysoInput
import SaysoKit

/// A task's name and its script.
package struct TaskScript: Sendable {
  package let name: String
  package let path: String
  let script: ReaderScript

  package init(named name: String, in file: TextFile) throws(Problem) {
    self.name = name
    path = file.path
    script = try ReaderScript(file)
    guard !script.isEmpty else { throw file.problem("the task \(name) has no gesture and no expectation") }
  }
}

extension ReaderScript {
  /// A mistake in it names the file.
  package init(_ file: TextFile) throws(Problem) {
    do { try self.init(file.text) } catch { throw file.problem(line: error.line, error.message) }
  }
}
