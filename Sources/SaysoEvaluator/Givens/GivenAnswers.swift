/// Answers for the members of one run that have a given.
package final class GivenAnswers {
  /// A later one takes the place of an earlier one for the same member.
  package var all: [Given] = []
  /// A property is the same object each time that it is read.
  private var values: [ObjectIdentifier: Operand] = [:]
  /// The givens whose own expressions are running, with how many frames there are then. None answers itself.
  private var running: [(given: Given, depth: Int)] = []

  /// Whether the call that is being matched is written in a given, which may leave arguments out.
  func isWriting(in run: Interpreter) -> Bool { running.last?.depth == run.stack.frames.count }

  /// What the member gives, if that is given.
  @inline(__always) func answer(
    for member: Member, on receiver: @autoclosure () -> Operand?, with arguments: [Argument] = [], in run: Interpreter
  ) throws -> Operand? {
    guard !all.isEmpty, case let receiver = receiver(),
      let given = all.last(where: { $0.stands(for: member, of: receiver?.value.staticType?.info) }),
      !running.contains(where: { $0.given === given })
    else { return nil }
    return try answer(by: given, for: member, on: receiver, with: arguments, in: run)
  }

  private func answer(
    by given: Given, for member: Member, on receiver: Operand?, with arguments: [Argument], in run: Interpreter
  ) throws -> Operand {
    func value(as type: ValueType?) throws -> Operand {
      guard let code = given.code else { return .void }
      running.append((given, run.stack.frames.count + 1))
      defer { running.removeLast() }
      return try run.prober.suspended {
        try given.member.kind == .function
          ? run.invoker.value(of: code, standingFor: given.member, on: receiver, with: arguments, as: type)
          : run.invoker.value(of: code, in: given.member, as: type)
      }
    }
    given.noteUse()
    run.heap.noteOwnState()
    defer { run.scheduler.lastCallWasOutside = false }
    let signature = run.index.signature(of: member)
    let holdsClosure = member.kind == .property && member.type?.name == TypeName.function
    if given.line.isThrown {
      let unknown = Value.outside("error", type: ValueType("Error"), at: member.site)
      let error = given.line.value.isEmpty ? unknown : try value(as: run.invoker.thrownType(of: member)).value
      guard holdsClosure else { throw Interpreter.Interruption.thrown(error) }
      return Operand(.function(Function { _ in throw Interpreter.Interruption.thrown(error) }))
    }
    if signature.result == nil, let completion = arguments.last?.value.function {
      let types = (signature.parameters.last?.arguments ?? []).dropLast()
      let result = try value(as: types.count == 1 ? types.first : nil)
      var parts = result.value.isVoid ? [] : [Argument(nil, result)]
      if types.count > 1, case .tuple(let several) = result.value { parts = several }
      _ = try run.call(.function(completion), with: parts, at: member.site)
      return .void
    }
    if let known = values[ObjectIdentifier(given)] { return known }
    var result = try value(as: signature.result?.substituting([:]))
    if holdsClosure, result.value.function == nil, !result.value.isNull {
      let answer = try value(as: signature.result?.arguments.last).value
      result = Operand(.function(Function { _ in answer }))
    }
    if member.kind == .property { values[ObjectIdentifier(given)] = result }
    return result
  }
}
