/// Says whether values are of a type, and casts them.
struct Caster {
  unowned(unsafe) let run: Interpreter

  func cast(_ operand: Operand, to type: ValueType, as kind: Cast, at site: Span) throws -> Operand {
    guard kind != .plain else {
      // An optional inside `Any` is still written as one.
      let isBoxed = type.name == "Any" && operand.isOptional
      return Operand(try run.coercer.coerce(operand, to: type).value, type: isBoxed ? operand.type : type)
    }
    if let call = operand.value.call, let made = type.info.flatMap({ run.framework?.object(for: call, as: $0) }) {
      return kind == .test
        ? Operand(.bool(true), type: .bool) : Operand(made, type: kind == .forced ? type : type.optional)
    }
    let value = NumberObject.bridging(run.unknowns.settled(operand.value), to: type)
    let answer = value.isNull ? type.isOptional : isInstance(value.initial, of: type, written: operand.type)
    if kind == .test {
      let test = Unknown(Question.typeTest, value, .type(type), type: .bool, site: site)
      if answer == nil, !value.isUnknown { test.doubt = undecided(type) }
      return Operand(answer.map(Value.bool) ?? .unknown(test), type: .bool)
    }
    let resultType = kind == .forced ? type : type.optional
    if answer == true || kind == .forced && !value.isSymbolic { return Operand(value, type: resultType) }
    if answer == false, kind == .conditional { return Operand(.null, type: resultType) }
    guard let source = value.unknown ?? value.call?.result else {
      // The value is known, and only whether it fits is not.
      let test = Unknown(Question.typeTest, value, .type(type), type: .bool, site: site)
      test.doubt = undecided(type)
      return Operand(run.truth(of: .unknown(test), at: site) ? value : .null, type: resultType)
    }
    if kind == .forced { return Operand(.unknown(source.changing { $0.type = type }), type: type) }
    // Each type is a question of its own.
    let result = Unknown(
      value.description, key: source.key.adding(type.name), type: resultType, site: site, doubt: source.doubt)
    if source.presumed?.isNull == true { result.presumed = .null }
    return Operand(run.unknowns.settled(.unknown(result)), type: resultType)
  }

  private func undecided(_ type: ValueType) -> Doubt { Doubt("whether it is a \(type.name) is not known") }

  /// `nil` if that is not known.
  func isInstance(_ value: Value, of type: ValueType, written: ValueType? = nil) -> Bool? {
    if value.isNull { return type.isOptional ? true : nil }
    if type.kind == .any { return type.name == "Any" && written?.kind == .any || !value.isSymbolic ? true : nil }
    switch value {
    case .call(let call) where run.unknowns.isView(call) && run.framework?.makesView(type.name) == true:
      if call.isGlobal { return call.name == type.name }
      // A modifier gives a view of another type, unless it is one of the few that a text or an image has for itself.
      return call.root.name == type.name || call.root.name == "+" ? nil : false
    case .unknown, .call:
      guard let own = value.staticType, !own.isOptional else { return nil }
      if isSubtype(own, of: type) == true { return true }
      return value.call?.isImplicit == true ? isSubtype(own, of: type) : nil
    case .array, .collection:
      guard type.kind == value.staticType?.kind, let element = type.element else { break }
      return all((value.array ?? []).map { isInstance($0, of: element) })
    case .dictionary(let entries):
      guard type.kind == .dictionary, type.arguments.count == 2 else { break }
      return all(
        entries.flatMap { [isInstance($0.key, of: type.arguments[0]), isInstance($0.value, of: type.arguments[1])] })
    case .tuple(let parts):
      guard type.kind == .tuple, parts.count == type.arguments.count else { return false }
      return all(zip(parts, type.arguments).map { isInstance($0.value, of: $1) })
    case .type(let named):
      return type.kind == .metatype ? type.arguments.first.flatMap { isSubtype(named, of: $0) } : false
    case .object(let object) where object.externalClass != nil:
      if run.framework?.externalTypes(of: value).contains(type.name) == true { return true }
      if object.type == nil {
        return type.info?.isReference == true || isClassFromElsewhere(type)
          ? false : isSubtype(ValueType(object.typeName), of: type)
      }
    case .native(let native):
      // A number that JSON or Objective-C has boxed can be any kind of number.
      guard let boxed = native.value as? NumberObject else { break }
      if let number = boxed.cast(to: type) { return !number.isNull }
      if type.kind != .other { return false }
    case .text(let text):
      // A character and a part of a string are kept as texts, too.
      if type.name == "Character" || type.name == "Substring" { return text.isSlice ? type.name == "Substring" : nil }
      if type.name == "String", text.isSlice { return false }
    default: break
    }
    return value.staticType.flatMap { isSubtype($0, of: type) }
  }

  private func all(_ answers: [Bool?]) -> Bool? { answers.contains(false) ? false : answers.contains(nil) ? nil : true }

  private func isClassFromElsewhere(_ type: ValueType) -> Bool {
    type.info == nil && (run.framework?.externalTypes(of: .call(ExternalCall(type.name))).count ?? 0) > 1
  }

  /// Whether every value of the first type is one of the second. `nil` if that is not known.
  func isSubtype(_ own: ValueType, of type: ValueType) -> Bool? {
    if type.kind == .any { return true }
    if let info = own.info {
      guard let wanted = type.info else {
        if info.conformances.contains(type.name) || type.name == "AnyObject" && info.isReference { return true }
        if type.name == "NSError" { return info.conformances.contains("Error") }
        // Swift gives these to an enum by itself.
        if info.kind == .enum, ["Hashable", "Equatable"].contains(type.name) {
          return info.cases.allSatisfy(\.parameters.isEmpty)
        }
        let isClosed =
          type.kind != .other || StandardProtocols.contains(type.name) || Library.chain(of: type.name) != nil
        return isClosed || info.externalSuperclass == nil && info.kind != .protocol || isClassFromElsewhere(type)
          ? false : nil
      }
      guard info.inherits(from: wanted) else { return false }
      return info === wanted
        ? all(zip(own.arguments, type.arguments).map { $0.kind == .any ? nil : isSubtype($0, of: $1) }) : true
    }
    if own.name == type.name || own.kind == type.kind && own.kind != .other { return true }
    let names = Library.chain(of: own.name)?.names ?? [own.name]
    if let wanted = type.info {
      // A conformance of a collection may depend on its elements.
      let conforms = names.contains { run.index.extensions(of: $0)?.inherits(from: wanted) == true }
      return conforms && own.element != nil && own.kind != .string ? nil : conforms
    }
    if names.contains(type.name) { return true }
    let isConcrete =
      type.kind != .other || Library.chain(of: type.name) != nil && !StandardProtocols.contains(type.name)
    let isBridged = type.name.hasPrefix("NS") || own.name.hasPrefix("NS")
    return isConcrete && !isBridged && Library.chain(of: own.name) != nil ? false : nil
  }
}
