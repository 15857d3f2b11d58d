import SaysoEvaluator
import SaysoKit

/// The steps that the meanings of views and modifiers are made of.
extension ViewCall {
  /// A new element that is declared here.
  func element(_ kind: String, traits: ElementTraits = [], isStop: Bool = true) -> ScreenElement {
    var element = ScreenElement(traits: traits)
    element.isElement = isStop
    element.id = renderer.id(at: place)
    element.origin = site.origin
    (element.facts.technology, element.facts.kind) = (.swiftUI, kind)
    if !environment.uses.isEmpty { element.facts.usedAt = environment.uses }
    if !environment.isEnabled, traits.containsAny(of: .controls) { element.traits.insert(.notEnabled) }
    return element
  }

  var place: Fingerprint { environment.path.adding(site.fingerprint) }

  func container(_ kind: String, layout: Box.Layout, _ children: [Box]) -> Box {
    Box(element(kind, isStop: false), layout: layout, children: children)
  }

  func column(_ children: [Box], spacing: Double = 8) -> Box {
    container("VStack", layout: .stack(.vertical, spacing: spacing, Box.Alignment(x: 0)), children)
  }

  func row(_ children: [Box]) -> Box {
    container("HStack", layout: .stack(.horizontal, spacing: 8, Box.Alignment()), children)
  }

  func shape() -> Box {
    let box = container("Shape", layout: .filling, [])
    box.look = term.key
    if term.root.name == "Color" || term.root.kind == .implicit {
      box.element.facts.background = session.styles.color(.term(term))
    }
    return box
  }

  func opaque(_ name: String, because caveat: String) -> Box {
    var made = element(name)
    (made.label, made.unknown, made.caveat) = (.hole(name), [.traits, .isElement, .children], caveat)
    return Box(made, layout: .fixed(width: 44, height: 44))
  }

  /// A view whose source is absent, as the project's configuration describes it.
  func described(_ description: ComponentDescription) -> [Box] {
    func text(_ part: String) -> SpokenText {
      guard let label = description.arguments[part] else { return "" }
      return (label == "_" ? first : self[label]).map(words) ?? ""
    }
    var made = element(term.name, traits: description.traits, isStop: !description.isHidden)
    (made.label, made.value, made.hint) = (text("label"), text("value"), text("hint"))
    let box = Box(made, layout: .fixed(width: 120, height: 44))
    box.handlers.activate = action(arguments.last { $0.value.function != nil }?.value)
    return [box]
  }

  /// A view such as `AsyncButton { … } label: { … }`, whose source is absent, is most likely what its name says.
  func absentButton() throws -> Box? {
    guard term.kind == .global, term.name.hasSuffix("Button"), let label = self["label"], label.function != nil else {
      return nil
    }
    let box = control(term.name, traits: .button, showing: try render(label) { $0.expectsScreen = false })
    box.element.assume([.label, .traits], because: "the source of \(term.name) is not here")
    return box
  }

  /// The views that the app hands to a view whose source is absent. They are likely to be shown, so they are still heard.
  func contentOfAbsentView() throws -> [Box] {
    let builders = arguments.flatMap { [$0] + ($0.value.term?.arguments ?? []) }.compactMap(\.value.function).filter {
      function in
      function.parameterNames.isEmpty
        && ResultShape(of: function, wrappers: []).names.contains { name in
          SwiftUIRenderer.views[name] != nil
            || interpreter.index.type(named: name, from: site.file)?.conformances.contains("View") == true
        }
    }
    let boxes = try builders.flatMap { try render(.function($0)) { $0.expectsScreen = false } }
    for stop in boxes.flatMap(\.stops) {
      stop.element.assume(
        [.label, .traits, .isElement], because: "it is inside \(term.name), whose source is not here")
    }
    return boxes
  }

  func words(_ value: Value) -> SpokenText { session.text.words(value, at: site) }

  func holds(_ value: Value?, isMinor: Bool = false) -> Bool {
    value.map { interpreter.truth(of: $0, at: site, isMinor: isMinor) } ?? false
  }

  /// Whether this state takes a text that may change to be empty, as the first one does.
  func isEmptyAtFirst(_ text: Value) -> Bool {
    let test = Term(.member, "isEmpty", base: text, site: site)
    test.presumed = .bool(true)
    return text.term == nil || holds(.term(test), isMinor: true)
  }

  /// The number, if the source gives one that a layout can use.
  func length(_ value: Value?) -> Double? { value?.number.flatMap { abs($0) < 1e5 ? $0 : nil } }

  func render(_ value: Value?, changing change: (inout ViewEnvironment) throws -> Void = { _ in }) throws -> [Box] {
    guard let value else { return [] }
    var inner = environment
    try change(&inner)
    return try renderer.render(value, in: inner)
  }

  /// The view that a modifier is applied to.
  func base(changing change: (inout ViewEnvironment) throws -> Void = { _ in }) throws -> [Box] {
    try render(term.base, changing: change)
  }

  /// What the trailing closure, or the one with the label, builds inside a container.
  func content(_ label: String = "content", changing change: (inout ViewEnvironment) -> Void = { _ in }) throws -> [Box]
  {
    try render(self[label] ?? arguments.trailing) { inner in
      inner.expectsScreen = false
      change(&inner)
    }
  }

  /// What a closure builds from the values.
  func built(by closure: Value?, from values: Value...) throws -> Value {
    guard let closure else { return .void }
    return try session.attempt { try interpreter.call(closure, with: values.map { Argument(nil, $0) }, at: site) }
      ?? .void
  }

