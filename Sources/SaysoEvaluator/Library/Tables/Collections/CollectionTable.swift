/// What every collection can be asked: its ends, its indices and its elements by index.
enum CollectionTable {
  static let table = LibraryTable("Collection", of: Elements.self) { table in
    table.property("count") { $0.count }
    table.property("isEmpty") { $0.items.isEmpty }
    table.method("first") { elements, call -> Operand in
      elements.relyOnOrder(in: call)
      return try elements.optional(elements.items.first)
    }
    table.method("last") { elements, call -> Operand in
      elements.relyOnOrder(in: call)
      return try elements.optional(elements.items.last)
    }
    table.method("last(where:)") { elements, call -> Operand in
      elements.relyOnOrder(in: call)
      return try elements.optional(elements.items.last { try call.accepts(elements.operand($0)) })
    }
    table.method("randomElement()") { elements, call -> Operand in
      guard elements.count > 1 else { return try elements.optional(elements.items.first) }
      return Operand(
        call.random("randomElement()", type: elements.contextType).value, type: (elements.type ?? .any).optional)
    }
    addIndices(to: &table)
    addSearches(to: &table)
    addParts(to: &table)
  }

  private static func addIndices(to table: inout TableBuilder<Elements>) {
    table.method("indices") { elements, call in try Positions(of: elements, in: call).all() }
    table.method("startIndex") { elements, call in try end(of: elements, at: 0, in: call) }
    table.method("endIndex") { elements, call in try end(of: elements, at: elements.count, in: call) }
    table.method("index(after:)") { elements, call in try moved(by: 1, in: elements, call) }
    table.method("index(before:)") { elements, call in try moved(by: -1, in: elements, call) }
    for (label, distance) in [("after", 1), ("before", -1)] {
      table.method("formIndex(\(label):)") { elements, call -> Value in
        guard case .reference(let index) = call.closure else { throw LibraryMiss.otherOverload }
        let positions = try Positions(of: elements, in: call)
        try index.set(positions.index(at: positions.offset(of: index.get()).addingOrTrapping(distance)).value)
        return .void
      }
    }
    table.method("index(_:offsetBy:)") { elements, call in try moved(by: call[1], in: elements, call) }
    table.method("index(_:offsetBy:limitedBy:)") { elements, call -> Operand in
      let positions = try Positions(of: elements, in: call)
      let start = try positions.offset(of: call[0])
      let distance: Int = try call[1]
      let room = try positions.offset(of: call[2]).subtractingOrTrapping(start)
      let passesLimit = distance > 0 ? room >= 0 && room < distance : room <= 0 && distance < room
      return try positions.optionalIndex(at: passesLimit ? nil : start.addingOrTrapping(distance))
    }
    table.method("distance(from:to:)") { elements, call -> Int in
      let positions = try Positions(of: elements, in: call)
      return try positions.offset(of: call[1]).subtractingOrTrapping(positions.offset(of: call[0]))
    }
  }

  private static func addSearches(to table: inout TableBuilder<Elements>) {
    // A trailing closure fits any label, so these two come first.
    table.method("firstIndex(where:)") { elements, call -> Operand in
      elements.relyOnOrder(in: call)
      let found = try elements.items.firstIndex { try call.accepts(elements.operand($0)) }
      return try Positions(of: elements, in: call).optionalIndex(at: found)
    }
    table.method("lastIndex(where:)") { elements, call -> Operand in
      let found = try elements.items.lastIndex { try call.accepts(elements.operand($0)) }
      return try Positions(of: elements, in: call).optionalIndex(at: found)
    }
    table.method("firstIndex(of:)") { elements, call -> Operand in
      let found = try Membership(call: call).offset(of: elements.element(at: 0, of: call), in: elements.items)
      return try Positions(of: elements, in: call).optionalIndex(at: found)
    }
    table.method("lastIndex(of:)") { elements, call -> Operand in
      let wanted = try elements.element(at: 0, of: call)
      let found = try elements.items.lastIndex { try call.areEqual($0, wanted) }
      return try Positions(of: elements, in: call).optionalIndex(at: found)
    }
  }

  private static func addParts(to table: inout TableBuilder<Elements>) {
    table.settable("subscript(_:)") { elements, call -> Operand in
      let positions = try Positions(of: elements, in: call)
      let index: Value = try call[0]
      // `[...]` passes the operator itself.
      if index.function != nil { return elements.part(0..<elements.count, in: call.expecting(nil)).asOperand }
      if index.bounds != nil {
        return elements.part(try positions.offsets(in: index), in: call.expecting(nil)).asOperand
      }
      // The project's own subscript is what gave these elements.
      if case .other(.object) = elements.shape { throw LibraryMiss.otherOverload }
      elements.relyOnOrder(in: call)
      return elements.operand(elements.items[try positions.offset(ofElementAt: index)])
    } set: { elements, call in
      let positions = try Positions(of: elements, in: call)
      let index: Value = try call[0]
      if index.bounds != nil {
        let others: Elements = try call.bridged(Argument(nil, call.assignedValue(as: .array(of: elements.contextType))))
        return try elements.replace(positions.offsets(in: index), with: others.items, in: call)
      }
      let offset = try positions.offset(ofElementAt: index)
      try elements.replace(offset..<offset + 1, with: [call.assignedValue(as: elements.contextType)], in: call)
    }
    table.method("prefix(upTo:)") { elements, call -> Elements in
      elements.part(try Positions(of: elements, in: call).offsets(from: nil, to: call[0] as Value), in: call)
    }
    table.method("prefix(through:)") { elements, call -> Elements in
      elements.part(
        try Positions(of: elements, in: call).offsets(from: nil, to: call[0] as Value, isClosed: true), in: call)
    }
    table.method("suffix(from:)") { elements, call -> Elements in
      elements.part(try Positions(of: elements, in: call).offsets(from: call[0] as Value, to: nil), in: call)
    }
  }

  /// The positions in other collections are found from their ends, so those have to be their own.
  private static func end(of elements: Elements, at offset: Int, in call: LibraryCall) throws -> Operand {
    if case .other = elements.shape { throw LibraryMiss.otherOverload }
    return try Positions(of: elements, in: call).index(at: offset)
  }

  private static func moved(by distance: Int, in elements: Elements, _ call: LibraryCall) throws -> Operand {
    let positions = try Positions(of: elements, in: call)
    return try positions.index(at: positions.offset(of: call[0]).addingOrTrapping(distance))
  }
}
