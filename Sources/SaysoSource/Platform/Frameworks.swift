import SaysoEvaluator
import SaysoKit

/// Hands each of the evaluator's questions about the outside to the framework that answers it.
final class Frameworks: Framework {
  /// The methods of modelled objects whose names no property has.
  private static let passedMethods: Set<String> = Set(
    ReactiveNames.senders + ["insert", "delete", "reloadData", "popViewController"]
      + MethodTable.Method.allCases.map(\.rawValue))

  private unowned let session: Session
  private var interfaces: [ObjectIdentifier: Bool] = [:]

  init(session: Session) { self.session = session }

  func value(of call: ExternalCall) throws -> Value? {
    try session.text.value(of: call) ?? ViewFunctions(session: session).value(of: call)
      ?? session.libraries.value(of: call)
      ?? DeviceFacts(session: session).value(of: call) ?? Announcements(session: session).post(call)
      ?? FontFacts(session: session).value(of: call) ?? BundleFunctions(session: session).value(of: call) ?? session
      .reactive.value(of: call)
      ?? session.uiKit.value(of: call)
  }

  func knows(_ call: ExternalCall) -> Bool {
    SwiftUIRenderer.knows(call.name) || session.uiKit.knows(call.name)
      || FrameworkTypes.alwaysMade.contains(call.root.name) || session.libraries.composable?.knows(call) == true
  }

  func isFreeFunction(_ name: String) -> Bool {
    ViewFunctions.freeFunctions.contains(name) || HarmlessCalls.freeFunctions.contains(name)
  }
  func isMethod(_ name: String, of instance: Instance) -> Bool {
    instance.externalClass != nil && Self.passedMethods.contains(name) && instance.fields[name] == nil
  }
  func shows(argumentsOf method: String) -> Bool { FrameworkTypes.showingMethods.contains(method) }
  func externalTypes(of value: Value) -> [String] { FrameworkTypes.names(of: value) }
  func describesViews(_ result: TypeName) -> Bool { FrameworkTypes.descriptions.contains(result.name) }
  func isThemed(_ typeName: String) -> Bool { FrameworkTypes.colors.contains(typeName) }
  func listsConstants(_ typeName: String) -> Bool { FrameworkTypes.constantLists.contains(typeName) }
  func makesView(_ name: String) -> Bool { SwiftUIRenderer.isView(name) }
  func models(_ typeName: String) -> Bool {
    FrameworkTypes.isModelled(typeName) || session.reactive.models(typeName)
  }

  func isInterface(_ type: TypeInfo) -> Bool {
    if let known = interfaces[ObjectIdentifier(type)] { return known }
    let answer = FrameworkTypes.isInterface(type)
    interfaces[ObjectIdentifier(type)] = answer
    return answer
  }

  func object(for call: ExternalCall, as type: TypeInfo) -> Value? { session.uiKit.object(for: call, as: type) }

  func initialize(_ instance: Instance, with arguments: [Argument]) throws {
    try session.uiKit.initialize(instance, with: arguments)
  }

  func property(_ name: String, of instance: Instance) throws -> Value? {
    guard instance.externalClass != nil else { return nil }
    return try session.libraries.property(name, of: instance) ?? session.reactive.property(name, of: instance)
      ?? session.uiKit.property(name, of: instance)
  }

  func setProperty(_ name: String, of instance: Instance, to value: Value, at site: Span) throws {
    if try session.libraries.setProperty(name, of: instance, to: value) { return }
    if let stream = instance.stream { return try stream.input?.send(value) ?? () }
    try session.uiKit.setProperty(name, of: instance, to: value, at: site)
  }

  func call(_ name: String, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    try session.libraries.call(name, on: instance, with: arguments, at: site)
      ?? session.reactive.call(name, on: instance, with: arguments, at: site)
      ?? session.uiKit.call(name, on: instance, with: arguments, at: site)
  }

  func wrappedValue(of member: Member, in instance: Instance) throws -> Value? {
    try session.swiftUI.wrappedValue(of: member, in: instance)
  }

  func projectedValue(of member: Member, in owner: Value, at site: Span) throws -> Value? {
    try session.reactive.published.publisher(of: member, in: owner, at: site)
  }

  /// `@State` that has a first value is not yet installed in a view while the initialiser runs.
  func dropsWritesInInitializer(to property: Member) -> Bool {
    property.wrapper?.name == "State" && (property.hasInitialValue || property.type?.isOptional == true)
  }

  func storage(madeBy call: ExternalCall, for property: Member) throws -> Value? {
    try session.libraries.storage(madeBy: call, for: property)
  }

  func result(of member: Member, with arguments: [Argument]) throws -> Value? {
    try session.text.result(of: member, with: arguments)
  }

  func didLoseTrack(of arguments: [Argument], in call: ExternalCall) {
    session.uiKit.didLoseTrack(of: arguments, in: call)
  }

  func didLoseTrack(of instance: Instance, calling isCalled: (String) -> Bool) {
    if ReactiveNames.senders.contains(where: isCalled) { instance.stream?.forgetValue?() }
  }
}
