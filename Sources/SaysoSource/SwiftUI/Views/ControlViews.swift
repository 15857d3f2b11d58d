import SaysoEvaluator
import SaysoKit

/// Buttons, switches, sliders and fields.
extension SwiftUIRenderer {
  static let controlViews: [String: Meaning] = [
    "Button": { call in
      let isTitled = call.first.map { $0.function == nil } ?? false
      let action = call["action"] ?? call.arguments.trailing
      guard let label = call.labelValue(closure: call["action"] == nil || isTitled ? nil : call.arguments.trailing)
      else {
        return [call.systemButton(call["role"]?.symbolName?.capitalizedFirst ?? "Button", action: action)]
      }
      let box = try call.button("Button", label: label)
      box.handlers.activate = call.action(action)
      return [box]
    },
    "Link": {
      [try $0.button("Link", label: $0.labelValue(closure: $0.arguments.trailing), traits: [.button, .link])]
    },
    "ShareLink": { call in
      guard let label = call.labelValue(closure: call.arguments.trailing) else { return [call.systemButton("Share")] }
      return [try call.button("Button", label: label)]
    },
    "PhotosPicker": { [try $0.button("Button", label: $0.labelValue(closure: $0.arguments.trailing))] },
    "EditButton": { [$0.systemButton("Edit")] },
    "PasteButton": { [$0.systemButton("Paste")] },
    "SignInWithAppleButton": { [$0.systemButton("Sign in with Apple")] },
    "Toggle": { [try $0.toggle()] },
    "Slider": { [try $0.slider()] },
    "Stepper": { [try $0.stepper()] },
    "TextField": { [try $0.field(traits: .textEntry)] },
    "SecureField": { [try $0.field(traits: [.textEntry, .secureText])] },
    "TextEditor": { [try $0.field(traits: [.textEntry, .textArea])] },
    "ProgressView": { [try $0.progress()] },
    "Gauge": { [try $0.progress()] },
  ]
}

extension ViewCall {
  /// A button is named by what its style renders, so a style that leaves the label out loses the name.
  func button(_ kind: String, label: Value?, traits: ElementTraits = .button) throws -> Box {
    var inner = self
    inner.environment.expectsScreen = false
    // The tint, not the text colour around it, colours a plain button.
    if environment.foreground == nil { inner.environment.foreground = (AdaptiveColor(name: "tint"), nil) }
    let configuration = [
      Argument("label", .group([label ?? .void])), Argument("isPressed", .bool(false)),
      Argument("role", self["role"] ?? .null),
      Argument("trigger", self["action"] ?? .null),
    ]
    let box = control(
      kind, traits: traits,
      showing: try inner.styled("buttonStyle", configuration: configuration) ?? inner.render(label))
    if box.children.allSatisfy(\.showsNothing) {
      box.element.assume([.label, .isElement], because: "it shows nothing, and so may have no size")
    }
    if box.children.count == 1, box.children[0].sizedStep == box.children[0].steps.count {
      box.element.facts.hasFixedSize = true
    }
    if let style = environment.values["buttonStyle"], style.object == nil,
      !["plain", "borderless"].contains(style.symbolName)
    {
      box.element.facts.isSystemSized = true
      box.element.facts.background = AdaptiveColor(name: "button style")
      box.look = style.key
    }
    return box
  }

  func systemButton(_ name: String, action closure: Value? = nil) -> Box {
    var made = element("Button", traits: .button)
    made.nameByRecollection(name)
    made.facts.isSystemSized = true
    let box = Box(made, layout: .fixed(width: 44, height: 44))
    box.handlers.activate = action(closure)
    return box
  }

  /// A control that the system draws across a row, named by its label.
  func wideControl(_ kind: String, traits: ElementTraits, showing label: [Box]) -> Box {
    let box = control(kind, traits: traits, showing: label + [container("Spacer", layout: .spacer, [])])
    box.element.facts.isSystemSized = true
    if environment.values["labelsHidden"] != nil { box.element.facts.visibleText = nil }
    return box
  }

  func toggle() throws -> Box {
    var source = self["isOn"]
    if case .tuple(let parts)? = first { source = parts["$isOn"] }
    let binding = try binding(source)
    let isOn = holds(try binding?.get(), isMinor: true)
    let label = labelValue(closure: arguments.trailing)
    let configuration = [
      Argument("label", .group([label ?? .void])), Argument("isOn", .bool(isOn)),
      Argument("$isOn", binding.map(Value.reference) ?? .null),
    ]
    let drawn = try styled("toggleStyle", configuration: configuration)
    let box = wideControl("Toggle", traits: [.button, .switchButton], showing: try render(label))
    if let drawn {
      box.children = drawn
      // A style may draw the only name that there is.
      if box.element.label.isEmpty { box.absorb(drawn.flatMap(\.stops)) }
    }
    box.element.value = isOn ? "1" : "0"
    box.handlers.activate = { try binding?.set(.bool(!isOn)) }
    return box
  }

