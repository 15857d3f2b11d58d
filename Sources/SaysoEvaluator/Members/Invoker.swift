import SaysoInput
import SaysoKit

/// Runs the body of a member that a call has chosen.
struct Invoker {
  /// A function that recurs on unknowns would never end.
  private static let deepestOnUnknowns = 2

  unowned(unsafe) let run: Interpreter

  /// Runs a function, getter or initialiser.
  func invoke(
    _ member: Member, on receiver: Operand?, with arguments: [Argument], expecting expected: ValueType? = nil,
    at site: Span
  ) throws -> CallOutcome {
    run.dependencies.add(member.site.file)
    if let given = try run.givens.answer(for: member, on: receiver, with: arguments, in: run) {
      return CallOutcome(result: given)
    }
    if let known = try run.framework?.result(of: member, with: arguments) {
      run.heap.noteOwnState()
      return CallOutcome(result: Operand(known))
    }
    let signature = run.index.signature(of: member)
    guard member.isStatic, signature.result != nil, !signature.isGeneric else {
      return try perform(member, signature, on: receiver, with: arguments, expecting: expected, at: site)
    }
    let result = try run.memo.result(of: member, on: receiver, with: arguments, in: run) {
      try perform(member, signature, on: receiver, with: arguments, expecting: expected, at: site).result
    }
    return CallOutcome(result: result)
  }

  private func perform(
    _ member: Member, _ signature: Signature, on receiver: Operand?, with arguments: [Argument],
    expecting expected: ValueType?, at site: Span
  )
    throws -> CallOutcome
  {
    run.obstacles.noteCall(of: member, on: receiver?.value, at: site, in: run)
    guard let code = member.body, !isPointless(member, on: receiver, with: arguments) else {
      return try run.outside.call(unfollowed: member, on: receiver, with: arguments, at: site)
    }
    let frame = try frame(for: code, of: member, signature, on: receiver, with: arguments, expecting: expected)
    let activation = frame.activation
    let isOfClass = member.kind == .function && member.owner?.isReference == true
    if isOfClass || receiver?.value.object?.isReference == true && member.kind == .function
      || member.type.map({ run.framework?.describesViews($0) }) == true
    {
      run.stack.called[ObjectIdentifier(member)] = member
    }
    let wasInTheme = run.choices.isInTheme
    let couldSuspend = run.scheduler.canSuspend
    defer {
      run.choices.isInTheme = wasInTheme
      run.scheduler.canSuspend = couldSuspend
    }
    if let name = member.kind == .initializer ? member.owner?.name : member.isStatic ? signature.result?.name : nil,
      run.framework?.isThemed(name) == true
    {
      run.choices.isInTheme = true
    }
    if signature.result != nil || member.kind == .initializer { run.scheduler.canSuspend = false }
    let mode: Collector.Mode =
      signature.builder.map { .builder(ResultBuilder(run: run, type: activation.filling($0), site: site)) }
      ?? (signature.result == nil ? .none : .flat)
    func body() throws -> Operand { try enter(frame, code: code, body: activation.routine.statements, mode: mode) }
    func unknown(_ doubt: Doubt?) -> CallOutcome {
      run.outside.result(of: member, on: receiver, with: arguments, doubt: doubt, at: site)
    }
    var result: Operand
    do {
      if run.prober.isProbed(member, result: signature.result, with: arguments) {
        switch try run.prober.probe(steps: signature.result == nil ? Limits.probeSteps : Limits.resultProbeSteps, body)
        {
        case .abandoned(let doubt): return unknown(doubt)
        case .finished(let operand, let varies):
          result = try run.coercer.coerce(operand, to: frame.resultType)
          if varies, !result.value.isUnknown, let own = unknown(nil).result.value.unknown {
            result.value = run.unknowns.derived(own.changing(), presuming: result.value)
          }
        }
      } else {
        result = try body()
        if member.kind == .initializer, !result.value.isNull { try run.constructor.finish(activation) }
      }
    } catch is FailedInitializer {
      result = Operand(.null)
    } catch Interpreter.Interruption.trap where member.kind != .initializer {
      return unknown(Doubt("the app would stop in \(member.name)"))
    }
    run.scheduler.lastCallWasOutside = false
    let outcome = try outcome(result, of: member, in: frame)
    run.obstacles.note(outcome.result.value, from: member, in: run)
    return outcome
  }

  private func outcome(_ result: Operand, of member: Member, in frame: Frame) throws -> CallOutcome {
    let own = frame.activation.receiver?.value
    if member.kind == .initializer {
      run.evidence.raise(frame.activation.doubt)
      return CallOutcome(result: .void, changed: result.value.isNull ? .null : own)
    }
    let isMutating = member.modifiers.contains(.mutating)
    if isMutating { run.evidence.raise(frame.activation.doubt) }
    guard let type = frame.resultType else { return CallOutcome(result: .void, changed: isMutating ? own : nil) }
    return CallOutcome(result: try run.coercer.coerce(result, to: type), changed: isMutating ? own : nil)
  }

