/// Sets, whose members are told apart by the project's own `==`.
enum SetTable {
  static let table = LibraryTable("Set", of: Elements.self, conformsTo: ["Collection", "SetAlgebra"]) { table in
    table.function("(minimumCapacity?:)") { call in Elements([], of: call.namedType?.element, shape: .set) }
    table.function("(_:)") { call -> Operand in
      let source = call.arguments[0].operand
      if source.value.isUnknown { return UnknownCollection(source, in: call).converted(to: "Set") }
      let type = call.namedType?.element
      let elements = try Elements([], of: type).sequence(at: 0, of: call)
      return Elements(try Membership(call: call).distinct(elements.items), of: type ?? elements.type, shape: .set)
        .asOperand
    }
    addEditing(to: &table)
    for operation in SetOperation.allCases {
      table.method(operation.signature) { elements, call in
        Elements(try members(after: operation, on: elements, in: call), of: elements.type, shape: .set)
      }
      table.change(operation.signatureInPlace) { elements, call in
        try elements.replace(0..<elements.count, with: members(after: operation, on: elements, in: call), in: call)
      }
    }
    for relation in SetRelation.allCases {
      table.method(relation.signature) { elements, call -> Bool in
        try relation.holds { try members(after: $0, on: elements, in: call).isEmpty }
      }
    }
  }

  private static func addEditing(to table: inout TableBuilder<Elements>) {
    table.mutating("insert(_:)") { elements, call -> Value in
      let member = try elements.element(at: 0, of: call)
      let found = try Membership(call: call).offset(ofMember: member, in: elements.items)
      if found == nil { try elements.replace(elements.count..<elements.count, with: [member], in: call) }
      return insertion(of: found.map { elements.items[$0] } ?? member, isNew: found == nil)
    }
    table.mutating("update(with:)") { elements, call in try exchange(in: &elements, isKept: true, call) }
    table.mutating("remove(_:)") { elements, call in try exchange(in: &elements, isKept: false, call) }
    table.mutating("remove(at:)") { elements, call in try EditingTable.removeElement(from: &elements, in: call) }
    table.mutating("popFirst()") { elements, call in try EditingTable.popFirst(of: &elements, in: call) }
    table.mutating("removeFirst()") { elements, call -> Operand in
      try call.require(!elements.items.isEmpty)
      return elements.operand(try EditingTable.popFirst(of: &elements, in: call).value)
    }
    table.change("removeAll(keepingCapacity?:)") { elements, call in
      try elements.replace(0..<elements.count, with: [], in: call)
    }
  }

  /// What `insert` gives.
  static func insertion(of member: Value, isNew: Bool) -> Value {
    .tuple([Argument("inserted", isNew.asOperand), Argument("memberAfterInsert", member)])
  }

  /// Takes out the member that equals the argument, and may put the argument in.
  private static func exchange(in elements: inout Elements, isKept: Bool, _ call: LibraryCall) throws -> Operand {
    let member = try elements.element(at: 0, of: call)
    let found = try Membership(call: call).offset(ofMember: member, in: elements.items)
    let old = try elements.optional(found.map { elements.items[$0] })
    try elements.replace(found.map { $0..<$0 + 1 } ?? 0..<0, with: isKept ? [member] : [], in: call)
    return old
  }

  private static func members(after operation: SetOperation.Part, on elements: Elements, in call: LibraryCall) throws
    -> [Value]
  {
    try operation.members(of: elements.items, and: elements.sequence(at: 0, of: call).items, in: call)
  }

  private static func members(after operation: SetOperation, on elements: Elements, in call: LibraryCall) throws
    -> [Value]
  {
    try operation.parts.flatMap { try members(after: $0, on: elements, in: call) }
  }
}
