/// Answers for the members of one run that have a given.
package final class GivenAnswers {
  /// A later one takes the place of an earlier one for the same member.
  package var all: [Given] = []
  /// A property is the same object each time that it is read.
  private var values: [ObjectIdentifier: Operand] = [:]
  /// How many frames are running while a given's own expression is.
  private var depth: Int?

  /// Whether the call that is being matched is written in a given, which may leave arguments out.
  func isWriting(in run: Interpreter) -> Bool { depth == run.stack.frames.count }

  /// What the member gives, if that is given.
  @inline(__always) func answer(
    for member: Member, on receiver: @autoclosure () -> TypeInfo?, with arguments: [Argument] = [], in run: Interpreter
  ) throws -> Operand? {
    guard !all.isEmpty, depth == nil, let given = all.last(where: { $0.stands(for: member, of: receiver()) }) else {
      return nil
    }
    return try answer(by: given, for: member, with: arguments, in: run)
  }

  private func answer(by given: Given, for member: Member, with arguments: [Argument], in run: Interpreter) throws
    -> Operand
  {
    given.noteUse()
    run.heap.noteOwnState()
    defer { run.scheduler.lastCallWasOutside = false }
    let signature = run.index.signature(of: member)
    if given.line.isThrown {
      let unknown = Value.outside("error", type: ValueType("Error"), at: member.site)
      let error =
        given.line.value.isEmpty ? unknown : try value(of: given, as: run.invoker.thrownType(of: member), in: run).value
      throw Interpreter.Interruption.thrown(error)
    }
    if signature.result == nil, let completion = arguments.last?.value.function {
      let types = (signature.parameters.last?.arguments ?? []).dropLast()
      let result = try value(of: given, as: types.count == 1 ? types.first : nil, in: run)
      var parts = result.value.isVoid ? [] : [Argument(nil, result)]
      if types.count > 1, case .tuple(let several) = result.value { parts = several }
      _ = try run.call(.function(completion), with: parts, at: member.site)
      return .void
    }
    if let known = values[ObjectIdentifier(given)] { return known }
    let result = try value(of: given, as: signature.result?.substituting([:]), in: run)
    if member.kind == .property { values[ObjectIdentifier(given)] = result }
    return result
  }

  private func value(of given: Given, as type: ValueType?, in run: Interpreter) throws -> Operand {
    guard let code = given.code else { return .void }
    depth = run.stack.frames.count + 1
    defer { depth = nil }
    return try run.prober.suspended { try run.invoker.value(of: code, in: given.member, as: type) }
  }
}
