import SaysoKit

/// A body, an initial value or any other stretch of code. It is parsed when it first runs, since parsing is most of the
/// cost of reading a project.
package final class Code: @unchecked Sendable {
  /// What the code is, which decides the names that it can use.
  enum Role {
    /// Of a function or getter: it has the member's parameters.
    case body
    /// A setter or observer: it has one more.
    case accessor(parameter: String)
    /// An initial or default value: it has no instance, unless the property is lazy.
    case value
    /// A list of arguments in parentheses.
    case arguments
  }

  package unowned(unsafe) let file: SourceFile
  private(set) var range: Range<Int>
  let role: Role
  // These are behind the file's lock.
  private var lowered: Routine?
  private var knownUses: Uses?
  private var knownWrites: Set<Fingerprint>?

  init(file: SourceFile, range: Range<Int>, role: Role) {
    self.file = file
    self.range = range
    self.role = role
  }

  package var span: Span { Span(range, in: file) }

  /// The code with its names resolved, as a part of the member.
  package func routine(of member: Member?, in index: SourceIndex) -> Routine {
    once(\.lowered) { Lowering.routine(for: self, of: member, in: index) }
  }

  /// The names that it uses. They need no parsing.
  package var uses: Uses { once(\.knownUses) { Uses(in: range, of: file) } }

  /// The names of the variables and properties that it may change itself.
  package var writtenNames: Set<Fingerprint> {
    once(\.knownWrites) { UseScanner.writtenNames(in: range, of: file.bytes) }
  }

  /// Forgets all that was made of it, since that has places in it.
  func move(to range: Range<Int>) {
    self.range = range
    lowered = nil
    knownUses = nil
    knownWrites = nil
  }

  /// Two threads may both do the work. The first result is the one that both get.
  private func once<Result>(_ path: ReferenceWritableKeyPath<Code, Result?>, _ make: () -> Result) -> Result {
    if let known = file.lock.withLock({ self[keyPath: path] }) { return known }
    let made = make()
    return file.lock.withLock {
      let result = self[keyPath: path] ?? made
      self[keyPath: path] = result
      return result
    }
  }
}
