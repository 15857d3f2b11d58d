import SaysoKit

/// Why a value, or the branch that made it, is only a guess.
package final class Doubt: Sendable {
  /// For people.
  package let reason: String

  package init(_ reason: String) { self.reason = reason }
}

/// Data that the source does not give, or mutable state, which has one value now and can have others.
///
/// It is not changed once it is a ``Value``.
package final class Unknown {
  /// How it comes about.
  enum Form {
    /// Storage or an input. With a base, a stored property of that.
    case storage
    /// A member of its base, or the result of a call.
    case derived
    /// An operator on its arguments.
    case operation(Operator)
    /// One of two numbers, by a condition: its three arguments.
    case choice
  }

  /// Whose data it is.
  enum Source {
    case app, device, event
    /// An event that time brings.
    case clock
    /// State that the app declares as changing, but that nothing which was read writes to.
    case unwritten
  }

  /// A loop can wrap an unknown in itself without end, and even freeing that would overflow the stack.
  private static let deepestDerivation = 64

  /// For people. It plays no part in its identity.
  package private(set) var name: String
  /// Its identity, which is the same in every run, so that states can refer to it.
  package let key: Fingerprint
  package var type: ValueType?
  package let site: Span?
  /// Set if a condition on it can only be guessed. Otherwise outside data, or a write in the app, can make it anything.
  package var doubt: Doubt?
  /// The value that it has now, where it rests on mutable state or on a preview's arguments.
  package var presumed: Value?
  package private(set) var base: Value?
  package private(set) var arguments: [Argument]?
  private(set) var form: Form = .storage
  /// What stands for its elements, if this is a collection.
  var samples: [Value] = []
  var source: Source = .app
  /// Whether it takes the name of whatever it is bound to.
  var isAnonymous: Bool = false
  private var depth: Int = 0

  init(_ name: String, key: Fingerprint, type: ValueType? = nil, site: Span? = nil, doubt: Doubt? = nil) {
    self.name = name
    self.key = key
    self.type = type
    self.site = site
    self.doubt = doubt
  }

  /// One that comes from other values, and is in doubt if any of them is.
  convenience init(
    _ form: Form, _ name: String, of base: Value?, arguments: [Argument]? = nil, type: ValueType? = nil, site: Span?
  ) {
    var key = (base?.key ?? Fingerprint()).adding(name)
    for argument in arguments ?? [] { key = key.adding(argument.value.key) }
    self.init(name, key: key, type: type, site: site)
    if let base { inherit(from: base) }
    for argument in arguments ?? [] { inherit(from: argument.value) }
    if base?.unknown?.source == .unwritten || arguments?.first?.value.unknown?.source == .unwritten,
      arguments?.allSatisfy({ $0.value.unknown?.source ?? .unwritten == .unwritten }) != false
    {
      source = .unwritten
    }
    guard depth < Self.deepestDerivation else {
      depth = 0
      return
    }
    self.form = form
    self.base = base
    self.arguments = arguments
  }

  convenience init(_ symbol: Operator, _ operands: Value..., type: ValueType? = nil, site: Span?) {
    let arguments = operands.map { Argument(nil, $0) }
    self.init(.operation(symbol), symbol.name.text, of: nil, arguments: arguments, type: type, site: site)
  }

  private func inherit(from value: Value) {
    doubt = doubt ?? value.doubt
    depth = max(depth, value.nestingDepth + 1)
    if value.unknown?.source == .device { source = .device }
  }

  /// What stands for all its elements, if this is a collection that was made from known code.
  package var sample: Value? { samples.count > 1 ? .group(samples) : samples.first }

  package var operands: [Value] { symbol == nil ? [] : arguments?.map(\.value) ?? [] }
  var isStorage: Bool { if case .storage = form { true } else { false } }
  var isChoice: Bool { if case .choice = form { true } else { false } }
  var symbol: Operator? { if case .operation(let symbol) = form { symbol } else { nil } }

  /// The same unknown, with something about it changed.
  func changing(name newName: String? = nil, _ change: (Unknown) -> Void = { _ in }) -> Unknown {
    let copy = Unknown(newName ?? name, key: key, type: type, site: site, doubt: doubt)
    copy.presumed = presumed
    copy.samples = samples
    copy.source = source
    if newName == nil {
      copy.form = form
      copy.base = base
      copy.arguments = arguments
      copy.isAnonymous = isAnonymous
      copy.depth = depth
    }
    change(copy)
    return copy
  }

  fileprivate var nestingDepth: Int { depth }
}

extension Value {
  /// Why a condition on this value can only be guessed.
  var doubt: Doubt? {
    switch self {
    case .unknown(let unknown): unknown.doubt
    case .call(let call): call.isImplicit || symbolName != nil ? nil : call.resultDoubt
    case .native(let native): native.spoiled
    case .text(let text): text.spoken.hasHoles ? text.arguments.lazy.compactMap(\.doubt).first : nil
    default: nil
    }
  }

  var nestingDepth: Int { unknown?.nestingDepth ?? call?.depth ?? 0 }
}
