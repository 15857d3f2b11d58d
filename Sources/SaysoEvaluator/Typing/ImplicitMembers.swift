/// Runs a chain such as `.brand.opacity(0.5)` from the type that it is meant for.
struct ImplicitMembers {
  unowned(unsafe) let run: Interpreter

  /// `nil` if nothing here knows the member, which then stays symbolic.
  func resolve(_ call: ExternalCall, as type: ValueType) throws -> Value? {
    let first = call.root
    if type.isOptional, first === call {
      if first.name == "none", first.arguments == nil { return .null }
      if first.name == "some", let wrapped = first.arguments?.first {
        return try run.coercer.coerce(wrapped, to: type.required).value
      }
    }
    guard isKnown(Name(first.name), in: type), let site = first.site ?? type.info?.site ?? run.stack.lastSite else {
      return nil
    }
    return try run.descend(at: site) {
      var operand = Operand(.type(type.required))
      for link in call.chain {
        let name = Name(link.name)
        let place = link.site ?? site
        if let arguments = link.arguments {
          operand = try run.calls.send(name, to: operand, with: .evaluated(arguments), expecting: type, at: place)
            .result
        } else {
          operand = try run.reader.member(name, of: operand, at: place)
        }
      }
      return operand.value.call?.awaitsType == true ? operand.value : try run.coercer.coerce(operand, to: type).value
    }
  }

  private func isKnown(_ name: Name, in type: ValueType) -> Bool {
    if name == .initializer || run.framework?.models(type.name) == true { return true }
    if let info = type.info { return info.kind != .protocol || info.members(named: name).contains(where: \.isStatic) }
    return Library.chain(of: type.name)?.statics[name.key] != nil
      || !run.lookup.members(named: name, of: Operand(.type(type)), from: nil).isEmpty
  }
}
