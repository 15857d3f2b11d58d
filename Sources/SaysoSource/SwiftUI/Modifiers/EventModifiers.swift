import SaysoEvaluator
import SaysoKit

/// What the app does when views appear and values change. The work is queued, and runs once the drawing is done.
enum EventModifiers {
  static let meanings: [String: Meaning] = [
    "onAppear": appearance, "task": appearance,
    "onChange": Meaning { call in
      try observe(call)
      return try call.base()
    },
    "animation": Meaning { call in
      let nodes = try call.base()
      guard call.first?.call?.chain.contains(where: { $0.name == "repeatForever" }) == true,
        !reduceMotionSettings.contains(where: call.site.file.uses.mentions)
      else { return nodes }
      return nodes.modified(.appearance(.ignoresReduceMotion))
    },
  ]

  private static let reduceMotionSettings: [String] = ["accessibilityReduceMotion", "isReduceMotionEnabled"]

  /// A task with an id starts again when that changes.
  private static let appearance: Meaning = Meaning { call in
    guard !call.environment.isShallow else { return try call.base() }
    let change = try change(to: call["id"] ?? .void, in: call)
    if change.isFirst || change.old != nil, let work = call.action(call.closure("perform") ?? call.first) {
      call.session.effects.append(work)
    }
    return try call.base()
  }

  private static func observe(_ call: ViewCall) throws {
    guard !call.environment.isShallow, let value = call["of"], let closure = call.closure("perform") else { return }
    let change = try change(to: value, in: call)
    guard let old = change.old ?? (change.isFirst && call["initial"]?.bool == true ? value : nil) else { return }
    let takesBoth = closure.function?.parameterNames.count == 2
    let work = takesBoth ? call.action(closure, with: old, value) : call.action(closure, with: value)
    if let work { call.session.effects.append(work) }
  }

  /// Keeps the value for the next drawing. Gives that of the last one, if it is known to differ.
  private static func change(to value: Value, in call: ViewCall) throws -> (isFirst: Bool, old: Value?) {
    var isFirst = false
    let last = call.builder.store.state(at: call.address) {
      isFirst = true
      return Reference(holding: value)
    }
    guard !isFirst, !value.isVoid else { return (isFirst, nil) }
    let old = try last.get()
    try last.set(value)
    return (false, call.interpreter.equals(old, value) == false ? old : nil)
  }
}
