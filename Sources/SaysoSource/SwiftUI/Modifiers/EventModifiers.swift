import SaysoEvaluator
import SaysoKit

/// What a running app does when views appear and values change.
extension SwiftUIRenderer {
  static let eventModifiers: [String: Meaning] = [
    "onAppear": appearance, "task": appearance,
    "onChange": { call in
      guard call.session.isLive, let value = call["of"], let closure = call["perform"] ?? call.arguments.trailing else {
        return try call.base()
      }
      let last = call.renderer.state(at: call.place) { Reference(holding: value) }
      let old = try last.get()
      try last.set(value)
      if call.interpreter.equals(old, value) == false {
        let takesBoth = closure.function?.parameterNames.count == 2
        call.session.effects += [
          takesBoth ? call.action(closure, with: old, value) : call.action(closure, with: value)
        ].compactMap { $0 }
      }
      return try call.base()
    },
    "animation": { call in
      let boxes = try call.base()
      let repeats = call.first?.term?.chain.contains { $0.name == "repeatForever" } == true
      if repeats, !call.site.file.mentions("educeMotion") {
        for box in boxes { box.element.facts.ignoresReduceMotion = true }
      }
      return boxes
    },
  ]

  private static let appearance: Meaning = { call in
    if call.session.isLive, !call.environment.isShallow {
      _ = call.renderer.state(at: call.place) {
        call.session.effects += [call.action(call["perform"] ?? call.arguments.trailing ?? call.first)].compactMap {
          $0
        }
        return Reference(holding: .void)
      }
    }
    return try call.base()
  }
}
