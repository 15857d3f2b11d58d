import SaysoEvaluator
import SaysoKit

/// Lists, tables, their sections, and loops.
enum CollectionViews {
  static let meanings: [String: Meaning] = [
    "ForEach": Meaning { try Rows($0).build() },
    "List": list, "Form": list,
    "Table": Meaning { [try table($0)] },
    "Section": Meaning { try section($0) },
  ]

  private static let list: Meaning = Meaning { call in
    var inner = call.environment
    inner.isInList = true
    inner.expectsScreen = false
    // A set of selections is for editing.
    if !call.interpreter.choices.isSearching, let selection = try call.binding(call["selection"]),
      try selection.get().staticType?.kind != .set
    {
      inner.page.selection = selection
    }
    let inList = ViewCall(call.call, at: call.site, in: inner, builder: call.builder)
    return [scrolling(try call.first == nil ? inList.content() : Rows(inList).build(), in: call)]
  }

  private static func scrolling(_ rows: [ViewNode], in call: ViewCall) -> ViewNode {
    let isPlain = call.call.name != "Form" && SystemStyles.ListStyle(call.environment.styles[.list]) != nil
    return call.make.node(.arranged(.list(isPlain: isPlain)), named: "List", asRows(rows))
      .modified(.appearance(.fill(AdaptiveColor(name: "list row"))))
  }

  private static func asRows(_ nodes: [ViewNode]) -> [ViewNode] {
    nodes.map { node in
      if case .section = node.kind { return node }
      return node.modified(.role(.listRow))
    }
  }

  /// Each view in a header is a heading, also outside a list. iOS 26 no longer puts it in capitals.
  private static func section(_ call: ViewCall) throws -> [ViewNode] {
    let title = try call.build(call["header"] ?? call.label()) { inner in
      if inner.isInList {
        inner.text.restyle(
          as: FontDescription(style: call.session.layout.device.hasEarlierDesign ? .footnote : .headline))
      }
      inner.isInList = false
    }
    let header = call.qualified(title, touching: [.label]).modified(.role(.sectionHeader))
    let isCollapsed = try call.binding(call["isExpanded"]).map { !call.holds(try $0.get()) } ?? false
    let rows = isCollapsed ? [] : try call.content()
    let footer = try call.build(call["footer"]) {
      if $0.isInList { $0.text.restyle(as: FontDescription(style: .footnote)) }
    }
    guard call.environment.isInList else { return header + rows + footer }
    let parts =
      header.modified(.role(.listHeading(isFooter: false))) + asRows(rows)
      + footer.modified(.role(.listHeading(isFooter: true)))
    return [call.make.node(.section, named: "Section", parts)]
  }

  /// A snapshot from iOS 26.2 shows that on an iPhone a table is a list of its first column.
  private static func table(_ call: ViewCall) throws -> ViewNode {
    guard call.first != nil, let column = firstColumn(in: try call.result(of: call.closure("columns"))) else {
      return call.make.opaque("Table", because: "this form of Table is not read")
    }
    let arguments = column.arguments ?? []
    let rows = try Rows(call).build { item in
      if let content = arguments["content"] ?? arguments.trailing { return try call.result(of: content, given: item) }
      let text = try call.result(of: arguments["value"], given: item)
      return .call(ExternalCall("Text", arguments: [Argument("verbatim", text)], site: column.site))
    }
    return scrolling(rows, in: call)
  }

  private static func firstColumn(in columns: Value) -> ExternalCall? {
    if case .group(let items) = columns { return items.lazy.compactMap(firstColumn).first }
    return columns.call.flatMap { $0.root.name == "TableColumn" ? $0.root : nil }
  }
}
