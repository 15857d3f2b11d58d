import SaysoKit

/// Gives a literal, an implicit member or an unknown the type that its place asks for.
struct Coercer {
  unowned(unsafe) let run: Interpreter

  func coerce(_ argument: Argument, to type: ValueType?) throws -> Operand {
    guard let type else { return argument.operand }
    if let fraction = argument.fraction, type.kind == .double || type.name == "Float" || type.name == "Decimal" {
      return try coerce(Operand(.double(fraction)), to: type)
    }
    return try coerce(argument.isLiteral ? Operand(argument.value) : argument.operand, to: type)
  }

  func coerce(_ operand: Operand, to type: ValueType?) throws -> Operand {
    guard let type else { return operand }
    guard type.kind != .any else {
      // A literal that goes where anything can is a plain string, which is never looked up.
      let value = try converted(operand, to: .string, onlyText: true)
      return Operand(value, type: type.isOptional ? (operand.type ?? type).optional : operand.type)
    }
    return Operand(try converted(operand, to: type), type: type)
  }

  private func converted(_ operand: Operand, to type: ValueType, onlyText: Bool = false) throws -> Value {
    let value = operand.value
    if case .text(let text) = value {
      if type.kind == .string || type.name == "StringProtocol" { return text.key == nil ? value : .spoken(text.spoken) }
      return try fromLiteral(value, as: type, label: "stringLiteral") ?? value
    }
    guard !onlyText else { return value }
    switch value {
    case .int(let number):
      if type.kind == .double { return .double(Double(number)) }
      return try fromLiteral(value, as: type, label: "integerLiteral") ?? value
    case .double: return try fromLiteral(value, as: type, label: "floatLiteral") ?? value
    case .bool: return try fromLiteral(value, as: type, label: "booleanLiteral") ?? value
    case .native(let native) where native.number != nil && NumberObject.bridgedTypes.contains(type.name):
      return Library.chain(of: type.name)?.literal?(value) ?? value
    case .array(let items): return try array(items, of: operand.type, as: type)
    case .dictionary(let entries): return try dictionary(entries, of: operand.type, as: type)
    case .range(let range):
      guard let bound = type.element, bound.kind != .int else { return value }
      func end(_ value: Value?) throws -> Value? { try value.map { try converted(Operand($0), to: bound) } }
      return .range(RangeValue(from: try end(range.low), to: try end(range.high), isClosed: range.isClosed))
    case .tuple(let parts) where type.kind == .tuple && parts.count == type.arguments.count:
      let labelled = try parts.indices.map { position in
        Argument(type.labels[safe: position] ?? nil, try coerce(parts[position], to: type.arguments[position]))
      }
      return .tuple(labelled)
    case .call(let call) where call.awaitsType: return try ImplicitMembers(run: run).resolve(call, as: type) ?? value
    case .call(let call) where call.type == nil && !call.isTypeName && call.root.name != type.name:
      return isWorthKeeping(type) ? .call(call.typed(as: type)) : value
    case .unknown(let unknown) where unknown.isChoice && type.kind == .double:
      return .unknown(unknown.choosing(as: type))
    case .unknown(let unknown) where unknown.type?.informative == nil && type.name != "View":
      return .unknown(unknown.changing { $0.type = type })
    default: return value
    }
  }

  /// Whether knowing that a call gives this type says more than the call does.
  private func isWorthKeeping(_ type: ValueType) -> Bool {
    if let info = type.info { return info.kind != .protocol }
    return type.isOptional || type.kind != .other || run.framework?.isThemed(type.name) == true || type.name == "Image"
      || Library.chain(of: type.name) != nil
  }

  private func fromLiteral(_ value: Value, as type: ValueType, label: String) throws -> Value? {
    guard let info = type.info else { return type.kind == .other ? Library.chain(of: type.name)?.literal?(value) : nil }
    func initializer(_ label: String) -> Member? {
      info.members(named: .initializer).first { $0.body != nil && $0.parameters.map(\.label) == [label] }
    }
    guard info.kind != .protocol, let chosen = initializer(label) else { return nil }
    let arguments = chosen.parameters[0].isVariadic ? value.array ?? [] : [value]
    let labelled = arguments.enumerated().map { Argument($0 == 0 ? label : nil, $1) }
    return try run.constructor.construct(type.required, using: chosen, with: labelled, at: chosen.site)
  }

  private func array(_ items: [Value], of given: ValueType?, as type: ValueType) throws -> Value {
    if type.info?.conformances.contains("OptionSet") == true { return try options(items, as: type.required) }
    if type.info != nil || type.kind == .other && type.element == nil {
      return try fromLiteral(.array(items), as: type, label: "arrayLiteral") ?? .array(items)
    }
    var typed = items
    if let element = type.element, element.name != given?.element?.name || element.kind == .array {
      typed = try items.map { try converted(Operand($0), to: element) }
    }
    return type.kind == .set ? try set(of: typed) : .array(typed)
  }

  private func set(of items: [Value]) throws -> Value {
    var unique: [Value] = []
    for item in items {
      let answers = try unique.map { try run.equality.areEqual($0, item, at: nil) }
      if answers.contains(true) { continue }
      if answers.contains(nil) { run.evidence.raise(Doubt("two elements of a set may be equal")) }
      unique.append(item)
    }
    return .collection(KnownCollection(.set, unique))
  }

  /// `[.a, .b]` as one of the project's option sets.
  private func options(_ items: [Value], as type: ValueType) throws -> Value {
    guard let site = type.info?.site else { return .array(items) }
    let bits = try items.reduce(Operand(.int(0))) { bits, item in
      let raw = try run.reader.member("rawValue", of: coerce(Operand(item), to: type), at: site)
      return try run.operators.apply(Operator(.bitOr), bits, raw, at: site)
    }
    return try run.construct(type, with: [Argument("rawValue", bits.value)], at: site)
  }

  private func dictionary(_ entries: [(key: Value, value: Value)], of given: ValueType?, as type: ValueType) throws
    -> Value
  {
    if type.info != nil {
      let pairs = entries.map { Value.tuple([Argument(nil, $0.key), Argument(nil, $0.value)]) }
      return try fromLiteral(.array(pairs), as: type, label: "dictionaryLiteral") ?? .dictionary(entries)
    }
    if type.kind == .other, let made = Library.chain(of: type.name)?.literal?(.dictionary(entries)) { return made }
    guard type.arguments.count == 2, given?.arguments.map(\.name) != type.arguments.map(\.name) else {
      return .dictionary(entries)
    }
    let typed = try entries.map {
      (
        try coerce(Operand($0.key), to: type.arguments[0]).value,
        try coerce(Operand($0.value), to: type.arguments[1]).value
      )
    }
    return .dictionary(typed)
  }
}

extension Unknown {
  /// The same choice between two numbers, as `Double`s.
  fileprivate func choosing(as type: ValueType) -> Unknown {
    func double(_ value: Value) -> Value { value.unknown == nil ? value.number.map(Value.double) ?? value : value }
    let parts = (arguments ?? []).map { Argument(nil, double($0.value)) }
    let choice = Unknown(.choice, name, of: nil, arguments: parts, type: type, site: site)
    choice.presumed = presumed.map(double)
    return choice
  }
}
