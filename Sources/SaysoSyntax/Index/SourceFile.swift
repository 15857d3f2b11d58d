import Foundation
import SaysoInput
import SaysoKit

/// One Swift file. It is filled in on one thread and then only read, apart from what is behind its lock, or
/// a `BodyEdit`.
package final class SourceFile: @unchecked Sendable {
  private static let conflictMarker = Array("<<<<<<<".utf8)

  package let path: String
  let pathKey: Fingerprint
  /// Its targets. They are settled once the imports of all files are known, before the index is built.
  package var membership: Membership
  /// The lines that are built only if a flag is off of which no project file tells.
  package private(set) var unprovenLines: Set<Int>
  /// The oldest iOS that it is built for, where that is known.
  package let oldestSystem: SystemVersion?
  private(set) var bytes: [UInt8]
  private var lineStarts: [Int]
  /// Changes with the path, and with any edit.
  package private(set) var content: Fingerprint
  /// Changes only with its declarations, and not with their bodies.
  package private(set) var declarations: Fingerprint = Fingerprint()
  /// Where git has left both sides of a merge in it.
  package private(set) var mergeConflict: Problem?
  /// The names that its code may write.
  let writtenNames: Set<Fingerprint>
  let lock = NSLock()
  private(set) var outline = Outline()
  private var knownUses: Uses?
  private let faults = Locked<Set<Problem>>([])

  package init(_ file: TextFile, conditions: CompilationConditions = .unknown) {
    path = file.path
    pathKey = Fingerprint(path)
    membership = Membership(guessedFrom: path)
    var bytes = Array(file.text.utf8)
    var starts = [0]
    for index in bytes.indices where bytes[index] == "\n" { starts.append(index + 1) }
    Lexer.replaceNoBreakSpaces(in: &bytes)
    var code = Lexer(bytes)
    let conflict = starts.firstIndex { bytes[$0...].starts(with: Self.conflictMarker) && code.reachesCode(at: $0) }
    mergeConflict = conflict.map { file.problem(line: $0 + 1, "a merge conflict starts here") }
    var debug = DebugDeclarations(in: bytes, lineStarts: starts)
    unprovenLines = BuildConditions(conditions: conditions).apply(to: &bytes, lineStarts: starts)
    writtenNames = UseScanner.writtenNames(in: bytes.indices, of: bytes)
    debug.restore(in: &bytes)
    self.bytes = bytes
    lineStarts = starts
    oldestSystem = conditions.oldestSystem
    content = Fingerprint(bytes: bytes[...]).adding(path).adding(oldestSystem?.description ?? "")
    outline = DeclarationScanner.scan(self)
    declarations = DeclarationDigester.digest(outline, of: self)
    outline.extents = []
    debug.confine(&outline)
  }

  /// The initial value or the body of its first global.
  package var firstCode: Code? { outline.members.first.flatMap { $0.initialValue ?? $0.body } }

  /// Whether it declares a subclass of a framework's class, such as a cell, which is also read by itself.
  package var declaresSubclass: Bool {
    outline.types.contains { $0.externalSuperclass != nil && $0.conformances.count > 2 }
  }

  package var imports: [String] { outline.imports }
  package var hasTestableImport: Bool { outline.hasTestableImport }

  /// The first fault in the parts that were parsed. Later ones mostly follow from it.
  package var problem: Problem? {
    mergeConflict ?? faults.update { $0.min { ($0.line, $0.message) < ($1.line, $1.message) } }
  }

  /// The names that the file's code uses.
  package var uses: Uses {
    if let known = lock.withLock({ knownUses }) { return known }
    let uses = Uses(in: bytes.indices, of: self)
    lock.withLock { knownUses = uses }
    return uses
  }

  /// The chains that have one of the names in them. It keeps nothing, and so suits a pass over a whole project.
  package func uses(of names: Set<String>) -> [Use] {
    let wanted = Set(names.map { Fingerprint($0) })
    var found: [Use] = []
    UseScanner.scan(bytes.indices, of: bytes) { path, kind, end in
      if path.contains(where: { wanted.contains(Fingerprint(word: $0, of: bytes)) }) {
        found.append(Use(path, kind: kind, end: end, in: self))
      }
    }
    return found
  }

  /// Whether a type of this file is created in its previews, and nowhere else in it.
  package func isOnlyPreviewed(_ name: String) -> Bool {
    guard !outline.previews.isEmpty else { return false }
    let creations = uses.all.filter { $0.kind == .call && $0.path.first == name }
    return !creations.isEmpty && creations.map(\.site).allSatisfy(isInPreview)
  }

  /// The arguments with which a preview in this file creates the type, and where.
  package func previewArguments(ofType name: String) -> (arguments: Code, site: Span)? {
    for range in outline.previews {
      let use = Uses(in: range, of: self).all.first {
        $0.path == [name] && bytes[safe: $0.site.range.upperBound] == 0x28
      }
      guard let use else { continue }
      var lexer = Lexer(bytes, at: use.site.range.upperBound)
      lexer.skipBrackets()
      return (Code(file: self, range: use.site.range.upperBound..<lexer.position, role: .arguments), use.site)
    }
    return nil
  }

  /// Whether the place is in a preview, or among the declarations that only a debug build has.
  package func isInPreview(_ site: Span) -> Bool { outline.previews.contains { $0.contains(site.range.lowerBound) } }

  func takeText(of edited: SourceFile, outline: Outline) {
    bytes = edited.bytes
    lineStarts = edited.lineStarts
    unprovenLines = edited.unprovenLines
    content = edited.content
    self.outline = outline
    knownUses = nil
    faults.update { $0 = edited.faults.update { $0 } }
  }

  func line(at offset: Int) -> Int {
    var low = 0
    var high = lineStarts.count
    while high - low > 1 {
      let middle = (low + high) / 2
      if lineStarts[middle] <= offset { low = middle } else { high = middle }
    }
    return low + 1
  }

  func span(from start: Int, to end: Int) -> Span { Span(start..<max(start, end), in: self) }

  func report(_ cause: String, at offset: Int) {
    let problem = Problem(file: path, line: line(at: offset), "\(cause); the file is read as far as it goes")
    faults.update { _ = $0.insert(problem) }
  }
}
