import SaysoKit

/// A range of bytes in a Swift file. Lines are worked out only for output.
package struct Span: Hashable, Sendable {
  /// How much of a line goes into its fingerprint.
  private static let fingerprintBytes = 60

  /// The index keeps every file alive for longer than anything that is evaluated from it.
  package unowned(unsafe) let file: SourceFile
  private let start: Int32
  private let end: Int32

  init(_ range: Range<Int>, in file: SourceFile) {
    self.file = file
    start = Int32(clamping: range.lowerBound)
    end = Int32(clamping: range.upperBound)
  }

  package var range: Range<Int> { Int(start)..<Int(end) }
  package var origin: SourceOrigin { SourceOrigin(file: file.path, line: file.line(at: Int(start))) }

  /// Tells this place from every other, in any run on the same source.
  package var key: Fingerprint { file.pathKey.adding(Int(start)) }

  /// A hash of the code on the rest of the line, which tells neighbours apart and survives edits elsewhere.
  package var fingerprint: Fingerprint {
    file.bytes.withUnsafeBufferPointer { bytes in
      let line = bytes.dropFirst(Int(start)).prefix(Self.fingerprintBytes).prefix { $0 != "\n" && $0 != "{" }
      let comment = line.indices.dropLast().first { bytes[$0] == "/" && (bytes[$0 + 1] == "/" || bytes[$0 + 1] == "*") }
      return Fingerprint(visibleIn: UnsafeBufferPointer(rebasing: bytes[line.startIndex..<(comment ?? line.endIndex)]))
    }
  }

  package static func == (left: Span, right: Span) -> Bool { left.file === right.file && left.start == right.start }
  package func hash(into hasher: inout Hasher) { hasher.combine(start) }
}
