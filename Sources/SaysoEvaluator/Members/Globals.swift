import SaysoInput

/// Reads and writes global and static variables. A constant that cannot change is made once for all runs.
struct Globals {
  unowned(unsafe) let run: Interpreter

  /// A global variable, or the functions of one name as a value.
  func value(of members: [Member], at site: Span) throws -> Operand {
    guard let property = members.first(where: { $0.kind == .property }) else {
      return members.first.map { Operand(run.closures.function(sending: $0.symbol, to: .void, like: $0, at: site)) }
        ?? .void
    }
    run.dependencies.add(property.site.file)
    return property.body == nil
      ? try read(property, at: site) : try run.invoker.invoke(property, on: nil, with: [], at: site).result
  }

  func read(_ property: Member, at site: Span) throws -> Operand {
    if let given = try run.givens.answer(for: property, on: nil, in: run) { return given }
    let cell = try cell(of: property)
    run.evidence.raise(cell.doubt)
    if property.wrapper != nil {
      return try run.wrappers.read(property, storedAs: cell, at: property.site.key, type: type(of: property))
    }
    guard !property.isConstant else { return Operand(run.unknowns.settled(cell.value), type: cell.type) }
    return Operand(
      run.properties.value(in: cell, of: property, address: property.site.key, type: cell.type), type: cell.type)
  }

  func write(_ argument: Argument, to property: Member, at site: Span) throws {
    let type = try type(of: property) ?? cell(of: property).type
    var value = try run.coercer.coerce(argument, to: type).value
    let doubt = value.keeping(argument.doubt) ?? run.evidence.branch
    if property.wrapper != nil {
      guard let changed = try run.wrappers.write(value, doubt: doubt, to: property, storedAs: cell(of: property).value)
      else { return }
      value = changed
    }
    replace(property, with: Cell(value: value, epoch: run.heap.epoch, doubt: doubt, type: type))
  }

  func replace(_ property: Member, with cell: Cell) {
    run.heap.noteWrite()
    run.heap.globals[ObjectIdentifier(property)] = cell
  }

  func isMade(_ property: Member) -> Bool { run.heap.globals[ObjectIdentifier(property)] != nil }

  private func type(of property: Member) -> ValueType? {
    property.type == nil ? nil : run.index.signature(of: property).result?.substituting([:])
  }

  func cell(of property: Member) throws -> Cell {
    if let own = run.heap.globals[ObjectIdentifier(property)] {
      run.heap.noteOwnState()
      return own
    }
    return try run.shared.entry(for: property).map(take) ?? make(property)
  }

  private func take(_ entry: SharedConstants.Entry) -> Cell {
    run.dependencies.add(entry.dependencies)
    return Cell(value: entry.operand.value, epoch: Heap.beginning, type: entry.operand.type)
  }

  /// A shared constant costs no run any steps, so that what a run can do does not depend on which run was first.
  private func make(_ property: Member) throws -> Cell {
    let id = ObjectIdentifier(property)
    let type = type(of: property)
    let standIn = Value.outside(property.name, type: type, at: property.site)
    // A constant that needs itself finds an unknown.
    run.heap.globals[id] = Cell(value: standIn, epoch: Heap.beginning)
    let before = (steps: run.steps, own: run.heap.ownUses, writes: run.heap.writes, questions: run.choices.questions)
    var isShared = false
    defer { if isShared { run.heap.globals[id] = nil } }
    let (made, dependencies) = try run.dependencies.recording {
      try run.prober.suspended {
        run.steps = 0
        defer { run.steps += before.steps }
        return try run.properties.initially(for: property.site.key, in: Heap.beginning, else: standIn) {
          try initialValue(of: property, type: type)
        }
      }
    }
    var cell = made
    cell.type = type ?? cell.type ?? cell.value.staticType
    let isPure =
      run.heap.ownUses == before.own && run.heap.writes == before.writes && run.choices.questions == before.questions
    isShared = property.isConstant && isPure && cell.doubt == nil && cell.value.isFrozen
    guard isShared else {
      run.heap.noteOwnState()
      run.heap.globals[id] = cell
      return cell
    }
    run.prober.refund(run.steps - before.steps)
    run.steps = before.steps
    let entry = SharedConstants.Entry(operand: Operand(cell.value, type: cell.type), dependencies: dependencies)
    return take(run.shared.add(entry, for: property))
  }

  private func initialValue(of property: Member, type: ValueType?) throws -> Operand? {
    guard property.wrapper == nil else { return try run.wrappers.initialStorage(of: property, in: nil, type: type) }
    guard let code = property.initialValue else { return type?.isOptional == true ? Operand(.null) : nil }
    return try run.invoker.value(of: code, in: property, as: type)
  }
}
