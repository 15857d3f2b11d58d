import SaysoEvaluator
import SaysoKit

/// What a view puts in the navigation bar, the toolbar and the tab bar.
extension SwiftUIRenderer {
  static let barModifiers: [String: Meaning] = [
    "navigationTitle": title, "navigationBarTitle": title,
    "toolbar": { call in
      let boxes = try call.base()
      if call.first?.symbolName == "hidden", call["for"]?.symbolName ?? "navigationBar" == "navigationBar" {
        call.environment.page.hidesBar = true
      }
      guard !call.environment.isShallow else { return boxes }
      call.environment.page.trailing += try call.content(changing: inBar)
      return boxes
    },
    "navigationBarItems": { call in
      call.environment.page.leading += try call.render(call["leading"], changing: inBar)
      call.environment.page.trailing += try call.render(call["trailing"], changing: inBar)
      return try call.base()
    },
    "navigationBarHidden": { call in
      if call.holds(call.first) { call.environment.page.hidesBar = true }
      return try call.base()
    },
    "navigationBarBackButtonHidden": { call in
      if call.session.isLive, call.holds(call.first ?? .bool(true)) { call.environment.page.hidesBackButton = true }
      return try call.base()
    },
    "searchable": { call in
      let field = try call.field(traits: [.textEntry, .searchField])
      if field.element.placeholder.isEmpty { field.element.placeholder = "Search" }
      (field.element.label, field.element.facts.font, call.environment.page.search) = ("", nil, field)
      return try call.base()
    },
    "badge": { call in
      let boxes = try call.base()
      guard let value = call.first, !value.isNull, value.int != 0 || value.term != nil else { return boxes }
      for stop in boxes.compactMap({ ($0.tabItem ?? [$0]).flatMap(\.stops).last }) {
        stop.element.value = [stop.element.value, call.words(value)].joined(separator: ", ")
        stop.element.assume([.label, .value], because: "whether and how a badge is spoken is a guess")
      }
      return boxes
    },
    "tabItem": { call in
      let content = call.column(try call.base())
      content.tag = content.children.first?.tag
      content.tabItem = try call.content { $0.isShallow = false }
      return [content]
    },
  ]

  static let barViews: [String: Meaning] = [
    "ToolbarItem": item, "ToolbarItemGroup": item, "ToolbarSpacer": { _ in [] }, "ToolbarTitleMenu": { _ in [] },
  ]

  private static func inBar(_ environment: inout ViewEnvironment) {
    (environment.isInToolbar, environment.isInList, environment.font) = (true, false, FontDescription(style: .body))
  }

  private static let title: Meaning = { call in
    let boxes = try call.base()
    // The innermost title wins.
    guard call.environment.page.title == nil, var value = call.first else { return boxes }
    if case .reference(let binding) = value { value = try binding.get() }
    if value.string == "", call.isEmptyAtFirst(value) { return boxes }
    let title = try call.text(call.words(value)).first { $0.element.isElement }
    title?.element.traits = .header
    title?.element.facts.kind = "NavigationTitle"
    title?.element.facts.font = nil
    title?.element.facts.lineLimit = nil
    call.environment.page.title = title
    return boxes
  }

  private static let item: Meaning = { call in
    let page = call.environment.page
    let boxes = try call.content()
    switch call["placement"]?.symbolName {
    case "cancellationAction", "navigationBarLeading", "topBarLeading", "navigation": page.leading += boxes
    case "principal", "title": page.principal += boxes
    case "bottomBar", "status": page.bottom += boxes
    case "keyboard":
      if try call.renderer.editingField != nil || call.holds(call.flag(named: "the keyboard is up").get()) {
        page.bottom += boxes
      }
    default: return boxes
    }
    return []
  }
}
