import Foundation
import SaysoKit

/// The difference between two versions of a file, as `git apply` takes it.
package struct Patch {
  private struct Line {
    let sign: Character
    /// With its ending.
    let text: String
    /// How many lines each version has before it.
    let before: (old: Int, new: Int)
  }

  private static let context = 3
  private static let missingEnding = "\n\\ No newline at end of file\n"

  package let text: String

  /// `nil` unless both are UTF-8.
  package init?(of path: String, from old: Data, to new: Data) {
    guard [old, new].allSatisfy({ String(data: $0, encoding: .utf8) != nil }) else { return nil }
    let lines = Self.merged(Self.lines(of: old), Self.lines(of: new))
    var hunks: [Range<Int>] = []
    for index in lines.indices where lines[index].sign != " " {
      let around = max(index - Self.context, 0)..<min(index + Self.context + 1, lines.count)
      if let last = hunks.last, last.upperBound >= around.lowerBound {
        hunks[hunks.count - 1] = last.lowerBound..<around.upperBound
      } else {
        hunks.append(around)
      }
    }
    let names = (old: Self.quoted("a/" + path), new: Self.quoted("b/" + path))
    text =
      "diff --git \(names.old) \(names.new)\n--- \(names.old)\n+++ \(names.new)\n"
      + hunks.map { Self.hunk(lines[$0]) }.joined()
  }

  /// Git ends a line only at a line feed, and takes a byte-order mark as a part of the first.
  private static func lines(of data: Data) -> [[UInt8]] {
    let parts = Array(data).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    return parts.dropLast().map { $0 + [UInt8(ascii: "\n")] } + parts.suffix(1).filter { !$0.isEmpty }.map(Array.init)
  }

  private static func merged(_ old: [[UInt8]], _ new: [[UInt8]]) -> [Line] {
    var removed: Set<Int> = []
    var inserted: Set<Int> = []
    for change in new.difference(from: old) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var lines: [Line] = []
    var next = (old: 0, new: 0)
    while next.old < old.count || next.new < new.count {
      let sign: Character = removed.contains(next.old) ? "-" : inserted.contains(next.new) ? "+" : " "
      lines.append(
        Line(
          sign: sign, text: String(decoding: sign == "+" ? new[next.new] : old[next.old], as: UTF8.self), before: next))
      if sign != "+" { next.old += 1 }
      if sign != "-" { next.new += 1 }
    }
    return lines
  }

  private static func hunk(_ lines: ArraySlice<Line>) -> String {
    let start: (old: Int, new: Int) = lines.first?.before ?? (0, 0)
    let counts = (old: lines.count { $0.sign != "+" }, new: lines.count { $0.sign != "-" })
    let body = lines.map { line -> String in
      let isEnded = line.text.utf8.last == UInt8(ascii: "\n")
      return "\(line.sign)\(line.text)\(isEnded ? "" : Self.missingEnding)"
    }
    let heading: String = "@@ -\(start.old + 1),\(counts.old) +\(start.new + 1),\(counts.new) @@\n"
    return ([heading] + body).joined(separator: "")
  }

  /// Git reads a name with a space, a quote or a control character as a C string.
  private static func quoted(_ name: String) -> String {
    func isOdd(_ scalar: Unicode.Scalar) -> Bool { scalar < " " || scalar == "\"" || scalar == "\\" }
    guard name.unicodeScalars.contains(where: { isOdd($0) || $0 == " " }) else { return name }
    return "\"" + name.unicodeScalars.map { isOdd($0) ? String(format: "\\%03o", $0.value) : String($0) }.joined()
      + "\""
  }
}
