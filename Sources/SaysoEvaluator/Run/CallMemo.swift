import SaysoKit

/// The results of static members that have run with constants, for as long as nothing is written.
final class CallMemo {
  private struct Entry {
    let result: Operand
    let doubt: Doubt?
    let questions: Int
    let usesOwnState: Bool
  }

  private var entries: [Fingerprint: Entry] = [:]

  /// Runs the member, unless it has run with the same constants and nothing has been written since.
  func result(
    of member: Member, on receiver: Operand?, with arguments: [Argument], in run: Interpreter,
    body: () throws -> Operand
  ) throws -> Operand {
    guard run.evidence.branch == nil, arguments.allSatisfy({ $0.doubt == nil && $0.value.isPlainConstant }) else {
      return try body()
    }
    var key = member.site.key.adding(run.heap.writes).adding(run.heap.epoch).adding(run.choices.situation)
    if case .type(let type)? = receiver?.value { key = key.adding(type.name) }
    for argument in arguments { key = key.adding(argument.label ?? "").adding(argument.value.key) }
    if let earlier = entries[key] {
      run.choices.questions += earlier.questions
      run.evidence.raise(earlier.doubt)
      if earlier.usesOwnState { run.heap.noteOwnState() }
      try run.spend()
      return earlier.result
    }
    let before = (questions: run.choices.questions, writes: run.heap.writes, own: run.heap.ownUses)
    let draws = run.heap.draws
    let (result, doubt) = try run.evidence.watching(body)
    if run.heap.writes == before.writes, run.heap.draws == draws, !run.choices.hasGivenUp, result.value.canBeGivenAgain
    {
      // A constant that is made from this result has to find its files by running it.
      let isInConstant = run.heap.isAtBeginning
      entries[key] =
        isInConstant
        ? nil
        : Entry(
          result: result, doubt: doubt, questions: run.choices.questions - before.questions,
          usesOwnState: run.heap.ownUses > before.own)
    }
    return result
  }
}

extension Value {
  /// Whether its key says all about it.
  fileprivate var isPlainConstant: Bool {
    switch self {
    case .null, .bool, .int, .double: true
    case .text(let text): !text.spoken.hasHoles && text.arguments.isEmpty
    case .enumCase(let value): value.payload.isEmpty
    case .unknown(let unknown): unknown.isStorage && unknown.presumed?.isPlainConstant == true
    case .call(let call):
      call.depth < 8 && call.base?.isPlainConstant != false
        && call.arguments?.allSatisfy(\.value.isPlainConstant) != false
    default: false
    }
  }

  /// Whether two calls may have this one value between them.
  fileprivate var canBeGivenAgain: Bool {
    switch self {
    case .null, .bool, .int, .double, .text, .unknown, .call: true
    case .enumCase(let value): value.payload.allSatisfy(\.value.isPlainConstant)
    default: false
    }
  }
}
