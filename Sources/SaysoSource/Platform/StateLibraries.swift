import SaysoEvaluator

/// The libraries that hold an app's state. Each is there only if the project imports it.
struct StateLibraries {
  let composable: ComposableRuntime?
  private let swiftData: SwiftDataRuntime?
  private unowned let interpreter: Interpreter

  init(session: Session) {
    let imports = session.project.imports
    interpreter = session.interpreter
    composable = imports.isDisjoint(with: ComposableRuntime.modules) ? nil : ComposableRuntime(session: session)
    swiftData = imports.contains(SwiftDataRuntime.module) ? SwiftDataRuntime(interpreter: interpreter) : nil
  }

  func value(of call: ExternalCall) throws -> Value? { try composable?.value(of: call) ?? swiftData?.value(of: call) }

  func wrappedValue(of member: Member, in instance: Instance) throws -> Value? {
    try composable?.wrappedValue(of: member, in: instance) ?? swiftData?.wrappedValue(of: member)
  }

  /// What `_name = Wrapper(…)` gives a property whose value the wrapper keeps elsewhere.
  func storage(madeBy call: ExternalCall, for member: Member) throws -> Value? {
    guard StoredSettings.wrappers.contains(call.name) else { return try swiftData?.storage(madeBy: call, for: member) }
    return StoredSettings(interpreter: interpreter).storage(madeBy: call).map(Value.reference)
  }

  func property(_ name: String, of instance: Instance) throws -> Value? {
    guard let composable, let store = instance.attachment as? FeatureStore, let site = instance.site else { return nil }
    return try composable.property(name, of: store, at: site)
  }

  /// Returns whether the instance is one of theirs.
  func setProperty(_ name: String, of instance: Instance, to value: Value) throws -> Bool {
    guard composable != nil, let store = instance.attachment as? FeatureStore else { return false }
    try store.assign(value, to: [name])
    return true
  }

  func call(_ name: String, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    guard let composable, let store = instance.attachment as? FeatureStore else { return nil }
    return try composable.call(name, on: store, with: arguments, at: site)
  }
}