  /// Runs a body in its frame. If a probe gives up inside it, all that it could have written is unknown.
  func enter(_ frame: Frame, code: Code, body: [Statement], mode: Collector.Mode) throws -> Operand {
    try run.descend(at: code.span) {
      try run.stack.running(frame) {
        do {
          let result = try run.statements.result(of: body, in: frame, mode: mode)
          try run.spend(0)
          return result
        } catch Interpreter.Interruption.undecided
          where frame.closure != nil || frame.activation.member?.body !== code
          || frame.activation.member?.kind != .property
        {
          let taint = Taint(.unknown(run.prober.cause), in: run, at: code.span)
          try run.prober.suspended { try taint.apply(to: code, in: frame) }
          throw Interpreter.Interruption.undecided
        }
      }
    }
  }

  /// Whether running the body would tell nothing: it recurs on unknowns, or only changes what is unknown anyway.
  private func isPointless(_ member: Member, on receiver: Operand?, with arguments: [Argument]) -> Bool {
    let isOnUnknown = receiver?.value.isUnknown == true && !run.prober.isInterface(member.owner)
    if isOnUnknown, member.modifiers.contains(.async) { return true }
    if isOnUnknown, run.choices.isSearching, member.type == nil, member.kind == .function,
      !arguments.contains(where: { $0.value.object != nil })
    {
      return true
    }
    let isVague =
      receiver.map { $0.value.isUnknown || $0.value.call != nil && $0.value.namedType == nil } == true
      || arguments.contains { $0.value.isUnknown || $0.value.call?.base != nil }
    return isVague && run.stack.count(of: member) >= Self.deepestOnUnknowns
  }

  private func frame(
    for code: Code, of member: Member, _ signature: Signature, on given: Operand?, with arguments: [Argument],
    expecting expected: ValueType?
  ) throws -> Frame {
    let receiver = given.map { own($0, in: member, signature) }
    let ranges = member.parameters.isEmpty ? [] : run.overloads.distribute(arguments, over: member.parameters) ?? []
    var bindings: [String: ValueType]?
    if signature.isGeneric {
      var known = receiver.map(Generics.bindings) ?? [:]
      let pairs = zip(signature.parameters, ranges).compactMap { type, range in
        range.first.map { (type, arguments[$0]) }
      }
      // What is expected of the result counts for more than a literal does.
      Generics.infer(from: pairs.filter { !$0.1.isLiteral }, into: &known)
      if let expected, let result = signature.result {
        Generics.unify(result, with: result.isOptional ? expected : expected.required, into: &known)
      }
      Generics.infer(from: pairs, into: &known)
      bindings = known
    }
    let routine = code.routine(of: member, in: run.index)
    let frame = Frame(Activation(of: routine, member: member, receiver: receiver, bindings: bindings))
    frame.activation.branch = run.evidence.branch
    frame.resultType = signature.result.map(frame.activation.filling)
    let locals = member.parameters.enumerated().map { Local(slot: $0, name: $1.name, isMutable: false) }
    try declare(locals, of: member, signature, from: arguments, at: ranges, in: frame)
    return frame
  }

  /// `self` as the member's code sees it.
  private func own(_ receiver: Operand, in member: Member, _ signature: Signature) -> Operand {
    guard member.owner?.name != "Optional" || member.owner?.isExternal == false else {
      return Operand(receiver.value, type: (receiver.bestType ?? .any).optional)
    }
    if let named = receiver.value.namedType {
      // `extension ButtonStyle where Self == Bold` means that type by `Self`.
      let concrete = signature.conditions.first { $0.name == "Self" && $0.type.info?.kind != .protocol }?.type
      guard let concrete, named.info?.kind == .protocol || named.info == nil else { return receiver }
      return Operand(.type(concrete))
    }
    let value = receiver.value.staticType?.isOptional == true ? run.unknowns.unwrapped(receiver.value) : receiver.value
    guard let owner = member.owner, owner.kind == .protocol else {
      return Operand(value, type: receiver.type?.info?.kind == .protocol ? nil : receiver.type?.required)
    }
    return Operand(value, type: ValueType(owner))
  }

  private func declare(
    _ locals: [Local], of member: Member, _ signature: Signature, from arguments: [Argument], at ranges: [Range<Int>],
    in frame: Frame
  ) throws {
    for (position, local) in locals.enumerated() {
      let parameter = member.parameters[position]
      let written = signature.parameters[position]
      let type = frame.activation.filling(written)
      var argument = try self.argument(
        for: parameter, of: member, type: type, among: arguments[ranges[safe: position] ?? 0..<0],
        on: frame.activation.receiver)
      if let builder = signature.parameterBuilders[position] {
        argument.value = run.closures.applying(frame.activation.filling(builder), to: argument.value)
      }
      try declare(local, as: parameter.isVariadic ? .array(of: type) : type, from: argument, in: frame)
      // The code sees only the protocol that a generic parameter has to conform to.
      if written.kind == .parameter, !parameter.isVariadic, let constraint = written.arguments.first,
        constraint.info?.kind == .protocol
      {
        frame.slots[local.slot].type = written.isOptional ? constraint.optional : constraint
      }
    }
  }

