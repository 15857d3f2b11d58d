import SaysoKit

/// A place in a Swift file.
package struct Span: Hashable, Sendable {
  /// The index keeps every file alive for longer than anything that is evaluated from it.
  package unowned(unsafe) let file: SourceFile
  let offset: Int32
  let line: Int32

  package var origin: SourceOrigin { SourceOrigin(file: file.path, line: Int(line)) }

  /// Tells this place from every other, in any run on the same source.
  package var key: Fingerprint { file.pathKey.adding(Int(offset)) }

  /// A hash of the rest of the line, which tells neighbours apart and survives edits elsewhere.
  package var fingerprint: Fingerprint {
    file.bytes.withUnsafeBufferPointer { bytes in
      Fingerprint(
        visibleIn: UnsafeBufferPointer(
          rebasing: bytes.dropFirst(Int(offset)).prefix(60).prefix { $0 != "\n" && $0 != "{" }))
    }
  }

  package static func == (left: Span, right: Span) -> Bool { left.file === right.file && left.offset == right.offset }
  package func hash(into hasher: inout Hasher) { hasher.combine(offset) }
}
