import SaysoEvaluator
import SaysoKit

/// Calls into the project's classes, as UIKit does: by a callback's name, or by a selector.
struct AppCode {
  /// An action takes nothing, its sender, or its sender and the event.
  private static let mostActionParameters = 2

  unowned let session: Session

  var interpreter: Interpreter { session.interpreter }

  /// Calls the method with these labels, if the project has one for the object.
  @discardableResult
  func send(_ callback: Callback, to instance: Instance, _ arguments: Argument...) throws -> Value? {
    try send(callback, to: instance, with: arguments)
  }

  @discardableResult
  func send(_ callback: Callback, to instance: Instance, with arguments: [Argument]) throws -> Value? {
    let member = members(named: callback.rawValue, of: instance).first {
      $0.body != nil && $0.kind == .function && $0.parameters.map(\.label) == arguments.map(\.label)
    }
    return try member.flatMap { try run($0, on: instance, with: arguments) }
  }

  /// Calls a method with a stand-in for each argument that it needs.
  func run(_ member: Member, on instance: Instance) throws {
    _ = try run(member, on: instance, with: standIns(for: member))
  }

  func standIns(for member: Member) -> [Argument] {
    member.parameters.filter(\.isRequired).map {
      Argument($0.label, interpreter.standIn(named: $0.name, type: $0.type, for: member))
    }
  }

  /// A target and a selector as a function that takes the sender.
  func action(target: Value?, selector: Value?) -> Function? {
    guard let object = target?.object, let selector = selector.flatMap(MethodSelector.init) else { return nil }
    guard let member = selector.method(among: actions(of: object)) else { return Function { _ in .void } }
    return Function(calling: member, on: .object(object)) { arguments in
      let given = member.parameters.enumerated().map { position, parameter in
        Argument(parameter.label, arguments[safe: position]?.value ?? .outside(parameter.name, at: member.site))
      }
      return try interpreter.invoke(member, on: .object(object), with: given, at: member.site).result
    }
  }

  func responds(_ object: Instance, to selector: Value?) -> Bool {
    selector.flatMap(MethodSelector.init)?.method(among: actions(of: object)) != nil
  }

  private func actions(of object: Instance) -> [Member] {
    (object.type.map { [$0] + $0.ancestors } ?? []).flatMap(\.declared).filter {
      $0.kind == .function && $0.body != nil && $0.parameters.count <= Self.mostActionParameters
    }
  }

  private func run(_ member: Member, on instance: Instance, with arguments: [Argument]) throws -> Value? {
    try session.attempt {
      try interpreter.invoke(member, on: .object(instance), with: arguments, at: member.site).result
    }
  }

  /// An extension of one of UIKit's classes can override a callback for every instance.
  private func members(named name: String, of instance: Instance) -> [Member] {
    if let type = instance.type { return type.members(named: name) }
    return UIKitClasses.chain(from: instance.typeName)
      .flatMap { interpreter.index.extensions(of: $0)?.members[name] ?? [] }
      .filter { $0.modifiers.contains(.override) }
  }
}

/// The name of a method, as `#selector` or Objective-C gives it.
private struct MethodSelector {
  /// What stands before the first colon.
  let head: String
  let parameterCount: Int?

  init?(_ value: Value) {
    let arguments = value.call?.arguments ?? []
    guard let text = arguments.first?.value.string ?? value.string else { return nil }
    head = String(text.prefix { $0 != ":" })
    if value.call?.name == "#selector" {
      parameterCount = arguments.count > 1 ? arguments.count - 1 : nil
    } else {
      parameterCount = text.count { $0 == ":" }
    }
  }

  func method(among methods: [Member]) -> Member? {
    let named = methods.filter(answers)
    return named.first { $0.parameters.count == parameterCount } ?? named.first { !$0.attributes.isEmpty }
      ?? named.first
  }

  /// Swift exports `save(sender:)` as `saveWithSender:` and `move(to:)` as `moveTo:`, unless `@objc` names it.
  private func answers(_ method: Member) -> Bool {
    if method.name == head { return true }
    if let exported = method.attributes.first(where: { $0.name == "objc" })?.arguments {
      return exported.uses.all.first?.name == head
    }
    guard let label = method.parameters.first?.label?.capitalizedFirst else { return false }
    return head == method.name + "With" + label || head == method.name + label
  }
}
