import SaysoEvaluator
import SaysoKit

/// Gives the Composable Architecture's names their meaning, in a project that imports it.
final class ComposableRuntime {
  /// Its library of dependencies is also used alone.
  static let modules: Set<String> = ["ComposableArchitecture", "Dependencies"]

  private static let storeTypes: Set<String> = ["Store", "StoreOf", "ViewStore", "ViewStoreOf"]
  /// What keeps its closures until the store runs them.
  private static let descriptions: Set<String> = [
    "Reduce", "Scope", "CombineReducers", "BindingReducer", "EmptyReducer", "Effect", "EffectOf", "EffectTask",
    "AlertState", "ConfirmationDialogState", "ButtonState",
  ]
  private static let operators: Set<String> = Reduction.passingOperators.union(["ifLet", "ifCaseLet"])

  private unowned let session: Session
  private(set) lazy var effects: EffectRunner = EffectRunner(session: session)
  private lazy var dependencies: FeatureDependencies = FeatureDependencies(session: session)
  /// The stores that stand for those which a view is given, by the unknown's key.
  private var standIns: [Fingerprint: FeatureStore] = [:]
  /// A binding does not say whose it is, so `sending` reads it and looks here.
  private var lastRead: FeatureStore?
  private var rootCount: Int = 0

  init(session: Session) { self.session = session }

  var interpreter: Interpreter { session.interpreter }

  func knows(_ call: ExternalCall) -> Bool {
    Self.descriptions.contains(call.root.name) || Self.operators.contains(call.name)
      || call.name == "forEach" && call.arguments?["action"] != nil
  }

  func value(of call: ExternalCall) throws -> Value? {
    guard let site = call.site else { return nil }
    guard let base = call.base else { return try call.arguments.flatMap { try global(call, $0, at: site) } }
    if case .reference(let binding) = base { return try value(of: call, on: binding, at: site) }
    guard let store = try store(in: base) else { return try dependencies.value(ofClock: call) }
    guard let arguments = call.arguments else { return try property(call.name, of: store, at: site) }
    return try self.call(call.name, on: store, with: arguments, at: site)
  }

  func wrappedValue(of member: Member, in instance: Instance) throws -> Value? {
    guard let wrapper = member.wrapper, ["Dependency", "Shared", "SharedReader"].contains(wrapper.name),
      let key = try interpreter.firstArgument(of: wrapper, on: member)
    else { return nil }
    guard wrapper.name == "Dependency" else { return .reference(try dependencies.storage(sharedBy: member, key: key)) }
    let value = try dependencies.value(for: key, in: instance.attachment as? FeatureContext, at: member.site)
    return value.map { found in .reference(Reference(get: { found }, set: { _ in })) }
  }

  // MARK: Stores

  func value(of store: FeatureStore, at site: Span) -> Value {
    let instance = interpreter.makeInstance(of: nil, external: FeatureStore.className, at: site)
    instance.attachment = store
    return .object(instance)
  }

  /// An unknown store has unknown state of its feature's type, and that feature's reducer.
  func store(in value: Value) throws -> FeatureStore? {
    if let known = value.object?.attachment as? FeatureStore { return known }
    guard let unknown = value.unknown, let type = unknown.type, type.info == nil, Self.storeTypes.contains(type.name),
      let argument = type.arguments.first, let site = unknown.site
    else { return nil }
    if let known = standIns[unknown.key] { return known }
    let feature = type.arguments.count == 1 ? argument.info : argument.info?.parent
    let state = Value.outside(
      unknown.name, type: self.type("State", of: feature) ?? (feature == nil ? argument : nil), at: site)
    let reducer = Function { [unowned interpreter] _ in
      guard let feature, feature.kind == .struct, !interpreter.choices.isSearching else { return .void }
      return try interpreter.construct(ValueType(feature), with: [], at: site)
    }
    let made = FeatureStore.root(holding: state, reducer: .function(reducer), address: unknown.key, in: self, at: site)
    standIns[unknown.key] = made
    return made
  }

  func property(_ name: String, of store: FeatureStore, at site: Span) throws -> Value? {
    lastRead = store
    if name == "state" { return try store.state() }
    if name == "case" { return try StoreScopes(runtime: self, parent: store, site: site).currentCase() }
    return try interpreter.member(name, of: store.state(), at: site)
  }

  func call(_ name: String, on store: FeatureStore, with arguments: [Argument], at site: Span) throws -> Value? {
    switch name {
    case "send":
      try interpreter.waiting.afterOwedSleep { try store.receive(arguments.first?.value ?? .void) }
      return .tuple(["finish", "cancel"].map { Argument($0, .function(Function { _ in .void })) })
    case "scope": return try StoreScopes(runtime: self, parent: store, site: site).scope(arguments, isBinding: false)
    case "withState": return try apply(arguments.first?.value, to: store.state(), at: site)
    case "binding":
      let read = arguments["get"]
      let action = arguments["send"] ?? arguments.trailing ?? .void
      let binding = Reference { [unowned self] in
        try apply(read, to: store.state(), at: site)
      } set: { [unowned self] in
        try store.receive(action.function == nil ? action : apply(action, to: $0, at: site))
      }
      return .reference(binding)
    default: return nil
    }
  }

