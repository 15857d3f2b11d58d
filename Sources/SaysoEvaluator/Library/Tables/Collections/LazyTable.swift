/// Lazy sequences, and iterators that run a closure.
enum LazyTable {
  static let sequences = LibraryTable("AnySequence", of: DeferredSequence.self, conformsTo: ["Sequence"]) { table in
    table.elements { try $0.elements().items }
    table.function("(_:)") { call -> Operand in
      guard call.closure.function != nil else { return DeferredSequence(try call[0] as ElementStream).asOperand }
      return DeferredSequence(of: call.namedType?.arguments.first) {
        ElementStream.advancing(try call.apply(call.closure).value, in: call)
      }.asOperand
    }
    addTransforms(to: &table)
    table.method("first") { deferred, _ -> Operand in
      let first = try deferred.collection.map { all in try deferred.answer { all.first } } ?? deferred.makeIterator()()
      return try Operand(wrapping: first, of: deferred.type)
    }
    table.method("last") { deferred, _ -> Operand in
      try Operand(wrapping: ask(deferred) { $0.last }, of: deferred.type)
    }
    table.method("count") { deferred, _ -> Int in try ask(deferred) { $0.count } }
    table.method("isEmpty") { deferred, _ -> Bool in try ask(deferred) { $0.isEmpty } }
  }

  static let iterators = LibraryTable(
    "AnyIterator", of: SharedIterator.self, conformsTo: ["Sequence", "IteratorProtocol"]
  ) { table in
    table.elements { iterator in try DeferredSequence(of: iterator.type) { iterator.next }.elements().items }
    table.function("(_:)") { call -> SharedIterator in
      let type = call.namedType?.arguments.first?.informative
      guard call.closure.function != nil else {
        return SharedIterator(ElementStream.advancing(call.closure, in: call), of: type)
      }
      return SharedIterator({ call.unwrapped(try call.apply(call.closure, expecting: type?.optional).value) }, of: type)
    }
    table.method("next()") { iterator, _ in try Operand(wrapping: iterator.next(), of: iterator.type) }
  }

  private static func addTransforms(to table: inout TableBuilder<DeferredSequence>) {
    table.method("map(_:)") { deferred, call -> DeferredSequence in
      try checkThatItWaits(deferred, in: call)
      return mapping(deferred, by: deferred.transform(of: call))
    }
    table.method("filter(_:)") { deferred, call -> DeferredSequence in
      try checkThatItWaits(deferred, in: call)
      return filtering(deferred, by: deferred.predicate(of: call))
    }
    table.method("compactMap(_:)") { deferred, call -> DeferredSequence in
      try checkThatItWaits(deferred, in: call)
      let results = mapping(deferred, by: deferred.transform(of: call))
      return mapping(filtering(results) { call.unwrapped($0) != nil }) { call.unwrapped($0) ?? $0 }
    }
  }

  /// Otherwise the call is to the algorithm of every sequence.
  private static func checkThatItWaits(_ deferred: DeferredSequence, in call: LibraryCall) throws {
    guard deferred.isLazy, call.expected?.kind != .array else { throw LibraryMiss.otherOverload }
  }

  private static func mapping(_ deferred: DeferredSequence, by transform: @escaping (Value) -> Value)
    -> DeferredSequence
  {
    if let all = deferred.collection { return deferred.continued(asCollection: all.lazy.map(transform), of: nil) }
    return deferred.continued(as: deferred.sequence.lazy.map(transform), of: nil)
  }

  private static func filtering(_ deferred: DeferredSequence, by isKept: @escaping (Value) -> Bool) -> DeferredSequence
  {
    if let all = deferred.collection {
      return deferred.continued(asCollection: all.lazy.filter(isKept), of: deferred.type)
    }
    return deferred.continued(as: deferred.sequence.lazy.filter(isKept), of: deferred.type)
  }

  private static func ask<Answer>(
    _ deferred: DeferredSequence, _ question: (AnyBidirectionalCollection<Value>) -> Answer
  ) throws -> Answer {
    let all = try deferred.collection ?? AnyBidirectionalCollection(deferred.elements().items)
    return try deferred.answer { question(all) }
  }
}
