import SaysoInput
import SaysoKit

/// An expression that stays symbolic: an unknown such as `user.name`, or a use of a framework such as `Text("Hi").bold()`.
package final class Term {
  package enum Kind {
    /// A name that the project does not declare, with its arguments if it is called.
    case global
    case implicit
    /// Storage whose value is unknown or can change. With a base, a stored property of that.
    case variable
    case member
    case operation
  }

  package let kind: Kind
  package private(set) var name: String
  package let base: Value?
  package let arguments: [Argument]?
  package let site: Span?
  package var type: ValueType?
  /// The value that it has at first, where it rests on mutable state or on a preview's arguments.
  package var presumed: Value?
  /// What stands for each element, if this is a collection.
  package var sample: Value?
  /// Tells variables of one name in different types apart.
  package var owner: String = ""
  /// Whether it takes the name of whatever it is bound to.
  var isAnonymous: Bool = false
  private let innermost: Term?
  private let depth: Int
  private var cachedKey: Fingerprint?

  package init(
    _ kind: Kind, _ name: String, base: Value? = nil, arguments: [Argument]? = nil, type: ValueType? = nil,
    site: Span? = nil
  ) {
    var depth = base?.term?.depth ?? 0
    for argument in arguments ?? [] { depth = max(depth, argument.value.term?.depth ?? 0) }
    // A loop can wrap an unknown in itself without end, and even freeing that would overflow the stack.
    let isKept = depth < Limits.nesting * 3
    (self.kind, self.name, self.depth) = (isKept ? kind : .variable, name, isKept ? depth + 1 : 1)
    (self.base, self.arguments) = isKept ? (base, arguments) : (nil, nil)
    self.type = type
    self.site = site
    innermost = isKept ? base?.term?.root : nil
  }

  /// The first link of a chain of members.
  package var root: Term { innermost ?? self }

  /// Whether it rests on the project's data, and not on a name from elsewhere.
  package var isUnknown: Bool { root.kind != .global && root.kind != .implicit }

  package var isTypeName: Bool {
    arguments == nil && (name.utf8.first ?? 0) &- 65 < 26 && (kind == .global || base?.term?.isTypeName == true)
  }

  /// The links from the root to here.
  package var chain: [Term] {
    var links = [self]
    while let inner = links.last?.base?.term { links.append(inner) }
    return links.reversed()
  }

  /// The same for the same expression in every run, so that states can refer to it.
  package var key: Fingerprint {
    if let cachedKey { return cachedKey }
    var key = (base?.key ?? Fingerprint(owner)).adding(name)
    for argument in arguments ?? [] { key = key.adding(argument.value.key) }
    cachedKey = key
    return key
  }

  /// The same unknown under another name or type.
  func copy(name: String? = nil, type: ValueType?) -> Term {
    let copy = Term(
      kind, name ?? self.name, base: name == nil ? base : nil, arguments: arguments, type: type, site: site)
    (copy.presumed, copy.sample, copy.owner, copy.cachedKey) = (presumed, sample, owner, key)
    copy.isAnonymous = isAnonymous && name == nil
    return copy
  }
}

extension Value {
  package var key: Fingerprint {
    switch self {
    case .term(let term): term.key
    case .function(let function): function.site?.fingerprint ?? Fingerprint()
    case .object(let object): Fingerprint(object.typeName).adding(object.fields["id"]?.sketch(depth: 1) ?? "")
    case .int(let number): Fingerprint().adding(number)
    case .double(let number): Fingerprint().adding(Int(exactly: number) ?? Int(truncatingIfNeeded: number.bitPattern))
    case .text(let text): Fingerprint("\"").adding(text.spoken.description)
    case .array(let items), .group(let items):
      items.prefix(4).reduce(Fingerprint().adding(items.count)) { $0.adding($1.array == nil ? $1.key : Fingerprint()) }
    default: Fingerprint(sketch(depth: 2))
    }
  }

  /// The value as short source text, for naming holes and states.
  package var description: String {
    var text = sketch(depth: 5)
    if text.utf8.count > 48, let term, term.kind != .operation {
      // The names alone say where a long expression comes from.
      text = term.chain.filter { $0.arguments == nil || $0 === term.root || $0 === term }.suffix(4).map(\.name).joined(
        separator: ".")
    }
    if text.utf8.count > 64 { text = text.prefix(63) + "…" }
    return text.utf8.contains { $0 < 0x20 } ? text.collapsingWhitespace : text
  }

  private func sketch(depth: Int) -> String {
    func list(_ arguments: [Argument]) -> String {
      guard depth > 1 else { return arguments.isEmpty ? "" : "…" }
      return arguments.prefix(3).map { ($0.label.map { $0 + ": " } ?? "") + $0.value.sketch(depth: depth / 2) }
        .joined(separator: ", ")
    }
    switch self {
    case .void: return "()"
    case .null: return "nil"
    case .bool(let flag): return "\(flag)"
    case .int(let number): return "\(number)"
    case .double(let number): return number.shortDescription
    case .text(let text): return "\"\(text.spoken.description.filter { $0 != "‹" && $0 != "›" })\""
    case .array(let items), .group(let items): return "[\(list(items.map { Argument(nil, $0) }))]"
    case .dictionary: return "[…]"
    case .tuple(let parts): return "(\(list(parts)))"
    case .object(let object): return object.typeName
    case .enumCase(let value): return "." + value.member.name
    case .type(let type): return type.name
    case .function: return "{…}"
    case .keyPath(let path): return "\\." + path.joined(separator: ".")
    case .reference: return "binding"
    case .term(let term):
      guard depth > 0 else { return term.kind == .operation ? "…" : term.name }
      if term.kind == .operation {
        let parts = (term.arguments ?? []).map { $0.value.sketch(depth: depth - 1) }
        return parts.count == 1 ? term.name + parts[0] : parts.joined(separator: " \(term.name) ")
      }
      let front = term.base.map { $0.sketch(depth: depth - 1) } ?? ""
      if term.name == "subscript" { return front + "[\(list(term.arguments ?? []))]" }
      return front + (term.base != nil || term.kind == .implicit ? "." : "") + term.name
        + (term.arguments.map { "(\(list($0)))" } ?? "")
    }
  }
}
