import Foundation

/// Keeps a pattern that backtracks without end from stopping a run.
enum RegexCost {
  /// ICU reports its progress about every ten thousand steps.
  private static let mostReports = 10
  /// A text in which even a pattern that tries every split soon comes to an end.
  private static let shortText = 12
  /// Each position in a text is allowed some work of its own.
  private static let longestText = 2000

  /// Throws if matching would take too long. Swift's engine cannot be stopped, so ICU's, which can, tries first.
  static func check(_ pattern: String, on text: String) throws {
    guard text.utf16.count > shortText else { return }
    guard text.utf16.count <= longestText else { throw LibraryMiss.unmodelled("it is too long a text to match") }
    var reports = 0
    let trial = try? NSRegularExpression(pattern: pattern)
    trial?.enumerateMatches(in: text, options: .reportProgress, range: NSRange(text.startIndex..., in: text)) {
      match, _, stop in
      if match == nil { reports += 1 }
      if reports > mostReports + text.utf16.count { stop.pointee = true }
    }
    guard trial != nil, reports <= mostReports + text.utf16.count else {
      throw LibraryMiss.unmodelled("its pattern may take too long to match")
    }
  }
}
