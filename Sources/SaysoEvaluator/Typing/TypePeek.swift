/// Works out the type of an expression that is not run, such as the other side of a `?:`, where that is cheap.
struct TypePeek {
  unowned(unsafe) let run: Interpreter
  let frame: Frame

  func type(of expression: Expression) -> ValueType? {
    switch expression {
    case .double: return .double
    case .string: return .string
    case .nilLiteral: return ValueType.any.optional
    case .local(let local):
      let slot = frame.slots[local.slot]
      return slot.type?.informative ?? (slot.storage?.cell.value ?? slot.value).staticType
    case .selfValue: return frame.activation.receiver?.bestType
    case .globals(let members, _): return members.first.flatMap { type(of: $0, in: nil) }
    case .member(let base, let name, _): return member(name, of: base)
    case .call(.type(let type, _), _, _): return frame.activation.filling(type)
    case .call(.external(let name, _), let arguments, _), .call(.ambient(let name, _, _), let arguments, _):
      if Library.chain(of: name) != nil { return ValueType(name.text) }
      // Free functions on numbers, such as `min` and `round`, give what they are given.
      return arguments.lazy.compactMap { type(of: $0.value) }.first.flatMap { $0.kind == .double ? $0 : nil }
    case .call(let callee, _, _): return type(of: callee).map { $0.kind == .function ? $0.arguments.last ?? $0 : $0 }
    case .index(let base, _, _):
      let collection = type(of: base)
      return collection?.kind == .dictionary ? collection?.arguments.last?.optional : collection?.element
    case .binary(let operation) where operation.symbol.isArithmetic:
      return type(of: operation.left) ?? type(of: operation.right)
    case .binary(let operation) where operation.symbol.kind == .coalesce:
      return type(of: operation.right) ?? type(of: operation.left)?.required
    case .prefix(_, let inner, _), .chained(let inner), .awaited(let inner, _), .forced(let inner), .tried(let inner):
      return type(of: inner)
    case .unwrapped(let inner, _): return type(of: inner)?.required
    case .chain(let inner), .attempt(let inner): return (type(of: inner) ?? .any).optional
    case .ternary(_, let then, let otherwise, _): return Self.join(type(of: then), type(of: otherwise))
    case .cast(_, let type, let kind, _): return kind == .test ? .bool : frame.activation.filling(type)
    case .statement(let statement): return type(ofBranchesOf: statement)
    default: return nil
    }
  }

  /// The type that the branches of an `if` or `switch` expression have together.
  func type(ofBranchesOf statement: Statement) -> ValueType? {
    let branches: [[Statement]]
    switch statement {
    case .expression(let expression): return type(of: expression)
    case .if(_, let then, let otherwise, _): branches = [then, otherwise ?? []]
    case .switch(_, let cases, _): branches = cases.map(\.body)
    default: return nil
    }
    return branches.reduce(nil) { Self.join($0, $1.count == 1 ? type(ofBranchesOf: $1[0]) : nil) }
  }

  static func join(_ first: ValueType?, _ second: ValueType?) -> ValueType? {
    guard let first, let second else { return first ?? second }
    let known = first.kind == .any ? second : first
    return first.isOptional || second.isOptional ? known.optional : known
  }

  private func member(_ name: Name, of base: Expression) -> ValueType? {
    var object: Instance?
    if case .selfValue = base { object = frame.activation.receiver?.value.initial.object }
    if case .local(let local) = base {
      object = (frame.slots[local.slot].storage?.cell.value ?? frame.slots[local.slot].value).object
    }
    let owner: ValueType?
    if case .type(let type, _) = base { owner = type } else { owner = type(of: base) }
    guard let owner else { return nil }
    if let position = owner.labels.firstIndex(of: name.text) ?? Int(name.text) {
      return owner.arguments.dropFirst(position).first
    }
    if owner.kind == .array, name.text == "first" || name.text == "last" { return owner.element?.optional }
    let declared = (owner.info ?? run.index.extensions(of: owner.name))?.members(named: name).first
    if declared?.kind == .enumCase { return owner }
    return declared.flatMap { type(of: $0, in: object) }
      ?? Library.chain(of: owner.name)?.members[name.key]?.first?.result
  }

  private func type(of member: Member, in object: Instance?) -> ValueType? {
    if let written = run.index.signature(of: member).result {
      return written.substituting(object?.bindings ?? [:]).informative
    }
    guard member.isStored, member.wrapper == nil else { return nil }
    let cell = member.isStatic || member.owner == nil ? try? run.globals.cell(of: member) : object?[cell: member]
    return cell?.type ?? cell?.value.staticType
  }
}