  func action(_ closure: Value?, with values: Value...) -> Handlers.Action? {
    guard let closure, session.isLive else { return nil }
    return { [unowned interpreter, site] in
      _ = try interpreter.call(closure, with: values.map { Argument(nil, $0) }, at: site)
    }
  }

  /// A binding as a reference. An unknown one keeps what is written to it.
  func binding(_ value: Value?) throws -> Reference? {
    guard let value else { return nil }
    if case .reference(let reference) = try interpreter.coerce(value, to: ValueType("Binding")) { return reference }
    return renderer.state(at: place.adding("binding")) { Reference(holding: value) }
  }

  /// State that SwiftUI keeps itself, such as whether a menu is open.
  func flag(named name: String) -> Reference {
    guard session.isLive else {
      return Reference(holding: interpreter.varying(.bool(false), named: name, of: place.description, at: site))
    }
    return renderer.state(at: place.adding(name)) { Reference(holding: .bool(false)) }
  }

  /// The value that a control shows as its name: a title with an optional image, or a closure.
  func labelValue(closure: Value?) -> Value? {
    if case .tuple(let parts)? = first { return parts["label"] }
    guard let title = first, title.function == nil else { return self["label"] ?? closure }
    let image = arguments.filter { $0.label == "systemImage" || $0.label == "image" }
    if title.term?.root.name == "Text" { return title }
    return .term(Term(.global, image.isEmpty ? "Text" : "Label", arguments: [Argument(nil, title)] + image, site: site))
  }

  /// One stop that speaks for the boxes inside it, as a button does for its label.
  func control(_ kind: String, traits: ElementTraits, showing inside: [Box]) -> Box {
    let box = Box(
      element(kind, traits: traits), layout: .stack(.horizontal, spacing: 8, Box.Alignment()), children: inside)
    // A button inside is lost, and its name with it.
    let parts = inside.flatMap(\.stops)
    let hasOwnWords = parts.contains { !$0.isControl && $0.element.facts.visibleText != nil }
    box.absorb(parts.filter { !hasOwnWords || $0.element.traits != .button })
    if environment.isInList || environment.isInToolbar { box.element.facts.isSystemSized = true }
    return box
  }

  /// Runs the project's style for this kind of control, if it has one.
  func styled(_ modifier: String, configuration: [Argument]) throws -> [Box]? {
    guard let style = environment.values[modifier]?.object else { return nil }
    var inner = environment
    inner.values[modifier] = nil
    let prepared = try renderer.prepared(style, in: &inner)
    let body = try session.attempt {
      try interpreter.call(
        "makeBody", on: .object(prepared), with: [Argument("configuration", .tuple(configuration))], at: site)
    }
    return try body.map { try renderer.render($0, in: inner) }
  }
}

extension Box {
  /// Takes the name, value and actions of the stops that it replaces.
  func absorb(_ parts: [Box]) {
    let ordered =
      parts.contains { $0.element.sortPriority != 0 }
      ? parts.sorted { $0.element.sortPriority > $1.element.sortPriority } : parts
    let worded = ordered.filter { !$0.isBareImage && !$0.isOpaque || $0.element.facts.labelSource == .explicit }
    let hasWords = worded.contains { !$0.element.label.isEmpty }
    let named = (hasWords ? worded : ordered).filter { !$0.element.label.isEmpty }
    element.label = named.map(\.element.label).joined(separator: ", ")
    element.value = ordered.map(\.element.value).joined(separator: ", ")
    element.hint = ordered.map(\.element.hint).joined(separator: ", ")
    element.facts.labelSource = named.count == 1 || !hasWords ? named.first?.element.facts.labelSource : .visibleText
    element.facts.imageName = hasWords ? nil : ordered.lazy.compactMap(\.element.facts.imageName).first
    element.facts.font = named.first?.element.facts.font
    element.facts[placeOf: .label] =
      named.count == 1 ? named[0].element.facts[placeOf: .label] ?? named[0].element.origin : nil
    let visible = ordered.compactMap(\.element.facts.visibleText).joined(separator: ", ")
    element.facts.visibleText = visible.isEmpty ? nil : visible
    for part in ordered {
      element.traits.formUnion(
        part.element.traits.intersection([.selected, .header, .updatesFrequently, .toggleButton, .link]))
      element.customActions += part.element.customActions
      element.customContent += part.element.customContent
      handlers.custom += part.handlers.custom
    }
    for part in named where !part.element.isCertain(about: .label) || part.isOpaque {
      element.assume([.label], because: part.element.caveat ?? "")
    }
    // Whether such an image has no name or its file's, neither is proven.
    if element.label.isEmpty, let image = ordered.first(where: { !$0.element.isCertain(about: .label) }) {
      element.assume([.isElement], because: image.element.caveat ?? "")
    }
    if element.label.hasHoles { element.caveat = element.caveat ?? named.lazy.compactMap(\.element.caveat).first }
    if let other = ordered.first(where: { part in
      !named.contains { $0 === part } && (part.isOpaque || !part.element.label.isEmpty)
    }) {
      element.assume(
        [.label], because: other.isOpaque ? other.element.caveat ?? "" : "an image's name may join the text")
    }
  }

  /// Whether this is an image that has only the name which the system gives it.
  private var isBareImage: Bool { element.traits.contains(.image) && element.facts.labelSource != .explicit }
}
