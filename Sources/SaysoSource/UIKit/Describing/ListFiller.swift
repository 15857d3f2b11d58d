import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Asks a list's data source for its rows: all of them where their number is known, and otherwise one stand-in.
struct ListFiller {
  /// The labels of the data source's and the delegate's methods, which differ between tables and collections.
  private struct Labels {
    let method: Callback
    let count: String
    let cell: String
    let display: String
    let selection: String
    let menus: [String]

    static let table = Labels(
      method: .tableView, count: "numberOfRowsInSection", cell: "cellForRowAt", display: "forRowAt",
      selection: "didSelectRowAt", menus: ["contextMenuConfigurationForRowAt"])
    static let collection = Labels(
      method: .collectionView, count: "numberOfItemsInSection", cell: "cellForItemAt", display: "forItemAt",
      selection: "didSelectItemAt", menus: ["contextMenuConfigurationForItemAt", "contextMenuConfigurationForItemsAt"])
  }

  private static let mostRows = 40

  private let archives: ArchiveLoader
  private let list: Instance
  private let labels: Labels

  init(archives: ArchiveLoader, list: Instance) {
    self.archives = archives
    self.list = list
    labels = list.isKind(of: "UITableView") ? .table : .collection
  }

  private var code: AppCode { archives.factory.code }
  private var sender: Argument { Argument(nil, .object(list)) }

  func rows() throws -> [Value] {
    let record = list.record
    let isStatic = record.subviews.contains { $0.object?.isKind(of: "UITableViewCell") == true }
    if record.list.rows == nil, !isStatic {
      // The data source may ask for the rows while it makes them.
      record.list.rows = []
      record.list.cells = []
      record.list.hasAllRows = false
      let supplied = try list[.dataSource]?.object.map(rows(from:)) ?? []
      let isFilled = !record.list.cells.isEmpty || record.list.hasAllRows
      record.list.rows =
        isFilled ? supplied : try supplied.filter { $0.object?.isKind(of: "UILabel") == false } + sampleCells()
    } else if record.list.rows == nil {
      record.list.rows = []
      try displayStaticTitles()
      try connectStaticCells()
    }
    let header = [list[.tableHeaderView]].compactMap { $0 }
    let footer = [list[.tableFooterView]].compactMap { $0 }
    return header + record.subviews + (record.list.rows ?? []) + footer
  }

  /// What a list that came out empty would show with a row: its prototypes, or else what its code makes of any row.
  private func sampleCells() throws -> [Value] {
    guard list.record.list.prototypes.isEmpty, code.interpreter.choices.isSearching,
      let source = list[.dataSource]?.object, awaitsItems(source)
    else { return try prototypeCells() }
    let row = Value.outside("row", type: ValueType("Int"), at: list.site)
    return try [cell(at: .indexPath(row: row, section: .int(0)), item: nil, from: source)].compactMap { $0 }
  }

  /// Whether the source holds an empty array that code elsewhere may set.
  private func awaitsItems(_ source: Instance) -> Bool {
    source.held.contains { property, value in
      !property.isConstant && !property.modifiers.contains(.private) && value.array?.isEmpty == true
    }
  }

  private func prototypeCells() throws -> [Value] {
    try list.record.list.prototypes.map { prototype in
      let cell = try archives.instantiate(prototype, placement: list.record.placement)
      for part in cell.descendants { part.record.doubt = .template }
      return .object(cell)
    }
  }

  /// A header stands before the first cell of its section, and a footer after the last.
  private func displayStaticTitles() throws {
    guard list.record.list.cells.isEmpty else { return }
    let parts = list.record.subviews.map(\.object)
    for (position, part) in parts.enumerated() {
      guard let title = part, let design = title.record.design, design.kind == .label else { continue }
      let side: SectionViews.Side = design.accessibility.traits == .header ? .header : .footer
      let neighbour = parts[safe: side == .header ? position + 1 : position - 1] ?? nil
      guard let section = neighbour?.record.design?.connections.place?.section else { continue }
      let views = SectionViews(archives: archives, list: list, source: list, section: .int(section))
      let shown = try views.displaying(title, at: side)
      if shown !== title { list.addSubview(.object(shown), at: position) }
    }
  }

  private func connectStaticCells() throws {
    guard list.record.list.cells.isEmpty else { return }
    for cell in list.record.subviews.compactMap(\.object) {
      guard let (section, row) = cell.record.design?.connections.place else { continue }
      try connect(cell, at: .indexPath(row: .int(row), section: .int(section)), item: nil)
    }
  }

