import SaysoKit

/// Changes all that some code could have written, where that code is not run as the app would run it.
final class Taint {
  /// What becomes of the storage.
  enum Effect {
    /// It is unknown. With no doubt, storage that lasts has outside data, and only fresh storage is a guess.
    case unknown(Doubt?)
    /// It keeps its value, as a guess: a branch was taken, or left, on a guess.
    case doubted(Doubt)
    /// A loop of unknown length has run once, so a list has its items as samples, and anything else is unknown.
    case blurred(Doubt?)
    /// A loop has run over a set or a dictionary, so the order of what it has joined is a guess.
    case reordered
  }

  /// Bounds on how far calls and references are followed.
  private static let mostBodies = 24
  private static let deepest = 4
  private static let selfName: Name = "self"

  private let effect: Effect
  private unowned(unsafe) let run: Interpreter
  private let site: Span
  private var summary = WriteSummary()
  private var bodies: Set<ObjectIdentifier> = []
  private var objects: Set<ObjectIdentifier> = []
  private var doneStatics = 0

  init(_ effect: Effect, in run: Interpreter, at site: Span) {
    self.effect = effect
    self.run = run
    self.site = site
  }

  func apply(to function: Function) throws {
    if let source = function.source { return try apply(to: source.code.code, in: source.frame) }
    guard let (receiver, member) = function.method, let body = member.body else { return }
    try apply(to: body, of: receiver, declaredIn: member.owner)
  }

  /// For code that has only `self`.
  func apply(to code: Code, of receiver: Value, declaredIn owner: TypeInfo?) throws {
    include(code, of: owner)
    _ = try spread(in: receiver, heldAs: Self.selfName, depth: 0)
    try spreadToStatics()
  }

  /// `ownSlots` are the variables that the code declares itself.
  func apply(to code: Code, in frame: Frame, sparing ownSlots: Range<Int> = 0..<0, onlyLocals: Bool = false) throws {
    include(code, of: frame.activation.member?.owner)
    guard !summary.isEmpty else { return }
    for (position, name) in frame.activation.routine.variableNames.enumerated() where !ownSlots.contains(position) {
      guard let slot = frame.slots[safe: position] else { continue }
      if let storage = slot.storage {
        try apply(to: storage, named: name, type: slot.type, depth: 0)
      } else if let function = slot.value.function, summary.called.contains(name), !onlyLocals {
        if objects.insert(ObjectIdentifier(function)).inserted { try apply(to: function) }
      } else if summary.reaches(name), !onlyLocals {
        _ = try spread(in: slot.value, heldAs: name, depth: 0)
      }
    }
    guard !onlyLocals else { return }
    if let receiver = frame.activation.receiver?.value,
      let changed = try spread(in: receiver, heldAs: Self.selfName, depth: 0),
      frame.activation.isInitializer || frame.activation.member?.modifiers.contains(.mutating) == true
    {
      frame.activation.receiver?.value = changed
    }
    try spreadToStatics()
  }

  /// For an object that is handed to code whose source is absent: any property that can be set may have been.
  func apply(toEscaping object: Instance) throws {
    let settable = object.type?.storedProperties.filter { !$0.isConstant && !$0.modifiers.contains(.private) } ?? []
    summary.assigned.formUnion(settable.map(\.symbol.key))
    _ = try spread(in: .object(object), heldAs: Self.selfName, depth: Self.deepest - 1)
  }

  private func include(_ code: Code, of owner: TypeInfo?) {
    guard bodies.count < Self.mostBodies, bodies.insert(ObjectIdentifier(code)).inserted else { return }
    run.dependencies.add(code.file)
    summary.formUnion(run.shared.summary(of: code) { WriteSummary(of: code, in: owner, index: run.index) })
  }

  /// Takes in the type's methods that are called, and the observers and setters of its properties that are written.
  private func includeMembers(of type: TypeInfo) {
    var before = -1
    while bodies.count > before {
      before = bodies.count
      for member in ([type] + type.ancestors.filter { !$0.isExternal }).lazy.flatMap(\.declared) {
        if member.kind == .function, summary.called.contains(member.symbol), let body = member.body {
          include(body, of: member.owner)
        } else if member.kind == .property, summary.assigned.contains(member.symbol.key) {
          for accessor in [member.setter, member.willSet, member.didSet] {
            accessor.map { include($0.body, of: member.owner) }
          }
        }
      }
    }
  }

  private func spreadToStatics() throws {
    while let member = summary.statics[safe: doneStatics] {
      doneStatics += 1
      if let body = member.body {
        if member.kind == .function { include(body, of: member.owner) }
      } else if member.isStored, !member.isConstant || summary.reaches(member.symbol) {
        // A constant that nothing has used yet is only made if code writes through it.
        guard run.globals.isMade(member) || !summary.receivers.contains(member.symbol.key) else { continue }
        var cell = try run.globals.cell(of: member)
        if try change(&cell, of: member, address: member.site.key, depth: 0) { run.globals.replace(member, with: cell) }
      }
    }
  }

