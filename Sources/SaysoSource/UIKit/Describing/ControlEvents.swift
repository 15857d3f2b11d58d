import SaysoEvaluator
import SaysoKit
import SaysoViews

/// What views do when VoiceOver acts on them.
struct ControlEvents {
  let code: AppCode
  let stage: Stage
  let navigator: Navigator

  /// The gestures that go up the responder chain.
  func responderHandlers(of instance: Instance) -> Handlers {
    var handlers = Handlers()
    handlers.escape = { try ask(.accessibilityPerformEscape, of: instance) }
    handlers.magicTap = { try ask(.accessibilityPerformMagicTap, of: instance) }
    handlers.scroll = { direction in
      try code.send(.accessibilityScroll, to: instance, Argument(nil, .symbol(direction.rawValue)))?.bool == true
    }
    return handlers
  }

  func register(_ instance: Instance, as view: UIKitView) throws {
    var handlers = responderHandlers(of: instance)
    handlers.tap = tap(on: instance, as: view)
    handlers.activate = standardActivation(of: instance, as: view)
    let menus = Menus(code: code, stage: stage, navigator: navigator)
    if view.hasMenu, let menu = instance[.menu]?.object {
      handlers.activate = { try menus.open(menu) }
      menus.offer(menu, of: instance, named: view.accessibility.label ?? view.text)
    }
    try menus.offerContextMenu(of: instance)
    if instance.responds(to: .accessibilityActivate) {
      let standard = handlers.activate ?? handlers.tap
      handlers.activate = { if try !ask(.accessibilityActivate, of: instance) { try standard?() } }
    }
    if instance.responds(to: .accessibilityIncrement) || instance.responds(to: .accessibilityDecrement) {
      handlers.adjust = { _ = try ask($0 ? .accessibilityIncrement : .accessibilityDecrement, of: instance) }
    } else if view.kind == .slider || view.kind == .pageControl {
      handlers.adjust = { try adjust(instance, as: view, upwards: $0) }
    }
    handlers.insertText = { typed in
      let events = TypingEvents(code: code, field: instance, kind: view.kind)
      let isSubmitted = typed.last?.isNewline == true && view.kind != .textView
      instance[.text] = .spoken(view.text + SpokenText(isSubmitted ? String(typed.dropLast()) : typed))
      try fire(instance, as: view)
      try events.textDidChange()
      if isSubmitted { try events.returnWasPressed() }
    }
    handlers.custom = instance.record.customActions.map { action in
      { for handler in action.object?.record.actions ?? [] { try handler(action) } }
    }
    code.session.handlers[ElementID(rawValue: view.id)] = handlers
    for part in view.operableParts {
      code.session.handlers[ElementID(rawValue: part)] = Handlers(activate: {
        try change(instance, as: view) { $0.activate(part) }
      })
    }
  }

  /// Does what UIKit does on a swipe up or down.
  func adjust(_ instance: Instance, as view: UIKitView, upwards: Bool) throws {
    guard keep(changeOf: instance, as: view, { $0.adjust(upwards: upwards) }) else { return }
    for action in instance.record.actions(where: { !$0.isDisjoint(with: ControlEvent.adjustment) }) {
      try action(.object(instance))
    }
  }

  /// Runs the object's block or override for the callback. Returns whether it says that it has handled it.
  private func ask(_ callback: Callback, of instance: Instance) throws -> Bool {
    try (instance.block(for: callback.rawValue)?() ?? code.send(callback, to: instance))?.bool == true
  }

  private func tap(on instance: Instance, as view: UIKitView) -> Handlers.Action? {
    let record = instance.record
    let taps = record.recognizers.compactMap(\.recognizer.object).filter { $0.isKind(of: "UITapGestureRecognizer") }
    guard !taps.isEmpty || !record.actions.isEmpty || view.segue != nil else { return nil }
    return {
      for tap in taps {
        tap[.view] = .object(instance)
        tap[.state] = .symbol("ended")
        for action in tap.record.actions { try action(.object(tap)) }
      }
      try fire(instance, as: view)
    }
  }

  private func standardActivation(of instance: Instance, as view: UIKitView) -> Handlers.Action? {
    if instance[.changesSelectionAsPrimaryAction]?.bool == true {
      return {
        instance[.isSelected] = .bool(!view.isSelected)
        try fire(instance, as: view)
      }
    }
    guard [.toggle, .textField, .textView, .searchBar].contains(view.kind) else { return nil }
    return { try change(instance, as: view) { $0.activate(view.id) } }
  }

  /// Does what the control does by itself on a tap, and tells the targets.
  private func change(_ instance: Instance, as view: UIKitView, _ body: (inout UIKitView) -> Bool) throws {
    if keep(changeOf: instance, as: view, body) { try fire(instance, as: view) }
  }

  /// Keeps what the control does by itself. Returns whether its value has changed.
  private func keep(changeOf instance: Instance, as view: UIKitView, _ body: (inout UIKitView) -> Bool) -> Bool {
    var changed = view
    guard body(&changed) else { return false }
    let index = Value.int(Int(exactly: changed.level.value) ?? 0)
    switch view.kind {
    case .toggle: instance[.isOn] = .bool(changed.isOn)
    case .segmentedControl: instance[.selectedSegmentIndex] = index
    case .pageControl: instance[.currentPage] = index
    case .slider, .stepper: instance[.value] = .double(changed.level.value)
    default:
      stage.editing = instance
      return false
    }
    return true
  }

  private func fire(_ instance: Instance, as view: UIKitView) throws {
    for action in instance.record.actions(where: { !$0.isSubset(of: ControlEvent.strayTouches) }) {
      try action(.object(instance))
    }
    guard let segue = view.segue,
      let source = instance.ancestry.lazy.compactMap(\.record.controller).first ?? navigator.visible
    else { return }
    try navigator.follow(segue, from: source, sender: .object(instance))
  }
}
