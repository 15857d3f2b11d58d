import SaysoEvaluator
import SaysoKit

/// Sheets, alerts and destinations.
extension SwiftUIRenderer {
  static let presentationModifiers: [String: Meaning] = [
    "sheet": sheet, "fullScreenCover": sheet, "popover": sheet, "inspector": sheet,
    "alert": dialog, "confirmationDialog": dialog, "actionSheet": dialog,
    "navigationDestination": { call in
      let boxes = try call.base()
      guard let content = call["destination"] ?? call.arguments.trailing else { return boxes }
      if let isShown = try call.binding(call["isPresented"] ?? call["item"]) {
        try call.show(content, while: isShown, pushes: true)
      } else if let function = content.function {
        let type = call["for"]?.description ?? ""
        call.environment.page.destinations.append((type, function, call.environment))
        guard !call.session.isLive else { return boxes }
        var info: ValueType?
        if case .type(let declared)? = call["for"] { info = ValueType(declared) }
        let value = Value.unknown(function.parameterNames.first ?? "value", type: info, at: call.site)
        try call.show(content, while: call.flag(named: "a \(type) is pushed"), giving: value, pushes: true)
      }
      return boxes
    },
  ]

  private static let sheet: Meaning = { call in
    let boxes = try call.base()
    if let content = call["content"] ?? call.arguments.trailing,
      let isShown = try call.binding(call["isPresented"] ?? call["item"])
    {
      try call.show(content, while: isShown, pushes: false)
    }
    return boxes
  }

  private static let dialog: Meaning = { call in
    let boxes = try call.base()
    guard let isShown = try call.binding(call["isPresented"] ?? call["item"]) else { return boxes }
    try call.present(while: isShown) { [try $0.dialog(closing: isShown)] }
    return boxes
  }

  /// The screen as it shows: the view in its navigation, or whatever is presented over that.
  func screen(showing view: Value, in environment: ViewEnvironment, at site: Span) throws -> Box {
    var call = ViewCall(renderer: self, term: Term(.global, "Screen"), site: site, environment: environment)
    let outer = presented
    defer { presented = outer }
    presented = nil
    var box = try call.navigation { try render(view, in: $0) }
    for _ in 0..<16 {
      guard let next = presented else { break }
      presented = nil
      call.environment = next.environment
      call.environment.values["dismiss"] = .function(
        Function { _ in
          try next.dismiss()
          return .void
        })
      depthOfScreens = depthOfScreens.adding(next.environment.path)
      box = call.column([try call.navigation(root: next.content)])
      box.handlers.escape = {
        try next.dismiss()
        return true
      }
    }
    return box
  }
}

extension ViewCall {
  private static let wrappers: Set<String> = ["NavigationStack", "NavigationView", "Group", "EmptyView", "AnyView"]

  /// Whether a `Bool` or optional binding says that something is showing.
  private func isOn(_ binding: Reference) throws -> Bool {
    // A component's presentations are read with the component itself.
    guard session.isLive || interpreter.choices.nesting == 0, !environment.isShallow else { return false }
    var value = interpreter.settled(try binding.get())
    let isFlag = self["item"] == nil
    // Nothing is presented at first, where the source does not say.
    if let term = value.term, term.presumed == nil {
      guard !session.isLive else { return false }
      value = interpreter.varying(
        isFlag ? .bool(false) : .null, named: value.description, of: "presented", type: term.type, at: site)
    }
    return isFlag ? holds(value) : interpreter.unwrap(value, at: site) != nil
  }

  private func inner(for presentation: Bool) -> ViewEnvironment {
    var inner = ViewEnvironment(
      path: place, values: environment.values.filter { !$0.key.hasSuffix("Style") }, ancestry: environment.ancestry)
    inner.expectsScreen = presentation
    return inner
  }

  private func closing(_ binding: Reference) -> Handlers.Action {
    { [isFlag = self["item"] == nil] in try binding.set(isFlag ? .bool(false) : .null) }
  }

  /// Shows content of the system's over the screen while the binding says so.
  func present(while binding: Reference, content: @escaping (ViewCall) throws -> [Box]) throws {
    guard try isOn(binding) else { return }
    renderer.presented = Presentation(
      content: { try content(ViewCall(renderer: renderer, term: term, site: site, environment: $0)) },
      environment: inner(for: false), dismiss: closing(binding))
  }

  /// Pushes or presents the app's content. Views of the project are screens of their own, so they make no state here.
  func show(_ content: Value, while binding: Reference, giving given: Value? = nil, pushes: Bool) throws {
    if !session.isLive, leadsOnlyToScreens(content) { return }
    guard try isOn(binding) else { return }
    let item = try given ?? (self["item"] == nil ? nil : binding.get()).map { $0.term.map(interpreter.unwrapped) ?? $0 }
    let presentation = Presentation(
      content: {
        try renderer.render(content.function == nil ? content : built(by: content, from: item ?? .void), in: $0)
      },
      environment: inner(for: true), dismiss: closing(binding))
    if pushes { environment.page.pushed = presentation } else { renderer.presented = presentation }
  }

  private func leadsOnlyToScreens(_ content: Value) -> Bool {
    guard let function = content.function else {
      let links = content.term?.chain ?? []
      guard let type = (links.first?.base ?? content).object?.type else { return false }
      session.usage.destinations.insert(type.identity)
      return !links.contains { $0.arguments?.trailing != nil }
    }
    let shape = ResultShape(of: function, wrappers: Self.wrappers)
    let types = shape.names.compactMap {
      interpreter.index.type(named: $0, in: environment.ancestry.last, from: site.file)
    }
    session.usage.destinations.formUnion(types.map(\.identity))
    let isSharedRouter = site.file !== interpreter.choices.home && types.count > 2
    return isSharedRouter || shape.isPlain && types.count == shape.names.count
  }

  fileprivate func dialog(closing binding: Reference) throws -> Box {
    let data =
      try (self["presenting"] ?? (self["item"] == nil ? nil : binding.get())).map {
        $0.term.map(interpreter.unwrapped) ?? $0
      } ?? .void
    let main = try built(by: self["actions"] ?? self["content"] ?? arguments.trailing, from: data)
    var (title, message, buttons) = (first.map(words), try render(built(by: self["message"], from: data)), [Box]())
    if let old = main.term, old.name == "Alert" || old.name == "ActionSheet", let parts = old.arguments {
      (title, message) = (parts["title"].map(words), try render(parts["message"]))
      for entry in parts.flatMap({
        $0.label?.hasSuffix("utton") == true ? [$0.value] : $0.label == "buttons" ? $0.value.array ?? [] : []
      }) {
        let closure = entry.term?.arguments?.last { $0.value.function != nil }?.value
        guard let label = entry.term?.arguments?.plain.first(where: { $0.function == nil }) else {
          buttons.append(systemButton("Cancel", action: closure))
          continue
        }
        buttons.append(try button("Button", label: label))
        buttons.last?.handlers.activate = action(closure)
      }
    } else {
      buttons = try render(main)
    }
    if term.name == "confirmationDialog", self["titleVisibility"]?.symbolName != "visible" { title = nil }
    if buttons.isEmpty { buttons = [systemButton("OK")] }
    let box = choices(try title.map(text) ?? [], closing: binding)
    box.children += message + [choices(buttons, closing: binding)]
    if term.name == "alert" { box.element.traits.insert(.alert) }
    return ordered(box)
  }
}
