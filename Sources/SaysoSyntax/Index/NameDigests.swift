import SaysoKit

/// For each name that can be used from anywhere, a hash of what the project declares by it.
///
/// What a file's code means rests on its own text, and on the names in it. A type's name stands for all the type's
/// members, so a member's own name is here only if it is global, or is added to a type from elsewhere.
package struct NameDigests: Sendable {
  /// Swift uses these members where no code names them.
  private static let unnamed: Set<String> = [
    Name.initializer.text, Name.subscript.text, "callAsFunction", "appendInterpolation", "appendLiteral",
  ]

  /// Covers the declarations that can bear on any code.
  package private(set) var shared: Fingerprint = Fingerprint()
  private var byName: [Fingerprint: Fingerprint] = [:]

  package init(of index: SourceIndex) {
    for type in index.types {
      let meant = type.kind == .alias ? index.type(declaredBy: type).info : nil
      add(Self.shape(of: type).adding(meant.map(Self.shape) ?? Fingerprint()), to: Fingerprint(type.name))
    }
    let extensions = index.externals.values.sorted { $0.name < $1.name }
    for type in extensions where !type.conformances.isEmpty {
      shared = type.conformances.sorted().reduce(shared.adding(type.name)) { $0.adding($1) }
      shared = type.ancestors.filter { !$0.isExternal }.reduce(shared) { $0.adding(Self.shape(of: $1)) }
    }
    for member in extensions.flatMap(\.declared) + index.files.flatMap(\.outline.members) {
      let isNamed = member.name.utf8.first?.isWordPart == true && !Self.unnamed.contains(member.name)
      let digest = Self.declarations(in: member.site.file)
      if isNamed, !member.modifiers.contains(.override) {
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

  /// Covers each file that declares a part of the type, or of one that it inherits from.
  private static func shape(of type: TypeInfo) -> Fingerprint {
    let own = ([type] + type.ancestors.filter { !$0.isExternal }).flatMap { [$0.site.file] + $0.files }
    return own.reduce(Fingerprint(type.qualifiedName)) { $0.adding(declarations(in: $1)) }
  }

  private static func declarations(in file: SourceFile) -> Fingerprint {
    file.declarations.adding(file.membership.fingerprint)
  }
}
