import Foundation
import SaysoInput
import SaysoKit

/// One Swift file. It is filled in on one thread and then only read, apart from what is behind its lock.
package final class SourceFile: @unchecked Sendable {
  package let path: String
  let pathKey: Fingerprint
  private var knownUses: Uses?
  /// The target that the file is likely to be in, going by its folders.
  let module: Substring
  let bytes: [UInt8]
  let lineStarts: [Int]
  /// Changes with the path, and with any edit.
  package let content: Fingerprint
  /// Changes only with the declarations that other files can see.
  package private(set) var declarations: Fingerprint = Fingerprint()
  let lock = NSLock()
  private(set) var outline = Outline()
  private let faults = Locked<Set<Problem>>([])

  package init(_ file: TextFile) {
    path = file.path
    pathKey = Fingerprint(path)
    module = TargetGuesses.module(ofFileAt: path)[...]
    var bytes = Array(file.text.utf8)
    var starts = [0]
    for index in bytes.indices where bytes[index] == "\n" { starts.append(index + 1) }
    BuildConditions.apply(to: &bytes, lineStarts: starts)
    (self.bytes, lineStarts) = (bytes, starts)
    content = Fingerprint(bytes: bytes[...]).adding(path)
    outline = DeclarationScanner.scan(self)
    declarations = outline.fingerprint(path: path)
  }

  /// Whether it declares a subclass of a framework's class, such as a cell, which is also read by itself.
  var declaresSubclass: Bool { outline.types.contains { $0.externalSuperclass != nil && $0.conformances.count > 2 } }

  package var imports: [String] { outline.imports }

  /// The first fault in the parts that were parsed. Later ones mostly follow from it.
  package var problem: Problem? { faults.update { $0.min { ($0.line, $0.message) < ($1.line, $1.message) } } }

  /// The names that the file's code uses.
  package var uses: Uses {
    if let known = lock.withLock({ knownUses }) { return known }
    let uses = Uses(in: bytes.indices, of: self)
    lock.withLock { knownUses = uses }
    return uses
  }

  /// The chains that have one of the names in them. It keeps nothing, and so suits a pass over a whole project.
  package func uses(of names: Set<String>) -> [Use] {
    let wanted = Set(names.map { Fingerprint(bytes: Array($0.utf8)[...]) })
    var found: [Use] = []
    UseScanner.scan(bytes.indices, of: bytes) { path, kind, end in
      if path.contains(where: { wanted.contains(Fingerprint(bytes: bytes[$0])) }) {
        found.append(Use(path, kind: kind, end: end, in: self))
      }
    }
    return found
  }

  /// Whether the text occurs anywhere in the file's active code or comments.
  package func mentions(_ text: String) -> Bool { bytes.offset(of: text, in: bytes.indices) != nil }

  /// Each `receiver.member` in the file whose member is one of those given, and that is assigned to or called.
  package func changes(to members: Set<String>) -> [(receiver: String, member: String, isQualified: Bool)] {
    var found: [(receiver: String, member: String, isQualified: Bool)] = []
    let lexer = Lexer(bytes)
    for dot in bytes.indices where bytes[dot] == "." {
      var end = dot + 1
      while lexer[end].isWordPart { end += 1 }
      guard
        lexer[end] == "(" || lexer[end + 1] == "=" && lexer[end + 2] != "=" || lexer[end] == "?" || lexer[end] == "."
      else { continue }
      let last = lexer[dot - 1] == "?" || lexer[dot - 1] == "!" ? dot - 1 : dot
      var start = last
      while lexer[start - 1].isWordPart { start -= 1 }
      guard start < last, case let member = lexer.text(dot + 1..<end), members.contains(member) else { continue }
      let isQualified = lexer[start - 1] == "." && !["self.", "elf?."].contains(lexer.text(max(start - 5, 0)..<start))
      found.append((lexer.text(start..<last), member, isQualified))
    }
    return found
  }

  /// Whether a type of this file is created in its previews, and nowhere else in it.
  package func isOnlyPreviewed(_ name: String) -> Bool {
    guard let first = bytes.offset(of: name + "(", in: bytes.indices) else { return false }
    return outline.previews.contains { $0.contains(first) }
  }

  func site(at offset: Int) -> Span {
    var (low, high) = (0, lineStarts.count)
    while high - low > 1 {
      let middle = (low + high) / 2
      if lineStarts[middle] <= offset { low = middle } else { high = middle }
    }
    return Span(file: self, offset: Int32(clamping: offset), line: Int32(clamping: low + 1))
  }

  func report(_ cause: String, at offset: Int) {
    let problem = Problem(file: path, line: Int(site(at: offset).line), "\(cause); the file is read as far as it goes")
    faults.update { _ = $0.insert(problem) }
  }
}
