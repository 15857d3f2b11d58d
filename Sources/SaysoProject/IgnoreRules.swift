import Foundation

/// Patterns in the form of `.gitignore`, each from the folder that it was written in.
struct IgnoreRules {
  private struct Pattern {
    let folder: String
    let parts: [String]
    let isNegated: Bool
    let needsFolder: Bool
  }

  private var patterns: [Pattern] = []

  /// `folder` is empty or ends in a slash.
  mutating func add(_ lines: some Sequence<some StringProtocol>, in folder: String) {
    for line in lines {
      var text = line.trimmingCharacters(in: .whitespacesAndNewlines)[...]
      guard !text.isEmpty, !text.hasPrefix("#") else { continue }
      let isNegated = text.hasPrefix("!")
      if isNegated { text.removeFirst() }
      let isAnchored = text.dropLast().contains("/")
      let parts = (isAnchored ? [] : ["**"]) + text.split(separator: "/").map(String.init)
      patterns.append(Pattern(folder: folder, parts: parts, isNegated: isNegated, needsFolder: text.hasSuffix("/")))
    }
  }

  func ignores(_ path: String, isFolder: Bool) -> Bool {
    guard !patterns.isEmpty else { return false }
    let parts = path.split(separator: "/").map(String.init)
    let last = patterns.last { pattern in
      guard isFolder || !pattern.needsFolder, let name = parts.last, let own = pattern.parts.last,
        fnmatch(own, name, 0) == 0,
        path.hasPrefix(pattern.folder)
      else { return false }
      return Self.matches(pattern.parts, Array(parts.dropFirst(pattern.folder.count { $0 == "/" })))
    }
    return last?.isNegated == false
  }

  private static func matches(_ pattern: [String], _ path: [String]) -> Bool {
    // The numbers of path components that the pattern so far can have used up.
    var reached: Set<Int> = [0]
    for part in pattern {
      guard let least = reached.min() else { return false }
      reached =
        part == "**"
        ? Set(least...path.count)
        : Set(reached.filter { $0 < path.count && fnmatch(part, path[$0], 0) == 0 }.map { $0 + 1 })
    }
    return reached.contains(path.count)
  }
}
