import SaysoEvaluator
import SaysoKit

/// Navigation stacks, links and tabs.
extension SwiftUIRenderer {
  static let navigationViews: [String: Meaning] = [
    "NavigationStack": navigation, "NavigationView": navigation, "NavigationSplitView": navigation,
    "NavigationLink": { [try $0.link()] },
    "TabView": { [try $0.tabs()] },
    "Tab": { call in
      let inside = call.column(try call.render(call["content"] ?? call.arguments.trailing))
      (inside.tabItem, inside.tag) = (
        try call.render(call.labelValue(closure: nil)) { $0.isShallow = false }, call["value"]
      )
      return [inside]
    },
    "TabSection": { try $0.render($0["content"] ?? $0.arguments.trailing) },
  ]

  private static let navigation: Meaning = { call in
    let root = call["root"] ?? call["sidebar"] ?? call.arguments.trailing
    return [try call.navigation(path: call.binding(call["path"])) { try call.renderer.render(root ?? .void, in: $0) }]
  }
}

extension ViewCall {
  /// The page on top of a navigation stack, with its bars.
  func navigation(path given: Reference? = nil, root: (ViewEnvironment) throws -> [Box]) throws -> Box {
    let path = given ?? renderer.state(at: place.adding("path")) { Reference(holding: .array([])) }
    let values = session.isLive ? try path.get().array ?? [] : []
    var inner = environment
    var destinations: [(type: String, content: Function, environment: ViewEnvironment)] = []
    var (back, used): (Box?, Int) = (nil, 0)
    func open(_ content: (ViewEnvironment) throws -> [Box]) throws -> [Box] {
      inner.page = Page()
      inner.page.push = { try path.set(.array(values + [$0])) }
      (inner.isInList, inner.isInToolbar) = (false, false)
      return try content(inner)
    }
    var content = try open(root)
    for _ in 0..<32 {
      let page = inner.page
      destinations += page.destinations
      var next = page.pushed
      if next == nil, let value = values[safe: used],
        let match = destinations.last(where: { $0.type == value.staticType?.name }) ?? destinations.last
      {
        used += 1
        next = Presentation(
          content: { try renderer.render(built(by: .function(match.content), from: value), in: $0) },
          environment: match.environment.appending(Fingerprint().adding(used)),
          dismiss: { [used] in try path.set(.array(Array(values.prefix(used - 1)))) })
      }
      guard let next else { break }
      back = backButton(to: page, pop: next.dismiss)
      inner = next.environment
      inner.values["dismiss"] = .function(
        Function { _ in
          try next.dismiss()
          return .void
        })
      renderer.depthOfScreens = renderer.depthOfScreens.adding(inner.path)
      content = try open(next.content)
    }
    return assembled(inner.page, content: content, back: back)
  }

  private func backButton(to page: Page, pop: @escaping Handlers.Action) -> Box {
    var made = element("BackButton", traits: [.button, .backButton])
    (made.label, made.facts.isSystemSized) = (page.title?.element.label ?? "Back", true)
    let box = Box(made, layout: .fixed(width: 44, height: 44))
    box.handlers.activate = pop
    return box
  }

  private func assembled(_ page: Page, content: [Box], back: Box?) -> Box {
    let title = page.principal.isEmpty ? [page.title].compactMap { $0 } : page.principal
    let items = [page.hidesBackButton ? nil : back].compactMap { $0 } + page.leading + title + page.trailing
    func bar(_ items: [Box]) -> [Box] {
      guard !items.isEmpty else { return [] }
      let bar = ordered(row(items.flatMap { [$0, container("Spacer", layout: .spacer, [])] }.dropLast()))
      bar.steps = [.frame(width: 0...402, height: 44...200, Box.Alignment()), .padding(horizontal: 32, vertical: 0)]
      (bar.element.facts.kind, bar.element.facts.background) = ("Toolbar", AdaptiveColor(name: "bar"))
      return [bar]
    }
    let body = container("Page", layout: .stack(.vertical, spacing: 8, Box.Alignment()), content)
    let parts = bar(page.hidesBar ? [] : items) + [page.search].compactMap { $0 } + [body] + bar(page.bottom)
    guard parts.count > 1 else { return body }
    body.steps = [.frame(width: 0...402, height: 680...1e5, Box.Alignment(y: 0))]
    let box = ordered(column(parts, spacing: 0))
    if let pop = back?.handlers.activate {
      box.handlers.escape = {
        try pop()
        return true
      }
    }
    return box
  }

