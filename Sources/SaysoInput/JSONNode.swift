import SaysoKit

/// A JSON value with the line that it starts on.
package struct JSONNode: Sendable {
  package enum Content: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSONNode])
    case object([String: JSONNode])
  }

  package let content: Content
  package let line: Int

  /// The member, unless it is absent or null.
  package subscript(key: String) -> JSONNode? {
    guard let member = members[key] else { return nil }
    if case .null = member.content { return nil }
    return member
  }

  /// Whether the key is there, even with null.
  package func has(_ key: String) -> Bool { members[key] != nil }

  package var members: [String: JSONNode] {
    if case .object(let members) = content { members } else { [:] }
  }

  package var items: [JSONNode] {
    if case .array(let items) = content { items } else { [] }
  }

  package var isArray: Bool {
    if case .array = content { true } else { false }
  }

  /// Any scalar as text, because tools disagree on which values are strings.
  package var string: String? {
    switch content {
    case .string(let text): text
    case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
    case .bool(let flag): flag ? "1" : "0"
    default: nil
    }
  }

  package var number: Double? {
    if case .number(let number) = content { number } else { string.flatMap(Double.init) }
  }

  package var bool: Bool? { string.flatMap(Bool.init(loosely:)) }
}

extension Bool {
  /// Reads `true`, `1` or `YES`, and their opposites.
  package init?(loosely text: String) {
    switch text.lowercased() {
    case "true", "1", "yes": self = true
    case "false", "0", "no": self = false
    default: return nil
    }
  }
}
