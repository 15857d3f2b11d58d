import SaysoKit

/// Members by name.
package struct MemberTable {
  private var members: [Fingerprint: [Member]] = [:]

  package subscript(name: Name) -> [Member]? { members.isEmpty ? nil : members[name.key] }
  @_disfavoredOverload package subscript(name: String) -> [Member]? { self[Name(name)] }

  mutating func add(_ member: Member) { members[member.symbol.key, default: []].append(member) }
}
