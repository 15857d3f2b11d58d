import SaysoInput
import SaysoKit

/// Finds the library's entry for a call and runs it. It deals with mutable state and unknowns, so that entries need not.
struct LibraryDispatcher {
  /// What an unknown of no known type is taken for, so that the code which it is given to is still heard.
  private static let fallbackType = "Collection"

  unowned(unsafe) let run: Interpreter

  /// The names under which a value's tables are found, the nearest first.
  func typeNames(of operand: Operand) -> [String] {
    let value = operand.value.initial
    if let info = value.staticType?.info { return info.conformances.sorted().filter { Library.chain(of: $0) != nil } }
    guard let own = value.staticType?.informative?.name ?? (value.isSymbolic ? operand.type?.informative?.name : nil)
    else { return [] }
    guard let text = value.text else {
      let written = operand.type.flatMap { $0.kind == .double && $0.name != own ? [$0.name] : nil } ?? []
      return written + [own]
    }
    if let written = operand.type, written.kind == .string, written.name != own { return [written.name, own] }
    return text.known.map { !$0.isEmpty && $0.dropFirst().isEmpty } == true ? [own, "Character"] : [own]
  }

  func hasMember(_ name: Name, in receiver: Operand) -> Bool { !entries(name, for: receiver).isEmpty }

  private func entries(_ name: Name, for receiver: Operand) -> [LibraryEntry] {
    if let type = receiver.value.namedType {
      let names = (type.isOptional ? ["Optional"] : []) + (type.info.map { $0.conformances.sorted() } ?? [type.name])
      return names.flatMap { Library.chain(of: $0)?.statics[name.key] ?? [] }
    }
    let optional = receiver.isOptional ? Library.chain(of: "Optional")?.members[name.key] ?? [] : []
    var names = typeNames(of: receiver)
    if receiver.value.initial.call != nil, receiver.value.symbolName != nil { names.append(ExternalOptionTable.name) }
    guard !names.isEmpty || receiver.value.unknown == nil else {
      return optional + (Library.chain(of: Self.fallbackType)?.members[name.key] ?? []).filter(\.takesUnknownReceiver)
    }
    let own = names.flatMap { Library.chain(of: $0)?.members[name.key] ?? [] }
    // A value that is no collection has `map` only as an optional.
    guard own.isEmpty, optional.isEmpty, receiver.type?.informative == nil, !receiver.value.isSymbolic else {
      return optional + own
    }
    return Library.chain(of: "Optional")?.members[name.key] ?? []
  }

  func member(_ name: Name, of receiver: Operand, at site: Span) throws -> Operand? {
    let receiver = name == "lazy" ? abridged(receiver, at: site) : receiver
    let found = entries(name, for: receiver)
    if let outcome = try perform(found, name, on: receiver, with: nil, expecting: nil, at: site) {
      return outcome.result
    }
    let isMethod = !found.isEmpty && found.allSatisfy { $0.labels != nil } && !receiver.value.isSymbolic
    return isMethod ? Operand(run.closures.function(sending: name, to: receiver, like: nil, at: site)) : nil
  }

  func send(
    _ name: Name, to receiver: Operand, with arguments: [Argument], expecting expected: ValueType?, at site: Span
  ) throws -> CallOutcome? {
    let receiver = arguments.last?.value.function == nil ? receiver : abridged(receiver, at: site)
    return try perform(entries(name, for: receiver), name, on: receiver, with: arguments, expecting: expected, at: site)
  }

  /// A search would run a closure over a catalogue of thousands again in each state, so such a list is unknown to it.
  private func abridged(_ receiver: Operand, at site: Span) -> Operand {
    guard run.choices.isSearching, case .array(let items) = receiver.value.initial, items.count > Limits.searchedItems
    else { return receiver }
    let type = Generics.fullType(of: receiver)
    let doubt = Doubt("a list of more than \(Limits.searchedItems) items is not gone through")
    return Operand(.unknown(Unknown("list", key: receiver.value.key, type: type, site: site, doubt: doubt)), type: type)
  }

  func callFree(_ name: Name, with arguments: [Argument], expecting expected: ValueType?, at site: Span) throws
    -> Operand?
  {
    guard let found = Library.chain(of: Library.freeFunctions)?.statics[name.key] else { return nil }
    return try perform(found, name, on: .void, with: arguments, expecting: expected, at: site)?.result
  }

  /// A global constant such as `NSNotFound`.
  func freeValue(named name: Name, at site: Span) throws -> Operand? {
    guard let found = Library.chain(of: Library.freeFunctions)?.statics[name.key] else { return nil }
    return try perform(found, name, on: .void, with: nil, expecting: nil, at: site)?.result
  }

  func operate(_ symbol: Operator, on operands: [Operand], at site: Span) throws -> Operand? {
    let names = operands.compactMap { $0.value.native?.type.name }.uniqued()
    let found = names.flatMap { Library.chain(of: $0)?.statics[symbol.name.key] ?? [] }
    guard !operands.contains(where: \.value.isUnknown) else { return nil }
    return try perform(
      found, symbol.name, on: .void, with: operands.map { Argument(nil, $0) }, expecting: nil, at: site)?.result
  }

