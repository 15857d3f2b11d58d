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
    if let deferred = DeferredSequence.from(value) {
      return ElementStream(known: nil, source: operand, type: deferred.type, makeIterator: deferred.makeIterator)
    }
    if case .range(let range) = value, range.high == nil, let start = range.low.flatMap(Int.from) {
      return ElementStream(known: nil, source: operand, type: .int) { counting(from: start, in: call) }
    }
    if call.interpreter.sequences.makesItsOwnIterator(value) {
      return ElementStream(known: nil, source: operand, type: nil) {
        try call.interpreter.sequences.iterator(of: value, at: call.site)
      }
    }
    guard let elements = try Elements.from(operand, in: call) else { return nil }
    return ElementStream(known: elements, source: operand, type: elements.type) {
      var rest = elements.items[...]
      return { rest.popFirst() }
    }
  }

  private static func counting(from start: Int, in call: LibraryCall) -> Next {
    var number = start
    return {
      try call.interpreter.spend(1)
      number = try number.addingOrTrapping(1)
      return .int(number - 1)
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
