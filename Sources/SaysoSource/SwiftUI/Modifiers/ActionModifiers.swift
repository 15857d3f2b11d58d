import SaysoEvaluator
import SaysoKit

/// Actions, rotors, gestures and focus.
extension SwiftUIRenderer {
  static let actionModifiers: [String: Meaning] = [
    "accessibilityAction": { try $0.accessibilityAction() },
    "accessibilityActions": { try $0.addActions(from: $0.content(), isGuess: false) },
    "swipeActions": { try $0.addActions(from: $0.content(), isGuess: true) },
    "accessibilityAdjustableAction": { call in
      let closure = call.first ?? call.arguments.trailing
      let (up, down) = (
        call.action(closure, with: .symbol("increment")), call.action(closure, with: .symbol("decrement"))
      )
      return try call.eachTarget(creates: true) { box in
        box.element.traits.insert(.adjustable)
        box.element.facts.handlesAdjustment = true
        box.handlers.adjust = { try ($0 ? up : down)?() }
      }
    },
    "accessibilityScrollAction": { call in
      try call.eachTarget { box in
        box.handlers.scroll = { direction in
          let edges: [PageDirection: String] = [.up: "top", .down: "bottom", .left: "leading", .previous: "leading"]
          try call.action(call.first ?? call.arguments.trailing, with: .symbol(edges[direction] ?? "trailing"))?()
          return true
        }
      }
    },
    "accessibilityRotor": { try $0.rotor() },
    "accessibilityFocused": { call in
      let boxes = try call.base()
      guard call.session.isLive, let value = try call.binding(call.first)?.get() else { return boxes }
      let isFocused = call["equals"].map { call.interpreter.equals(value, $0) == true } ?? (value.bool == true)
      let before = call.renderer.state(at: call.place) { Reference(holding: .bool(false)) }
      if isFocused, try before.get().bool == false, let stop = boxes.flatMap(\.stops).first {
        call.session.posted.append((.layoutChanged(.focus(stop.element.id)), nil))
      }
      try before.set(.bool(isFocused))
      return boxes
    },
    "onTapGesture": {
      try $0.gesture($0["count"]?.int ?? 1 > 1 ? .multipleTap : .tap, running: $0["perform"] ?? $0.arguments.trailing)
    },
    "onLongPressGesture": { try $0.gesture(.longPress, running: $0["perform"] ?? $0.arguments.trailing) },
    "gesture": attached, "simultaneousGesture": attached, "highPriorityGesture": attached,
  ]

  private static let attached: Meaning = { call in
    let kinds: [String: ElementFacts.GestureKind] = [
      "TapGesture": .tap, "SpatialTapGesture": .tap, "LongPressGesture": .longPress, "DragGesture": .drag,
      "MagnifyGesture": .pinch,
      "MagnificationGesture": .pinch, "RotateGesture": .rotation, "RotationGesture": .rotation,
    ]
    guard let term = call.first?.term, var kind = kinds[term.root.name] else { return try call.base() }
    if term.root.arguments?["count"]?.int ?? 1 > 1 { kind = .multipleTap }
    return try call.gesture(kind, running: term.chain.last { $0.name == "onEnded" }?.arguments?.first?.value ?? .null)
  }
}

extension ViewCall {
  fileprivate func gesture(_ kind: ElementFacts.GestureKind, running closure: Value?) throws -> [Box] {
    let boxes = try base()
    // An empty handler is there to swallow taps.
    guard closure?.function?.isEmptyClosure != true else { return boxes }
    for box in boxes {
      let stops = box.stops
      let target = stops.count == 1 && !stops[0].isControl ? stops[0] : box
      target.element.facts.gestures = (target.element.facts.gestures ?? []) + [kind]
      target.element.facts[placeOf: .gesture] = site.origin
      if target !== box { target.look = box.deepLook }
      if kind == .tap { target.handlers.tap = action(closure) }
    }
    return boxes
  }

  fileprivate func accessibilityAction() throws -> [Box] {
    let closure = self["action"] ?? arguments.last { $0.label == nil }?.value
    let run = action(closure) ?? {}
    let name =
      try self["named"].map(words)
      ?? (self["label"] ?? (self["action"] == nil ? nil : arguments.trailing)).map {
        try render($0).flatMap(\.stops).map(\.element.label).joined(separator: ", ")
      }
    switch first?.symbolName {
    case "escape", "magicTap":
      let boxes = try base()
      for box in boxes {
        let handler = { () throws -> Bool in
          try run()
          return true
        }
        if first?.symbolName == "escape" {
          (box.handlers.escape, box.element.facts.handlesEscape) = (handler, true)
        } else {
          box.handlers.magicTap = handler
        }
      }
      return boxes
    default:
      return try eachTarget(creates: true) { box in
        guard let name else { return box.handlers.activate = run }
        box.element.customActions.append(name)
        box.handlers.custom.append(run)
      }
    }
  }

  fileprivate func addActions(from controls: [Box], isGuess: Bool) throws -> [Box] {
    let actions = controls.flatMap(\.stops)
    return try eachTarget { box in
      box.element.customActions += actions.map(\.element.label)
      box.handlers.custom += actions.map { $0.handlers.activate ?? {} }
      if isGuess, !actions.isEmpty { box.element.assumed.insert(.customActions) }
    }
  }

  /// Entries are matched to the rows of a `ForEach` by their ids, or else by their names.
  fileprivate func rotor() throws -> [Box] {
    let boxes = try base()
    var names: [SpokenText] = []
    var values =
      try self["entries"].flatMap { $0.function == nil ? try interpreter.elements(of: $0, at: site).items : nil } ?? []
    if let builder = arguments.trailing ?? self["entries"], builder.function != nil {
      let entries = try render(builder).filter { $0.element.facts.kind == "AccessibilityRotorEntry" }
      (names, values) = (entries.map(\.element.label), entries.compactMap(\.tag))
    }
    var found: [ElementID] = []
    for box in boxes {
      box.visit { part in
        let isListed =
          part.tag.map { tag in values.contains { interpreter.equals($0, tag) == true } }
          ?? (part.element.isElement && names.contains(part.element.label))
        if isListed, let stop = part.stops.first { found.append(stop.element.id) }
      }
    }
    let name = first.map { $0.symbolName?.capitalizedFirst ?? words($0).description } ?? ""
    for box in boxes { box.element.customRotors.append(CustomRotor(name: name, entries: found.uniqued())) }
    return boxes
  }
}