  private func rows(from source: Instance) throws -> [Value] {
    let isDriven = !code.interpreter.choices.isSearching
    let isDiffable = ListMethods.isList(source) && !source.isKind(of: "UIView")
    let applied = source.record.list.snapshot?.sections
    // In a search, a list with no items so far is offered with a row, since the row is what there is to hear.
    let snapshot = isDiffable && (isDriven || applied?.contains { !$0.items.isEmpty } == true) ? applied : nil
    let sectionCount =
      try snapshot.map { .int($0.count) } ?? code.send(.numberOfSections, to: source, Argument("in", .object(list)))
    var isExact = isDriven
    let rows = try indices(sectionCount ?? .int(1), named: "section").flatMap { section -> [Value] in
      let items = section.int.flatMap { snapshot?[safe: $0]?.items }
      let count =
        try items.map { .int($0.count) }
        ?? code.send(labels.method, to: source, sender, Argument(labels.count, section))
      isExact = isExact && count?.int == 0
      let cells = try indices(count, named: "row").compactMap { row in
        try cell(at: .indexPath(row: row, section: section), item: row.int.flatMap { items?[safe: $0] }, from: source)
      }
      let extras = SectionViews(archives: archives, list: list, source: source, section: section)
      return try extras.views(at: .header) + cells + extras.views(at: .footer)
    }
    list.record.list.hasAllRows = isExact
    noteChoice(of: list.record.list.cells.map(\.cell))
    return rows
  }

  /// Which rows the delegate acts on is known only where they are all of one kind.
  private func noteChoice(of cells: [Instance]) {
    guard Set(cells.map(\.typeName)).count == 1, list.fields["allowsSelection"]?.bool != false,
      let delegate = list[.delegate]?.object,
      let method = delegate.type?.members(named: labels.method.rawValue).first(where: {
        $0.parameters.last?.label == labels.selection
      })
    else { return }
    let survey = ActionSurvey(of: method, on: delegate, in: code.interpreter)
    guard !survey.calls.isSubset(of: ["deselectRow", "deselectItem"]) else { return }
    var response = survey.response ?? TouchResponse()
    response.isRowChoice = true
    // With several kinds of row, the one that leads on may be another.
    if list.record.list.registered.count + list.record.list.prototypes.count > 1 { response.leadsOn = nil }
    for cell in cells where cell.fields["selectionStyle"]?.symbolName != "none" { cell.record.rowResponse = response }
  }

  private func indices(_ count: Value?, named name: String) -> [Value] {
    // A list that is empty only at first is offered with a row, since the row is what there is to hear.
    let fillsLater = count?.unknown != nil && count?.int == 0 && code.interpreter.choices.isSearching
    guard let known = count?.int, known <= Self.mostRows, !fillsLater else {
      return [.outside(name, type: ValueType("Int"), at: list.site)]
    }
    return (0..<max(known, 0)).map(Value.int)
  }

  private func cell(at path: Value, item: Value?, from source: Instance) throws -> Value? {
    let make = { () throws -> Value? in
      let provided = try source.record.actions.first.flatMap { provider in
        try code.session.attempt { try provider(.object(list), path, item ?? .outside("item", at: source.site)) }
      }
      return try provided ?? code.send(labels.method, to: source, sender, Argument(labels.cell, path))
    }
    let value = try ReuseTrial(code: code, list: list).cell(madeBy: make)
    // A row whose cell cannot be followed is a gap among the others.
    guard let cell = value?.object else { return value.flatMap { $0.isNull || $0.isVoid ? nil : $0 } }
    try connect(cell, at: path, item: item)
    return .object(cell)
  }

  private func connect(_ cell: Instance, at path: Value, item: Value?) throws {
    list.record.list.cells.append((path, cell))
    let delegate = list[.delegate]?.object
    let select = Function { _ in
      list.record.list.selection = path
      for observer in list.record.list.onSelection { try observer(path, item ?? .outside("item", at: list.site)) }
      return try delegate.flatMap { try code.send(labels.method, to: $0, sender, Argument(labels.selection, path)) }
        ?? .void
    }
    cell.record.actions.append(select)
    if list.record.list.chosenByCode.contains(where: { code.interpreter.equals($0, path) == true }) {
      cell[.isSelected] = .bool(true)
    }
    cell.record.swipeActions = try RowActions(factory: archives.factory, table: list, path: path).actions(of: cell)
    guard let delegate else { return }
    if list.isKind(of: "UITableView") { try code.askHeight(of: cell, by: Argument("heightForRowAt", path), in: list) }
    try code.send(
      labels.method, to: delegate, sender, Argument("willDisplay", .object(cell)), Argument(labels.display, path))
    for method in delegate.type?.members(named: labels.method.rawValue) ?? [] {
      guard let parameter = method.parameters[safe: 1], let label = parameter.label, labels.menus.contains(label) else {
        continue
      }
      let rows = Argument(label, parameter.type.name == "IndexPath" ? path : .array([path]))
      let point = Argument("point", .outside("point", at: method.site))
      cell.record.contextMenu = (method.site, { try code.send(labels.method, to: delegate, sender, rows, point) })
    }
  }
}
