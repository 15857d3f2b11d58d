import SaysoKit

/// Makes an instance from its properties, for a given. Many models have no initialiser but the one that decodes them.
struct GivenInstance {
  unowned(unsafe) let run: Interpreter
  let type: TypeInfo

  /// `nil` if one of the initialisers is to be used, or if an argument names no stored property.
  func make(with arguments: [Argument], unless initializers: [Member], at site: Span) throws -> Value? {
    let names = Set(type.storedProperties.map(\.name))
    guard type.kind != .enum, type.externalSuperclass == nil, type.members[.initializer] != nil,
      initializers.allSatisfy({ $0.parameters.first?.type.name == "Decoder" }),
      arguments.allSatisfy({ $0.label.map(names.contains) == true })
    else { return nil }
    let instance = run.constructor.allocate(type, at: site)
    for property in type.storedProperties {
      let own = arguments.first { $0.label == property.name }
      guard own != nil || !property.hasInitialValue && property.wrapper == nil else { continue }
      let unknown = Value.outside(
        property.name, type: run.properties.type(of: property, in: instance), at: property.site)
      try run.properties.give(own ?? Argument(nil, unknown), to: property, of: instance)
    }
    return .object(instance)
  }
}