  func argument(
    for parameter: Parameter, of member: Member, type: ValueType, among given: ArraySlice<Argument>,
    on receiver: Operand?
  ) throws -> Argument {
    if parameter.isVariadic {
      var list = Argument(
        nil, Operand(.array(try given.map { try run.coercer.coerce($0, to: type).value }), type: .array(of: type)))
      list.doubt = given.lazy.compactMap(\.doubt).first
      return list
    }
    var argument =
      try given.first
      ?? Argument(
        nil,
        parameter.defaultValue.map {
          try value(of: $0, in: member, as: parameter.isDeferred ? type.arguments.last : type)
        } ?? Operand(.outside(parameter.name, at: member.site)))
    if parameter.isDeferred, argument.value.function == nil {
      let operand = argument.operand
      argument = Argument(nil, .function(Function(site: nil, parameterNames: []) { _, _ in operand }))
    }
    return argument
  }

  /// Declares one parameter. An `inout` argument becomes a variable.
  func declare(_ local: Local, as type: ValueType?, from argument: Argument, in frame: Frame) throws {
    if case .reference(let storage) = argument.value, storage.isInout {
      return frame.alias(local, to: storage, type: type?.informative ?? argument.type)
    }
    frame.declare(local, try run.coercer.coerce(argument, to: type), doubt: argument.doubt, under: nil)
  }

  /// Runs a local function in a frame that has the variables of the one around it.
  func invoke(
    local member: Member, code: ClosureCode, in outer: Frame, with given: [Argument], expecting expected: ValueType?
  ) throws -> Operand {
    let signature = run.index.signature(of: member)
    let arguments =
      run.overloads.distribute(given, over: member.parameters) == nil
      ? run.closures.unlabelled(given, count: member.parameters.count) : given
    guard let ranges = run.overloads.distribute(arguments, over: member.parameters),
      !arguments.contains(where: \.value.isUnknown) || run.stack.count(of: code) < Self.deepestOnUnknowns
    else {
      return Operand(
        .unmodelled(member.name, because: "the call of \(member.name) cannot be followed", at: member.site))
    }
    let frame = Frame(for: code, in: outer)
    frame.resultType = signature.result.map(outer.activation.filling)
    try declare(code.parameters.map(\.local), of: member, signature, from: arguments, at: ranges, in: frame)
    let mode: Collector.Mode =
      signature.builder.map { .builder(ResultBuilder(run: run, type: $0, site: member.site)) }
      ?? (signature.result == nil ? .none : .flat)
    let result = try enter(frame, code: code.code, body: code.statements, mode: mode)
    return signature.result == nil ? .void : try run.coercer.coerce(result, to: frame.resultType)
  }

  /// Runs a setter or an observer. Returns the receiver if it is a value, which that may have changed.
  func run(_ accessor: Accessor, of member: Member, on receiver: Operand?, with arguments: [Argument], value: Argument)
    throws -> Value?
  {
    let signature = run.index.signature(of: member)
    let frame = try frame(for: accessor.body, of: member, signature, on: receiver, with: arguments, expecting: nil)
    try declare(
      Local(slot: member.parameters.count, name: accessor.parameter, isMutable: false), as: frame.resultType,
      from: value, in: frame)
    frame.resultType = nil
    do {
      _ = try enter(frame, code: accessor.body, body: frame.activation.routine.statements, mode: .none)
    } catch Interpreter.Interruption.trap {}
    guard let own = frame.activation.receiver?.value, !member.isStatic, !member.modifiers.contains(.nonmutating) else {
      return nil
    }
    return own.object?.isReference == true || own.isSymbolic || own.native?.isMutableObject == true ? nil : own
  }

  /// Runs an initial or default value, as a static member of the type would.
  func value(of code: Code, in member: Member?, on receiver: Operand? = nil, as type: ValueType?) throws -> Operand {
    run.dependencies.add(code.file)
    let routine = code.routine(of: member, in: run.index)
    let frame = Frame(
      Activation(of: routine, member: member, receiver: receiver ?? member?.owner.map { Operand(.type(ValueType($0))) })
    )
    frame.resultType = type
    let result = try run.descend(at: code.span) {
      try run.stack.running(frame) { try run.statements.result(of: routine.statements, in: frame, mode: .flat) }
    }
    return try run.coercer.coerce(result, to: type ?? (result.value.text == nil ? nil : .string))
  }

  /// Runs a given's expression in place of a function's body, with that function's `self` and parameters.
  func value(
    of code: Code, standingFor member: Member, on receiver: Operand?, with arguments: [Argument], as type: ValueType?
  ) throws -> Operand {
    let signature = run.index.signature(of: member)
    let frame = try frame(for: code, of: member, signature, on: receiver, with: arguments, expecting: nil)
    frame.resultType = type
    let result = try enter(frame, code: code, body: frame.activation.routine.statements, mode: .flat)
    return try run.coercer.coerce(result, to: type ?? (result.value.text == nil ? nil : .string))
  }

  /// The type in `throws(…)`, which an implicit member after `throw` has.
  func thrownType(of member: Member?) -> ValueType? {
    member.flatMap { member in member.thrownType.map { run.index.resolve($0, in: member.owner, from: member.site.file) }
    }
  }
}
