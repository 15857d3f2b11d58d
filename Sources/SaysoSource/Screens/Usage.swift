/// Which types were drawn as parts of others, and which were shown as screens.
package struct Usage: Codable, Sendable {
  var parts: Set<UInt64> = []
  var destinations: Set<UInt64> = []
  /// The builders that have run.
  var members: Set<UInt64> = []

  package init() {}

  package mutating func formUnion(_ other: Usage) {
    parts.formUnion(other.parts)
    destinations.formUnion(other.destinations)
    members.formUnion(other.members)
  }

  /// Whether the subject is only ever a part of other screens.
  package func isComponent(_ subject: Subject) -> Bool {
    guard let type = subject.type, subject.category != .controller, !subject.isApp else { return false }
    return parts.contains(type.identity) && !destinations.contains(type.identity)
  }
}
