/// What is left of an unknown after it is converted to a type of number.
enum NumberConversion {
  static func ofUnknown(to type: ValueType?, in call: LibraryCall) -> Operand {
    let source = call.arguments[0].operand
    let canFail = source.bestType?.kind == .string || source.bestType == nil
    guard !canFail, let unknown = source.value.unknown else {
      return call.unknownResult(type?.name ?? "number", type: canFail ? type?.optional : type)
    }
    // A number keeps its name. It is another number only where it loses its fraction.
    let isCut = source.bestType?.kind == .double && type?.kind != .double
    let name = source.value.description
    let converted =
      isCut
      ? Unknown(name, key: unknown.key.adding("whole"), type: type, site: unknown.site, doubt: unknown.doubt)
      : unknown.changing { $0.type = type }
    return Operand(.unknown(converted), type: type)
  }
}
