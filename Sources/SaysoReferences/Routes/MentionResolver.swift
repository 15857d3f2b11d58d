import SaysoKit
import SaysoSyntax

/// Works out what the names in code stand for, from declared types and initial values. It runs nothing.
final class MentionResolver {
  /// What one mention comes to.
  struct Meaning {
    /// Every member along the chain, with its overrides and witnesses.
    var members: [Member] = []
    /// Those that its last name stands for.
    var last: [Member] = []
    /// The type that it makes an instance of, or hands over as `Type.self`.
    var made: TypeInfo?
    /// The type on which it calls a static function.
    var factory: TypeInfo?
    var receiver: Receiver = .unknown
  }

  /// What a chain has led to.
  enum Receiver {
    case type(TypeInfo)
    case instance(TypeInfo)
    case unknown
    /// A value whose type is none of the project's.
    case foreign

    /// What a member that the project does not declare leads to. On a view, that is one of SwiftUI's modifiers.
    var afterAbsentMember: Receiver {
      switch self {
      case .instance(let type) where TypeRole(of: type) == .view: .foreign
      case .foreign: .foreign
      default: .unknown
      }
    }
  }

  /// With no type to go by, a name that more types declare tells nothing.
  private static let mostNamesakes = 3
  /// A requirement with more witnesses, such as a coordinator's `start`, is followed where an instance is made.
  static let mostWitnesses = 4
  private static let deepestInference = 6

  private let declarations: Declarations
  private let liveness: Liveness
  private var sketches: [ObjectIdentifier: Sketch] = [:]
  // A common name has hundreds of namesakes, and is asked about thousands of times.
  private var additions: [Fingerprint: [Member]] = [:]
  private var candidates: [Fingerprint: [Member]] = [:]
  private var overriding: [ObjectIdentifier: [Member]] = [:]
  private var meanings: [Span: Meaning] = [:]

  init(_ declarations: Declarations, liveness: Liveness) {
    self.declarations = declarations
    self.liveness = liveness
  }

  private var index: SourceIndex { declarations.index }

  func sketch(of code: Code) -> Sketch {
    if let known = sketches[ObjectIdentifier(code)] { return known }
    let sketch = Sketch(of: code)
    sketches[ObjectIdentifier(code)] = sketch
    return sketch
  }

  func meaning(of position: Int, in sketch: Sketch, of member: Member) -> Meaning {
    let site = sketch.mentions[position].site
    if let known = meanings[site] { return known }
    let found = meaning(of: position, in: sketch, of: member, depth: 0)
    meanings[site] = found
    return found
  }

  private func meaning(of position: Int, in sketch: Sketch, of member: Member, depth: Int) -> Meaning {
    let mention = sketch.mentions[position]
    var meaning = Meaning()
    guard depth < Self.deepestInference else { return meaning }
    var names = mention.path[...]
    if let start = receiver(startingChain: position, in: sketch, of: member, depth: depth) {
      meaning.receiver = start
      names.removeFirst()
    } else if let head = names.popFirst() {
      take(unqualified(head, in: member), of: mention, isLast: names.isEmpty, into: &meaning, depth: depth)
    }
    while let name = names.popFirst() {
      if case .type(let type) = meaning.receiver {
        if name == "self" || name == "init" {
          meaning.made = name == "init" || type.isReference ? type : nil
          meaning.receiver = .instance(type)
          continue
        }
        if let inner = type.nestedType(named: name) {
          meaning.receiver = .type(inner)
          continue
        }
        if mention.kind == .call, names.isEmpty { meaning.factory = type }
      }
      take(members(named: name, of: meaning.receiver), of: mention, isLast: names.isEmpty, into: &meaning, depth: depth)
    }
    if case .type(let named) = meaning.receiver, mention.kind == .call || mention.role == .cast {
      let type = index.type(declaredBy: named).info ?? named
      meaning.made = mention.kind == .call ? type : nil
      meaning.receiver = .instance(type)
    }
    return meaning
  }

  /// The project's type that a member's value has, as far as its declaration shows.
  func valueType(of member: Member, depth: Int = 0) -> Receiver {
    if member.kind == .enumCase { return member.owner.map(Receiver.instance) ?? .unknown }
    if let written = member.type { return instance(of: written, in: member) }
    guard let code = member.initialValue ?? member.wrapper?.arguments else { return .foreign }
    let sketch = sketch(of: code)
    guard !sketch.mentions.isEmpty else { return .foreign }
    return meaning(of: 0, in: sketch, of: member, depth: depth + 1).receiver
  }

  func instance(of written: TypeName, in member: Member) -> Receiver {
    let type = index.resolve(written, in: member.owner, from: member.site.file)
    if let info = type.info, !info.isExternal { return .instance(info) }
    // A wrapper such as a store or a binding passes on the members of what it holds.
    return type.kind == .any || !written.arguments.isEmpty ? .unknown : .foreign
  }

