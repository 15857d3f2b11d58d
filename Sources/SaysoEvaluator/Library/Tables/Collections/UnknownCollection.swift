/// A collection that the source does not give. Stand-ins for its elements are followed through the operations on it.
struct UnknownCollection {
  private let source: Operand
  private let call: LibraryCall

  init(_ source: Operand, in call: LibraryCall) {
    self.source = source
    self.call = call
  }

  var type: ValueType? { source.bestType?.required }
  var samples: [Value] { source.value.unknown?.samples ?? [] }

  func standIns() throws -> [Operand] {
    try call.interpreter.sequences.elements(of: source.value, at: call.site).items.map {
      Operand($0, type: type?.element)
    }
  }

  /// The same elements in an array or a set. Whether it is empty is still the same question.
  func converted(to name: String) -> Operand {
    let type = ValueType(name, arguments: [type?.element ?? .any])
    guard let unknown = source.value.unknown else { return Operand(source.value, type: type) }
    return Operand(.unknown(unknown.changing { $0.type = type }), type: type)
  }

  /// The result of the call, which has some of the same elements.
  func part(_ name: String) -> Operand {
    let isReordered = name.hasPrefix("sorted") || name == "shuffled" || name == "reversed"
    return call.unknownResult(name, type: isReordered ? .array(of: type?.element) : type, samples: samples)
  }

  /// The result of the call, which is one of the elements or `nil`.
  func element(_ name: String, isOptional: Bool, isProperty: Bool = false) -> Operand {
    let element = type?.element ?? samples.first?.staticType
    return call.unknownResult(name, type: isOptional ? (element ?? .any).optional : element, isProperty: isProperty)
  }
}
