import Foundation

/// An `NSRegularExpression` that gives up where it would backtrack without end.
struct BoundedPattern: NativeValue, CustomStringConvertible {
  static var typeName: String { "NSRegularExpression" }

  /// ICU reports progress about every 10,000 steps, and also at each place where it starts to look.
  private static let spareProgressReports = 300

  let real: NSRegularExpression
  var description: String { "\(real.pattern) \(real.options.rawValue)" }

  init(_ pattern: String, options: NSRegularExpression.Options) throws {
    try ensure(!pattern.isEmpty, else: "the pattern is empty")
    real = try NSRegularExpression(pattern: pattern, options: options)
  }

  /// As a `String` method takes it.
  init(_ pattern: String, comparing options: String.CompareOptions) throws {
    let isPlain = options.isSubset(of: [.regularExpression, .caseInsensitive])
    guard isPlain, let valid = try? Self(pattern, options: options.contains(.caseInsensitive) ? .caseInsensitive : [])
    else { throw LibraryMiss.unmodelled("the pattern is not valid, or has options that are not modelled") }
    self = valid
  }

  func matches(
    in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange? = nil, _ call: LibraryCall
  ) throws -> [NSTextCheckingResult] {
    let length = text.utf16.count
    let range = range ?? NSRange(location: 0, length: length)
    try call.require(range.fits(length: length))
    try call.spend(on: length)
    var found: [NSTextCheckingResult] = []
    var reportsLeft = length + Self.spareProgressReports
    var hasFailed = false
    real.enumerateMatches(in: text, options: options.union([.reportProgress, .reportCompletion]), range: range) {
      match, flags, stop in
      if let match { found.append(match) } else { reportsLeft -= 1 }
      hasFailed = hasFailed || reportsLeft < 0 || flags.contains(.internalError)
      if hasFailed { stop.pointee = true }
    }
    try ensure(!hasFailed, else: "the pattern takes too long to match")
    return found
  }

  func replacingMatches(
    in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange? = nil, with template: String,
    _ call: LibraryCall
  ) throws -> String {
    var result = ""
    var end = text.startIndex
    for match in try matches(in: text, options: options, range: range, call) {
      let place = try TextRange.range(match.range, in: text[...])
      result += String(text.unicodeScalars[end..<place.lowerBound])
      result += real.replacementString(for: match, in: text, offset: 0, template: template)
      try ensure(result.utf8.count <= Self.longestResult, else: "it is too large to work out")
      end = place.upperBound
    }
    return result + String(text.unicodeScalars[end...])
  }

  private static let longestResult = 1 << 18
}

extension NSRegularExpression.Options: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    [
      "caseInsensitive": .caseInsensitive, "allowCommentsAndWhitespace": .allowCommentsAndWhitespace,
      "ignoreMetacharacters": .ignoreMetacharacters, "dotMatchesLineSeparators": .dotMatchesLineSeparators,
      "anchorsMatchLines": .anchorsMatchLines, "useUnicodeWordBoundaries": .useUnicodeWordBoundaries,
    ]
  }
}

extension NSRegularExpression.MatchingOptions: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    [
      "anchored": .anchored, "withTransparentBounds": .withTransparentBounds,
      "withoutAnchoringBounds": .withoutAnchoringBounds,
    ]
  }
}