  /// The members that can run in place of this one.
  func overriders(of member: Member) -> [Member] {
    guard let owner = member.owner, owner.kind == .protocol || owner.kind == .class else { return [] }
    return overriding.value(for: ObjectIdentifier(member)) {
      declarations.members(named: member.symbol.key).filter {
        $0.owner !== owner && $0.owner?.inherits(from: owner) == true && $0.hasLabels(of: member) && liveness.isUsed($0)
      }
    }
  }

  /// `nil` if the first name is a member's.
  private func receiver(startingChain position: Int, in sketch: Sketch, of member: Member, depth: Int) -> Receiver? {
    let mention = sketch.mentions[position]
    func result(of other: Int) -> Receiver { meaning(of: other, in: sketch, of: member, depth: depth + 1).receiver }
    switch mention.path[0] {
    case "" where mention.name == "init" && !mention.isPostfix:
      return contextualType(at: mention.scope, in: sketch, of: member).map(Receiver.type) ?? .unknown
    case "": return mention.base.map(result) ?? .unknown
    case "self", "super": return member.owner.map { member.isStatic ? .type($0) : .instance($0) } ?? .unknown
    case "Self": return member.owner.map(Receiver.type) ?? .unknown
    case let head:
      // In `let model = model`, the name on the right is not yet the local's.
      if let local = sketch.locals[head], local.map({ $0 < position }) ?? unqualified(head, in: member).isEmpty {
        guard let receiver = local.map(result) else { return .unknown }
        if case .type(let type) = receiver { return .instance(type) }
        return receiver
      }
      if let parameter = member.parameters.first(where: { $0.name == head }) {
        return instance(of: parameter.type, in: member)
      }
      guard unqualified(head, in: member).isEmpty else { return nil }
      if let type = index.type(named: head, in: member.owner, from: member.site.file) { return .type(type) }
      return head.utf8.first?.isCapital == true ? .foreign : .unknown
    }
  }

  /// What `.init(…)` makes: a hosting controller's view, or else the member's result.
  private func contextualType(at scope: Int, in sketch: Sketch, of member: Member) -> TypeInfo? {
    if let argument = sketch.scopes(around: scope).first(where: { $0.callee != nil }) {
      return argument.label == "rootView" ? member.owner.flatMap(index.superclassArgument) : nil
    }
    return member.type.flatMap { index.resolve($0, in: member.owner, from: member.site.file).info }
  }

  private func unqualified(_ name: String, in member: Member) -> [Member] {
    var outer = member.owner
    while let type = outer {
      let found = members(named: name, of: .instance(type))
      if !found.isEmpty { return found }
      outer = type.parent
    }
    return index.globals(named: Name(name), from: member.site.file)
  }

  private func members(named name: String, of receiver: Receiver) -> [Member] {
    let key = Fingerprint(name)
    let namesakes = declarations.members(named: key)
    guard !namesakes.isEmpty else { return [] }
    let added = additions.value(for: key) { namesakes.filter { $0.owner?.isExternal == true } }
    switch receiver {
    case .type(let type), .instance(let type):
      let own = type.members(named: name)
      return own.isEmpty && !added.isEmpty && (type.isExternal || declarations.role(of: type) != .other) ? added : own
    case .foreign: return added
    case .unknown: return candidates.value(for: key) { roots(among: namesakes) ?? added }
    }
  }

  /// What a name may mean on a value of any type. `nil` if that is too much to tell anything.
  private func roots(among namesakes: [Member]) -> [Member]? {
    let all = namesakes.filter { member in
      // No code holds a SwiftUI view to send it things, and their members are often named like modifiers.
      member.owner.map { declarations.role(of: $0) != .view } == true && member.kind != .enumCase
        && liveness.isUsed(member)
    }
    let roots = all.filter { member in member.owner?.ancestors.contains { $0.members[member.symbol] != nil } != true }
    return Set(roots.map { $0.owner.map(ObjectIdentifier.init) }).count <= Self.mostNamesakes ? roots : nil
  }

  private func take(
    _ found: [Member], of mention: Sketch.Mention, isLast: Bool, into meaning: inout Meaning, depth: Int
  ) {
    let fitting = found.filter { member in
      guard member.isVisible(from: mention.site.file) else { return false }
      guard member.kind == .function else { return true }
      guard isLast else { return false }
      return mention.labels.allSatisfy { label in member.parameters.contains { $0.label == label } }
    }
    let others = fitting.flatMap(overriders)
    meaning.last = fitting + (others.count <= Self.mostWitnesses ? others : [])
    meaning.members += meaning.last
    meaning.receiver = fitting.first.map { valueType(of: $0, depth: depth) } ?? meaning.receiver.afterAbsentMember
  }
}

extension Dictionary {
  /// Works the value out only the first time.
  mutating func value(for key: Key, otherwise make: () -> Value) -> Value {
    if let known = self[key] { return known }
    let made = make()
    self[key] = made
    return made
  }
}
