import SaysoKit

/// A type of the project with all its extensions, or the project's extensions of a type from elsewhere.
/// It does not change once the index is built.
package final class TypeInfo: @unchecked Sendable {
  package enum Kind: String {
    case `struct`, `class`, `enum`, `protocol`, `actor`, `extension`
    case alias = "type alias"
  }

  package let name: String
  package let kind: Kind
  package let site: Span
  package let modifiers: Member.Modifiers
  package internal(set) var attributes: [String] = []
  var generics: [GenericParameter] = []
  var constraints: [GenericParameter] = []
  /// The superclass and protocols as written, or an alias's target.
  var inherited: [TypeName] = []
  /// The members in source order, those of extensions last.
  package internal(set) var declared: [Member] = []
  var nested: [TypeInfo] = []
  package internal(set) var members: MemberTable = MemberTable()
  package internal(set) unowned(unsafe) var parent: TypeInfo?
  /// The types whose members it inherits: superclasses, nearest first, and then protocols.
  package internal(set) var ancestors: [TypeInfo] = []
  /// The names of all that it inherits from or conforms to, in the project or not.
  package internal(set) var conformances: Set<String> = []
  /// The first superclass that is not in the project.
  package internal(set) var externalSuperclass: String?

  init(name: String, kind: Kind, site: Span, modifiers: Member.Modifiers) {
    self.name = name
    self.kind = kind
    self.site = site
    self.modifiers = modifiers
  }

  /// Tells it from every other type, in any run.
  package var identity: UInt64 { Fingerprint(site.file.path).adding(qualifiedName).value }
  package var isReference: Bool { kind == .class || kind == .actor }
  package var isExternal: Bool { kind == .extension }
  package var qualifiedName: String { parent.map { $0.qualifiedName + "." + name } ?? name }
  package var cases: [Member] { declared.filter { $0.kind == .enumCase } }
  /// The type and the project's classes above it.
  package var classChain: [TypeInfo] { [self] + ancestors.filter(\.isReference) }

  /// The members with the name, overrides before what they override.
  package func members(named name: String) -> [Member] {

    let name = Fingerprint(name)

    var found = members[name] ?? []
    for ancestor in ancestors { if let more = ancestor.members[name] { found = found.isEmpty ? more : found + more } }
    return found
  }

  func isWithinReach(of file: SourceFile) -> Bool { modifiers.contains(.public) || site.file.module == file.module }

  package func inherits(from name: String) -> Bool { self.name == name || conformances.contains(name) }

  /// The stored properties that Swift's memberwise initialiser takes, or `nil` if the type has none.
  package var memberwiseParameters: [Parameter]? {
    guard kind == .struct, members["init"]?.contains(where: { !$0.isInExtension }) != true else { return nil }
    return declared.compactMap { member in
      guard member.isStored, !member.isStatic, !member.isInExtension,
        !(member.modifiers.contains(.constant) && member.hasInitialValue), member.wrapper?.arguments == nil
      else { return nil }
      var parameter = Parameter(label: member.name, name: member.name, type: member.type ?? TypeName("Any"))
      parameter.hasImplicitDefault =
        member.hasInitialValue || member.wrapper != nil
        || member.type?.isOptional == true && !member.modifiers.contains(.constant)
      return parameter
    }
  }
}
