import Foundation
import SaysoInput

/// Undoes what logs and terminals do to a dump, keeping every line where it was.
enum LogText {
  private static let anchors = ["<?xml", "<AppiumAUT", "<XCUIElementType", "Attributes: ", "Element subtree:"]

  /// The file without colour codes, and without a prefix that a logger put on each line.
  static func unwrapped(_ file: TextFile) -> TextFile {
    var text = file.text
    if text.utf8.contains(0x1B) {
      text = text.replacingOccurrences(of: "\u{1B}\\[[0-9;]*[A-Za-z]", with: "", options: .regularExpression)
    }
    guard
      structureStart(in: text).map({ $0.line > 1 || !text.drop(while: \.isWhitespace).hasPrefix($0.text.prefix(2)) })
        ?? true
    else { return TextFile(path: file.path, text: text) }
    var lines = text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).map(Substring.init)
    if let (first, prefix) = sharedPrefix(of: lines) {
      for index in first..<lines.count { lines[index] = dropping(prefix, from: lines[index]) ?? lines[index] }
    }
    return TextFile(path: file.path, text: lines.joined(separator: "\n"))
  }

  /// Where XML or JSON starts, passing over any lines of text above it.
  static func structureStart(in text: String) -> (text: Substring, line: Int)? {
    let lines = text.utf8.split(separator: 0x0A, maxSplits: 500, omittingEmptySubsequences: false).prefix(500)
    for (offset, line) in lines.enumerated() {
      let line = Substring(line)
      if anchors.suffix(2).contains(where: line.prefix(300).contains), !line.contains("\"value\"") { return nil }
      if let start = structureIndex(in: line) { return (text[start...], offset + 1) }
    }
    return nil
  }

  private static func structureIndex(in line: Substring) -> String.Index? {
    let head = line.prefix(300)
    let json = head.range(of: #"(\[\s*)?\{\s*"|(\[\s*)*[\[{]\s*$|^\s*\[\s*\]\s*$"#, options: .regularExpression)
    let markup = head.range(
      of: #"<(\?xml|AppiumAUT|XCUIElementType|hierarchy|ViewHierarchy)"#, options: .regularExpression)
    return [json?.lowerBound, markup?.lowerBound].compactMap { $0 }.min()
  }

  /// The text in front of the dump's first line, if the next line starts the same way but for its digits.
  private static func sharedPrefix(of lines: [Substring]) -> (line: Int, prefix: Substring)? {
    for (index, line) in lines.prefix(500).enumerated() {
      guard
        let start = anchors.lazy.compactMap({ line.prefix(300).range(of: $0)?.lowerBound }).first
          ?? structureIndex(in: line)
      else { continue }
      let prefix = line[..<start]
      guard !prefix.allSatisfy(\.isWhitespace), let next = lines[safe: index + 1], dropping(prefix, from: next) != nil
      else { return nil }
      return (index, prefix)
    }
    return nil
  }

  private static func dropping(_ prefix: Substring, from line: Substring) -> Substring? {
    var (prefix, line) = (prefix, line)
    while let expected = prefix.first {
      guard let found = line.first else { return prefix.allSatisfy(\.isWhitespace) ? line : nil }
      if expected.isNumber, found.isNumber {
        (prefix, line) = (prefix.drop(while: \.isNumber), line.drop(while: \.isNumber))
      } else if expected == found {
        (prefix, line) = (prefix.dropFirst(), line.dropFirst())
      } else {
        return nil
      }
    }
    return line
  }
}
