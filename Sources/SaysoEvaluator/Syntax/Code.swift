import SaysoInput

/// A body or an initial value. It is parsed when it first runs, since parsing is most of the cost of reading a project.
package final class Code: @unchecked Sendable {
  unowned(unsafe) let file: SourceFile
  let range: Range<Int>
  private var knownUses: Uses?
  private var lowered: [Statement]?

  init(file: SourceFile, range: Range<Int>) {
    self.file = file
    self.range = range
  }

  var statements: [Statement] {
    if let known = file.lock.withLock({ lowered }) { return known }
    let result = Lowering.statements(in: range, of: file)
    file.lock.withLock { lowered = result }
    return result
  }

  /// The names that it uses. They need no parsing.
  package var uses: Uses {
    if let known = file.lock.withLock({ knownUses }) { return known }
    let uses = Uses(in: range, of: file)
    file.lock.withLock { knownUses = uses }
    return uses
  }

  /// Whether the text occurs in the code. It needs no parsing.
  package func mentions(_ text: String) -> Bool { file.bytes.offset(of: text, in: range) != nil }

  /// Where the text first occurs.
  package func site(of text: String) -> Span? { file.bytes.offset(of: text, in: range).map(file.site) }

  package var text: String { String(decoding: file.bytes[range], as: UTF8.self) }
}
