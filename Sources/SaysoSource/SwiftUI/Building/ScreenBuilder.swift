import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// Builds what is on top: the last page of a navigation stack with its bars, or whatever is presented over that.
struct ScreenBuilder {
  private static let deepestPresentation: Int = 16
  private static let deepestStack: Int = 32

  let builder: TreeBuilder
  let site: Span

  func screen(showing view: Value, in environment: ViewEnvironment) throws -> ViewNode {
    let outer = builder.presented
    defer { builder.presented = outer }
    builder.presented = nil
    var screen = try navigation(in: environment) { try builder.build(view, in: $0) }
    for _ in 0..<Self.deepestPresentation {
      guard let next = builder.presented else { break }
      builder.presented = nil
      let inner = entering(next)
      builder.detent = nil
      let page = try navigation(in: inner, root: next.content)
      let sheet = ViewArrangement.sheet(height: builder.detent?.height, origin: builder.detent?.origin)
      let arrangement = next.manner == .system ? .card : next.manner == .sheet ? sheet : .custom(PassingLayout())
      screen = NodeFactory(site: site, environment: inner).node(.arranged(arrangement), named: "VStack", [page])
        .modified(.behavior(.dismissal(next.dismiss)))
    }
    return screen
  }

  /// The page on top of a navigation stack, with its bars.
  func navigation(
    in environment: ViewEnvironment, path given: Reference? = nil, root: (ViewEnvironment) throws -> [ViewNode]
  ) throws -> ViewNode {
    let path =
      given ?? builder.store.state(at: environment.address.adding("path")) { Reference(holding: .array([])) }
    let values = try path.get().array ?? []
    var page = Page()
    func open(_ content: (ViewEnvironment) throws -> [ViewNode], in outer: ViewEnvironment) throws -> [ViewNode] {
      page = Page()
      page.push = { try path.set(.array(values + [$0])) }
      var inner = outer
      inner.page = page
      inner.isInList = false
      inner.isInToolbar = false
      return try content(inner)
    }
    var content = try open(root, in: environment)
    var destinations: [Page.Destination] = []
    var back: (title: SpokenText?, pop: Handlers.Action)?
    var shownValues = 0
    for _ in 0..<Self.deepestStack {
      destinations += page.destinations
      var next = page.pushed
      // A presentation's closure holds the environment, which holds the page.
      page.pushed = nil
      if next == nil, let value = values[safe: shownValues] {
        let below = Array(values.prefix(shownValues))
        shownValues += 1
        next = presentation(of: value, level: shownValues, among: destinations) { try path.set(.array(below)) }
      }
      guard let next else { break }
      page.isCovered = true
      back = (page.title?.words, next.dismiss)
      var inner = entering(next)
      inner.navigation = .present
      content = try open(next.content, in: inner)
    }
    // A stack inside a column shares the split view's bar.
    if back != nil, environment.page.isColumn { environment.page.hidesBackButton = .bool(true) }
    return assemble(page, content: content, back: back, by: NodeFactory(site: site, environment: environment))
  }

  private func entering(_ presentation: Presentation) -> ViewEnvironment {
    var inner = presentation.environment
    inner.provideDismissal(presentation.dismiss)
    builder.depthOfScreens = builder.depthOfScreens.adding(inner.path)
    return inner
  }

  private func presentation(
    of value: Value, level: Int, among destinations: [Page.Destination], pop: @escaping Handlers.Action
  ) -> Presentation? {
    guard let match = destinations.last(where: { $0.typeName == value.staticType?.name }) ?? destinations.last else {
      return nil
    }
    var inner = match.environment
    inner.enter(position: level)
    inner.expectsScreen = true
    return Presentation(
      content: { try builder.build(builder.result(of: match.content, given: [value], at: site), in: $0) },
      environment: inner, dismiss: pop)
  }

  private func assemble(
    _ page: Page, content: [ViewNode], back: (title: SpokenText?, pop: Handlers.Action)?, by make: NodeFactory
  ) -> ViewNode {
    var leading = page.leading
    if let back, page.hidesBackButton.map({ builder.session.interpreter.truth(of: $0, at: site) }) != true {
      var button = Control(
        traits: [.button, .backButton], name: .given(back.title ?? "Back"), form: .symbol("chevron.left"))
      button.handlers.activate = back.pop
      leading.insert(make.control(button, named: "BackButton"), at: 0)
    }
    let title = page.principal.isEmpty ? [page.title?.node].compactMap { $0 } : page.principal
    let form = ViewArrangement.bar(
      counts: (leading.count, title.count), hasLargeTitle: page.principal.isEmpty && !page.hasInlineTitle)
    let above =
      bar(page.hidesBar ? [] : leading + title + page.trailing, as: form, by: make) + [page.search].compactMap { $0 }
    let below = bar(page.bottom, as: .bar(counts: nil, hasLargeTitle: false), by: make)
    let parts = above + [make.pile(content, named: "Page")] + below
    let whole = make.node(.arranged(.page(topBars: above.count)), named: "VStack", parts)
    return back.map { whole.modified(.behavior(.dismissal($0.pop))) } ?? whole
  }

  private func bar(_ items: [ViewNode], as form: ViewArrangement, by make: NodeFactory) -> [ViewNode] {
    guard !items.isEmpty else { return [] }
    return [
      make.node(.arranged(form), named: "Toolbar", items).modified(.appearance(.fill(AdaptiveColor(name: "bar"))))
    ]
  }
}
