import Foundation
import SaysoKit

/// The text of an input, whatever its encoding and line endings were.
package struct TextFile: Sendable {
  /// The path as it is shown to people.
  package let path: String
  /// The text, with `\n` for every line ending.
  package let text: String

  package init(path: String, text: String) {
    self.path = path
    self.text = text
  }

  package init(path: String, data: Data) throws(Problem) {
    guard var text = Self.decode(data) else { throw Problem(file: path, "this is not a text file") }
    if text.containsBytes(of: "\r") {
      text = text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(of: "\r", with: "\n")
    }
    self.init(path: path, text: text)
  }

  package init(path: String, contentsOf url: URL) throws(Problem) {
    try self.init(path: path, data: Self.contents(of: url, shownAs: path))
  }

  package static func contents(of url: URL, shownAs path: String) throws(Problem) -> Data {
    // Most files are small and plain, and this is the quick way to read one.
    if case let size = FileStamp(ofFileAt: url.path).size, size > 0, size <= Limits.fileBytes,
      let data = try? Data(contentsOf: url)
    {
      return data
    }
    guard let handle = try? FileHandle(forReadingFrom: url) else {
      let exists = FileManager.default.fileExists(atPath: url.path)
      throw Problem(file: path, exists ? "the file cannot be opened: check its permissions" : "no such file or folder")
    }
    defer { try? handle.close() }
    return try contents(of: handle, shownAs: path)
  }

  package static func contents(of handle: FileHandle, shownAs path: String) throws(Problem) -> Data {
    var data = Data()
    do {
      while data.count <= Limits.fileBytes, let chunk = try handle.read(upToCount: 1 << 18), !chunk.isEmpty {
        data += chunk
      }
    } catch {
      throw Problem(file: path, "the file cannot be read: \(error.localizedDescription)")
    }
    guard data.count <= Limits.fileBytes else {
      throw Problem(file: path, "the file is larger than the limit of \(Limits.fileBytes >> 20) MiB")
    }
    return data
  }

  /// The file's name up to its first dot.
  package var stem: String {
    let name = path.split(separator: "/").last ?? ""
    return String(name.split(separator: ".").first ?? name)
  }

  package func origin(_ line: Int) -> SourceOrigin { SourceOrigin(file: path, line: line) }

  package func problem(line: Int = 1, _ message: String) -> Problem { Problem(file: path, line: line, message) }

  package func mentions(_ text: String) -> Bool { self.text.containsBytes(of: text) }

  private static func decode(_ data: Data) -> String? {
    let head = Array(data.prefix(4))
    if head.starts(with: [0xEF, 0xBB, 0xBF]) { return decode(Data(data.dropFirst(3).drop { $0 == 0xEF })) }
    if head.starts(with: [0xFF, 0xFE]) { return String(data: data.dropFirst(2), encoding: .utf16LittleEndian) }
    if head.starts(with: [0xFE, 0xFF]) { return String(data: data.dropFirst(2), encoding: .utf16BigEndian) }
    switch head.map({ $0 == 0 }) {
    case [false, true, false, true]: return String(data: data, encoding: .utf16LittleEndian)
    case [true, false, true, false]: return String(data: data, encoding: .utf16BigEndian)
    default: break
    }
    if data.withUnsafeBytes({ $0.prefix(8192).contains(0) }) { return nil }
    if let text = String(data: data, encoding: .utf8) { return text }
    // A file cut in the middle of a character is still UTF-8. One with no valid sequence at all is from Windows.
    let repaired = String(decoding: data, as: UTF8.self)
    let hasValidSequence = repaired.unicodeScalars.contains { !$0.isASCII && $0 != "\u{FFFD}" }
    return hasValidSequence ? repaired : String(data: data, encoding: .windowsCP1252) ?? repaired
  }
}
