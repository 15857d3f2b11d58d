import SaysoAudit

/// A command's JSON, cut down to what an agent can use. What is cut is counted.
struct AgentResult {
  private static let mostBytes = 24_000
  private static let mostItems = 40
  private static let charactersForEachItem = 300
  /// What an agent does not act on.
  private static let droppedKeys: Set<String> = [
    "formatVersion", "related", "wcag", "cause", "column", "endLine", "endColumn", "frame", "lines", "pronounced",
    "fontSize", "traits", "unknown", "assumed", "label", "value", "hint", "identifier", "sounds", "component",
    "aliases", "targets",
    "evidence", "labels", "alike",
  ]
  private static let listsOfFindings: Set<String> = ["findings", "newFindings", "fixedFindings"]

  let json: JSONValue

  init(_ whole: JSONValue, listsReviews: Bool) {
    var members = whole.members ?? [:]
    for key in Self.listsOfFindings where !listsReviews {
      guard let all = members[key]?.items else { continue }
      let kept = all.filter { $0["severity"]?.string != Severity.review.rawValue }
      members[key] = .array(kept)
      if kept.count < all.count { members[key + "ToReview"] = JSONValue(all.count - kept.count) }
    }
    let skipped = Dictionary(grouping: whole["skipped"]?.items ?? []) { $0["reason"]?.string ?? "" }.sorted {
      $0.key < $1.key
    }
    members["skipped"] = .array(skipped.map { ["reason": .string($0), "files": JSONValue($1.count)] })
    let limits = sequence(first: Self.mostItems) { $0 > 1 ? $0 * 2 / 3 : nil }
    let versions = limits.lazy.map { Self.cut(.object(members), to: $0) }
    json = versions.first { $0.data.count <= Self.mostBytes } ?? Self.cut(.object(members), to: 1)
  }

  /// Beside a list that is cut, such as `findings`, `findingsLeftOut` counts the rest. So it is for the characters of a text.
  private static func cut(_ value: JSONValue, to limit: Int) -> JSONValue {
    guard let members = value.members else { return value }
    var result: [String: JSONValue] = [:]
    for (key, member) in members where member != .null && !droppedKeys.contains(key) {
      var leftOut = 0
      switch member {
      case .array(let items):
        result[key] = .array(items.prefix(limit).map { cut($0, to: limit) })
        leftOut = items.count - limit
      case .string(let text):
        result[key] = .string(String(text.prefix(limit * charactersForEachItem)))
        leftOut = text.count - limit * charactersForEachItem
      default: result[key] = cut(member, to: limit)
      }
      if leftOut > 0 { result[key + "LeftOut"] = JSONValue(leftOut) }
    }
    return .object(result)
  }
}
