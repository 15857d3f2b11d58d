/// Making arrays and slices. Their algorithms are those of the protocols.
enum ArrayTable {
  private static let protocols = ["RandomAccessCollection", "MutableCollection", "RangeReplaceableCollection"]

  static let arrays = LibraryTable("Array", "ContiguousArray", of: Elements.self, conformsTo: protocols) { table in
    table.function("()") { call in Elements([], of: call.namedType?.element) }
    table.function("(repeating:count:)") { call in try repeated(in: call, as: call.namedType?.element) }
    table.function("(_:)") { call -> Operand in
      let source = call.arguments[0].operand
      if source.value.isUnknown { return UnknownCollection(source, in: call).converted(to: "Array") }
      let type = call.namedType?.element
      let elements = try Elements([], of: type).sequence(at: 0, of: call)
      return elements.array(elements.items, of: type ?? elements.type).asOperand
    }
  }

  static let slices = LibraryTable("ArraySlice", of: Elements.self, conformsTo: protocols) { table in
    table.literal { literal in literal.array.map { Elements($0, of: nil, shape: .slice(start: 0)) } }
    table.function("(_?:)") { call -> Elements in
      let empty = Elements([], of: call.namedType?.element)
      let elements = call.arguments.isEmpty ? empty : try empty.sequence(at: 0, of: call)
      elements.relyOnOrder(in: call)
      return Elements(elements.items, of: elements.type, shape: .slice(start: 0))
    }
    // A slice also stands for the iterator of a known sequence.
    table.mutating("next()") { elements, call in try EditingTable.popFirst(of: &elements, in: call) }
  }

  static let pairs = LibraryTable("KeyValuePairs", of: Value.self) { table in
    table.literal { literal in
      guard case .dictionary(let entries) = literal else { return nil }
      return .array(entries.map(Pairs.element))
    }
  }

  /// The first argument, as often as the second says.
  static func repeated(in call: LibraryCall, as type: ValueType?) throws -> Elements {
    let count: Int = try call[1]
    try call.spend(on: count)
    let item = try call.value(at: 0, as: type)
    return Elements(Array(repeating: item, count: count), of: type ?? call.arguments[0].type)
  }
}
