import SaysoKit

/// For each name that can be used from anywhere, a hash of what the project declares by it.
///
/// What a file's code means rests on its own text, and on the names in it. A type's name stands for the type's
/// members, so a member's own name is here only if it is global, is added to a type from elsewhere, or says more
/// than its type's name does.
package struct NameDigests: Sendable {
  /// Swift uses these members where no code names them.
  private static let unnamed: Set<String> = [
    Name.initializer.text, Name.subscript.text, "callAsFunction", "appendInterpolation", "appendLiteral",
  ]

  /// Covers the declarations that can bear on any code.
  package private(set) var shared: Fingerprint = Fingerprint()
  private var byName: [Fingerprint: Fingerprint] = [:]
  /// Of each type, without what it inherits.
  private var ownShapes: [ObjectIdentifier: Fingerprint] = [:]

  package init(of index: SourceIndex) {
    let uses = Dictionary(index.types.lazy.flatMap(\.declared).map { ($0.symbol.key, 1) }, uniquingKeysWith: +)
    // A nested type comes after the one that it is in.
    for type in index.types.reversed() { ownShapes[ObjectIdentifier(type)] = addMembers(of: type, uses: uses) }
    for type in index.types {
      let meant = type.kind == .alias ? index.type(declaredBy: type).info : nil
      add(shape(of: type).adding(1).adding(meant.map(shape) ?? Fingerprint()), to: Fingerprint(type.name))
    }
    let extensions = index.externals.values.sorted { $0.name < $1.name }
    for type in extensions where !type.conformances.isEmpty {
      shared = type.conformances.sorted().reduce(shared.adding(type.name)) { $0.adding($1) }
      shared = shared.adding(shape(of: type))
    }
    for member in extensions.flatMap(\.declared) + index.files.flatMap(\.outline.members) {
      let digest = Self.digest(of: member)
      if Self.isUsedByName(member) {
        add(digest, to: member.symbol.key)
      } else {
        shared = shared.adding(digest)
      }
    }
    for name in index.mutators { add(Fingerprint(), to: name) }
    let operators = index.types.flatMap(\.declared).map(\.name).filter { $0.utf8.first?.isOperator == true }
    let groups = index.precedenceGroups.map { $0.key + $0.value }
    shared = Set(operators + groups).sorted().reduce(shared) { $0.adding($1) }
  }

  /// Changes with the file, and with whatever a name in it stands for.
  package func digest(of file: SourceFile) -> Fingerprint {
    digest(ofWordsIn: file.bytes).adding(file.content).adding(file.membership.fingerprint)
  }

  /// Words in comments and strings count too, since a selector or a storyboard names a class that way.
  package func digest(ofWordsIn bytes: [UInt8]) -> Fingerprint {
    var hash = Fingerprint()
    var start = 0
    for end in 0...bytes.count where end == bytes.count || !bytes[end].isWordPart {
      defer { start = end + 1 }
      guard start < end else { continue }
      // A wrapper's storage and its projection have the property's name after a mark.
      let isMarked = bytes[start] == "_" || bytes[start] == "$"
      if let known = byName[Fingerprint(word: start..<end, of: bytes)] { hash = hash.adding(known) }
      if isMarked, let known = byName[Fingerprint(word: start + 1..<end, of: bytes)] { hash = hash.adding(known) }
    }
    return hash
  }

  private mutating func add(_ digest: Fingerprint, to name: Fingerprint) {
    byName[name] = (byName[name] ?? name).adding(1).adding(digest)
  }

  /// Returns what is left for the type's own name to cover. `uses` counts the project's members of each name.
  ///
  /// A run that makes an instance rests on all the type's files. Any other has to name an instance's member to use it,
  /// which it can do for a private one only in that member's file.
  private mutating func addMembers(of type: TypeInfo, uses: [Fingerprint: Int]) -> Fingerprint {
    var shape = Fingerprint(type.qualifiedName).adding(type.digest).adding(type.site.file.membership.fingerprint)
    shape = type.conformances.sorted().reduce(shape) { $0.adding($1) }
    for member in type.declared {
      let isOfInstance = (type.kind == .struct || type.isReference) && !member.isStatic && Self.isUsedByName(member)
      if isOfInstance, member.modifiers.contains(.private) { continue }
      if isOfInstance, uses[member.symbol.key] == 1 {
        add(Self.digest(of: member), to: member.symbol.key)
      } else {
        shape = shape.adding(Self.digest(of: member))
      }
    }
    return type.nested.compactMap { ownShapes[ObjectIdentifier($0)] }.reduce(shape) { $0.adding($1) }
  }

  /// Covers the type, and those of the project that it inherits from.
  private func shape(of type: TypeInfo) -> Fingerprint {
    ([type] + type.ancestors).compactMap { ownShapes[ObjectIdentifier($0)] }.reduce(Fingerprint()) { $0.adding($1) }
  }

  private static func isUsedByName(_ member: Member) -> Bool {
    member.name.utf8.first?.isWordPart == true && !unnamed.contains(member.name)
      && !member.modifiers.contains(.override)
  }

  private static func digest(of member: Member) -> Fingerprint {
    member.site.file.membership.fingerprint.adding(member.digest)
  }
}
