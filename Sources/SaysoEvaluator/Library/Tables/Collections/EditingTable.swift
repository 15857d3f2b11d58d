/// Adding, removing and moving the elements of arrays, slices and strings.
enum EditingTable {
  static let table = LibraryTable("RangeReplaceableCollection", of: Elements.self) { table in
    addInsertions(to: &table)
    addRemovals(to: &table)
    addRemovalsAtEnds(to: &table)
    table.change("reserveCapacity(_:)") { _, _ in }
  }

  static let moves = LibraryTable("MutableCollection", of: Elements.self) { table in
    table.change("reverse()") { elements, call in
      try elements.reorder(as: elements.array(elements.items.reversed(), of: nil), in: call)
    }
    table.change("shuffle()") { elements, call in
      try elements.reorder(as: Elements(elements.items, of: nil, shape: .unordered), in: call)
    }
    table.change("swapAt(_:_:)") { elements, call in
      let positions = try Positions(of: elements, in: call)
      var items = elements.items
      items.swapAt(try positions.offset(ofElementAt: call[0]), try positions.offset(ofElementAt: call[1]))
      try elements.reorder(as: elements.array(items, of: nil), in: call)
    }
    table.mutating("partition(by:)") { elements, call -> Operand in
      var items = elements.items
      let boundary = try items.partition { [elements] in try call.accepts(elements.operand($0)) }
      try elements.reorder(as: elements.array(items, of: nil), in: call)
      return try Positions(of: elements, in: call).index(at: boundary)
    }
    table.change("move(fromOffsets:toOffset:)") { elements, call in
      let moved = try offsets(in: elements, call)
      let target: Int = try call[1]
      try call.require((0...elements.count).contains(target))
      let staying = elements.items.indices.filter { !moved.contains($0) }
      let order = staying.filter { $0 < target } + moved.sorted() + staying.filter { $0 >= target }
      try elements.reorder(as: elements.array(order.map { elements.items[$0] }, of: nil), in: call)
    }
  }

  private static func addInsertions(to table: inout TableBuilder<Elements>) {
    table.change("append(_:)") { elements, call in
      try elements.replace(elements.count..<elements.count, with: [elements.element(at: 0, of: call)], in: call)
    }
    table.change("append(contentsOf:)") { elements, call in
      try insertSequence(at: 0, of: call, into: &elements, replacing: elements.count..<elements.count)
    }
    table.change("insert(_:at:)") { elements, call in
      try elements.replace(gap(in: elements, call), with: [elements.element(at: 0, of: call)], in: call)
    }
    table.change("insert(contentsOf:at:)") { elements, call in
      try insertSequence(at: 0, of: call, into: &elements, replacing: gap(in: elements, call))
    }
    table.change("replaceSubrange(_:with:)") { elements, call in
      try insertSequence(
        at: 1, of: call, into: &elements, replacing: Positions(of: elements, in: call).offsets(in: call[0]))
    }
  }

  private static func addRemovals(to table: inout TableBuilder<Elements>) {
    table.mutating("remove(at:)") { elements, call in try removeElement(from: &elements, in: call) }
    table.change("removeSubrange(_:)") { elements, call in
      try elements.replace(Positions(of: elements, in: call).offsets(in: call[0]), with: [], in: call)
    }
    table.change("removeAll(where:)") { elements, call in
      guard call.arguments[0].value.bool == nil else { throw LibraryMiss.otherOverload }
      let kept = try elements.items.filter { try !call.accepts(elements.operand($0)) }
      try elements.replace(0..<elements.count, with: kept, in: call)
    }
    table.change("removeAll(keepingCapacity?:)") { elements, call in
      try elements.replace(0..<elements.count, with: [], in: call)
    }
    table.change("remove(atOffsets:)") { elements, call in
      let removed = try offsets(in: elements, call)
      let kept = elements.items.indices.filter { !removed.contains($0) }.map { elements.items[$0] }
      try elements.replace(0..<elements.count, with: kept, in: call)
    }
  }

  private static func addRemovalsAtEnds(to table: inout TableBuilder<Elements>) {
    table.mutating("removeFirst(_?:)") { elements, call -> Operand in
      let length = try removedCount(of: elements, in: call)
      let result = call.arguments.isEmpty ? elements.operand(elements.items[0]) : .void
      try elements.narrow(to: length..<elements.count, in: call)
      return result
    }
    table.mutating("removeLast(_?:)") { elements, call -> Operand in
      let length = try removedCount(of: elements, in: call)
      let result = call.arguments.isEmpty ? elements.operand(elements.items[elements.count - 1]) : .void
      try elements.narrow(to: 0..<elements.count - length, in: call)
      return result
    }
    table.mutating("popFirst()") { elements, call in try popFirst(of: &elements, in: call) }
    table.mutating("popLast()") { elements, call -> Operand in
      let result = try elements.optional(elements.items.last)
      try elements.narrow(to: elements.items.indices.dropLast(), in: call)
      return result
    }
  }

  static func popFirst(of elements: inout Elements, in call: LibraryCall) throws -> Operand {
    let result = try elements.optional(elements.items.first)
    try elements.narrow(to: elements.items.indices.dropFirst(), in: call)
    return result
  }

  static func removeElement(from elements: inout Elements, in call: LibraryCall) throws -> Operand {
    let offset = try Positions(of: elements, in: call).offset(ofElementAt: call[0])
    let removed = elements.operand(elements.items[offset])
    try elements.replace(offset..<offset + 1, with: [], in: call)
    return removed
  }

  private static func removedCount(of elements: Elements, in call: LibraryCall) throws -> Int {
    let length: Int = call.arguments.isEmpty ? 1 : try call[0]
    try call.require((0...elements.count).contains(length))
    return length
  }

  /// The place before the index that is the second argument.
  private static func gap(in elements: Elements, _ call: LibraryCall) throws -> Range<Int> {
    let index: Value = try call[1]
    return try Positions(of: elements, in: call).offsets(from: index, to: index)
  }

  private static func insertSequence(
    at position: Int, of call: LibraryCall, into elements: inout Elements, replacing offsets: Range<Int>
  ) throws {
    let others = try elements.sequence(at: position, of: call)
    try elements.replace(offsets, with: others.items, in: call)
    guard !others.isOrdered else { return }
    try elements.reorder(as: Elements(elements.items, of: nil, shape: .unordered), in: call)
  }

  /// The `IndexSet` that is the first argument.
  private static func offsets(in elements: Elements, _ call: LibraryCall) throws -> Set<Int> {
    elements.relyOnOrder(in: call)
    guard let offsets = [Int].from(.array(try call.items(of: call[0]))) else { throw LibraryMiss.unknown }
    try call.require(offsets.allSatisfy(elements.items.indices.contains))
    return Set(offsets)
  }
}