  private var range: ClosedRange<Double>? {
    guard let (low, high) = self["in"]?.term?.bounds, let low = low.number, let high = high.number, low < high else {
      return nil
    }
    return low...high
  }

  /// Moves a bound number by a step, within the range.
  private func adjuster(of binding: Reference?, step: Double, within range: ClosedRange<Double>?) -> (Bool) throws ->
    Void
  {
    { upwards in
      guard let current = try binding?.get(), let number = current.number else { return }
      let moved = min(
        max(number + (upwards ? step : -step), range?.lowerBound ?? -.infinity), range?.upperBound ?? .infinity)
      try binding?.set(
        current.staticType?.name == "Int" ? Int(exactly: moved).map(Value.int) ?? .double(moved) : .double(moved))
    }
  }

  private func percentage(of value: Value?, in range: ClosedRange<Double>?) -> SpokenText {
    guard let number = value?.number, let range else { return .hole(value?.description ?? "value") }
    return SpokenText(
      "\(((number - range.lowerBound) / (range.upperBound - range.lowerBound) * 100).rounded().shortDescription)%")
  }

  func slider() throws -> Box {
    let binding = try binding(self["value"])
    let label = self["label"] ?? arguments.trailing.flatMap { $0.function?.parameterNames.isEmpty == false ? nil : $0 }
    let box = wideControl("Slider", traits: .adjustable, showing: try render(label))
    let range = self["in"] == nil ? 0...1 : range
    (box.element.value, box.element.facts.visibleText) = (percentage(of: try binding?.get(), in: range), nil)
    box.element.assume([.value], because: "a slider is taken to speak a percentage")
    box.element.facts.handlesAdjustment = true
    box.handlers.adjust = adjuster(
      of: binding, step: self["step"]?.number ?? range.map { ($0.upperBound - $0.lowerBound) / 10 } ?? 1, within: range)
    return box
  }

  func stepper() throws -> Box {
    let binding = try binding(self["value"])
    let box = wideControl("Stepper", traits: .adjustable, showing: try render(labelValue(closure: arguments.trailing)))
    box.element.value = try binding.map { interpreter.spoken(try $0.get()) } ?? ""
    box.element.assume([.traits, .value], because: "a stepper may be two buttons instead")
    box.element.facts.handlesAdjustment = true
    let (up, down) = (action(self["onIncrement"]), action(self["onDecrement"]))
    box.handlers.adjust =
      binding == nil
      ? { try ($0 ? up : down)?() } : adjuster(of: binding, step: self["step"]?.number ?? 1, within: range)
    return box
  }

  /// A field's title is only a placeholder, which is gone once there is text.
  func field(traits: ElementTraits) throws -> Box {
    var made = element(term.name, traits: traits)
    let binding = try binding(self["text"] ?? self["value"])
    let title =
      try first.map(words)
      ?? render(self["label"] ?? arguments.trailing).flatMap(\.stops).map(\.element.label).joined(separator: ", ")
    let prompt = self["prompt"].flatMap { $0.isNull ? nil : words($0) }
    made.placeholder = prompt ?? title
    if prompt != nil, !title.isEmpty {
      made.label = title
      made.assume([.label], because: "beside a prompt, a field's title may not be spoken")
    }
    let current = try binding?.get() ?? .string("")
    let text = current.text?.spoken ?? (current.initial.isNull ? "" : interpreter.spoken(current))
    let isEmpty = current.isUnknown && isEmptyAtFirst(current)
    if isEmpty { made.assume([.value], because: "the field is taken to be empty") }
    made.value = isEmpty ? "" : traits.contains(.secureText) ? text.masked : text
    if renderer.editingField == made.id { made.traits.insert(.isEditing) }
    describeText(of: &made)
    (made.facts.isSystemSized, made.facts.lineLimit) = (true, nil)
    let box = Box(made, layout: .filling)
    box.steps = [.frame(width: nil, height: 34...34, Box.Alignment())]
    box.handlers.activate = { [unowned renderer, id = made.id] in renderer.editingField = id }
    box.handlers.insertText = { try binding?.set(.spoken((current.text?.spoken ?? "") + SpokenText($0))) }
    return box
  }

  func progress() throws -> Box {
    let box = control(
      term.name, traits: .updatesFrequently, showing: try render(labelValue(closure: arguments.trailing)))
    if let value = self["value"], !value.isNull {
      box.element.value = percentage(
        of: value, in: self["total"].map { $0.number.flatMap { $0 > 0 ? 0...$0 : nil } } ?? range ?? 0...1)
    } else {
      box.element.value = "In progress"
    }
    box.element.assume([.value], because: "the system words a progress value")
    box.steps = [.frame(width: 20...402, height: 20...100, Box.Alignment())]
    return box
  }
}

extension String {
  var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}