  fileprivate func link() throws -> Box {
    let destination = self["destination"] ?? (self["value"] == nil ? arguments.trailing : nil)
    let isTrailingLabel = self["destination"] != nil || self["value"] != nil
    let box = try button("NavigationLink", label: labelValue(closure: isTrailingLabel ? arguments.trailing : nil))
    if let value = self["value"] {
      box.handlers.activate = { [page = environment.page] in try page.push?(value) }
    } else if let destination {
      let isActive = try binding(self["isActive"]) ?? flag(named: "\"\(box.element.label)\" is opened")
      box.handlers.activate = { try isActive.set(.bool(true)) }
      try show(destination, while: isActive, pushes: true)
    }
    return box
  }

  fileprivate func tabs() throws -> Box {
    let closure = self["content"] ?? arguments.trailing
    let style = environment.values["tabViewStyle"]?.term?.root.name.lowercased() ?? ""
    if style.hasPrefix("page") { return scrolling(ordered(row(try content())), along: .horizontal) }
    let built = try built(by: closure)
    let tabs = try render(built) { ($0.isShallow, $0.expectsScreen, $0.page) = (true, true, Page()) }
    let binding = try binding(self["selection"])
    let own = renderer.state(at: place.adding("tab")) { Reference(holding: .int(0)) }
    let current = try binding?.get()
    var chosen =
      try tabs.firstIndex { tab in tab.tag.flatMap { tag in current.flatMap { interpreter.equals(tag, $0) } } == true }
      ?? own.get().int ?? 0
    // A tab that is a view of the project is read as a screen of its own. Any other is a state of this one.
    for (position, tab) in tabs.enumerated() where position != chosen && !session.isLive && tab.hasContent {
      if holds(try flag(named: "tab \(position + 1) is chosen").get()) { chosen = position }
    }
    let buttons = tabs.enumerated().map { position, tab in
      let button = control(
        "Tab", traits: position == chosen ? [.button, .selected] : .button, showing: tab.tabItem ?? [])
      (button.element.origin, button.element.facts.isSystemSized) = (
        tab.tabItem?.first?.element.origin ?? site.origin, true
      )
      if tab.tabItem == nil {
        (button.element.label, button.element.caveat) = (.hole("tab"), "the tab's item is set inside its view")
      }
      if current?.isUnknown == true { button.element.assume([.traits], because: "which tab is selected is not known") }
      button.visit { $0.element.facts.font = nil }
      button.handlers.activate = {
        try own.set(.int(position))
        try tab.tag.map { try binding?.set($0) }
      }
      return button
    }
    let bar = ordered(row(buttons))
    bar.element.containerType = .tabBar
    if tabs.contains(where: { $0.tag?.isUnknown == true }) { bar.element.assumed.insert(.children) }
    let shown = try render(built) {
      ($0.shownTab, $0.expectsScreen, $0.page) = (TabCursor(chosen: chosen), true, Page())
    }
    let page = column(Array(shown.dropFirst(chosen).prefix(1)))
    page.steps = [.frame(width: 0...402, height: 780...1e5, Box.Alignment(y: 0))]
    return ordered(column([page, bar], spacing: 0))
  }
}

/// Counts the tabs as they are rendered, so that only the one that shows is looked into.
final class TabCursor {
  let chosen: Int
  var position: Int = 0

  init(chosen: Int) { self.chosen = chosen }

  /// The environment for the next tab.
  func next(in outer: ViewEnvironment) -> ViewEnvironment {
    defer { position += 1 }
    var inner = outer.appending(Fingerprint().adding(position))
    (inner.shownTab, inner.isShallow) = (nil, position != chosen)
    return inner
  }
}