  /// Sets a property or an element. Returns the receiver afterwards, if it is a value.
  func set(_ name: Name, arguments: [Argument]?, of receiver: Operand, to value: Argument, at site: Span) throws
    -> Value?
  {
    var doubt: Doubt? = Doubt("setting \(name.text) is not modelled")
    for entry in entries(name, for: Operand(receiver.value, type: receiver.type?.required))
    where entry.accepts(arguments) {
      guard let setter = entry.setter else { continue }
      var call = LibraryCall(
        interpreter: run, receiver: receiver, arguments: arguments?.map(present) ?? [], expected: nil, site: site)
      call.newValue = Operand(
        value.fraction == nil ? value.value : .double(value.fraction ?? 0), type: value.isLiteral ? nil : value.type)
      do {
        try setter(&call)
        return changed(call.receiver.value, doubt: value.doubt)
      } catch let miss as LibraryMiss {
        if case .otherOverload = miss { continue }
        doubt = self.doubt(for: miss) ?? value.value.doubt
        break
      }
    }
    return spoil(receiver, by: name, doubt: doubt, at: site)
  }

  /// The receiver for its place to take, unless it is an object, which has changed where it is.
  private func changed(_ receiver: Value, doubt: Doubt?) -> Value? {
    guard let native = receiver.native, native.isMutableObject else { return receiver }
    run.heap.noteWrite()
    native.spoiled = native.spoiled ?? doubt
    return nil
  }

  private func spoil(_ receiver: Operand, by name: Name, doubt: Doubt?, at site: Span) -> Value? {
    guard receiver.value.native?.isMutableObject != true else {
      return changed(receiver.value, doubt: doubt ?? Doubt("its \(name.text) is not known"))
    }
    let unknown = Unknown(
      receiver.value.unknown?.name ?? name.text, key: run.heap.allocate(at: site),
      type: Generics.fullType(of: receiver), site: site, doubt: doubt ?? receiver.value.doubt)
    unknown.samples = receiver.value.array ?? receiver.value.unknown?.samples ?? []
    return .unknown(unknown)
  }

  private func present(_ argument: Argument) -> Argument {
    guard argument.value.unknown != nil else { return argument }
    var result = argument
    result.value = run.unknowns.decided(argument.value).initial
    return result
  }

  private func doubt(for miss: LibraryMiss) -> Doubt? {
    if case .unmodelled(let reason) = miss { Doubt(reason) } else { nil }
  }

  private func perform(
    _ entries: [LibraryEntry], _ name: Name, on receiver: Operand, with arguments: [Argument]?,
    expecting expected: ValueType?, at site: Span
  )
    throws -> CallOutcome?
  {
    guard !entries.isEmpty else { return nil }
    let isOnOptional = receiver.isOptional && (name.text == "map" || name.text == "flatMap")
    let value = run.unknowns.decided(receiver.value)
    let now = isOnOptional ? value : value.initial
    if now.isNull, !isOnOptional { return nil }
    let base = receiver.value.isVoid || receiver.value.namedType != nil ? nil : receiver.value
    let shownName = name == .initializer ? receiver.value.namedType?.name ?? name.text : name.text
    func unknown(_ type: ValueType?) -> Unknown {
      let mayBeNil = receiver.value.staticType?.isOptional == true && !isOnOptional
      return Unknown(
        .derived, shownName, of: base, arguments: arguments,
        type: mayBeNil ? (type ?? .any).optional : type?.informative, site: site)
    }
    let ordered =
      now.isUnknown ? entries.filter(\.takesUnknownReceiver) + entries.filter { !$0.takesUnknownReceiver } : entries
    for entry in ordered where entry.accepts(arguments) {
      var call = LibraryCall(
        interpreter: run, receiver: Operand(now, type: receiver.type), arguments: arguments?.map(present) ?? [],
        expected: expected, site: site)
      do {
        if let spoiled = now.native?.spoiled { throw LibraryMiss.unmodelled(spoiled.reason) }
        if now.isSymbolic, now.symbolName == nil, now.namedType == nil, !entry.takesUnknownReceiver, !isOnOptional {
          throw LibraryMiss.unknown
        }
        var result = try entry.body(&call)
        run.scheduler.lastCallWasOutside = false
        result.value = try run.sequences.charged(result.value)
        guard entry.effect == .pure else {
          return CallOutcome(
            result: result, changed: changed(call.receiver.value, doubt: arguments?.lazy.compactMap(\.doubt).first))
        }
        let varies =
          value.unknown?.presumed != nil && !isOnOptional
          || arguments?.contains { $0.value.unknown?.presumed != nil } == true
        if varies { result.value = run.unknowns.derived(unknown(result.type), presuming: result.value) }
        return CallOutcome(result: result)
      } catch let miss as LibraryMiss {
        if case .otherOverload = miss { continue }
        let result = unknown(entry.result)
        result.doubt = doubt(for: miss) ?? result.doubt ?? hiddenDoubt(in: [now] + call.arguments.map(\.value))
        try run.outside.lose(
          arguments?.filter { $0.value.native == nil } ?? [],
          in: ExternalCall(name.text, base: now, arguments: arguments, site: site), at: site)
        let after =
          entry.effect == .pure
          ? nil : spoil(Operand(value, type: receiver.type), by: name, doubt: result.doubt, at: site)
        return CallOutcome(result: Operand(run.unknowns.settled(.unknown(result)), type: entry.result), changed: after)
      }
    }
    return nil
  }

  /// The doubt of an unknown that is inside a known collection.
  private func hiddenDoubt(in values: [Value]) -> Doubt? {
    values.lazy.flatMap { $0.array ?? [] }.compactMap(\.doubt).first
  }
}
