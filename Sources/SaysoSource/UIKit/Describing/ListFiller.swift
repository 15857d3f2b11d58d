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

    static let table = Labels(
      method: .tableView, count: "numberOfRowsInSection", cell: "cellForRowAt", display: "forRowAt",
      selection: "didSelectRowAt")
    static let collection = Labels(
      method: .collectionView, count: "numberOfItemsInSection", cell: "cellForItemAt", display: "forItemAt",
      selection: "didSelectItemAt")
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
      let supplied = try list[.dataSource]?.object.map(rows(from:)) ?? []
      let hasCells = supplied.contains { $0.object?.isKind(of: "UILabel") == false }
      record.list.rows = hasCells ? supplied : try prototypeCells()
    }
    let header = [list[.tableHeaderView]].compactMap { $0 }
    let footer = [list[.tableFooterView]].compactMap { $0 }
    return header + record.subviews + (record.list.rows ?? []) + footer
  }

  private func prototypeCells() throws -> [Value] {
    try list.record.list.prototypes.map { prototype in
      let cell = try archives.instantiate(prototype, placement: list.record.placement)
      for part in cell.descendants { part.record.doubt = .template }
      return .object(cell)
    }
  }

  private func rows(from source: Instance) throws -> [Value] {
    let snapshot = source.record.list.snapshot?.knownSections
    let sectionCount =
      try snapshot.map { .int($0.count) } ?? code.send(.numberOfSections, to: source, Argument("in", .object(list)))
    return try indices(sectionCount ?? .int(1), named: "section").flatMap { section in
      let items = section.int.flatMap { snapshot?[safe: $0]?.items }
      let count =
        try items.map { .int($0.count) }
        ?? code.send(labels.method, to: source, sender, Argument(labels.count, section))
      let cells = try indices(count, named: "row").compactMap { row in
        try cell(at: .indexPath(row: row, section: section), item: row.int.flatMap { items?[safe: $0] }, from: source)
      }
      return try title("titleForHeaderInSection", of: section, from: source, trait: "header") + cells
        + title("titleForFooterInSection", of: section, from: source, trait: "staticText")
    }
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
    let provided = try source.record.actions.first.flatMap { provider in
      try code.session.attempt { try provider(.object(list), path, item ?? .outside("item", at: source.site)) }
    }
    let value = try provided ?? code.send(labels.method, to: source, sender, Argument(labels.cell, path))
    guard let cell = value?.object else { return nil }
    if let delegate = list[.delegate]?.object {
      try code.send(
        labels.method, to: delegate, sender, Argument("willDisplay", .object(cell)), Argument(labels.display, path))
      let select = Function { _ in
        try code.send(labels.method, to: delegate, sender, Argument(labels.selection, path)) ?? .void
      }
      cell.record.actions.append(select)
    }
    return .object(cell)
  }

  private func title(_ label: String, of section: Value, from source: Instance, trait: String) throws -> [Value] {
    guard let text = try code.send(labels.method, to: source, sender, Argument(label, section)), !text.isNull else {
      return []
    }
    let method = source.type?.members(named: labels.method.rawValue).first { $0.parameters.last?.label == label }
    let title = archives.factory.systemText("UILabel", at: method?.site)
    title[.text] = text
    title[.accessibilityTraits] = .symbol(trait)
    return [.object(title)]
  }
}
