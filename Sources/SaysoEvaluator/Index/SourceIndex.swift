import SaysoInput
import SaysoKit

/// Every declaration of a project, by name. It does not change once it is built.
package final class SourceIndex: @unchecked Sendable {
  package let files: [SourceFile]
  /// The project's own types, in the order of their files.
  package private(set) var types: [TypeInfo] = []
  private var topLevel: [Fingerprint: [TypeInfo]] = [:]
  private var externals: [Fingerprint: TypeInfo] = [:]
  private var typeNames: Set<Fingerprint> = []
  private var globals: MemberTable = MemberTable()
  /// The names of the members that the project adds to types from elsewhere.
  private(set) var additions: Set<Fingerprint> = []

  /// Builds the index. `superclass` gives the class above one that is not in the project.
  package init(files: [SourceFile], superclass: (String) -> String?) {
    self.files = files
    var extensions: [TypeInfo] = []
    var pending = files.flatMap(\.outline.types)
    while let type = pending.popLast() {
      if !type.isExternal { typeNames.insert(Fingerprint(type.name)) }
      pending += type.nested
    }
    for file in files {
      for member in file.outline.members { globals.add(member) }
      for type in file.outline.types {
        if type.isExternal {
          extensions.append(type)
        } else {
          topLevel[Fingerprint(type.name), default: []].append(type)
          register(type, in: nil)
        }
      }
    }
    // An extension of a nested type may depend on the extension that declares that type.
    for type in extensions.sorted(by: { $0.name.utf8.count { $0 == "." } < $1.name.utf8.count { $0 == "." } }) {
      attach(type)
    }
    for type in types + externals.values { link(type, superclass: superclass) }
  }

  deinit {
    // Protocols that inherit from each other would keep each other alive.
    for type in types + externals.values { type.ancestors = [] }
  }

  package func globals(named name: String, from file: SourceFile) -> [Member] {
    guard let all = globals[name]?.filter({ $0.isVisible(from: file) }) else { return [] }
    let near = all.filter { $0.site.file.module == file.module }
    return near.isEmpty ? all : near.filter { $0.site.file === file } + near.filter { $0.site.file !== file }
  }

  /// The project's extensions of a type from elsewhere.
  package func extensions(of name: String) -> TypeInfo? { externals[Fingerprint(name)] }

  /// The project's type with a plain name: the nearest one, or `nil` if there is none or no telling which is meant.
  package func type(named name: String, in context: TypeInfo? = nil, from file: SourceFile?) -> TypeInfo? {
    guard typeNames.contains(Fingerprint(name)) else { return nil }
    var outer = context
    while let type = outer {
      if let found = nested(name, in: type) { return found }
      outer = type.parent
    }
    guard let all = topLevel[Fingerprint(name)] else { return nil }
    if let own = all.first(where: { $0.site.file === file }) { return own }
    let visible = all.filter { !$0.modifiers.contains(.private) }
    guard visible.count > 1, let file else { return visible.count == 1 ? visible[0] : nil }
    let top = file.module.prefix { $0 != "/" }
    let tests: [(TypeInfo) -> Bool] = [
      { $0.site.file.module == file.module },
      {
        $0.modifiers.contains(.public)
          && $0.site.file.module.split(separator: "/").contains { file.imports.contains(String($0)) }
      },
      { $0.site.file.module.prefix { $0 != "/" } == top }, { $0.modifiers.contains(.public) },
    ]
    return tests.lazy.map { visible.filter($0) }.first { !$0.isEmpty }.flatMap { $0.count == 1 ? $0[0] : nil }
  }

  /// Whether the name may mean a type of the project, from anywhere.
  func isDeclared(_ name: String) -> Bool {
    typeNames.contains(Fingerprint(name)) || name == "Self" || name.containsBytes(of: ".")
  }

  /// The types with the name at the top level of any file.
  package func types(named name: String) -> [TypeInfo] { topLevel[Fingerprint(name)] ?? [] }

  func nested(_ name: String, in type: TypeInfo) -> TypeInfo? {
    if let own = type.nested.first(where: { $0.name == name }) { return own }
    for ancestor in type.ancestors { if let found = ancestor.nested.first(where: { $0.name == name }) { return found } }
    return nil
  }

  private func register(_ type: TypeInfo, in parent: TypeInfo?) {
    type.parent = parent
    types.append(type)
    for member in type.declared { add(member, to: type) }
    for inner in type.nested { register(inner, in: type) }
  }

  private func add(_ member: Member, to type: TypeInfo) {
    member.owner = type
    // A protocol's requirement only gives a type, so it stands behind a default that can run.
    type.members.add(member, first: type.kind == .protocol && member.isInExtension)
    if type.isExternal { additions.insert(Fingerprint(member.name)) }
  }

  private func attach(_ addition: TypeInfo) {
    let resolved = resolve(TypeName(addition.name), in: nil, from: addition.site.file)
    let target =
      resolved.info ?? externals[Fingerprint(resolved.name)]
      ?? TypeInfo(name: resolved.name, kind: .extension, site: addition.site, modifiers: [])
    if target.isExternal { externals[Fingerprint(resolved.name)] = target }
    target.inherited += addition.inherited
    target.declared += addition.declared
    target.nested += addition.nested
    for member in addition.declared {
      (member.isInExtension, member.constraints) = (true, addition.constraints)
      add(member, to: target)
    }
    for inner in addition.nested { register(inner, in: target) }
  }

  private func link(_ type: TypeInfo, superclass: (String) -> String?) {
    guard type.kind != .alias else { return }
    var pending = [type][...]
    var found: [TypeInfo] = []
    func note(_ name: String, _ info: TypeInfo?) {
      guard type.conformances.insert(name).inserted, let info, info !== type else { return }
      found.append(info)
      pending.append(info)
    }
    while let next = pending.popFirst() {
      for (position, name) in next.inherited.enumerated() {
        let resolved = resolve(name, in: next.parent, from: next.site.file)
        note(resolved.name, resolved.info ?? externals[Fingerprint(resolved.name)])
        guard position == 0, next.kind == .class, resolved.info?.isExternal != false, type.externalSuperclass == nil
        else { continue }
        type.externalSuperclass = resolved.name
        for above in chain(above: resolved.name, superclass) {
          note(above, externals[Fingerprint(above)])
        }
      }
    }
    type.ancestors = found.filter(\.isReference) + found.filter { !$0.isReference }
  }

  private func chain(above name: String, _ superclass: (String) -> String?) -> [String] {
    superclass(name).map { [$0] + chain(above: $0, superclass) } ?? []
  }
}
