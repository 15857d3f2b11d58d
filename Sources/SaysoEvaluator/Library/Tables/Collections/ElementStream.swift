/// The elements of any sequence one at a time, for algorithms that stop early and so also work on an endless one.
struct ElementStream: Bridged {
  typealias Next = () throws -> Value?

  /// All the elements, where making them runs no code and comes to an end.
  let known: Elements?
  let source: Operand
  let type: ValueType?
  let makeIterator: () throws -> Next

  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> ElementStream? { nil }
  var asValue: Value { source.value }

  static func from(_ operand: Operand, in call: LibraryCall) throws -> ElementStream? {
    let value = operand.value.initial
    if let deferred = try DeferredSequence.from(operand, in: call) {
      return ElementStream(known: nil, source: operand, type: deferred.type, makeIterator: deferred.makeIterator)
    }
    let conformances = value.object?.type?.conformances ?? []
    if conformances.contains("Sequence") && !conformances.contains("Collection") || value.bounds?.high.isNull == true {
      return ElementStream(known: nil, source: operand, type: value.bounds?.low.staticType) {
        guard let next = try call.interpreter.sequences.iterator(over: value, at: call.site) else {
          throw LibraryCall.miss(for: value)
        }
        return {
          try call.interpreter.spend()
          return try next()
        }
      }
    }
    guard let elements = try Elements.from(operand, in: call) else { return nil }
    return ElementStream(known: elements, source: operand, type: elements.type) {
      var rest = elements.items[...]
      return { rest.popFirst() }
    }
  }

  /// Goes on from where an iterator is.
  static func advancing(_ start: Value, in call: LibraryCall) -> Next {
    var iterator = start
    return {
      let outcome = try call.interpreter.descend(at: call.site) {
        try call.interpreter.calls.send("next", to: Operand(iterator), with: .evaluated([]), at: call.site)
      }
      iterator = outcome.changed ?? iterator
      guard !outcome.result.value.isUnknown else { throw LibraryMiss.unknown }
      return call.unwrapped(outcome.result.value)
    }
  }

  func first(where matches: (Operand) throws -> Bool) throws -> Value? {
    let next = try makeIterator()
    while let item = try next() {
      if try matches(Operand(item, type: type)) { return item }
    }
    return nil
  }
}
