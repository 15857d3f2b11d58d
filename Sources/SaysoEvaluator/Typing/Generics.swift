/// Works out what generic parameters stand for, from the values and types that a call has.
enum Generics {
  private static let deepest = 6

  /// What `Self` and the parameters of the receiver's own type stand for.
  static func bindings(of receiver: Operand) -> [String: ValueType] {
    if let type = receiver.value.namedType { return type.bindings.merging(["Self": type]) { own, _ in own } }
    let own = receiver.value.staticType
    guard let type = own?.info == nil ? fullType(of: receiver) : own else { return [:] }
    var bindings = type.bindings
    if let written = receiver.type, written.info === type.info { bindings.merge(written.bindings) { own, _ in own } }
    bindings["Self"] = receiver.isOptional && own?.info == nil ? type : type.required
    guard type.info == nil else { return bindings }
    bindings["Wrapped"] = type.required
    bindings["Element"] = type.element
    if type.arguments.count == 2 {
      let names = type.kind == .dictionary ? ["Key", "Value"] : ["Success", "Failure"]
      for (name, argument) in zip(names, type.arguments) { bindings[name] = argument.informative }
    }
    bindings["Bound"] = type.element
    return bindings
  }

  /// The compiler's type, with what a collection's first element shows where that says nothing of it.
  static func fullType(of operand: Operand) -> ValueType? {
    var type = operand.type?.informative
    // In an extension of a protocol, the value shows more than the code does.
    if let written = type, written.kind == .any || StandardProtocols.contains(written.name) { type = nil }
    guard let found = type ?? operand.value.staticType else { return nil }
    guard found.arguments.allSatisfy({ $0.informative == nil }) else { return found }
    var arguments: [ValueType?] = []
    if case .dictionary(let entries) = operand.value.initial, let first = entries.first {
      arguments = [first.key.staticType, first.value.staticType]
    } else if found.arguments.isEmpty || found.kind == .array,
      let first = operand.value.array?.first ?? operand.value.bounds?.low
    {
      let isUniform = operand.value.array?.allSatisfy { $0.staticType?.name == first.staticType?.name } ?? true
      arguments = [isUniform ? first.staticType : nil]
    }
    guard !arguments.isEmpty else { return found }
    let filled = ValueType(found.name, arguments: arguments.map { $0 ?? .any })
    return found.isOptional ? filled.optional : filled
  }

  /// Adds what a parameter's type says when it is given the argument. A literal gives way to any other.
  static func infer(from arguments: [(type: ValueType, argument: Argument)], into bindings: inout [String: ValueType]) {
    for isLiteral in [false, true] {
      for (type, argument) in arguments where type.hasParameters && argument.isLiteral == isLiteral {
        var operand = argument.operand
        if case .reference(let storage) = operand.value, storage.isInout { operand.value = storage.cell.value }
        if type.kind == .metatype, let named = operand.value.namedType {
          unify(type, with: ValueType(metatypeOf: named), into: &bindings)
        } else if let given = operand.type?.info?.kind == .protocol ? operand.value.staticType : fullType(of: operand) {
          unify(type, with: given, into: &bindings)
        }
      }
    }
  }

  static func unify(
    _ pattern: ValueType, with given: ValueType, into bindings: inout [String: ValueType], depth: Int = 0
  ) {
    guard pattern.hasParameters, depth < deepest, given.kind != .any else { return }
    guard pattern.kind != .parameter else {
      if bindings[pattern.name] == nil { bindings[pattern.name] = pattern.isOptional ? given.required : given }
      return
    }
    for (inner, argument) in zip(pattern.arguments, given.arguments) {
      unify(inner, with: argument, into: &bindings, depth: depth + 1)
    }
  }
}
