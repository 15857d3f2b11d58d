import SaysoEvaluator
import SaysoKit

/// Actions, rotors, gestures and focus.
enum ActionModifiers {
  static let meanings: [String: Meaning] = [
    "accessibilityAction": adding(.customActions, action),
    "accessibilityActions": adding(.customActions) { .actions(try $0.content()) },
    "swipeActions": adding(.customActions) { .swipeActions(try $0.content()) },
    "accessibilityAdjustableAction": adding(.traits) { call in
      let increment = call.action(call.first ?? call.trailing, with: .symbol("increment"))
      let decrement = call.action(call.first ?? call.trailing, with: .symbol("decrement"))
      return .adjustable { try ($0 ? increment : decrement)?() }
    },
    "accessibilityScrollAction": adding(.scrollable) { call in
      let actions = edges.compactMapValues { call.action(call.first ?? call.trailing, with: .symbol($0)) }
      return .scroll { try actions[$0]?() }
    },
    "accessibilityRotor": adding(.customRotors, rotor),
    "accessibilityFocused": Meaning { try focused($0) },
    "onTapGesture": adding(.gestures) { gesture(tap(count: $0["count"]), running: $0.closure("perform"), in: $0) },
    "onLongPressGesture": adding(.gestures) { gesture(.longPress, running: $0.closure("perform"), in: $0) },
    "gesture": attached, "simultaneousGesture": attached, "highPriorityGesture": attached,
  ]

  private static let edges: [PageDirection: String] = [
    .up: "top", .down: "bottom", .left: "leading", .previous: "leading", .right: "trailing", .next: "trailing",
  ]

  private static let gestures: [String: ElementFacts.GestureKind] = [
    "TapGesture": .tap, "SpatialTapGesture": .tap, "LongPressGesture": .longPress, "DragGesture": .drag,
    "MagnifyGesture": .pinch, "MagnificationGesture": .pinch, "RotateGesture": .rotation, "RotationGesture": .rotation,
  ]

  private static let attached: Meaning = adding(.gestures) { call in
    guard let written = call.first?.call, let kind = gestures[written.root.name] else { return nil }
    let ended = written.chain.last { $0.name == "onEnded" }?.arguments?.first?.value
    guard kind != .tap else { return gesture(tap(count: written.root.arguments?["count"]), running: ended, in: call) }
    let closures = written.chain.flatMap { $0.arguments ?? [] }.compactMap(\.value.function)
    guard !closures.allSatisfy(\.isEmptyClosure) || closures.isEmpty else { return nil }
    var response = ActionSurvey(of: closures, in: call.interpreter).response
    // A drag that asks where the finger is only when it ends stands in for a tap.
    let moving = written.chain.filter { $0.name != "onEnded" }.flatMap { $0.arguments ?? [] }.compactMap(
      \.value.function)
    let follows = ActionSurvey(of: moving, in: call.interpreter).response?.followsFinger
    response?.followsFinger = follows
    return .gesture(kind, call.action(ended), response, origin: call.site.origin)
  }

  private static func adding(
    _ property: ElementProperty, _ behavior: @escaping @Sendable (ViewCall) throws -> NodeModifier.Behavior?
  ) -> Meaning {
    Meaning(property) { call in
      let nodes = try call.base()
      return try behavior(call).map { nodes.modified(.behavior($0)) } ?? nodes
    }
  }

  private static func tap(count: Value?) -> ElementFacts.GestureKind { count?.int ?? 1 > 1 ? .multipleTap : .tap }

  private static func gesture(_ kind: ElementFacts.GestureKind, running closure: Value?, in call: ViewCall)
    -> NodeModifier.Behavior?
  {
    // An empty handler is there to swallow taps.
    guard closure?.function?.isEmptyClosure != true else { return nil }
    let response = ActionSurvey.response(to: closure, in: call.interpreter)
    return .gesture(kind, call.action(closure), response, origin: call.site.origin)
  }

  private static func action(_ call: ViewCall) throws -> NodeModifier.Behavior? {
    let run = call.action(call["action"] ?? call.arguments.last { $0.label == nil }?.value) ?? {}
    if let name = call["named"] { return .namedAction(call.words(name), run) }
    if let label = call["label"] ?? (call["action"] == nil ? nil : call.trailing) {
      return .namedAction(AccessibilityPass.name(of: try call.build(label)), run)
    }
    switch call.first?.symbolName {
    case "escape": return .escape(run)
    case "magicTap": return .magicTap(run)
    case "default", nil: return .defaultAction(run, isEnabled: call.environment.isEnabled)
    default: return nil
    }
  }

  /// Entries are matched to the rows of a `ForEach` by their ids, or else by their names.
  private static func rotor(_ call: ViewCall) throws -> NodeModifier.Behavior? {
    var names: [SpokenText] = []
    var tags: [Value] = []
    if let entries = call["entries"], entries.function == nil {
      tags = try call.deciding { try call.interpreter.elements(of: entries, at: call.site).items }
    } else {
      for entry in try call.build(call.closure("entries")) {
        guard case .rotorEntry(let name) = entry.kind else { continue }
        names.append(name)
        if let tag = entry.tag { tags.append(tag) }
      }
    }
    let name = call.first.map { $0.symbolName?.capitalizedFirst ?? call.words($0).description } ?? ""
    let listsTag = { [unowned interpreter = call.interpreter, tags] (tag: Value) in
      tags.contains { interpreter.equals($0, tag) == true }
    }
    return .rotor(name: name, listsTag: listsTag, names: names)
  }

  /// Focus moves when the binding comes to name the view.
  private static func focused(_ call: ViewCall) throws -> [ViewNode] {
    let nodes = try call.base()
    guard let value = try call.binding(call.first)?.get() else { return nodes }
    let isFocused = call["equals"].map { call.interpreter.equals(value, $0) == true } ?? (value.bool == true)
    let before = call.kept(.lastValue, startingAs: .bool(false))
    let wasFocused = try before.get().bool == true
    try before.set(.bool(isFocused))
    guard isFocused, !wasFocused, let first = nodes.first else { return nodes }
    return [first.modified(.semantics(.takesFocus))] + nodes.dropFirst()
  }
}
