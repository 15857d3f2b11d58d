/// The algorithms of every sequence that can stop before its end, or that leave it to be gone through later.
enum SearchTable {
  static let table = LibraryTable("Sequence", of: ElementStream.self) { table in
    addSearches(to: &table)
    addStretches(to: &table)
    table.method("forEach(_:)") { stream, call -> Value in
      if let elements = stream.known {
        _ = try call.visit(elements) { try call.apply(call.closure, to: $0) }
      } else {
        _ = try stream.first { item in
          _ = try call.apply(call.closure, to: item)
          return false
        }
      }
      return .void
    }
    table.method("enumerated()") { stream, call -> Operand in
      let type = ValueType(TypeName.tuple, arguments: [.int, stream.type ?? .any], labels: ["offset", "element"])
      func pair(_ offset: Int, _ item: Value) -> Value {
        .tuple([Argument("offset", offset.asOperand), Argument("element", Operand(item, type: stream.type))])
      }
      guard let elements = stream.known else {
        let deferred = DeferredSequence(stream)
        return deferred.continued(as: deferred.sequence.enumerated().lazy.map(pair), of: type).asOperand
      }
      elements.relyOnOrder(in: call)
      return Elements(elements.items.enumerated().map(pair), of: type).asOperand
    }
    table.method("lazy") { stream, _ -> Operand in
      // Only an array can say that it has no order.
      if let elements = stream.known, !elements.isOrdered {
        return elements.array(elements.items, of: elements.type).asOperand
      }
      return DeferredSequence(stream, isLazy: true).asOperand
    }
    table.method("makeIterator()") { stream, call -> Operand in
      guard let elements = stream.known else {
        guard stream.source.value.object == nil else { return stream.source }
        return SharedIterator(try stream.makeIterator(), of: stream.type).asOperand
      }
      elements.relyOnOrder(in: call)
      // What is left to go through is all that an iterator holds.
      return Elements(elements.items, of: elements.type, shape: .slice(start: 0)).asOperand
    }
  }

  private static func addSearches(to table: inout TableBuilder<ElementStream>) {
    table.method("first(where:)") { stream, call -> Operand in
      guard let elements = stream.known, !elements.isOrdered else {
        return try Operand(wrapping: stream.first(where: call.accepts), of: stream.type)
      }
      let matches = try elements.items.filter { try call.accepts(elements.operand($0)) }
      if matches.count > 1 { elements.relyOnOrder(in: call) }
      return try elements.optional(matches.first)
    }
    table.method("contains(where:)") { stream, call -> Bool in try stream.first(where: call.accepts) != nil }
    table.method("allSatisfy(_:)") { stream, call -> Bool in try stream.first { try !call.accepts($0) } == nil }
    table.method("contains(_:)") { stream, call -> Bool in
      guard call.closure.function == nil else { throw LibraryMiss.otherOverload }
      guard let elements = stream.known else {
        let wanted = try call.value(at: 0, as: stream.type)
        return try stream.first { try call.areEqual($0.value, wanted) } != nil
      }
      let wanted = try elements.element(at: 0, of: call)
      // An array can also be searched for a run of elements.
      if wanted.array != nil, elements.items.first?.array == nil, !elements.items.isEmpty {
        throw LibraryMiss.otherOverload
      }
      return try Membership(call: call).contains(wanted, in: elements.items)
    }
  }

  private static func addStretches(to table: inout TableBuilder<ElementStream>) {
    table.method("prefix(_:)") { stream, call -> Operand in
      let length = try SequenceTable.length(in: call, of: stream.known)
      if let elements = stream.known { return elements.part(0..<length, in: call).asOperand }
      return try DeferredSequence(stream).prefix(length).result(of: call)
    }
    table.method("dropFirst(_?:)") { stream, call -> Operand in
      let length = try SequenceTable.length(in: call, of: stream.known)
      if let elements = stream.known { return elements.part(length..<elements.count, in: call).asOperand }
      return try DeferredSequence(stream).dropFirst(length).result(of: call)
    }
    table.method("prefix(while:)") { stream, call -> Operand in
      if let elements = stream.known { return elements.part(0..<(try run(in: elements, call)), in: call).asOperand }
      let deferred = DeferredSequence(stream)
      let kept = deferred.continued(
        as: deferred.sequence.lazy.prefix(while: deferred.predicate(of: call)), of: stream.type)
      return deferred.isLazy ? try kept.result(of: call) : try kept.elements().asOperand
    }
    table.method("drop(while:)") { stream, call -> Operand in
      if let elements = stream.known {
        return elements.part(try run(in: elements, call)..<elements.count, in: call).asOperand
      }
      let deferred = DeferredSequence(stream)
      let rest = deferred.sequence.lazy.drop(while: deferred.predicate(of: call))
      return try deferred.continued(as: rest, of: stream.type).result(of: call)
    }
  }

  /// How many elements at the start the closure accepts.
  private static func run(in elements: Elements, _ call: LibraryCall) throws -> Int {
    elements.relyOnOrder(in: call)
    return try elements.items.prefix { try call.accepts(elements.operand($0)) }.count
  }
}
