/// Runs the statements that choose between blocks.
struct BranchRunner {
  unowned(unsafe) let run: Interpreter
  let frame: Frame

  func execute(
    if conditions: [Condition], then: [Statement], else otherwise: [Statement]?, _ region: Region,
    into collector: inout Collector
  )
    throws -> Flow
  {
    let (holds, doubt) = try run.evidence.containing { try self.holds(conditions) }
    if let doubt, !holds, otherwise == nil, case .flat = collector.mode { run.evidence.omission = doubt }
    let side = ResultBuilder.Side(isFirst: holds, hasOther: otherwise != nil)
    let flow = try branch(of: region, under: doubt) {
      try block(holds ? then : otherwise ?? [], as: side, into: &collector)
    }
    return leaving(flow, region, takesPlainBreak: false)
  }

  func execute(guard conditions: [Condition], else otherwise: [Statement], _ region: Region) throws -> Flow {
    let (holds, doubt) = try run.evidence.containing { try self.holds(conditions) }
    return try branch(of: region, under: doubt) {
      if holds { return .next }
      var ignored = Collector.discarding
      let flow = try run.statements.execute(otherwise, in: frame, into: &ignored)
      if case .next = flow { throw Interpreter.Interruption.trap }
      return flow
    }
  }

  func execute(switch subject: Expression, _ cases: [SwitchCase], _ region: Region, into collector: inout Collector)
    throws -> Flow
  {
    let (first, doubt) = try run.evidence.containing {
      try run.patterns.select(
        from: cases, for: run.expressions.evaluate(subject, in: frame), in: frame, at: region.site)
    }
    guard let first else { return .next }
    let flow = try branch(of: region, under: doubt) {
      for entry in cases[first...] {
        let flow = try block(entry.body, as: ResultBuilder.Side(isFirst: first == 0, hasOther: true), into: &collector)
        guard case .fallthrough = flow else { return flow }
      }
      return .next
    }
    return leaving(flow, region, takesPlainBreak: true)
  }

  func execute(do body: [Statement], catches: [SwitchCase], _ region: Region, into collector: inout Collector) throws
    -> Flow
  {
    run.evidence.possibleError = nil
    do {
      let flow = try run.waiting.catching(at: catches.isEmpty ? nil : region.site) {
        try run.statements.execute(body, in: frame, into: &collector)
      }
      run.stack.endScope(of: region, in: frame)
      let doubt = catches.isEmpty ? nil : run.evidence.takePossibleError()
      if case .return = flow { run.evidence.raise(doubt) }
      return try branch(of: region, under: doubt) { leaving(flow, region, takesPlainBreak: false) }
    } catch Interpreter.Interruption.thrown(let error) {
      return try recover(from: error, by: catches, region, into: &collector)
    } catch let suspension as Suspension {
      throw suspension.then { flow in
        leaving(flow, region, takesPlainBreak: false)
      } catching: { error in
        var ignored = Collector.discarding
        return try recover(from: error, by: catches, region, into: &ignored)
      }
    }
  }

  private func recover(from error: Value, by catches: [SwitchCase], _ region: Region, into collector: inout Collector)
    throws -> Flow
  {
    let thrown = Operand(error, type: ValueType("Error"))
    let (position, doubt) = try run.evidence.containing {
      try run.patterns.firstMatch(in: catches, for: thrown, in: frame, at: region.site)
    }
    guard let position else { throw Interpreter.Interruption.thrown(error) }
    return try branch(of: region, under: doubt ?? run.evidence.takePossibleError()) {
      try run.statements.execute(catches[position].body, in: frame, into: &collector)
    }
  }

  /// Runs what a decision has led to. If that was a guess, so is all that either side of it could write.
  func branch(of region: Region, under doubt: Doubt?, _ body: () throws -> Flow) throws -> Flow {
    guard let doubt else { return try body() }
    let flow = try run.evidence.under(doubt, body)
    // What follows runs only because the statement did not leave.
    if region.mayLeave { run.evidence.branch = doubt }
    try Taint(.doubted(doubt), in: run, at: region.site).apply(
      to: region.code, in: frame, sparing: region.slots, onlyLocals: run.outside.isDescribingViews)
    return flow
  }

  private func block(_ statements: [Statement], as side: ResultBuilder.Side, into collector: inout Collector) throws
    -> Flow
  {
    guard let builder = collector.builder else {
      return try run.statements.execute(statements, in: frame, into: &collector)
    }
    var inner = Collector(mode: collector.mode)
    let flow = try run.statements.execute(statements, in: frame, into: &inner)
    collector.values.append(try builder.branch(inner.values, as: side))
    return flow
  }

  private func leaving(_ flow: Flow, _ region: Region, takesPlainBreak: Bool) -> Flow {
    guard case .break(let label) = flow, label == nil ? takesPlainBreak : label == region.label else { return flow }
    return .next
  }

  func holds(_ conditions: [Condition]) throws -> Bool {
    for condition in conditions {
      switch condition {
      case .available(let asksForNew, let version, let site):
        let older = version.map { run.setting(.bool(false), named: "iOS is older than \($0)", at: site) }
        let isOlder = older.map { run.truth(of: $0, at: site) } ?? false
        if isOlder == asksForNew { return false }
      case .expression(let expression, let site):
        if !run.truth(of: try run.expressions.evaluate(expression, in: frame).value, at: site) { return false }
      case .binding(let pattern, let expression, let site):
        if case .selfValue = expression, case .wildcard = pattern, frame.activation.receiver?.isOptional != true {
          continue
        }
        let (operand, doubt) = try run.evidence.watching { try run.expressions.evaluate(expression, in: frame) }
        guard let value = run.unknowns.unwrap(operand.value, at: site) else { return false }
        let present = Operand(value, type: (operand.type ?? .any).required)
        if case .selfValue = expression, case .wildcard = pattern { frame.activation.receiver = present }
        try run.patterns.bind(pattern, to: present, doubt: doubt, in: frame)
      case .match(let pattern, let expression, let site):
        if try !run.patterns.matches(pattern, run.expressions.evaluate(expression, in: frame), in: frame, at: site) {
          return false
        }
      }
    }
    return true
  }
}
