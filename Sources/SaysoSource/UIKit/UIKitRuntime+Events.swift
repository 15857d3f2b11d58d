import SaysoEvaluator
import SaysoKit
import SaysoViews

/// What views do when VoiceOver acts on them in a running app.
extension UIKitRuntime {
  /// The gestures that go up the responder chain.
  func responderHandlers(of instance: Instance) -> Handlers {
    var handlers = Handlers()
    handlers.escape = { [unowned self] in try send("accessibilityPerformEscape", to: instance)?.bool == true }
    handlers.magicTap = { [unowned self] in try send("accessibilityPerformMagicTap", to: instance)?.bool == true }
    handlers.scroll = { [unowned self] in
      try send("accessibilityScroll", to: instance, Argument(nil, .symbol($0.rawValue)))?.bool == true
    }
    return handlers
  }

  func handle(_ instance: Instance, as view: UIKitView) {
    var handlers = responderHandlers(of: instance)
    let record = instance.record
    let fire: Handlers.Action = { [unowned self] in
      for action in record.actions { try action(.object(instance)) }
      if let segue = view.segue { try follow(segue, sender: .object(instance)) }
    }
    let taps = record.recognizers.compactMap(\.recognizer.object).filter {
      $0.externalClass == "UITapGestureRecognizer"
    }
    if !taps.isEmpty || !record.actions.isEmpty || view.segue != nil {
      handlers.tap = {
        for tap in taps {
          (tap.fields["view"], tap.fields["state"]) = (.object(instance), .symbol("ended"))
          for action in tap.record.actions { try action(.object(tap)) }
        }
        try fire()
      }
    }
    /// Does what the control does by itself, keeps the result, and tells the targets.
    func change(_ body: @escaping (inout UIKitView) -> Bool) -> Handlers.Action {
      { [unowned self] in
        var changed = view
        guard body(&changed) else { return }
        if changed.isEditing { return editing = instance }
        instance.fields["isOn"] = .bool(changed.isOn)
        instance.fields[
          view.kind == .segmentedControl ? "selectedSegmentIndex" : view.kind == .pageControl ? "currentPage" : "value"] =
          view.kind == .slider || view.kind == .stepper
          ? .double(changed.level.value) : .int(Int(exactly: changed.level.value) ?? 0)
        try fire()
      }
    }
    let parts =
      view.kind == .stepper
      ? [view.id + ".increment", view.id + ".decrement"] : view.kind == .segmentedControl ? view.subviews.map(\.id) : []
    for part in parts { session.handlers[ElementID(rawValue: part)] = Handlers(activate: change { $0.activate(part) }) }
    var standard =
      [.toggle, .textField, .textView, .searchBar].contains(view.kind) ? change { $0.activate(view.id) } : nil
    if instance.fields["changesSelectionAsPrimaryAction"]?.bool == true {
      standard = {
        instance.fields["isSelected"] = .bool(!view.isSelected)
        try fire()
      }
    }
    handlers.activate = standard
    if instance.overrides("accessibilityActivate") {
      handlers.activate = { [unowned self, tap = handlers.tap] in
        if try send("accessibilityActivate", to: instance)?.bool != true { try (standard ?? tap)?() }
      }
    }
    if instance.overrides("accessibilityIncrement") || instance.overrides("accessibilityDecrement") {
      handlers.adjust = { [unowned self] in
        try send($0 ? "accessibilityIncrement" : "accessibilityDecrement", to: instance)
      }
    } else if view.kind == .slider || view.kind == .pageControl {
      handlers.adjust = { upwards in try change { $0.adjust(upwards: upwards) }() }
    }
    handlers.insertText = {
      instance.fields["text"] = .spoken(view.text + SpokenText($0))
      try fire()
    }
    handlers.custom = view.accessibility.customActions.indices.map { position in
      { [unowned self] in
        guard let site = instance.site ?? instance.type?.site,
          let action = try interpreter.member("accessibilityCustomActions", of: .object(instance), at: site).array?[
            safe: position]
        else { return }
        for call in action.object?.record.actions ?? [] { try call(action) }
      }
    }
    session.handlers[ElementID(rawValue: view.id)] = handlers
  }
}
