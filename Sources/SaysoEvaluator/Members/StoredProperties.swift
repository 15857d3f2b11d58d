import SaysoKit

/// Reads and writes the stored properties of instances, and gives them their initial values.
struct StoredProperties {
  unowned(unsafe) let run: Interpreter

  func type(of property: Member, in object: Instance) -> ValueType? {
    property.type == nil ? nil : run.index.signature(of: property).result?.substituting(object.bindings)
  }

  func read(_ property: Member, in object: Instance) throws -> Operand {
    if let given = try run.givens.answer(for: property, on: Operand(.object(object)), in: run) { return given }
    let cell = try cell(of: property, in: object)
    let type = type(of: property, in: object) ?? cell.type
    run.evidence.raise(cell.doubt)
    if property.wrapper != nil {
      return try run.wrappers.read(property, storedAs: cell, at: object.address, type: type)
    }
    guard object.isReference, !property.isConstant else { return Operand(run.unknowns.settled(cell.value), type: type) }
    if property.modifiers.contains(.weak) { WeakReferences(run: run).check(cell.value, heldBy: property) }
    guard !object.isInitializing else { return Operand(cell.value, type: type) }
    return Operand(
      value(in: cell, of: property, address: object.address.adding(property.site.key), type: type), type: type)
  }

  /// Storage that was written in an earlier phase is mutable state, if anything in the app can write to it.
  func value(in cell: Cell, of property: Member, address: @autoclosure () -> Fingerprint, type: ValueType?) -> Value {
    run.heap.noteOwnState()
    guard cell.epoch < run.heap.epoch, run.choices.variesState else { return run.unknowns.settled(cell.value) }
    let isWritten = property.wrapper?.arguments != nil || run.dependencies.isWritten(property.symbol, in: run.index)
    // A wrapper says that it is meant to change, so its other values are still heard, as assumed.
    guard isWritten || property.wrapper != nil else { return run.unknowns.settled(cell.value) }
    return run.unknowns.varying(
      cell.value, named: property.name, address: address(), type: type, source: isWritten ? .app : .unwritten,
      at: property.site)
  }

  /// What the instance holds. A property that has nothing yet gets its initial value now.
  func cell(of property: Member, in object: Instance) throws -> Cell {
    if let known = object[cell: property] { return known }
    let type = type(of: property, in: object)
    // An initial value that needs itself finds an unknown.
    let standIn = Value.unknown(
      Unknown(property.name, key: object.address.adding(property.site.key), type: type, site: property.site))
    guard object.slot(of: property) != nil else { return try unattached(property, in: object, standIn: standIn) }
    object[cell: property] = Cell(value: standIn, epoch: object.epoch)
    let isLazy = property.modifiers.contains(.lazy)
    do {
      let birth = isLazy ? run.heap.epoch : object.epoch
      var cell = try initially(for: object.address.adding(property.site.key), in: birth, else: standIn) {
        try property.wrapper == nil
          ? initialValue(of: property, in: object, type: type)
          : run.wrappers.initialStorage(of: property, in: object, type: type)
      }
      if isLazy { cell.epoch = object.epoch }
      object[cell: property] = cell
      return cell
    } catch {
      object[cell: property] = nil
      throw error
    }
  }

  /// A property that an extension declares with a macro, such as `@Entry`, has no storage of its own.
  private func unattached(_ property: Member, in object: Instance, standIn: Value) throws -> Cell {
    guard property.hasInitialValue else {
      return Cell(
        value: property.wrapper == nil ? standIn : .reference(Reference(holding: standIn)), epoch: object.epoch)
    }
    let value = try initialValue(of: property, in: object, type: type(of: property, in: object))?.value ?? standIn
    return Cell(value: property.wrapper == nil ? value : .reference(Reference(holding: value)), epoch: object.epoch)
  }

  /// Runs an initial value, which does not depend on who reads it first. One that throws or traps is unknown.
  func initially(for address: Fingerprint, in birth: Int, else standIn: Value, _ body: () throws -> Operand?) throws
    -> Cell
  {
    let (operand, doubt) = try run.evidence.apart {
      try run.prober.suspended { try run.heap.making(for: address, in: birth) { try run.attempt(body) ?? nil } }
    }
    let value = operand?.value ?? standIn
    return Cell(value: value, epoch: birth, doubt: value.keeping(doubt), type: operand?.type?.informative)
  }