  /// The store that shows only what the closure takes from the state.
  func observing(_ store: FeatureStore, _ arguments: [Argument], at site: Span) throws -> Value {
    let read = arguments["observe"]
    let embed = arguments["send"]
    let child = store.child(startingAs: .null) { [unowned self] in
      try apply(read, to: $0, at: site)
    } embedding: { [unowned self] in
      try apply(embed, to: $0, at: site)
    }
    return value(of: child, at: site)
  }

  func element(withID id: Value, of list: Reference, at site: Span) -> Reference {
    let position = { [unowned interpreter] in try IdentifiedTable.position(of: id, in: $0, of: interpreter, at: site) }
    return Reference {
      let items = try list.get().array ?? []
      return try position(items).map { items[$0] } ?? .null
    } set: { new in
      guard var items = try list.get().array, let index = try position(items) else { return }
      items[index] = new
      try list.set(.array(items))
    }
  }

  // MARK: Types

  /// A feature's `State` or `Action`.
  func type(_ name: String, of feature: TypeInfo?) -> ValueType? {
    feature?.nestedType(named: name).map(interpreter.index.type)
  }

  // MARK: Calls

  private func apply(_ closure: Value?, to value: Value, at site: Span) throws -> Value {
    try closure.map { try interpreter.call($0, with: [Argument(nil, value)], at: site) } ?? value
  }

  private func global(_ call: ExternalCall, _ arguments: [Argument], at site: Span) throws -> Value? {
    guard !call.isImplicit else { return nil }
    let first = arguments.first?.value
    switch call.name {
    case "Store", "StoreOf": return try makeStore(arguments, of: call.genericArguments.first?.info, at: site)
    case "ViewStore", "ViewStoreOf": return try first.flatMap(store).map { try observing($0, arguments, at: site) }
    case "StackState", "IdentifiedArray", "IdentifiedArrayOf":
      return arguments["uniqueElements"] ?? arguments.plain.first ?? .array([])
    case "TaskResult": return try interpreter.construct(ValueType("Result"), with: arguments, at: site)
    case "Shared": return (arguments["value"] ?? arguments["wrappedValue"]).map { .reference(Reference(holding: $0)) }
    case "@Dependency":
      let context = interpreter.receiver?.object?.attachment as? FeatureContext
      return try dependencies.value(for: first, in: context, at: site)
    case "send":
      // `@ViewAction` gives a view this method.
      guard let view = interpreter.receiver, view.object?.type?.attributes.contains("ViewAction") == true, let first,
        let store = try store(in: interpreter.member("store", of: view, at: site))
      else { return nil }
      return try self.call(
        "send", on: store, with: [Argument(nil, .caseNamed("view", [Argument(nil, first)]))], at: site)
    default: return nil
    }
  }

  private func makeStore(_ arguments: [Argument], of feature: TypeInfo?, at site: Span) throws -> Value? {
    guard let initial = arguments["initialState"], let builder = arguments["reducer"] ?? arguments.trailing else {
      return nil
    }
    if let overrides = arguments["withDependencies"] { try dependencies.override(by: overrides, at: site) }
    let reducer = try builder.function?() ?? builder
    let own = (reducer.call?.root.base ?? reducer).object?.type
    let state = try interpreter.coerce(initial, to: type("State", of: own ?? feature))
    rootCount += 1
    let store = FeatureStore.root(
      holding: state, reducer: reducer, address: site.key.adding(rootCount), in: self, at: site)
    let made = value(of: store, at: site)
    // The first state may have random ids, so the place alone says that a store is made again.
    made.object?.recipe = site.key
    return made
  }

  private func value(of call: ExternalCall, on binding: Reference, at site: Span) throws -> Value? {
    let arguments = call.arguments ?? []
    switch call.name {
    case "scope":
      guard let parent = try store(in: binding.get()) else { return nil }
      return try StoreScopes(runtime: self, parent: parent, site: site).scope(arguments, isBinding: true)
    case "sending":
      lastRead = nil
      _ = try binding.get()
      guard let store = lastRead, let path = try CasePath(arguments.first?.value) else { return nil }
      return .reference(Reference(get: binding.get) { try store.send(path.embedding($0), nil) })
    case "withLock":
      let state = Reference(get: { try binding.get().initial }, set: binding.set)
      return try interpreter.lending(state) { try apply(arguments.first?.value, to: $0, at: site) }
    default: return nil
    }
  }
}