  /// Goes into a value. Returns what takes its place, if it is a struct that has changed.
  private func spread(in value: Value, heldAs name: Name, depth: Int) throws -> Value? {
    guard depth < Self.deepest else { return nil }
    if value.isUnknown, case .unknown = effect { run.heap.forget(value) }
    if value.array?.first?.object?.isReference == true {
      for item in value.array ?? [] { _ = try spread(in: item, heldAs: name, depth: depth + 1) }
    }
    guard let original = value.initial.object else { return nil }
    guard !original.isReference || objects.insert(ObjectIdentifier(original)).inserted else { return nil }
    if original.externalClass != nil { doubtProperties(of: original, heldAs: name) }
    guard let type = original.type else { return nil }
    includeMembers(of: type)
    let object = original.isReference ? original : original.copy()
    var hasChanged = false
    for property in type.storedProperties
    where summary.assigned.contains(property.symbol.key) || summary.reaches(property.symbol) {
      var cell = try run.properties.cell(of: property, in: object)
      guard try change(&cell, of: property, address: object.address.adding(property.site.key), depth: depth) else {
        continue
      }
      object[cell: property] = cell
      hasChanged = true
    }
    return hasChanged && !object.isReference ? .object(object) : nil
  }

  private func doubtProperties(of object: Instance, heldAs name: Name) {
    let doubt: Doubt
    switch effect {
    case .unknown(let cause): doubt = cause ?? Doubt("code that cannot be followed may set it")
    case .doubted(let cause): doubt = cause
    case .blurred, .reordered: return
    }
    for property in summary.assignedThrough[name.key] ?? [] where object.type?.members[property] == nil {
      object.doubts[property] = doubt
    }
  }

  /// Returns whether the cell is another now.
  private func change(_ cell: inout Cell, of property: Member, address: Fingerprint, depth: Int) throws -> Bool {
    let type = run.index.signature(of: property).result?.substituting([:])
    if property.wrapper != nil, case .reference(let storage) = cell.value {
      try apply(to: storage, named: property.symbol, type: type, depth: depth)
      return false
    }
    if property.isConstant || property.has(attribute: "IBOutlet") {
      _ = try spread(in: cell.value, heldAs: property.symbol, depth: depth + 1)
      return false
    }
    return try change(
      &cell, named: property.symbol, type: property.wrapperType == nil ? type : nil, address: address, depth: depth)
  }

  private func apply(to storage: Reference, named name: Name, type: ValueType?, depth: Int) throws {
    guard summary.assigned.contains(name.key) || summary.reaches(name) else { return }
    var cell = storage.isStorage ? storage.cell : Cell(value: try storage.get(), epoch: Heap.beginning)
    guard
      try change(&cell, named: name, type: type, address: storage.address ?? site.key.adding(name.key), depth: depth)
    else { return }
    if storage.isStorage { storage.cell = cell } else if cell.doubt == nil { try storage.set(cell.value) }
  }

  private func change(_ cell: inout Cell, named name: Name, type: ValueType?, address: Fingerprint, depth: Int) throws
    -> Bool
  {
    let value = cell.value.initial
    if !summary.assigned.contains(name.key) {
      let changed = try spread(in: value, heldAs: name, depth: depth + 1)
      if let changed { cell.value = changed }
      let holdsObjects = value.object != nil || value.isNull || value.isSymbolic
      guard summary.changed.contains(name.key), !holdsObjects else { return changed != nil }
      if let native = value.native, native.isMutableObject {
        native.spoiled = Doubt("code that cannot be followed may change it")
        return false
      }
    }
    let cause: Doubt?
    switch effect {
    case .doubted(let doubt):
      cell.doubt = value.keeping(doubt)
      return true
    case .unknown(let doubt):
      // A view that is made later is still the one that the screen will have.
      guard !run.prober.isInterface(value), value.function == nil else { return false }
      let isFresh = cell.epoch >= run.heap.epoch
      cause = doubt ?? (isFresh ? Doubt("code that cannot be followed may change \(name.text)") : nil)
    case .reordered:
      if case .array(let items) = value { cell.value = .collection(KnownCollection(.unordered, items)) }
      if value.text != nil { cell.doubt = Doubt("a set or dictionary has another order in each launch") }
      return true
    case .blurred(let doubt):
      guard value.object?.isReference != true, !value.isSymbolic, value.function == nil,
        value.text?.spoken.hasHoles != true
      else { return false }
      cause = doubt
    }
    let unknown = Unknown(
      name.text, key: address.adding(site.key), type: type ?? cell.type ?? value.staticType, site: site, doubt: cause)
    if case .blurred = effect { unknown.samples = value.array ?? [] }
    run.heap.noteWrite()
    cell.value = .unknown(unknown)
    return true
  }
}
