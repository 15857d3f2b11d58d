/// The free functions that stop the app, that nobody hears, or that only call a closure.
enum FunctionTable {
  private static let silent = [
    "print(_...:separator?:terminator?:)", "debugPrint(_...:separator?:terminator?:)",
    // An app that ships is built without its assertions.
    "assert(_:_?:file?:line?:)", "assertionFailure(_?:file?:line?:)",
  ]

  static let table = LibraryTable(Library.freeFunctions, of: Value.self) { table in
    for signature in silent { table.function(signature) { _ in Value.void } }
    table.function("dump(_:name?:)") { call in call.arguments[0].operand }
    for name in ["fatalError", "preconditionFailure"] {
      table.function("\(name)(_?:file?:line?:)") { _ -> Value in throw Interpreter.Interruption.trap }
    }
    table.function("precondition(_:_?:file?:line?:)") { call -> Value in
      try call.require(call.arguments[0].value.bool != false)
      return .void
    }
    table.function("swap(_:_:)") { call -> Value in
      guard case .reference(let first) = call.arguments[0].value, case .reference(let second) = call.arguments[1].value
      else {
        throw LibraryMiss.otherOverload
      }
      let kept = try first.get()
      try first.set(second.get())
      try second.set(kept)
      return .void
    }
    for signature in ["withExtendedLifetime(_:_:)", "autoreleasepool(invoking:)"] {
      table.function(signature) { call -> Operand in
        guard call.closure.function?.parameterNames.isEmpty == false else {
          return try call.apply(call.closure, expecting: call.expected)
        }
        return try call.apply(call.closure, to: call.arguments[0].operand, expecting: call.expected)
      }
    }
    table.function("withoutActuallyEscaping(_:do:)") { call in
      try call.apply(call.closure, to: call.arguments[0].operand, expecting: call.expected)
    }
  }
}
