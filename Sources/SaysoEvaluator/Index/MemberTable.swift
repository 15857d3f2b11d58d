import SaysoKit

/// Members by name. Looking one up is the interpreter's commonest step, so a name is hashed once for many tables.
package struct MemberTable {
  private var members: [Fingerprint: [Member]] = [:]

  package subscript(name: String) -> [Member]? { members[Fingerprint(name)] }
  subscript(name: Fingerprint) -> [Member]? { members[name] }

  mutating func add(_ member: Member, first: Bool = false) {
    let name = Fingerprint(member.name)
    members[name, default: []].insert(member, at: first ? 0 : members[name]?.count ?? 0)
  }
}
