import SaysoKit

/// A type of the project with all its extensions, or the project's extensions of a type from elsewhere.
/// It does not change once the index is built.
package final class TypeInfo: @unchecked Sendable {
  package enum Kind: String {
    case `struct`, `class`, `enum`, `protocol`, `actor`, `extension`
    case alias = "type alias"
    /// Holds the types that a function declares.
    case block = "code block"
  }

  package let name: String
  package let kind: Kind
  package internal(set) var site: Span
  package let modifiers: Member.Modifiers
  package internal(set) var attributes: [String] = []
  /// Its generic parameters, or a protocol's associated types.
  var generics: [GenericParameter] = []
  var constraints: [GenericParameter] = []
  /// The superclass and protocols as written, or an alias's target.
  var inherited: [TypeName] = []
  /// The members in source order, those of extensions last.
  package internal(set) var declared: [Member] = []
  var nested: [TypeInfo] = []
  package internal(set) var members: MemberTable = MemberTable()
  package internal(set) unowned(unsafe) var parent: TypeInfo?
  /// The types whose members it inherits: superclasses, nearest first, and then protocols, the most refined first.
  package internal(set) var ancestors: [TypeInfo] = []
  /// The names of all that it inherits from or conforms to, in the project or not.
  package internal(set) var conformances: Set<String> = []
  /// The first superclass that is not in the project.
  package internal(set) var externalSuperclass: String?
  /// The stored properties of an instance by their slots, inherited ones first.
  package internal(set) var storedProperties: [Member] = []
  package internal(set) var cases: [Member] = []
  package internal(set) var deinitializer: Code?
  /// The stored properties that Swift's memberwise initialiser takes, or `nil` if the type has none.
  package internal(set) var memberwiseParameters: [Parameter]?
  /// Itself, with no generic arguments.
  var plainType: ValueType?
  /// Changes with the head of its declaration or of an extension, and not with its members.
  var digest: Fingerprint = Fingerprint()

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
  package var isGeneric: Bool { !generics.isEmpty || parent?.isGeneric == true }
  package var qualifiedName: String { parent.map { $0.qualifiedName + "." + name } ?? name }
  /// The type and the project's classes above it.
  package var classChain: [TypeInfo] { [self] + ancestors.filter(\.isReference) }

  /// The files that declare a part of it, or of a class above it.
  package internal(set) var files: [SourceFile] = []

  /// The members with the name, overrides before what they override.
  package func members(named name: Name) -> [Member] {
    var found = members[name] ?? []
    for ancestor in ancestors {
      if let more = ancestor.members[name] { found = found.isEmpty ? more : found + more }
    }
    return found
  }

  @_disfavoredOverload package func members(named name: String) -> [Member] { members(named: Name(name)) }

  /// A type that is declared inside it, or inside what it inherits from.
  package func nestedType(named name: String) -> TypeInfo? {
    if let own = nested.first(where: { $0.name == name }) { return own }
    for ancestor in ancestors {
      if let found = ancestor.nested.first(where: { $0.name == name }) { return found }
    }
    return nil
  }

  package func isWithinReach(of file: SourceFile) -> Bool {
    modifiers.contains(.public) || file.membership.sharesModule(with: site.file.membership)
  }

  package func inherits(from name: String) -> Bool { self.name == name || conformances.contains(name) }
  package func inherits(from type: TypeInfo) -> Bool { self === type || ancestors.contains { $0 === type } }
}
