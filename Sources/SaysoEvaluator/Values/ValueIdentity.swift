import SaysoKit

/// How values are told apart without running the project's `==`.
extension Value {
  /// How deep a key or a comparison looks into nested values.
  private static let deepestLook = 4
  private static let itemsInKey = 8

  /// The same for the same expression in every run, so that states can refer to what is derived from it.
  package var key: Fingerprint { key(depth: Self.deepestLook) }

  private func key(depth: Int) -> Fingerprint {
    func all(_ start: Fingerprint, _ values: some Collection<Value>) -> Fingerprint {
      let counted = start.adding(values.count)
      guard depth > 0 else { return counted }
      return values.prefix(Self.itemsInKey).reduce(counted) { $0.adding($1.key(depth: depth - 1)) }
    }
    switch self {
    case .unknown(let unknown): return unknown.key
    case .call(let call): return call.key
    case .void: return Fingerprint()
    case .null: return Fingerprint("nil")
    case .bool(let flag): return Fingerprint(flag ? "true" : "false")
    case .int(let number): return Fingerprint().adding(number)
    case .double(let number):
      return Fingerprint().adding(Int(exactly: number) ?? Int(truncatingIfNeeded: number.bitPattern))
    case .text(let text): return Fingerprint("\"").adding(text.known ?? text.spoken.description)
    case .array(let items), .group(let items): return all(Fingerprint(), items)
    case .collection(let collection): return all(Fingerprint(), collection.items)
    case .dictionary(let entries): return all(Fingerprint(":"), entries.lazy.map(\.key))
    case .range(let range): return all(Fingerprint(range.type.name), [range.low ?? .null, range.high ?? .null])
    case .tuple(let parts): return all(Fingerprint("("), parts.lazy.map(\.value))
    case .object(let object) where object.isReference: return object.address
    case .object(let object): return all(Fingerprint(object.typeName), object.cells.lazy.map { $0?.value ?? .void })
    case .enumCase(let value): return all(Fingerprint().adding(value.member.name), value.payload.lazy.map(\.value))
    case .type(let type): return Fingerprint(type.name)
    case .function(let function): return function.site?.key ?? Fingerprint()
    case .keyPath(let path): return path.reduce(Fingerprint("\\")) { $0.adding($1) }
    case .reference(let reference): return reference.address ?? Fingerprint("binding")
    case .native(let native):
      return Fingerprint(native.type.name).adding(native.isMutableObject ? "" : String(describing: native.value))
    }
  }

  /// Whether nothing in it can change or belongs to one run, so that all runs can share it.
  var isFrozen: Bool { isFrozen(depth: Self.deepestLook * 4) }

  private func isFrozen(depth: Int) -> Bool {
    func all(_ values: some Sequence<Value>) -> Bool {
      depth > 0 && values.allSatisfy { $0.isFrozen(depth: depth - 1) }
    }
    switch self {
    case .void, .null, .bool, .int, .double, .type, .keyPath: return true
    case .function, .reference, .unknown: return false
    case .text(let text): return all(text.arguments)
    case .array(let items), .group(let items): return all(items)
    case .collection(let collection): return all(collection.items)
    case .dictionary(let entries): return all(entries.lazy.map(\.key)) && all(entries.lazy.map(\.value))
    case .range(let range): return all([range.low ?? .null, range.high ?? .null])
    case .tuple(let parts): return all(parts.lazy.map(\.value))
    case .enumCase(let value): return all(value.payload.lazy.map(\.value))
    case .native(let native): return !native.isMutableObject
    case .call(let call):
      // The key is the one part of a call that is filled in later.
      _ = call.key
      return all([call.base ?? .null] + (call.arguments ?? []).map(\.value))
    case .object(let object):
      guard let type = object.type, object.externalClass == nil, object.attachment == nil else { return false }
      let isFixed = type.storedProperties.allSatisfy { $0.isConstant || !object.isReference && $0.wrapper == nil }
      return isFixed && object.cells.allSatisfy { $0 != nil } && all(object.cells.lazy.compactMap { $0?.value })
    }
  }

  /// Whether code would do the same with either value, as with a list's placeholders. If in doubt, it would not.
  package func isInterchangeable(with other: Value) -> Bool {
    var budget = Self.stepsInComparison
    return isInterchangeable(with: other, budget: &budget)
  }

  private static let stepsInComparison = 2000

  private func isInterchangeable(with other: Value, budget: inout Int) -> Bool {
    budget -= 1
    guard budget > 0 else { return false }
    func alike(_ first: [Value], _ second: [Value]) -> Bool {
      first.count == second.count && zip(first, second).allSatisfy { $0.isInterchangeable(with: $1, budget: &budget) }
    }
    switch (self, other) {
    case (.null, .null), (.void, .void): return true
    case (.type(let first), .type(let second)): return first.name == second.name && first.info === second.info
    case (.tuple(let first), .tuple(let second)): return alike(first.map(\.value), second.map(\.value))
    case (.bool(let first), .bool(let second)): return first == second
    case (.int(let first), .int(let second)): return first == second
    case (.double(let first), .double(let second)): return first == second
    case (.text(let first), .text(let second)): return first.spoken == second.spoken && first.key == second.key
    case (.array(let first), .array(let second)): return alike(first, second)
    case (.enumCase(let first), .enumCase(let second)):
      return first.member === second.member && alike(first.payload.map(\.value), second.payload.map(\.value))
    case (.unknown(let first), .unknown(let second)):
      // Such as the ids that one line draws at random.
      return (first.key == second.key || first.site == second.site && first.name == second.name)
        && alike([first.presumed ?? .void], [second.presumed ?? .void])
    case (.call(let first), .call(let second)):
      func parts(_ call: ExternalCall) -> [Value] { [call.base ?? .null] + (call.arguments ?? []).map(\.value) }
      return first.name == second.name && alike(parts(first), parts(second))
    case (.native(let first), .native(let second)):
      guard first !== second else { return true }
      if case .random? = first.value as? AppUUID, case .random? = second.value as? AppUUID { return true }
      // A description can leave out what tells two values apart, as that of a `Data` does.
      return !first.isMutableObject && key == other.key && first.value as? AnyHashable == second.value as? AnyHashable
    case (.object(let first), .object(let second)):
      return first === second
        || first.type === second.type && first.externalClass == nil && first.attachment == nil
          && second.attachment == nil
          && alike(first.cells.map { $0?.value ?? .void }, second.cells.map { $0?.value ?? .void })
    default: return false
    }
  }
}
