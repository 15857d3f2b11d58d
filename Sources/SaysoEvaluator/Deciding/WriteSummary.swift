import SaysoKit

/// What a piece of code could change, by name, worked out from its tokens without running it.
struct WriteSummary: @unchecked Sendable {
  /// The variables and properties that get a new value.
  var assigned: Set<Fingerprint> = []
  /// Those whose value is changed in place, or that lead to one that is assigned to.
  var changed: Set<Fingerprint> = []
  /// Those that lead to a call.
  var receivers: Set<Fingerprint> = []
  /// Every name in the code. An object that is only read here may be written under another name.
  var mentioned: Set<Fingerprint> = []
  /// Those whose value is taken as a whole, as an argument is.
  var handedOn: Set<Fingerprint> = []
  /// Each assigned property with the name of what holds its object, or with `self`.
  var assignedThrough: [Fingerprint: Set<String>] = [:]
  var called: Set<Name> = []
  /// The global and static members that it writes, writes through or calls.
  var statics: [Member] = []

  init() {}

  init(of code: Code, in owner: TypeInfo?, index: SourceIndex) {
    for use in code.uses.all {
      let names = use.path.map { Name($0) }
      mentioned.formUnion(names.map(\.key))
      guard let last = names.last else { continue }
      guard use.kind != .read else {
        handedOn.insert(last.key)
        continue
      }
      let bases = names.dropLast()
      if use.kind == .write {
        assigned.insert(last.key)
        assignedThrough[bases.last?.key ?? Fingerprint("self"), default: []].insert(last.text)
      } else {
        called.insert(last)
      }
      let changesBase = use.kind == .write || index.hasMutatingMethod(last) || Library.hasMutatingMethod(last)
      if changesBase { changed.formUnion(bases.map(\.key)) } else { receivers.formUnion(bases.map(\.key)) }
      statics += Self.statics(at: names, in: owner, from: code.file, index: index)
    }
  }

  var isEmpty: Bool { assigned.isEmpty && changed.isEmpty && called.isEmpty }

  /// The global or static members at which a chain starts.
  private static func statics(at names: [Name], in owner: TypeInfo?, from file: SourceFile, index: SourceIndex)
    -> [Member]
  {
    var rest = names[...]
    var type = owner
    var isQualified = false
    while rest.count > 1, let name = rest.first?.text,
      let inner = name == "Self" || name == "self" ? owner : index.type(named: name, in: type, from: file)
    {
      type = inner
      isQualified = true
      rest.removeFirst()
    }
    guard let name = rest.first else { return [] }
    let members = type?.members(named: name) ?? []
    return members.isEmpty && !isQualified ? index.globals(named: name, from: file) : members.filter(\.isStatic)
  }

  mutating func formUnion(_ other: WriteSummary) {
    assigned.formUnion(other.assigned)
    changed.formUnion(other.changed)
    receivers.formUnion(other.receivers)
    mentioned.formUnion(other.mentioned)
    handedOn.formUnion(other.handedOn)
    assignedThrough.merge(other.assignedThrough) { $0.union($1) }
    called.formUnion(other.called)
    statics += other.statics
  }

  /// Whether the code names it, and writes anything that it could hold.
  func mayAlias(_ name: Name) -> Bool { (!assigned.isEmpty || !changed.isEmpty) && mentioned.contains(name.key) }

  func reaches(_ name: Name) -> Bool { changed.contains(name.key) || receivers.contains(name.key) }
}
