import Foundation
import SaysoInput

/// Takes messages off a stream of bytes. A message that is too large comes as `nil`, and is not kept.
struct MessageStream {
  private static let lengthHeader = "content-length:"
  private static let lineFeed = UInt8(ascii: "\n")

  private let handle: FileHandle
  private var buffer: Data = Data()

  init(_ handle: FileHandle) { self.handle = handle }

  /// With the header that LSP puts before it.
  static func framed(_ body: Data) -> Data { Data("Content-Length: \(body.count)\r\n\r\n".utf8) + body }

  /// The next line, as MCP sends them. `nil` at the end of the stream.
  mutating func nextLine() -> Data?? {
    var line = Data()
    var isTooLong = false
    while !buffer.isEmpty || refill() {
      let end = buffer.firstIndex(of: Self.lineFeed)
      line += buffer[..<(end ?? buffer.endIndex)]
      buffer = end.map { buffer[($0 + 1)...] } ?? Data()
      isTooLong = isTooLong || line.count > Limits.messageBytes
      if isTooLong { line = Data() }
      if end != nil { return .some(isTooLong ? nil : line) }
    }
    return line.isEmpty ? .none : .some(line)
  }

  /// The next body, as LSP sends them. What is no header is passed over, so that one bad message does not lose the rest.
  mutating func nextFrame() -> Data?? {
    var length: Int?
    while let line = nextLine() {
      let text = String(decoding: line ?? Data(), as: UTF8.self).lowercased().trimmingCharacters(
        in: .whitespacesAndNewlines)
      if text.isEmpty, let length { return body(of: length) }
      guard let header = text.range(of: Self.lengthHeader, options: .backwards) else { continue }
      length = Int(text[header.upperBound...].trimmingCharacters(in: .whitespaces)).flatMap { $0 < 0 ? nil : $0 }
    }
    return nil
  }

  private mutating func body(of length: Int) -> Data?? {
    var body = Data()
    var missing = length
    while missing > 0 {
      guard !buffer.isEmpty || refill() else { return nil }
      let part = buffer.prefix(missing)
      buffer = buffer.dropFirst(part.count)
      missing -= part.count
      if length <= Limits.messageBytes { body += part }
    }
    return .some(length <= Limits.messageBytes ? body : nil)
  }

  private mutating func refill() -> Bool {
    buffer = handle.availableData
    return !buffer.isEmpty
  }
}
