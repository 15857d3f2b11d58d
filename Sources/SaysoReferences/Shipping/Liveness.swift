import SaysoKit
import SaysoSyntax
import SaysoViews

/// The declarations and scenes that something refers to, from the entry points on.
///
/// It goes by names alone, and counts whatever could be meant. So what it leaves out, nothing refers to.
package struct Liveness: Sendable {
  /// With none, as in a library, everything is in use.
  package let hasEntryPoint: Bool
  private var used: Set<ObjectIdentifier> = []
  private var scenes: Set<SceneGraph.Address> = []
  private var words: Set<Fingerprint> = []

  package init(of declarations: Declarations, from entries: EntryPoints) {
    let index = declarations.index
    // A command-line tool beside a library is no entry point of an app.
    let launchers = index.types.filter { TypeRole(of: $0) == .launcher }
    let hasMain = index.files.contains(where: EntryPoints.isMain)
    hasEntryPoint = entries.hasForeignMain || launchers.contains { hasMain || EntryPoints.isMain($0) }
    guard hasEntryPoint else { return }
    var search = Search(declarations)
    search.run(from: entries)
    used = search.used
    scenes = search.scenes
    words = search.literals.union(search.names)
  }

  /// Everything counts as in use.
  package init() { hasEntryPoint = false }

  package func isUsed(_ type: TypeInfo) -> Bool { !hasEntryPoint || used.contains(ObjectIdentifier(type)) }
  package func isUsed(_ member: Member) -> Bool { !hasEntryPoint || used.contains(ObjectIdentifier(member)) }

  package func isUsed(_ place: Place) -> Bool {
    place.scene.map { !hasEntryPoint || scenes.contains($0) } ?? place.type.map(isUsed) ?? true
  }

  /// Whether code that is in use has an identifier from Interface Builder, as a string or as a constant.
  func mayName(_ identifier: String) -> Bool { !hasEntryPoint || identifier.spellings.contains(where: words.contains) }
}

/// The work of finding what is in use.
private struct Search {
  private static let shortestHead = 3

  private(set) var used: Set<ObjectIdentifier> = []
  private(set) var scenes: Set<SceneGraph.Address> = []
  private(set) var literals: Set<Fingerprint> = []
  private(set) var names: Set<Fingerprint> = []
  private var pending: [Vocabulary] = []
  private let declarations: Declarations
  private let typesByName: [Fingerprint: [TypeInfo]]

  init(_ declarations: Declarations) {
    self.declarations = declarations
    typesByName = Dictionary(grouping: declarations.index.types) { Fingerprint($0.name) }
  }

  mutating func run(from entries: EntryPoints) {
    let index = declarations.index
    for type in index.types
    where EntryPoints.isMain(type) || EntryPoints.isFoundBySystem(type) || entries.mayBeRenamed(type) { use(type) }
    pending += index.files.filter(EntryPoints.isMain).map(Vocabulary.init)
    for member in declarations.members {
      if member.owner == nil, member.isOperator { use(member) }
      guard let owner = member.owner, owner.isExternal else { continue }
      if used.insert(ObjectIdentifier(owner)).inserted { pending.append(Vocabulary(of: owner)) }
      if member.isImplicit(inTypeThatAnswersToOutside: owner.conformsToOutside) { use(member) }
    }
    // Only an extension's own controller has a context, and only its property list names it.
    for type in index.types where entries.classes.isEmpty && TypeRole(of: type) == .controller {
      if type.declared.contains(where: { Vocabulary(of: $0).names.contains(Fingerprint("extensionContext")) }) {
        use(type)
      }
    }
    for word in entries.foreignWords { mention(word) }
    literals.formUnion(entries.foreignWords)
    for name in entries.classes { mention(Fingerprint(name)) }
    for name in entries.storyboards { literals.insert(Fingerprint(name)) }
    repeat {
      while let words = pending.popLast() {
        for name in words.names { mention(name) }
        for text in words.literals where literals.insert(text).inserted {
          for type in typesByName[text] ?? [] where type.kind == .class { use(type) }
        }
      }
      for scene in declarations.scenes.addresses where !scenes.contains(scene) && isNamed(scene) { use(scene) }
    } while !pending.isEmpty
  }

  private mutating func mention(_ name: Fingerprint) {
    guard names.insert(name).inserted else { return }
    for type in typesByName[name] ?? [] where type.parent.map(isInUse) != false { use(type) }
    for member in declarations.members(named: name) where member.owner.map(isInUse) != false { use(member) }
  }

  private func isInUse(_ type: TypeInfo) -> Bool { type.isExternal || used.contains(ObjectIdentifier(type)) }

  private mutating func use(_ type: TypeInfo) {
    guard used.insert(ObjectIdentifier(type)).inserted else { return }
    pending.append(Vocabulary(of: type))
    let answers = type.answersToOutside
    for member in type.declared
    where names.contains(member.symbol.key) || member.isImplicit(inTypeThatAnswersToOutside: answers) {
      use(member)
    }
    // A nested type can be used unnamed, as an associated type or by a macro.
    for inner in type.nestedTypes where names.contains(Fingerprint(inner.name)) || TypeRole(of: inner) == .other {
      use(inner)
    }
  }

  private mutating func use(_ member: Member) {
    if used.insert(ObjectIdentifier(member)).inserted { pending.append(Vocabulary(of: member)) }
  }

  /// Code names a scene or a nib by a string, by a generated constant, or after its class.
  private func isNamed(_ address: SceneGraph.Address) -> Bool {
    let scene = declarations.scenes[address]
    let document = declarations.scenes.documents[address.document]
    let isNib = document.path.lowercased().hasSuffix(".xib")
    let isFirst = isNib || scene.id == document.initialController
    let keys = [scene.storyboardIdentifier, isFirst ? document.name : nil, isNib ? document.name + "Controller" : nil]
    let spellings = keys.compactMap { $0 }.flatMap(\.spellings)
    if spellings.contains(where: { literals.contains($0) || names.contains($0) }) { return true }
    // An identifier can be put together, as in `"page\(number)"`.
    let identifier = scene.storyboardIdentifier ?? ""
    let heads = identifier.indices.dropFirst(Self.shortestHead).filter { end in
      identifier[end...].allSatisfy(\.isNumber) || "_-.".contains(identifier[identifier.index(before: end)])
    }.map { Fingerprint(String(identifier[..<$0])) }
    if literals.contains(Fingerprint(document.name)), heads.contains(where: literals.contains) { return true }
    return declarations.swiftClass(of: address).map(isInUse) == true
  }

  private mutating func use(_ first: SceneGraph.Address) {
    var rest = [first]
    while let address = rest.popLast() {
      guard scenes.insert(address).inserted else { continue }
      let scene = declarations.scenes[address]
      for name in declarations.classNames(in: address) { mention(Fingerprint(name)) }
      rest += ([scene.id] + scene.children + scene.segues.map(\.destination)).compactMap {
        declarations.scene($0, besides: address)
      }
    }
  }
}

extension String {
  /// As it is, and as a generated constant or an enum case would have it.
  fileprivate var spellings: [Fingerprint] { [Fingerprint(self), Fingerprint(prefix(1).lowercased() + dropFirst())] }
}