  /// `nil` if nothing says what it starts with.
  func initialValue(of property: Member, in object: Instance, type: ValueType?) throws -> Operand? {
    guard let code = property.initialValue else {
      // Interface Builder, or whoever makes a view, fills in what has to be there.
      let isFilledIn =
        property.has(attribute: "IBOutlet")
        || property.type?.isImplicitlyUnwrapped == true
          && (object.externalClass != nil || object.epoch < run.heap.epoch || run.heap.isAtBeginning)
      return (type?.isOptional == true || property.type?.isImplicitlyUnwrapped == true) && !isFilledIn
        ? Operand(.null, type: type) : nil
    }
    let receiver =
      property.modifiers.contains(.lazy) ? Operand(.object(object)) : object.valueType.map { Operand(.type($0)) }
    return try run.invoker.value(of: code, in: property, on: receiver, as: type)
  }

  /// Gives the properties that have none yet their initial values, in order, as an initialiser does first.
  func fill(_ object: Instance) throws {
    for property in object.type?.storedProperties ?? []
    where object[cell: property] == nil && (property.wrapper == nil || property.wrapperType != nil)
      && !property.modifiers.contains(.lazy)
    {
      let type = type(of: property, in: object)
      let (operand, doubt) = try run.evidence.containing {
        try property.wrapper == nil
          ? initialValue(of: property, in: object, type: type)
          : run.wrappers.initialStorage(of: property, in: object, type: type)
      }
      guard let operand else { continue }
      object[cell: property] = Cell(
        value: operand.value, epoch: object.epoch, doubt: operand.value.keeping(doubt), type: operand.type?.informative)
    }
  }

  /// Gives a stored property its value as a memberwise initialiser does.
  func give(_ given: Argument, to property: Member, of object: Instance) throws {
    var argument = given
    let signature = run.index.signature(of: property)
    if let builder = signature.builder { argument.value = run.closures.applying(builder, to: argument.value) }
    let isBuilt = signature.builder != nil || property.has(attribute: "ViewBuilder")
    if isBuilt, signature.result?.kind != .function, let content = argument.value.function {
      argument = Argument(nil, try content.body([], nil))
    }
    let type = try type(of: property, in: object) ?? inferredType(of: property, in: object, for: argument)
    let value =
      property.wrapper == nil
      ? try run.coercer.coerce(argument, to: type).value
      : try run.wrappers.storage(of: property, in: object, holding: argument, type: type)
    object[cell: property] = Cell(
      value: value, epoch: object.epoch, doubt: value.keeping(given.doubt), type: property.type == nil ? type : nil)
  }

  /// The type of a property that has none written, where the value needs to be told.
  private func inferredType(of property: Member, in object: Instance, for argument: Argument) throws -> ValueType? {
    if let known = object[cell: property], property.wrapper == nil { return known.type ?? known.value.staticType }
    guard property.hasInitialValue, argument.value.object == nil, argument.value.function == nil else { return nil }
    return try run.evidence.containing { try initialValue(of: property, in: object, type: nil) }.result?.bestType
  }

  /// Returns the changed instance if it is a struct.
  func write(_ argument: Argument, to property: Member, in original: Instance, isInitializing: Bool, at site: Span)
    throws -> Value?
  {
    let isInPlace = original.isReference || isInitializing && original.isInitializing
    if isInitializing, run.framework?.dropsWritesInInitializer(to: property) == true { return nil }
    if isInitializing, property.wrapper != nil, original[cell: property] == nil, !property.hasInitialValue {
      try give(argument, to: property, of: original)
      return nil
    }
    let type = try type(of: property, in: original) ?? inferredType(of: property, in: original, for: argument)
    var value = try run.coercer.coerce(argument, to: type).value
    let branch = run.evidence.branch === original.condition ? nil : run.evidence.branch
    let doubt = value.keeping(argument.doubt) ?? branch
    if !original.isInitializing, original.externalClass != nil { original.writes[property.name] = site }
    if property.wrapper != nil {
      guard
        let changed = try run.wrappers.write(
          value, doubt: doubt, to: property, storedAs: cell(of: property, in: original).value)
      else { return nil }
      value = changed
    }
    let object = isInPlace ? original : original.copy()
    if object.isReference, !object.isInitializing { run.heap.noteWrite() }
    object[cell: property] = Cell(
      value: value, epoch: run.heap.epoch, doubt: doubt, type: property.type == nil ? type : nil)
    return isInPlace ? nil : .object(object)
  }
}
